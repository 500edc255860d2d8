import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isInterpreter } from "./launcher.ts";

const SHEBANG_BYTES = 1024;

/**
 * Reads the interpreter of the console script `program` from its shebang, or from the second line, where
 * installers put a path that is long or contains spaces.
 */
export function readScriptInterpreter(program: string): string | undefined {
  const head = Buffer.alloc(SHEBANG_BYTES);
  const descriptor = openSync(program, "r");
  try {
    readSync(descriptor, head);
  } finally {
    closeSync(descriptor);
  }
  const text = head.toString();
  const [, path] =
    /^#! ?(\/\S+)/.exec(text.replace(/^#!\/bin\/sh\n[^]*/, "")) ??
    /^'''exec' ["']?(\/.*?)["']? "\$0"/m.exec(text) ??
    [];
  if (path !== undefined && isInterpreter(path)) return path;
  // All pyenv and asdf shims select the same version for a given working directory.
  const isShim = basename(dirname(program)) === "shims";
  return isShim ? [join(dirname(program), "python")].find(existsSync) : undefined;
}

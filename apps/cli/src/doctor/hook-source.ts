import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Environment } from "@afteredit/core";
import { isFile, readText } from "@afteredit/plugin";

const MAX_SCRIPT_BYTES = 32 * 1024;
const COMMENT = /^\s*(#|\/\/).*/gm;

export function expandVariables(text: string, env: Environment): string {
  return text.replace(
    /\$\{(\w+)\}|\$(\w+)/g,
    (match, bracedName?: string, bareName?: string) => env[bracedName ?? bareName ?? ""] ?? match,
  );
}

/**
 * Returns the command line plus the contents of the small scripts that it references. Many hooks are only a script
 * path.
 */
export function readHookSource(argv: string[], worktreeRoot: string, env: Environment): string {
  const tokens = argv.length > 1 ? argv : (argv[0]?.match(/(?:"[^"]*"|'[^']*'|[^\s"';&|])+/g) ?? []);
  const scripts = tokens
    .map((token) =>
      resolve(worktreeRoot, expandVariables(token.replace(/["']/g, "").replace(/^~\//, "$HOME/"), env)),
    )
    .filter(isScript);
  return [argv.join(" "), ...scripts.map((file) => readText(file).replace(COMMENT, ""))].join("\n");
}

/** Excludes documents that a hook references, because their text is not executed. */
function isScript(file: string): boolean {
  if (file.includes("node_modules") || !isFile(file) || statSync(file).size > MAX_SCRIPT_BYTES) return false;
  return /\.(\w*sh|[cm]?[jt]s|py|rb|ps1)$/.test(file) || readText(file).startsWith("#!");
}

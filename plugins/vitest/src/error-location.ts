// Finds the source locations of errors.
import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import type { Finding } from "@afteredit/plugin";
import { findStackLocation } from "@afteredit/plugin/node";
import { type TestError, toPlainText } from "./test-error.ts";

export type SourceLocation = Pick<Finding, "file" | "line" | "column">;

const LOCATION_IN_MESSAGE = /(?:─\[.*:|at line )(\d+)(?::| column )(\d+)/;

/** Returns the innermost stack frame in `within`, which is a file or a directory. */
export function findErrorLocation(
  { stacks = [], stack }: TestError,
  within: string,
): SourceLocation | undefined {
  const frames = stacks.map(({ file, line, column }) => `at ${file}:${line}:${column}`);
  // vitest 4 reads the file names in a source map as Latin-1.
  const text = [...frames, toPlainText(stack)]
    .join("\n")
    .replace(/(?:[\xc2-\xf4][\x80-\xbf]{1,3})+/g, (bytes) => {
      return Buffer.from(bytes, "latin1").toString();
    });
  return findStackLocation(text, within);
}

/** Locates a vite transform error, which names its file by path or by URL. */
export function findTransformLocation(error: TestError, root: string): SourceLocation | undefined {
  const { id, loc } = error.__vitest_rollup_error__ ?? error;
  const name = (loc?.file ?? toPlainText(id)).replace(/^\/@fs(?=\/)|\?.*/gs, "");
  if (name === "") return undefined;
  const file = [join(root, name), name].find((path) => isAbsolute(path) && existsSync(path));
  if (file === undefined) return undefined;
  // Parsers count columns from 0.
  if (loc?.line !== undefined) return { file: resolve(file), line: loc.line, column: (loc.column ?? 0) + 1 };
  // vite 8 has the location only in the message.
  const [line, column] = LOCATION_IN_MESSAGE.exec(toPlainText(error.message))?.slice(1).map(Number) ?? [];
  return { file: resolve(file), line, column };
}

/** Locates the import statement of a missing module. */
export function findImportLocation(message: string): SourceLocation | undefined {
  const [, specifier = "", file = ""] =
    /^Cannot find \w+ '(.+?)' imported from '?(.+?)'?\.?$/m.exec(message) ?? [];
  if (!isAbsolute(file) || !existsSync(file) || file.includes("node_modules")) return undefined;
  const lines = readFileSync(file, "utf8").split("\n");
  const index = lines.findIndex((line) => line.split(/["'`]/).includes(specifier));
  return { file: resolve(file), line: index === -1 ? undefined : index + 1 };
}

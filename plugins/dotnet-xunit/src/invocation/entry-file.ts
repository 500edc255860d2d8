import { existsSync } from "node:fs";
import { join } from "node:path";
import { isFile, readDirectoryNames } from "@afteredit/plugin";
import { PROJECT_FILE } from "../walk-files.ts";

const SOLUTION_FILE = /\.sln[xf]?$/;

/** Returns the project or solution file that `path` is or contains. Throws if there is not exactly one. */
export function resolveEntryFile(path: string): string {
  if (!existsSync(path)) throw new Error(`The argument "${path}" of dotnet test does not exist.`);
  const candidates = isFile(path) ? [path] : readDirectoryNames(path).map((name) => join(path, name));
  const solutions = candidates.filter((file) => (file === path ? SOLUTION_FILE : /\.slnx?$/).test(file));
  const files = solutions.length > 0 ? solutions : candidates.filter((file) => PROJECT_FILE.test(file));
  if (files.length !== 1 || files[0] === undefined)
    throw new Error(
      `Expected "${path}" to be or contain one project or solution file, found ${files.length}.`,
    );
  return files[0];
}

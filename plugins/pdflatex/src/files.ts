import { realpathSync } from "node:fs";
import { computeFingerprint, isFile, readText, logDiscardedError } from "@afteredit/plugin";

/** The digest of each file's content, by path. */
export type Digests = Record<string, string>;

/** Returns `path` and, for an existing file, its real path. */
export function getPathAliases(path: string): string[] {
  return isFile(path) ? [path, realpathSync(path)] : [path];
}

export function computeDigests(files: string[]): Digests {
  return Object.fromEntries(files.map((file) => [file, computeFingerprint(file).digest]));
}

export function findChangedFiles(digests: Digests): string[] {
  return Object.keys(digests).filter((file) => computeFingerprint(file).digest !== digests[file]);
}

/** Returns undefined if `file` is missing or is not valid JSON. */
export function readJson(file: string): unknown {
  try {
    return JSON.parse(readText(file));
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}

export function replaceExtension(file: string, extension: string): string {
  return file.replace(/\.[^./\\]*$/, () => extension);
}

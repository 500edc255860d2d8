import type { Stats } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import fastGlob from "fast-glob";
import { listAncestorDirectories } from "../fs/paths.ts";

/**
 * Whether fast-glob, run in `directory` with the `ignore` patterns, finds `file` for `pattern`. It searches a virtual
 * file system that holds only `file`, so the file need not exist and the size of the tree does not matter.
 */
export function matchesGlob(
  directory: string,
  pattern: string,
  file: string,
  ignore: string[] = [],
): boolean {
  const paths = listAncestorDirectories(file);
  const createEntry = (path: string): Stats => {
    if (!paths.includes(path)) throw Object.assign(new Error(`${path} does not exist.`), { code: "ENOENT" });
    const returnFalse = (): boolean => false;
    return {
      name: basename(path),
      isFile: () => path === file,
      isDirectory: () => path !== file,
      isSymbolicLink: returnFalse,
      isBlockDevice: returnFalse,
      isCharacterDevice: returnFalse,
      isFIFO: returnFalse,
      isSocket: returnFalse,
    } as unknown as Stats;
  };
  const statSync = (path: string): Stats => createEntry(resolve(path));
  const readdirSync = (parent: string): Stats[] =>
    paths.filter((path) => path !== dirname(path) && dirname(path) === resolve(parent)).map(createEntry);
  const fs = { statSync, lstatSync: statSync, readdirSync } as unknown as fastGlob.FileSystemAdapter;
  return fastGlob.sync(pattern, { cwd: directory, dot: true, ignore, fs }).length > 0;
}

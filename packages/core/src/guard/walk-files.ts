import { join } from "node:path";
import { readDirectoryEntries, logFallback } from "@afteredit/plugin";

const MAX_ENTRIES = 100_000;
const DEPENDENCY_DIRECTORIES = new Set(["node_modules", "site-packages"]);

/** `vendored` has the names that the enabled plugins declare. Packages often ship test keys and env files. */
export function isDependencyDirectory(name: string, vendored: string[]): boolean {
  return DEPENDENCY_DIRECTORIES.has(name) || vendored.includes(name);
}

/** Yields the files and symlinks below `root`, breadth first. Stops after `limit` directory entries. */
export function* walkFiles(
  root: string,
  shouldEnter: (directory: string, name: string) => boolean,
  limit = MAX_ENTRIES,
): Generator<string> {
  const directories = [root];
  let entryCount = 0;
  for (const directory of directories) {
    for (const entry of readDirectoryEntries(directory)) {
      if (entryCount++ >= limit) return logFallback(`The walk of ${root} stopped after ${limit} entries.`);
      const path = join(directory, entry.name);
      if (!entry.isDirectory()) yield path;
      else if (entry.name !== ".git" && shouldEnter(path, entry.name)) directories.push(path);
    }
  }
}

// On a case-insensitive file system, both spellings of a renamed path open the same file.
import { renameSync } from "node:fs";
import { join, posix } from "node:path";
import { type WorktreeReader, listAncestorDirectories } from "./worktree-reader.ts";

export function foldCase(path: string): string {
  return path.normalize().toLowerCase();
}

/** The members of `paths` that differ from another member only in letter case. */
export function findCaseCollisions(paths: Iterable<string>): Set<string> {
  const firstByKey = new Map<string, string>();
  const collisions = new Set<string>();
  for (const path of paths) {
    const first = firstByKey.get(foldCase(path)) ?? path;
    firstByKey.set(foldCase(path), first);
    if (first.normalize() !== path.normalize()) collisions.add(first).add(path);
  }
  return collisions;
}

/** Whether the tree path `path` opens a file only because the file system ignores letter case. */
export function isCaseAlias(reader: WorktreeReader, path: string): boolean {
  return (
    reader.stat(path) !== undefined &&
    [path, ...listAncestorDirectories(path)].some((part) => !hasExactName(reader, part))
  );
}

/** Gives each directory above the tree path `path` the spelling that `path` has. */
export function restoreDirectoryCase(worktreeRoot: string, reader: WorktreeReader, path: string): void {
  for (const directory of listAncestorDirectories(path).reverse()) {
    if (!reader.isDirectory(directory) || hasExactName(reader, directory)) continue;
    const [parent, name] = [posix.dirname(directory), posix.basename(directory)];
    const current = reader.readNames(parent).find((other) => foldCase(other) === foldCase(name));
    if (current !== undefined) renameSync(join(worktreeRoot, parent, current), join(worktreeRoot, directory));
  }
}

function hasExactName(reader: WorktreeReader, path: string): boolean {
  return reader.readNames(posix.dirname(path)).includes(posix.basename(path).normalize());
}

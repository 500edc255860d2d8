// The names of git-ignored paths as of the last full scan. They distinguish a file that is no longer ignored from
// a new one, and reveal deletions that git does not report.
import { join, posix } from "node:path";
import type { FullScan } from "../../worktree/scan-worktree.ts";
import { toWorktreePath } from "../../system/globs.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { type WorktreeReader, listAncestorDirectories } from "../files/worktree-reader.ts";
import { listPaths, type PathKind } from "../files/list-paths.ts";
import type { PendingChange, HistoryIndex } from "../store/history-index.ts";
import { isGeneratedPath, isOutputDirectory, isReproducibleDirectory } from "../files/path-kinds.ts";

// Every full scan lists this many names at most.
const MAX_INDEXED_ENTRIES = 2000;

/** Whether git ignored the tree path `path` at the last full scan. */
export function isIgnored({ ignored }: HistoryIndex, path: string): boolean {
  return (
    ignored.size > 0 && [path, ...listAncestorDirectories(path)].some((candidate) => ignored.has(candidate))
  );
}

/** Whether history must not enter the directory at the tree path `path`. */
export function isExcludedDirectory(
  { worktreeRoot, toTreePath }: HistoryTransaction,
  path: string,
  vendored: string[],
): boolean {
  const isInDependency = path.split("/").some((name) => isReproducibleDirectory(name, vendored));
  return isInDependency || (path !== "." && toTreePath(join(worktreeRoot, path)) === undefined);
}

/** The ignored paths that the full scan reports, and the paths below them. */
export function listIgnoredPaths(
  transaction: HistoryTransaction,
  { ignored = [], scope }: FullScan,
): Map<string, PathKind> {
  const roots = ignored.map(
    (file) => toWorktreePath(transaction.worktreeRoot, file) + (file.endsWith("/") ? "/" : ""),
  );
  return listPaths(roots, {
    worktreeRoot: transaction.worktreeRoot,
    maxEntries: MAX_INDEXED_ENTRIES,
    isExcluded: (path) =>
      isExcludedDirectory(transaction, path, scope.vendored) || isOutputDirectory(posix.basename(path)),
  });
}

/** The indexed paths that are gone, and of which no version was saved. */
export function findUnsavedDeletions(
  { historyIndex }: HistoryTransaction,
  reader: WorktreeReader,
  listing: Map<string, PathKind>,
): PendingChange[] {
  return [...historyIndex.ignored].flatMap(([path, kind]): PendingChange[] => {
    const currentKind = listing.get(path);
    if (kind === currentKind || kind === "listed" || kind === "excluded") return [];
    if (historyIndex.files.has(path) || isGeneratedPath(path)) return [];
    // As after `rm -r data && mkdir data`.
    const isEmptied = kind === "unlisted" && currentKind === "listed" && reader.readNames(path).length === 0;
    if (!isEmptied && (currentKind !== undefined || reader.stat(path))) return [];
    return [{ path, before: { unsaved: reader.isGuarded(path) ? "guarded" : "ignored" }, after: null }];
  });
}

/** Adds `listing` to the index. With `isComplete`, removes every other entry. */
export function updateIgnoredIndex(
  { ignored }: HistoryIndex,
  listing: Map<string, PathKind>,
  isComplete: boolean,
): void {
  if (isComplete) for (const path of ignored.keys()) if (!listing.has(path)) ignored.delete(path);
  for (const [path, kind] of listing) if (ignored.get(path) !== kind) ignored.set(path, kind);
}

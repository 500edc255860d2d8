// Before a shell command, saves the git-ignored files that it may remove or overwrite, since git has no copy of them.
import { join, posix } from "node:path";
import { isGitWorktree } from "../../worktree/scan-worktree.ts";
import type { HistoryTransaction } from "../transaction.ts";
import type { CommandTargets } from "./command-targets.ts";
import { WorktreeReader } from "../files/worktree-reader.ts";
import { isExcludedDirectory, isIgnored, updateIgnoredIndex } from "./ignored-index.ts";
import { listPaths, type PathKind } from "../files/list-paths.ts";
import { isGeneratedPath } from "../files/path-kinds.ts";

// For one command. The files over these limits are recorded as not saved.
const BACKUP_LIMITS = { files: 5000, bytes: 100 * 1024 * 1024 };
const MAX_LISTED_ENTRIES = 20_000;

/** Lists the tree paths `paths` and what is below them, without dependency directories and caches. */
export function listTargets(
  transaction: HistoryTransaction,
  reader: WorktreeReader,
  paths: string[],
): Map<string, PathKind> {
  const vendored = transaction.historyIndex.lastScan?.scope.vendored ?? [];
  const isExcluded = (path: string): boolean => isExcludedDirectory(transaction, path, vendored);
  const roots = paths.flatMap((path) => {
    if (reader.isDirectory(path)) return `${path}/`;
    return reader.stat(path) && !isExcluded(posix.dirname(path)) ? path : [];
  });
  return listPaths(roots, {
    worktreeRoot: transaction.worktreeRoot,
    maxEntries: MAX_LISTED_ENTRIES,
    isExcluded,
  });
}

export function backUpIgnoredFiles(
  transaction: HistoryTransaction,
  { removed, overwritten, removesIgnored }: CommandTargets,
): void {
  const { worktreeRoot, historyIndex, settings, store } = transaction;
  const reader = new WorktreeReader(
    worktreeRoot,
    settings.checkpoints ? store.objects : undefined,
    BACKUP_LIMITS,
  );
  // Without git, every scanned file has a record, so a file without one is under `ignore`.
  const isUnscanned = isGitWorktree(worktreeRoot)
    ? (path: string) => isIgnored(historyIndex, path)
    : () => true;
  const isRoot = (path: string): boolean => !isIgnored(historyIndex, posix.dirname(path));
  const targets = [
    ...removed,
    ...overwritten,
    ...(removesIgnored ? [...historyIndex.ignored.keys()].filter(isRoot) : []),
  ];
  const listing = [...listTargets(transaction, reader, targets)].filter(([path]) => isUnscanned(path));
  // A glob can match more files than `removed` holds. The index then reports the other deletions.
  const parents = new Set(
    removed.map((path) => posix.dirname(path)).filter((path) => isIgnored(historyIndex, path)),
  );
  if (isGitWorktree(worktreeRoot))
    updateIgnoredIndex(
      historyIndex,
      new Map([...listTargets(transaction, reader, [...parents]), ...listing]),
      false,
    );

  const paths = listing.flatMap(([path, kind]) =>
    kind === "file" && transaction.toTreePath(join(worktreeRoot, path)) !== undefined ? path : [],
  );
  // Build outputs get only the part of the limits that other files leave.
  for (const path of [...paths.filter((path) => !isGeneratedPath(path)), ...paths.filter(isGeneratedPath)])
    if (!historyIndex.files.get(path)?.watch)
      historyIndex.files.set(path, { ...reader.readVersion(path), watch: "command" });
}

// Distinguishes a file that a command moved from one that it created. Undo must not delete the only copy of a
// moved file.
import { lstatSync, readFileSync, type Stats } from "node:fs";
import { basename, resolve } from "node:path";
import { mayBeWrittenSince } from "@afteredit/plugin";
import { computeObjectId } from "../../system/git-object.ts";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import { createRuleLookup } from "../../guard/policy.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { listTargets } from "./command-backup.ts";
import type { CommandTargets } from "./command-targets.ts";
import { listPaths } from "../files/list-paths.ts";
import type { PendingChange, PendingStep, MoveEvidence } from "../store/history-index.ts";
import { isSaved, MAX_FILE_BYTES, type StepFile } from "../store/step.ts";

const MAX_SOURCES = 5000;
const MAX_HASHED_BYTES = 64 * 1024 * 1024;

/**
 * The paths that a command may move, by a key that survives the move: the inode, and for an external file, which may
 * be on another device, also the blob id. No content is stored.
 */
export function collectMoveSources(
  transaction: HistoryTransaction,
  { removed, externalSources }: CommandTargets,
): Record<string, string> {
  const { worktreeRoot } = transaction;
  const readStats = (path: string): Stats | undefined =>
    tryOrUndefined(() => lstatSync(resolve(worktreeRoot, path)));
  const roots = externalSources.map((file) => (readStats(file)?.isDirectory() ? `${file}/` : file));
  const external = listPaths(roots, { worktreeRoot, maxEntries: MAX_SOURCES, isExcluded: () => false });
  const internal = [...listTargets(transaction, transaction.createReader(), removed).keys()].slice(
    0,
    MAX_SOURCES,
  );
  const sources: Record<string, string> = {};
  let remainingBytes = MAX_HASHED_BYTES;
  for (const path of [...internal, ...external.keys()]) {
    const stats = readStats(path);
    if (!stats) continue;
    sources[getInodeKey(stats)] = path;
    if (
      !external.has(path) ||
      !stats.isFile() ||
      stats.size > MAX_FILE_BYTES ||
      createRuleLookup(worktreeRoot)(path)
    )
      continue;
    const bytes = (remainingBytes -= stats.size) < 0 ? undefined : tryOrUndefined(() => readFileSync(path));
    if (!bytes) continue;
    const blob = computeObjectId(bytes);
    for (const key of [blob, `${blob} ${basename(path)}`]) sources[key] = path;
  }
  return sources;
}

/** The path that the inode of `stats` had before the commands of `pendingStep`, if they name it. */
export function findMoveSource({ moveSources }: PendingStep, stats: Stats): string | undefined {
  return moveSources?.[getInodeKey(stats)];
}

/** Why the file of `change`, whose status is `stats`, seems to predate `pendingStep`. Undefined if it does not. */
export function findMoveEvidence(
  pendingStep: PendingStep,
  { path, after }: PendingChange,
  stats: Stats,
): MoveEvidence | undefined {
  const blob = isSaved(after) ? after.blob : "";
  const source =
    findMoveSource(pendingStep, stats) ??
    pendingStep.moveSources?.[`${blob} ${basename(path)}`] ??
    pendingStep.moveSources?.[blob];
  if (source !== undefined) return source === path ? undefined : { source };
  // Another hard link keeps the data.
  if (stats.nlink > 1) return undefined;
  if (!pendingStep.preservesTimes && !mayBeWrittenSince(stats.mtimeMs, pendingStep.since))
    return "old-content";
  return stats.birthtimeMs > 0 && !mayBeWrittenSince(stats.birthtimeMs, pendingStep.since)
    ? "old-inode"
    : undefined;
}

/** Replaces the `moveEvidence` of each file by `movedFrom`. */
export function resolveMoves(files: (StepFile & Pick<PendingChange, "moveEvidence">)[]): StepFile[] {
  const pathsByBlob = new Map(
    files.flatMap(({ path, before }) => (isSaved(before) ? [[before.blob, path]] : [])),
  );
  return files.map(({ moveEvidence, ...file }) => {
    const { before, after } = file;
    if (moveEvidence === undefined || after === null) return file;
    if (typeof moveEvidence === "object") return { ...file, movedFrom: moveEvidence.source };
    // An edit in place keeps the inode, and `chmod` keeps the modification time.
    const isSameContent = isSaved(before) && isSaved(after) && before.blob === after.blob;
    if (isSameContent || (moveEvidence === "old-inode" && before !== null)) return file;
    return { ...file, movedFrom: (isSaved(after) ? pathsByBlob.get(after.blob) : undefined) ?? null };
  });
}

/** The birth time distinguishes a reused inode number. */
function getInodeKey({ dev, ino, birthtimeMs }: Stats): string {
  return `${dev}:${ino}:${birthtimeMs}`;
}

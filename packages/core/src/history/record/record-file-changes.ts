// Compares files with their `FileRecord`, and attributes each change to a tool call that can have made it.
import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import type { FullScan } from "../../worktree/scan-worktree.ts";
import { findGitDirectory } from "../../system/paths.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { ChangeAttributor, type PostToolCall } from "./change-attributor.ts";
import type { WorktreeReader } from "../files/worktree-reader.ts";
import { UNSEEN } from "../files/committed-versions.ts";
import { findUnsavedDeletions, isIgnored, listIgnoredPaths, updateIgnoredIndex } from "./ignored-index.ts";
import { findCaseCollisions, isCaseAlias } from "../files/letter-case.ts";
import type { CommittedVersionRef, FileRecord } from "../store/history-index.ts";
import { isGeneratedPath } from "../files/path-kinds.ts";
import { isSameVersion, type Version } from "../store/step.ts";

// If a HEAD change, such as a checkout, affects more files than this, they are read after the reply.
const MAX_EAGER_READ_COUNT = 100;
const RECORD_FIELDS = ["version", "stamp", "watch", "unclaimed", "isCaseAlias"] as const;

/**
 * Compares the `named` tree paths. With `scan`, also compares the files that running tool calls name, and with a
 * full scan every file that may have changed.
 */
export function recordFileChanges(
  transaction: HistoryTransaction,
  named: string[],
  postToolCalls: PostToolCall[],
  scan?: FullScan | "partial",
): void {
  const fullScan = scan === "partial" ? undefined : scan;
  transaction.applyCheckWrites();
  const { historyIndex } = transaction;
  const { lastScan, files } = historyIndex;
  const reader = transaction.createReader();
  const attributor = new ChangeAttributor(transaction, reader, postToolCalls);
  const toTreePaths = (list: string[] = []): Set<string> =>
    new Set(list.flatMap((file) => transaction.toTreePath(file) ?? []));
  const [dirty, committed] = [toTreePaths(fullScan?.dirty), toTreePaths(fullScan?.committed)];
  const requestedPaths = new Set([...named, ...(scan ? attributor.namedPaths : [])]);
  const watched = fullScan ? [...files].flatMap(([path, { watch }]) => (watch ? path : [])) : [];
  const paths = new Set([...requestedPaths, ...dirty, ...committed, ...watched]);
  const mayBeUnignored =
    fullScan !== undefined && haveIgnoreRulesChanged(transaction, fullScan, [...paths], reader);
  const collisions = findCaseCollisions(paths);
  const ignoredPaths = fullScan && listIgnoredPaths(transaction, fullScan);
  const deletions = ignoredPaths ? findUnsavedDeletions(transaction, reader, ignoredPaths) : [];

  const isAlias = (path: string): boolean =>
    (collisions.has(path) || files.get(path)?.isCaseAlias === true) && isCaseAlias(reader, path);

  /** The version at the last scan of a file that has no record. Undefined if the file has not changed since. */
  const inferPreviousVersion = (path: string): Version | CommittedVersionRef | undefined => {
    if (!lastScan) return UNSEEN;
    const stats = isAlias(path) ? undefined : reader.stat(path);
    const isListed = dirty.has(path) || committed.has(path);
    // A name that is not valid UTF-8 is decoded with replacement characters.
    if (!stats) return path.includes("\uFFFD") ? undefined : { heads: lastScan.heads, orElse: null };
    // The file may have existed while it was ignored, in which case undo must not delete it as new.
    if (isListed && !mayBeUnignored && !isIgnored(historyIndex, path))
      return { heads: lastScan.heads, orElse: null };
    if (stats.ctimeMs < lastScan.at) return undefined;
    const isNew = isListed && stats.birthtimeMs >= lastScan.at && historyIndex.ignored.get(path) !== "file";
    return { heads: lastScan.heads, orElse: isNew ? null : UNSEEN };
  };

  for (const path of paths) {
    const previous = files.get(path);
    const isFromGit = committed.has(path) && !dirty.has(path);
    if (
      fullScan &&
      isFromGit &&
      committed.size > MAX_EAGER_READ_COUNT &&
      !previous?.watch &&
      !requestedPaths.has(path)
    ) {
      const before = previous ? previous.version : inferPreviousVersion(path);
      const after = { heads: fullScan.heads, orElse: null, onDiskAt: Date.now() };
      if (before !== undefined) attributor.attributeChange({ path, before, after });
      files.delete(path);
      continue;
    }
    const current: FileRecord = isAlias(path)
      ? { version: null, isCaseAlias: true }
      : reader.readVersion(path, previous, named.includes(path));
    const before = previous ? previous.version : inferPreviousVersion(path);
    const isSavedOnRetry =
      !current.isCaseAlias &&
      previous?.version &&
      "stamp" in previous.version &&
      reader.readVersion(path, previous).version === previous.version;
    const change =
      before === undefined || isSameVersion(before, current.version) || isSavedOnRetry
        ? undefined
        : {
            path,
            before,
            after: current.version,
            generated: (previous?.watch === "command" && isGeneratedPath(path)) || undefined,
          };
    if (change && !attributor.attributeChange(change) && postToolCalls.length > 0)
      current.unclaimed = { before: change.before, at: Date.now() };
    const unattributed = change ? undefined : previous?.unclaimed;
    if (
      unattributed &&
      !named.includes(path) &&
      !attributor.attributeEarlierChange({ path, after: current.version }, unattributed)
    )
      current.unclaimed = unattributed;

    // A named file stays watched, because git may ignore it.
    const staysNamed =
      requestedPaths.has(path) || (previous?.watch === "named" && !isFromGit && current.version !== null);
    current.watch = staysNamed ? "named" : dirty.has(path) ? "dirty" : undefined;
    if (previous?.watch === "command" && attributor.hasCommand) current.watch ??= "command";
    const isUnscanned =
      !committed.has(path) && (previous?.watch === "command" || isIgnored(historyIndex, path));
    // git reports no change of an ignored file, so its record would become stale.
    const isUnneeded = (current.version === null && !current.isCaseAlias) || isUnscanned;
    if (isUnneeded && !current.watch && !current.unclaimed) files.delete(path);
    else if (!previous || RECORD_FIELDS.some((field) => current[field] !== previous[field]))
      files.set(path, current);
  }
  for (const deletion of deletions) attributor.attributeChange(deletion);
  attributor.savePendingSteps();
  if (!fullScan) return;
  if (ignoredPaths) updateIgnoredIndex(historyIndex, ignoredPaths, true);
  const { startTimeMs, heads, scope } = fullScan;
  const isBackupDue = !lastScan || lastScan.censusDue || !isDeepStrictEqual(heads, lastScan.heads);
  historyIndex.setLastScan({ ...lastScan, at: startTimeMs, heads, scope, censusDue: isBackupDue });
}

function haveIgnoreRulesChanged(
  { worktreeRoot, historyIndex }: HistoryTransaction,
  fullScan: FullScan,
  paths: string[],
  reader: WorktreeReader,
): boolean {
  const { lastScan } = historyIndex;
  if (!lastScan) return false;
  const exclude = tryOrUndefined(() =>
    statSync(join(findGitDirectory(worktreeRoot) ?? worktreeRoot, "info/exclude")),
  );
  const hasChanged = (path: string): boolean => {
    const stats = reader.stat(path);
    return stats ? stats.ctimeMs >= lastScan.at : historyIndex.files.get(path)?.version !== null;
  };
  return (
    !isDeepStrictEqual(lastScan.scope, fullScan.scope) ||
    worktreeRoot in lastScan.heads !== worktreeRoot in fullScan.heads ||
    (exclude?.ctimeMs ?? 0) >= lastScan.at ||
    paths.some((path) => posix.basename(path) === ".gitignore" && hasChanged(path))
  );
}

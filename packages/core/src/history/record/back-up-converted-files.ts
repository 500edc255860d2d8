// A clean file can differ from its blob: git converts line endings, runs filters, and stores few permission bits.
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { logDiscardedError } from "@afteredit/plugin";
import type { HistoryTransaction } from "../transaction.ts";
import { type CommittedFile, listCommittedFiles } from "../files/committed-files.ts";
import { WorktreeReader, formatFileMode } from "../files/worktree-reader.ts";
import { readBlobSizes } from "../files/committed-versions.ts";
import type { History } from "../history.ts";
import type { LastScan } from "../store/history-index.ts";
import { MAX_FILE_BYTES } from "../store/step.ts";

const YIELD_INTERVAL = 200;

type Modes = Record<string, string>;

interface ConversionScan {
  modes: Modes;
  /** The tree paths of the files that cannot be restored exactly from their git blob. */
  convertedPaths: Set<string>;
  /** The tree paths that have a `FileRecord` and are committed. */
  committedPaths: Set<string>;
}

/**
 * Backs up the clean files whose content or mode differs from their git blob. Due after a prompt and after HEAD
 * moves.
 */
export async function backUpConvertedFiles(history: History): Promise<void> {
  const snapshot = await history.tryTransaction(
    ({ historyIndex: { lastScan, files } }) =>
      lastScan?.censusDue && { lastScan, recordedPaths: new Set(files.keys()) },
  );
  if (!snapshot) return;
  // Release the history lock during `findConvertedFiles`: it takes seconds in a large work tree and would block
  // edit hooks.
  const conversionScan = await findConvertedFiles(
    history.paths.worktreeRoot,
    snapshot.lastScan,
    snapshot.recordedPaths,
  ).catch(logDiscardedError);
  await history.tryTransaction(async (transaction) => {
    const { lastScan } = transaction.historyIndex;
    if (!lastScan || !isDeepStrictEqual(lastScan.heads, snapshot.lastScan.heads)) return;
    if (conversionScan)
      await recordConvertedFiles(transaction, conversionScan, snapshot.recordedPaths, snapshot.lastScan.at);
    transaction.historyIndex.setLastScan({
      ...lastScan,
      modes: conversionScan?.modes ?? lastScan.modes,
      censusDue: lastScan.promptedAt !== snapshot.lastScan.promptedAt,
    });
  });
}

/**
 * Compares each committed file with its blob by size and mode. The expected modes come from `lastScan.modes` or
 * the first batch. If the most common modes turn out to differ, it runs once more with `isRetry`.
 */
async function findConvertedFiles(
  worktreeRoot: string,
  lastScan: LastScan,
  recordedPaths: Set<string>,
  isRetry = false,
): Promise<ConversionScan> {
  const reader = new WorktreeReader(worktreeRoot, undefined);
  const conversionScan: ConversionScan = {
    modes: { ...lastScan.modes },
    convertedPaths: new Set(),
    committedPaths: new Set(),
  };
  const modePairCounts = new Map<string, number>();
  for await (const batch of listCommittedFiles(worktreeRoot, lastScan.heads)) {
    const existingFiles = new Map<CommittedFile, { size: number; mode: string }>();
    for (const [index, file] of batch.entries()) {
      if (index % YIELD_INTERVAL === 0) await yieldToEventLoop();
      if (recordedPaths.has(file.path)) conversionScan.committedPaths.add(file.path);
      const stats = reader.stat(file.path);
      if (!stats || stats.isDirectory()) continue;
      const mode = formatFileMode(stats);
      existingFiles.set(file, { size: stats.size, mode });
      modePairCounts.set(`${file.mode} ${mode}`, (modePairCounts.get(`${file.mode} ${mode}`) ?? 0) + 1);
    }
    conversionScan.modes = { ...getMostCommonModes(modePairCounts), ...conversionScan.modes };
    const sizes = await readBlobSizes([...existingFiles.keys()]);
    for (const [file, { size, mode }] of existingFiles)
      if (size !== sizes.get(file) || size > MAX_FILE_BYTES || mode !== conversionScan.modes[file.mode])
        conversionScan.convertedPaths.add(file.path);
  }
  const modes = { ...conversionScan.modes, ...getMostCommonModes(modePairCounts) };
  return isRetry || isDeepStrictEqual(modes, conversionScan.modes)
    ? conversionScan
    : findConvertedFiles(worktreeRoot, { ...lastScan, modes }, recordedPaths, true);
}

async function recordConvertedFiles(
  { historyIndex: { files }, createReader }: HistoryTransaction,
  { convertedPaths, committedPaths }: ConversionScan,
  recordedPaths: Set<string>,
  scannedAtMs: number,
): Promise<void> {
  const reader = createReader();
  for (const [index, path] of [...new Set([...convertedPaths, ...recordedPaths])].entries()) {
    if (index % YIELD_INTERVAL === 0) await yieldToEventLoop();
    const previous = files.get(path);
    if (previous?.watch) continue;
    const fileRecord = convertedPaths.has(path) ? reader.readVersion(path, previous, true) : undefined;
    // A file that changed after `scannedAtMs` is left to the next scan.
    if ((fileRecord || committedPaths.has(path)) && (reader.stat(path)?.ctimeMs ?? Infinity) >= scannedAtMs)
      continue;
    if (!fileRecord) files.delete(path);
    else if (fileRecord.stamp === undefined || fileRecord.stamp !== previous?.stamp)
      files.set(path, fileRecord);
  }
}

function getMostCommonModes(modePairCounts: Map<string, number>): Modes {
  const rarestFirst = [...modePairCounts].sort(([, a], [, b]) => a - b);
  return Object.fromEntries(rarestFirst.map(([pair]) => pair.split(" ") as [string, string]));
}

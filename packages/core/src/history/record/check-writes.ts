import { computeObjectId } from "../../system/git-object.ts";
import type { HistoryTransaction } from "../transaction.ts";
import type { Delivery } from "../../model/file-content.ts";
import { recordOutput } from "./check-steps.ts";
import { isSaved, type SavedVersion } from "../store/step.ts";

export interface CheckWrite {
  file: string;
  /** The content before and after a formatter ran. If undefined, `file` is a check's output. */
  rewrite?: { from: Buffer; to: Buffer };
  /** Undefined for an output that is unchanged, or that a rule wrote. */
  delivery?: Delivery;
}

// A formatter can run long after its step if shell commands repeatedly cancel it.
const MAX_SEARCHED_STEPS = 100;

/**
 * Adds a formatter's rewrite to the step that wrote the text, and a check's output to the step that caused the
 * build.
 */
export function applyCheckWrite(
  transaction: HistoryTransaction,
  { file, rewrite, delivery }: CheckWrite,
): void {
  if (delivery) return recordOutput(transaction, file, delivery);
  const { historyIndex, store } = transaction;
  const path = transaction.toTreePath(file);
  if (path === undefined) return;
  const [reader, previous] = [transaction.createReader(), historyIndex.files.get(path)];
  if (!rewrite) return void historyIndex.files.set(path, { ...reader.readVersion(path), watch: "dirty" });

  const originalBlobId = computeObjectId(rewrite.from);
  if (!isSaved(previous?.version) || previous.version.blob !== originalBlobId) return;
  const formattedVersion: SavedVersion = { blob: reader.storeBlob(rewrite.to), mode: previous.version.mode };
  historyIndex.files.set(path, {
    ...previous,
    version: formattedVersion,
    stamp: undefined,
    watch: previous.watch ?? "dirty",
  });
  const amendChange = (files: { path: string; after: object | null }[]): boolean => {
    const matchingChange = files.find(
      (change) => change.path === path && isSaved(change.after) && change.after.blob === originalBlobId,
    );
    if (matchingChange) matchingChange.after = formattedVersion;
    return matchingChange !== undefined;
  };

  for (const table of [historyIndex.running, historyIndex.ended])
    for (const [key, pendingStep] of [...table].reverse())
      if (amendChange(pendingStep.changes)) return void table.set(key, pendingStep);
  const latest = historyIndex.counters.get("step") ?? 0;
  for (let number = latest; number > Math.max(0, latest - MAX_SEARCHED_STEPS); number--) {
    const step = store.readStep(number);
    if (!step || step.undoes !== undefined || !amendChange(step.files)) continue;
    store.writeStep(step);
    return transaction.queueLogEntry({
      type: "format",
      step: number,
      files: [{ path, change: "changed", before: originalBlobId, after: formattedVersion.blob }],
    });
  }
}

// With only post-tool hooks, the last scan can be days old, and restoring its version would discard the user's
// work.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { computeObjectId } from "../../system/git-object.ts";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import type { FileWrite } from "../../model/hook-event.ts";
import type { HistoryTransaction } from "../transaction.ts";
import type { WorktreeReader } from "../files/worktree-reader.ts";
import { UNSEEN } from "../files/committed-versions.ts";
import { type PendingChange, isCommittedVersionRef } from "../store/history-index.ts";
import { isSaved } from "../store/step.ts";

/**
 * Returns the version before a tool call without a pre-tool event, or `UNSEEN` unless the previous text in `write`
 * confirms it.
 */
export function inferVersionBeforeWrite(
  { worktreeRoot }: HistoryTransaction,
  reader: WorktreeReader,
  { path, before, after }: PendingChange,
  write: FileWrite | undefined,
): PendingChange["before"] {
  if (!write) return UNSEEN;
  const { previousContent, text } = write;
  if (previousContent === undefined) {
    if (text === undefined) return UNSEEN;
    // A whole-file write without previous text created the file, unless the file is known to have existed.
    return before === null ? null : isCommittedVersionRef(before) ? { ...before, expected: [] } : UNSEEN;
  }
  // Hosts pass decoded text, from which they may have removed the byte order mark and carriage returns.
  const expected = [previousContent, previousContent.replace(/\r?\n/g, "\r\n")]
    .flatMap((variant) => [variant, `\uFEFF${variant}`])
    .map((variant) => computeObjectId(Buffer.from(variant)));
  if (isSaved(before) && expected.includes(before.blob)) return before;

  const currentContent = isSaved(after)
    ? tryOrUndefined(() => readFileSync(join(worktreeRoot, path)))
    : undefined;
  const isPlain =
    currentContent !== undefined &&
    isUtf8(currentContent) &&
    !/[\r\uFEFF\uFFFD]/.test(currentContent.toString() + previousContent);
  if (isPlain && text === undefined && isSaved(after))
    return { blob: reader.storeBlob(Buffer.from(previousContent)), mode: after.mode };
  return isCommittedVersionRef(before) ? { ...before, orElse: UNSEEN, expected } : UNSEEN;
}

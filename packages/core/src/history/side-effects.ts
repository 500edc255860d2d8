// Records what checks write to the work tree, so that `undo` can restore it.
import { toWorktreePath } from "../system/globs.ts";
import type { HistoryTransaction } from "./transaction.ts";
import { getHistory } from "./history.ts";
import type { FileContent } from "../model/file-content.ts";
import { createCheckFile, writeCheckStep } from "./record/check-steps.ts";
import { finalizeSteps } from "./record/finalize-steps.ts";
import { getUnsavedReason } from "./store/step.ts";
import type { WorkspacePaths } from "../model/workspace-paths.ts";

/** A file that a check created, overwrote or deleted. */
export interface SideEffect {
  /** Absolute path. A path outside the work tree, or in `.git`, is skipped. */
  file: string;
  /** What it held before the run: `null` if the check created it. */
  previous: FileContent;
}

export interface RecordedSideEffects {
  /** The number that `afteredit undo` takes to restore the files. Undefined if no step was written. */
  step?: number;
  /** The files that `undo` cannot restore, by tree path, each with the reason. */
  unrestorable: { path: string; why: string }[];
}

/**
 * Records the files that `check` changed as a step of its own, git-ignored files included. Call it after the run, while
 * the files still hold what the check left: it reads their current content, and skips a file that equals `previous`.
 *
 * It needs no hook call in progress and never rejects. It takes the history lock and may start git, so do not call it
 * with an empty list on the hook path. The content of a guarded file is never stored.
 *
 * @param location The work tree root and the state directory. Pass `workspace.options` where it is available, since any
 * other object makes the history load its index again.
 * @param check The check id, which `afteredit log` shows.
 */
export async function recordSideEffects(
  location: WorkspacePaths,
  check: string,
  effects: SideEffect[],
): Promise<RecordedSideEffects> {
  const history = getHistory(location);
  const record = async (transaction: HistoryTransaction): Promise<RecordedSideEffects> => {
    const files = effects.flatMap(({ file, previous }) => createCheckFile(transaction, file, previous) ?? []);
    if (files.length === 0) return { unrestorable: [] };
    // The tool calls that caused the run get the lower step numbers.
    await finalizeSteps(transaction);
    const unrestorable = files.flatMap((file) => {
      const reason = transaction.settings.checkpoints ? getUnsavedReason(file) : "checkpoints are off";
      return reason === undefined ? [] : { path: file.path, why: reason };
    });
    return { step: writeCheckStep(transaction, files, check), unrestorable };
  };
  const reason = "no checkpoint was saved";
  return (
    (await history.tryTransaction(record)) ?? {
      unrestorable: effects.map(({ file }) => ({
        path: toWorktreePath(location.worktreeRoot, file),
        why: reason,
      })),
    }
  );
}

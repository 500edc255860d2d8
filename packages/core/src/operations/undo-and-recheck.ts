import { existsSync } from "node:fs";
import { join } from "node:path";
import { logDiscardedError } from "@afteredit/plugin";
import type { Environment } from "../model/hook-event.ts";
import type { Parts } from "../hooks/workspace-parts.ts";
import { type UndoResult, type UndoRequest, undoSteps } from "../history/undo/undo-steps.ts";

type RecheckParts = Parts<
  "projectLoader" | "changeRecorder" | "checkStateStore" | "scheduler" | "toolCalls" | "saveState"
>;

/** Reverts `request.step` and all later steps. The checks treat the result as a change by the user. */
export async function undoAndRecheck(
  parts: RecheckParts & Parts<"worktreeRoot" | "history">,
  request: UndoRequest,
  env: Environment,
): Promise<UndoResult> {
  const { worktreeRoot, history, scheduler } = parts;
  await history.flushPendingSteps();
  // A running formatter could write between the comparison and the restore.
  await scheduler.pause();
  const result = await history.runTransaction((transaction) => undoSteps(transaction, request));
  const files = new Set(result.files.map(({ path }) => join(worktreeRoot, path)));
  // The files are already restored, so a check error or an invalid config must not fail the undo.
  if (files.size > 0)
    await recheckRestoredFiles(parts, files, env, !result.revertedSideEffects).catch(logDiscardedError);
  return { ...result, troubles: history.takeWarnings() };
}

/**
 * Reruns the failing targets, so that `status` shows only current failures. `shouldRun` is false if a check had
 * damaged the restored files, since another run would repeat that.
 */
async function recheckRestoredFiles(
  { projectLoader, changeRecorder, checkStateStore, scheduler, toolCalls, saveState }: RecheckParts,
  files: Set<string>,
  env: Environment,
  shouldRun: boolean,
): Promise<void> {
  const [agentId] = toolCalls.running.keys();
  await changeRecorder.recordChanges({
    callerId: agentId ?? "",
    attributeAll: agentId === undefined,
    // The concurrent changes of a running tool call must still be checked.
    getFormatMode: ({ file }) => (agentId === undefined || files.has(file) ? undefined : "keep"),
  });
  const resolvedConfig = await projectLoader.loadConfig();
  // A file that the undo deleted needs no coverage.
  for (const file of files) if (!existsSync(file)) checkStateStore.deleteCoverage(file);
  checkStateStore.enqueueChanges([]);
  if (shouldRun) {
    scheduler.start({ resolvedConfig, env });
    await scheduler.waitForResults(resolvedConfig.config.budget * 1000);
  }
  await saveState();
}

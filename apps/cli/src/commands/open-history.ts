import { HistoryReader } from "@afteredit/core";
import { getStateDirectory } from "@afteredit/core/paths";
import { executeJob } from "../client/connection.ts";

/** A step is finalized just after its hook reply, so this waits for pending steps with a `catch-up` job. */
export async function openHistory(worktreeRoot: string): Promise<HistoryReader> {
  await executeJob(worktreeRoot, { job: "catch-up" });
  return new HistoryReader({ worktreeRoot, stateDirectory: getStateDirectory(worktreeRoot) });
}

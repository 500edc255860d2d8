// Decides how long a hook waits for running checks.
import type { AgentFilter } from "../worktree/change-author.ts";
import { type RevisionByAgent, getLastRevision } from "./state/check-state.ts";
import type { Scheduler } from "./scheduler.ts";

export interface WaitOptions {
  /** Selects the agents whose results are awaited. */
  agentFilter: AgentFilter;
  /** Stop waiting `timeoutMs` after a new failure, even if other checks or the flakiness rerun have not finished. */
  failFast?: { timeoutMs: number };
}

// After a new failure, other checks get at most this long to be included in the same reply.
const FAIL_FAST_TIMEOUT_MS = 2000;

export function waitForChecks(
  scheduler: Scheduler,
  timeoutMs: number,
  waitOptions?: WaitOptions,
): Promise<void> {
  return new Promise((resolve) => {
    const timers = new Map<string, NodeJS.Timeout>();
    const finishAfter = (reason: string, delayMs: number): void => {
      if (Number.isFinite(delayMs) && !timers.has(reason)) timers.set(reason, setTimeout(finish, delayMs));
    };
    const onFailure = (lastRevisionByAgent: RevisionByAgent): void => {
      if (!waitOptions?.failFast || getLastRevision(lastRevisionByAgent, waitOptions.agentFilter) === 0)
        return;
      finishAfter("failure", FAIL_FAST_TIMEOUT_MS);
      finishAfter("rerun", waitOptions.failFast.timeoutMs);
    };
    const onProgress = (): void => {
      const awaited = waitOptions ? scheduler.getAwaitedWork(waitOptions.agentFilter) : "result";
      if (awaited === undefined) finish();
      if (awaited !== "rerun" || !waitOptions?.failFast) return;
      // Waiting for a rerun that cannot finish in time would only delay the same reply.
      if (scheduler.estimateRerunMs(waitOptions.agentFilter) > waitOptions.failFast.timeoutMs)
        return finish();
      clearTimeout(timers.get("failure"));
      finishAfter("rerun", waitOptions.failFast.timeoutMs);
    };
    const finish = (): void => {
      timers.forEach(clearTimeout);
      scheduler.events.off("idle", finish).off("failure", onFailure).off("progress", onProgress);
      resolve();
    };
    finishAfter("timeout", timeoutMs);
    scheduler.events.on("idle", finish).on("failure", onFailure).on("progress", onProgress);
    onProgress();
  });
}

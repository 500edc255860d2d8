import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { Outcome } from "@afteredit/plugin";
import type { RunResult } from "./run-result.ts";
import type { RunnerRequest, RunnerResponse } from "../runners/executor.ts";

export type RequestSender = (
  request: RunnerRequest,
  onOutcome?: (outcome: Outcome) => void,
) => Promise<RunnerResponse>;

export type OutcomeListener = (outcome: Omit<RunResult, "ms">) => void;

/** Calls `onResult` exactly once for each of `targets`, however `run` behaves, unless `signal` aborts first. */
export async function runTargets(
  targets: string[],
  run: (targets: string[], onOutcome: OutcomeListener) => Promise<RunnerResponse>,
  signal: AbortSignal,
  onResult: (result: RunResult) => void,
): Promise<void> {
  const pendingTargets = new Set(targets);
  let lastResultTimeMs = performance.now();
  const finishTarget: OutcomeListener = (outcome) => {
    if (signal.aborted || !pendingTargets.delete(outcome.target)) return;
    const durationMs = performance.now() - lastResultTimeMs;
    lastResultTimeMs += durationMs;
    onResult({ ...outcome, ms: durationMs });
  };

  for (const target of pendingTargets) {
    if (isAbsolute(target) && !existsSync(target))
      finishTarget({ target, checked: 0, findings: [], skipped: "deleted" });
  }
  if (pendingTargets.size === 0) return;
  // The last outcome is deferred, because the tool may still fail after it, for example in a teardown.
  let lastOutcome: Outcome | undefined;
  const { problem } = await run([...pendingTargets], (outcome) => {
    if (pendingTargets.size === 1 && pendingTargets.has(outcome.target)) lastOutcome = outcome;
    else finishTarget(outcome);
  });
  if (lastOutcome) finishTarget({ ...lastOutcome, unverified: problem ?? lastOutcome.unverified });
  const unverified = problem ?? {
    reason: "crashed",
    message: "The check ended without a result for this target.",
  };
  for (const target of pendingTargets) finishTarget({ target, checked: 0, findings: [], unverified });
}

import { isDeepStrictEqual } from "node:util";
import { isFailing, type ClassifiedResult, type RunResult } from "../run-result.ts";
import { classifyFindings } from "./classify-findings.ts";
import { estimateRerunMs, reconcileRuns, getRerunCount } from "./flaky-tests.ts";
import { getOrCreateBaseline, type MutableCheckState, type MutableStoreData } from "./mutable-state.ts";

export function recordResult(
  data: MutableStoreData,
  checkState: MutableCheckState,
  epoch: number,
  runResult: RunResult,
): void {
  const targetState = checkState.targetStates.get(runResult.target);
  if (!(targetState?.isDirty || targetState?.pendingRerun) || epoch !== checkState.epoch) return;
  if (runResult.unverified?.reason === "deferred") {
    // The target did not run, so its baseline is unchanged.
    Object.assign(targetState, { result: runResult, isDirty: false, pendingRerun: undefined });
    return;
  }
  if (targetState.isMapped && runResult.checked === 0 && !isFailing(runResult)) {
    const message = `"map" in afteredit.json names ${runResult.target}, which matches nothing that runs.`;
    runResult.unverified ??= { reason: "no-tests", message };
  }
  const baseline = getOrCreateBaseline(checkState, runResult.target);
  const expectedMs = checkState.kind === "test" ? estimateRerunMs(baseline, runResult) : 0;
  const pendingRerun = targetState.isDirty ? undefined : targetState.pendingRerun;
  const firstRun = pendingRerun ? reconcileRuns(baseline, pendingRerun.firstRun, runResult) : runResult;
  const result = classifyFindings(checkState, baseline, firstRun, [
    ...targetState.lastRevisionByAgent.keys(),
    ...data.lastAuthorIds,
  ]);
  const requiredRerunCount = checkState.kind === "test" ? getRerunCount(baseline, firstRun) : 0;
  const remainingCount = Math.min(requiredRerunCount, (pendingRerun?.remainingCount ?? Infinity) - 1);
  if (pendingRerun && remainingCount === 0)
    for (const baselineFinding of baseline.findings) baselineFinding.isConfirmed = true;

  if (
    targetState.result &&
    !isDeepStrictEqual(getReportableFields(targetState.result), getReportableFields(result))
  ) {
    // The verdict of the first run may already have been reported, so a correction needs a new revision.
    const revision = pendingRerun ? ++data.revision : data.revision;
    for (const agentId of targetState.lastRevisionByAgent.keys())
      targetState.lastRevisionByAgent.set(agentId, revision);
  }
  Object.assign(targetState, {
    result,
    isDirty: false,
    pendingRerun: remainingCount > 0 ? { firstRun, remainingCount, expectedMs } : undefined,
  });
}

function getReportableFields({
  findings,
  unverified,
  removedTests,
  suppressedFindings,
}: ClassifiedResult): unknown {
  return [
    findings.map((finding) => ({ ...finding, contextHashes: undefined })),
    unverified,
    removedTests,
    suppressedFindings,
  ];
}

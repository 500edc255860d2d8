// A test that starts to fail is rerun on the same inputs, and is flaky if it then passes.
import type { MutableBaseline } from "./baseline.ts";
import { computeFindingId } from "../finding-identity.ts";
import { isError, isComplete, type RunFinding, type RunResult } from "../run-result.ts";

// The failure of a test that is known to be flaky must not be attributed to an edit just because it occurs twice.
const FLAKY_RERUN_COUNT = 4;

/** Returns how many times to rerun the target. `runResult` must already be merged into the baseline. */
export function getRerunCount(
  { findings: baselineFindings, nondeterministicTests }: MutableBaseline,
  runResult: RunResult,
): number {
  if (runResult.checked === 0 || runResult.unverified) return 0;
  const failingIds = new Set(runResult.findings.filter(isError).map(computeFindingId));
  const unconfirmedFindings = baselineFindings.filter(
    ({ id, age, isConfirmed }) => age !== "old" && !isConfirmed && failingIds.has(id),
  );
  if (unconfirmedFindings.length === 0) return 0;
  return unconfirmedFindings.some(
    ({ test = runResult.target }) => nondeterministicTests?.get(test) === "flaky",
  )
    ? FLAKY_RERUN_COUNT
    : 1;
}

/**
 * Records the run's duration and returns a lower bound for a rerun. Returns 0 after the first run, which may have
 * been cold.
 */
export function estimateRerunMs(baseline: MutableBaseline, { ms, reused, checked }: RunResult): number {
  if (reused || checked === 0) return 0;
  const previousMs = baseline.minDurationMs ?? baseline.preEditRun?.runResult.ms;
  baseline.minDurationMs = Math.min(previousMs ?? ms, ms);
  return previousMs === undefined ? 0 : baseline.minDurationMs;
}

/** Returns `first` with the failures that occur in only one of the two runs turned into flaky warnings. */
export function reconcileRuns(baseline: MutableBaseline, first: RunResult, second: RunResult): RunResult {
  const getTestName = ({ test }: RunFinding): string => test ?? first.target;
  const getFailures = ({ findings }: RunResult, name: string): RunFinding[] =>
    findings.filter((finding) => isError(finding) && getTestName(finding) === name);
  const hasPassed = (run: RunResult, name: string): boolean =>
    getFailures(run, name).length === 0 &&
    (name === run.target || !run.tests ? isComplete(run) && run.checked > 0 : run.tests.ran.includes(name));
  const recordNondeterminism = (name: string, cause: "flaky" | "varying-message"): void =>
    void (baseline.nondeterministicTests ??= new Map()).set(name, cause);
  const markFlaky = (finding: RunFinding): RunFinding => {
    recordNondeterminism(getTestName(finding), "flaky");
    return { ...finding, severity: "warning", flaky: true };
  };

  const findings = first.findings.map((finding) => {
    if (!isError(finding)) return finding;
    if (hasPassed(second, getTestName(finding))) return markFlaky(finding);
    const rerunIds = getFailures(second, getTestName(finding)).map(computeFindingId);
    if (rerunIds.length > 0 && !rerunIds.includes(computeFindingId(finding)))
      recordNondeterminism(getTestName(finding), "varying-message");
    return finding;
  });
  const flakyNames = new Set(first.findings.filter(({ flaky }) => flaky).map(getTestName));
  // Ignore rerun errors with no `finding.test`: they can be caused by resources leaked by the first run, such as a
  // bound port.
  const rerunOnlyFailures = second.findings.filter(
    (finding) =>
      isError(finding) &&
      finding.test !== undefined &&
      !flakyNames.has(finding.test) &&
      hasPassed(first, finding.test),
  );
  return { ...first, findings: [...findings, ...rerunOnlyFailures.map(markFlaky)], ms: first.ms + second.ms };
}

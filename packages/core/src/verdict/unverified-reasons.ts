// The reasons why a check can leave a change unverified.
import type { CheckState } from "../checks/state/check-state.ts";
import { isAborted, isError, isFailing } from "../checks/run-result.ts";
import type { Problem } from "../model/problem.ts";
import type { ClassifiedFinding } from "../model/report.ts";
import type { UncoveredChange } from "./uncovered-changes.ts";
import type { FilteredResult } from "./check-view.ts";

/** `reason` is the documented category. `cause` selects the message. */
export type UnverifiedReason =
  /** A plugin or a runner supplied the message. */
  | ({ cause: "problem" } & Problem)
  | { cause: "old-error"; reason: "not-covered"; target: string; error: ClassifiedFinding }
  | { cause: "deferred-error"; reason: "not-covered"; target: string }
  | { cause: "uncovered-files"; reason: "no-tests" | "not-covered"; files: string[] }
  | { cause: "nothing-checked"; reason: "no-tests" | "not-covered" }
  | { cause: "flaky-tests"; reason: "flaky"; testNames: string[] }
  | { cause: "removed-tests" | "removed-check"; reason: "weakened" };

export function getProblemReason(problem: Problem | undefined): UnverifiedReason | undefined {
  return problem && { ...problem, cause: "problem" };
}

/** An old or deferred error is not reported as a failure, but a target that it aborted has not passed. */
export function findAbortedReason(results: FilteredResult[]): UnverifiedReason | undefined {
  for (const result of results.filter((item) => !isFailing(item))) {
    const { target } = result;
    const error = result.findings.find(isError);
    if (error && isAborted(result)) return { cause: "old-error", reason: "not-covered", target, error };
    if (isAborted({ ...result, findings: result.withheldFindings }))
      return { cause: "deferred-error", reason: "not-covered", target };
  }
  return undefined;
}

export function getUncoveredReason(
  { kind }: CheckState,
  uncoveredChanges: UncoveredChange[],
): UnverifiedReason | undefined {
  if (uncoveredChanges.length === 0) return undefined;
  const files = uncoveredChanges.map(({ change }) => change.file);
  return { cause: "uncovered-files", reason: kind === "test" ? "no-tests" : "not-covered", files };
}

export function getNothingCheckedReason({ kind }: CheckState): UnverifiedReason {
  return { cause: "nothing-checked", reason: kind === "test" ? "no-tests" : "not-covered" };
}

export function findFlakyReason(results: FilteredResult[]): UnverifiedReason | undefined {
  const names = results.flatMap(({ target, findings }) =>
    findings.flatMap(({ flaky, test }) => (flaky ? (test ?? target) : [])),
  );
  return names.length > 0
    ? { cause: "flaky-tests", reason: "flaky", testNames: [...new Set(names)] }
    : undefined;
}

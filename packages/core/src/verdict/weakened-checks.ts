// A check is weakened if the agent's changes skipped or deleted tests, suppressed findings, or removed the check.
import type { CheckState } from "../checks/state/check-state.ts";
import type { RemovedTest, SuppressedFinding } from "../checks/run-result.ts";
import type { FilteredResult } from "./check-view.ts";
import type { UnverifiedReason } from "./unverified-reasons.ts";

export type Weakening =
  | TestRemoval
  | { type: "suppressed-findings"; findings: readonly SuppressedFinding[] }
  | { type: "removed-check"; wasFailing: boolean };

/** The tests of one target that were removed in the same way. */
export interface TestRemoval {
  type: "removed-tests";
  target: string;
  removalKind: RemovedTest["removalKind"];
  tests: RemovedTest[];
  /** Why the whole target was skipped, if it was. */
  skipped?: string;
}

const REMOVAL_KINDS: RemovedTest["removalKind"][] = ["skipped", "excluded-by-only", "deleted"];

export function findWeakenings(checkState: CheckState, results: FilteredResult[]): Weakening[] {
  const hasMoved = (name: string): boolean =>
    [...checkState.baselines.values()].some(
      ({ tests }) => tests?.get(name)?.isAddedByAgent === true && !tests.get(name)?.isRemoved,
    );
  const weakenings: Weakening[] = [];
  for (const { target, skipped, removedTests = [], suppressedFindings = [] } of results) {
    for (const removalKind of REMOVAL_KINDS) {
      const tests = removedTests.filter(
        (test) => test.removalKind === removalKind && !(removalKind === "deleted" && hasMoved(test.name)),
      );
      if (tests.length > 0) weakenings.push({ type: "removed-tests", target, removalKind, tests, skipped });
    }
    if (suppressedFindings.length > 0)
      weakenings.push({ type: "suppressed-findings", findings: suppressedFindings });
  }
  return weakenings;
}

/** Returns a reason if removed tests could hide a failure. */
export function findWeakenedReason(weakenings: Weakening[]): UnverifiedReason | undefined {
  // Tests are often deleted with the code that they test, so deleting a passing test only produces a note.
  const mayHideFailure = weakenings.some(
    (weakening) =>
      weakening.type === "removed-tests" &&
      (weakening.removalKind !== "deleted" || weakening.tests.some(({ wasFailing }) => wasFailing)),
  );
  return mayHideFailure ? { cause: "removed-tests", reason: "weakened" } : undefined;
}

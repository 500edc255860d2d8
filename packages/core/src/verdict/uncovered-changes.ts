import { matchesAnyAgent } from "../worktree/change-author.ts";
import type { CheckState, FileCoverage, UnplannedChange } from "../checks/state/check-state.ts";
import { isError } from "../checks/run-result.ts";
import type { VerdictQuery } from "./check-view.ts";

export interface UncoveredChange {
  checkState: CheckState;
  change: UnplannedChange;
}

/**
 * Returns the files changed since `revision` that a check owns and no target has verified. The tests of one file
 * do not cover another file of the batch. Tests in another package do, on any test runner.
 */
export function findUncoveredChanges(
  allCheckStates: CheckState[],
  { revision, agentFilter }: VerdictQuery,
): UncoveredChange[] {
  const checkStates = allCheckStates.filter(({ removedAtRevision }) => !removedAtRevision);
  return checkStates.flatMap((checkState) => {
    const peers = checkStates.filter(
      (peer) => peer.check === checkState.check || (peer.kind === "test" && checkState.kind === "test"),
    );
    return [...checkState.coverage.values()]
      .filter(
        ({ change }) => change.revision >= revision && matchesAnyAgent(agentFilter, change.author.agentIds),
      )
      .filter((coverage) => needsCoverage(checkState, coverage))
      .filter(({ change }) => !peers.some((peer) => accountsForFile(peer, change.file)))
      .map(({ change }): UncoveredChange => ({ checkState, change }));
  });
}

function needsCoverage(checkState: CheckState, { change, targets, skipped }: FileCoverage): boolean {
  // A skipped target exempts `change.file` from coverage. For test checks this applies only if `target` is
  // `change.file`: a deleted test leaves the source file uncovered.
  const isExempting = (target: string): boolean =>
    checkState.targetStates.get(target)?.result?.skipped !== undefined &&
    (checkState.kind !== "test" || target === change.file);
  return (
    change.requiresCoverage && skipped === undefined && !(targets.length > 0 && targets.every(isExempting))
  );
}

/** Whether the check verified `file`, or accounts for it with its own pending, failed or unverified verdict. */
function accountsForFile(checkState: CheckState, file: string): boolean {
  if (checkState.unplannedChanges.has(file)) return true;
  return (checkState.coverage.get(file)?.targets ?? []).some((target) => {
    const { isDirty, result } = checkState.targetStates.get(target) ?? {};
    return (
      isDirty === true ||
      result?.findings.some(isError) === true ||
      result?.unverified !== undefined ||
      (result?.checked ?? 0) > 0
    );
  });
}

// Bounds the size of the check state and keeps obsolete results out of later verdicts.
import { type AgentFilter, ALL_AGENTS, matchesAnyAgent } from "../../worktree/change-author.ts";
import { acceptWeakening, markBaselineStale } from "./baseline.ts";
import { isOpen, getLastRevision } from "./check-state.ts";
import { deleteCheckState, type MutableStoreData, type TargetState } from "./mutable-state.ts";
import { isFailing } from "../run-result.ts";

export function pruneStateBefore(data: MutableStoreData, revision: number): void {
  // While any target fails, a `not-covered` result may be a consequence of it and is kept. Otherwise it would
  // never resolve.
  const hasFailure = [...data.checkStates.values()].some(({ targetStates }) =>
    [...targetStates.values()].some(({ result }) => isFailing(result)),
  );
  const isResolved = (targetState: TargetState): boolean =>
    !isOpen(targetState) || (!hasFailure && targetState.result?.unverified?.reason === "not-covered");
  for (const checkState of data.checkStates.values()) {
    if (checkState.removedAtRevision && getLastRevision(checkState.removedAtRevision, ALL_AGENTS) < revision)
      deleteCheckState(data, checkState);
    for (const [file, { change }] of checkState.coverage)
      if (change.revision < revision) checkState.coverage.delete(file);
    for (const [target, targetState] of checkState.targetStates) {
      if (targetState.isDirty || getLastRevision(targetState.lastRevisionByAgent, ALL_AGENTS) >= revision)
        continue;
      const baseline = checkState.baselines.get(target);
      if (baseline) acceptWeakening(baseline);
      if (isResolved(targetState)) checkState.targetStates.delete(target);
    }
  }
}

export function resetForNewSession(data: MutableStoreData, activeAgents: AgentFilter): void {
  for (const checkState of data.checkStates.values()) {
    for (const [target, targetState] of checkState.targetStates)
      if (getLastRevision(targetState.lastRevisionByAgent, activeAgents) === 0)
        checkState.targetStates.delete(target);
    for (const [target, baseline] of checkState.baselines) {
      markBaselineStale(baseline);
      baseline.findings = baseline.findings.filter(({ authorIds }) =>
        matchesAnyAgent(activeAgents, authorIds),
      );
      baseline.pendingAuthorIds = new Set([...baseline.pendingAuthorIds].filter(activeAgents));
      const isEmpty =
        baseline.findings.length + baseline.pendingAuthorIds.size === 0 && !baseline.nondeterministicTests;
      if (isEmpty) checkState.baselines.delete(target);
    }
    for (const [file, { author }] of checkState.unplannedChanges)
      if (!matchesAnyAgent(activeAgents, author.agentIds)) checkState.unplannedChanges.delete(file);
    if (checkState.unplannedChanges.size === 0) checkState.problem = undefined;
    checkState.selectedTargets.clear();
    checkState.editedFiles = new Set([...checkState.unplannedChanges.keys(), ...checkState.coverage.keys()]);
  }
}

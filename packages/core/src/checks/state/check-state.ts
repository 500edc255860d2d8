// The read-only view of the check state, and its queries. Only `CheckStateStore` changes the state.
import type { DeepReadonly } from "../../model/deep-readonly.ts";
import { type AgentFilter, matchesAnyAgent } from "../../worktree/change-author.ts";
import { isFailing } from "../run-result.ts";
import type { MutableBaseline } from "./baseline.ts";
import type {
  MutableCheckState,
  MutableFileCoverage,
  MutableStoreData,
  TargetState,
  MutableUnplannedChange,
} from "./mutable-state.ts";

export type CheckStateData = DeepReadonly<MutableStoreData>;
export type CheckState = DeepReadonly<MutableCheckState>;
export type Baseline = DeepReadonly<MutableBaseline>;
export type FileCoverage = DeepReadonly<MutableFileCoverage>;
export type UnplannedChange = DeepReadonly<MutableUnplannedChange>;

/**
 * By agent id, the last revision that the agent must be notified of. Each batch of changes gets the next revision,
 * so one number delimits everything that has not been reported to an agent.
 */
export type RevisionByAgent = ReadonlyMap<string, number>;

/** Returns the latest revision of the agents in `agentFilter`, or 0 if there is none. */
export function getLastRevision(
  lastRevisionByAgent: RevisionByAgent | undefined,
  agentFilter: AgentFilter,
): number {
  return Math.max(
    0,
    ...[...(lastRevisionByAgent ?? [])].map(([agent, revision]) => (agentFilter(agent) ? revision : 0)),
  );
}

/**
 * Whether the target is failing or unverified. Open targets are part of every verdict and rerun after each change.
 */
export function isOpen({ result }: DeepReadonly<Pick<TargetState, "result">>): boolean {
  return isFailing(result) || result?.unverified !== undefined;
}

/**
 * Returns the dirty targets, previously failing ones first. If none is dirty, returns those with a pending rerun.
 */
export function getDueTargets(checkState: CheckState): string[] {
  const dirtyEntries = [...checkState.targetStates].filter(([, targetState]) => targetState.isDirty);
  return (
    dirtyEntries.length > 0
      ? dirtyEntries
      : [...checkState.targetStates].filter(([, targetState]) => targetState.pendingRerun)
  )
    .sort(([, a], [, b]) => Number(isFailing(b.result)) - Number(isFailing(a.result)))
    .map(([name]) => name);
}

/**
 * Whether a cached outcome may replace the next run of `target`. False for a rerun and for a target from `map`,
 * whose dependencies are unknown. Also false until the target has run since the session started and since the
 * user's last change: an old failure caused by state outside the files would later be classified as new.
 */
export function isReusable({ targetStates, baselines }: CheckState, target: string): boolean {
  const { isStale = true, preEditRun } = baselines.get(target) ?? {};
  const { isDirty = false, isMapped } = targetStates.get(target) ?? {};
  return isDirty && !isMapped && (!isStale || preEditRun !== undefined);
}

export function hasDueWork(checkState: CheckState): boolean {
  return (
    !checkState.problem &&
    !checkState.removedAtRevision &&
    (checkState.unplannedChanges.size > 0 || getDueTargets(checkState).length > 0)
  );
}

/** Returns a lower bound for the duration of the pending reruns of the agents in `agentFilter`. */
export function getPendingRerunMs({ targetStates }: CheckState, agentFilter: AgentFilter): number {
  return [...targetStates.values()]
    .filter(({ lastRevisionByAgent }) => getLastRevision(lastRevisionByAgent, agentFilter) > 0)
    .reduce((sum, { pendingRerun }) => sum + (pendingRerun?.expectedMs ?? 0), 0);
}

/**
 * Returns what the agents in `agentFilter` still wait for. Until targets are selected for all changes, any result
 * may be stale.
 */
export function getAwaitedWork(
  checkState: CheckState,
  agentFilter: AgentFilter,
): "result" | "rerun" | undefined {
  if (!hasDueWork(checkState)) return undefined;
  const agentTargetStates = [...checkState.targetStates.values()].filter(
    ({ lastRevisionByAgent }) => getLastRevision(lastRevisionByAgent, agentFilter) > 0,
  );
  const hasUnplannedChanges = [...checkState.unplannedChanges.values()].some(
    ({ author }) => agentTargetStates.length > 0 || matchesAnyAgent(agentFilter, author.agentIds),
  );
  if (hasUnplannedChanges || agentTargetStates.some(({ isDirty }) => isDirty)) return "result";
  return agentTargetStates.some(({ pendingRerun }) => pendingRerun) ? "rerun" : undefined;
}

/** Whether a run now would give a baseline from before the changes of the agents in `agentFilter`. */
export function needsBaselineRun(baseline: Baseline | undefined, agentFilter: AgentFilter): boolean {
  if (!baseline) return true;
  return (
    baseline.isStale &&
    !baseline.preEditRun &&
    !baseline.hasTimedOut &&
    !matchesAnyAgent(agentFilter, baseline.pendingAuthorIds)
  );
}

// Filters the state of a check to one agent's changes and the targets that are still open from them.
import { type AgentFilter, matchesAnyAgent } from "../worktree/change-author.ts";
import { isOpen, type CheckState, getLastRevision } from "../checks/state/check-state.ts";
import { isError, type ClassifiedResult } from "../checks/run-result.ts";
import type { DeepReadonly } from "../model/deep-readonly.ts";
import type { ClassifiedFinding } from "../model/report.ts";

export interface VerdictQuery {
  /** The first revision to include. */
  revision: number;
  agentFilter: AgentFilter;
  /** More edits may follow, so deferred findings are withheld. */
  isMidTurn?: boolean;
}

export interface FilteredResult extends DeepReadonly<ClassifiedResult> {
  findings: ClassifiedFinding[];
  /** The deferred findings that are withheld from `findings`. */
  withheldFindings: ClassifiedFinding[];
}

export interface CheckView {
  targets: string[];
  results: FilteredResult[];
  /** Some change or target has no current result. */
  isWaiting: boolean;
  /** The latest revision that affects the queried agents. */
  revision: number;
}

export function createCheckView(checkState: CheckState, query: VerdictQuery): CheckView {
  const { revision, agentFilter } = query;
  const entries = [...checkState.targetStates].flatMap(([target, targetState]) => {
    const lastRevision = getLastRevision(targetState.lastRevisionByAgent, agentFilter);
    const result =
      lastRevision > 0 && targetState.result ? filterResult(targetState.result, query) : undefined;
    const isReportable =
      result?.skipped === undefined ||
      (result.removedTests?.length ?? 0) + (result.suppressedFindings?.length ?? 0) > 0;
    const isIncluded =
      targetState.isDirty ||
      isOpen({ result }) ||
      Boolean(result?.withheldFindings.length) ||
      (lastRevision >= revision && isReportable);
    return lastRevision > 0 && isIncluded
      ? { target, isDirty: targetState.isDirty, result, lastRevision }
      : [];
  });
  const agentChanges = [...checkState.unplannedChanges.values()].filter(({ author }) =>
    matchesAnyAgent(agentFilter, author.agentIds),
  );
  // Until targets are selected for all changes, any result may be stale.
  const hasUnplannedChanges =
    agentChanges.length > 0 || (checkState.unplannedChanges.size > 0 && entries.length > 0);
  return {
    targets: entries.map(({ target }) => target),
    results: hasUnplannedChanges
      ? []
      : entries.flatMap(({ isDirty, result }) => (isDirty ? [] : (result ?? []))),
    isWaiting: hasUnplannedChanges || entries.some(({ isDirty }) => isDirty),
    revision: [
      ...entries.map(({ lastRevision }) => lastRevision),
      ...agentChanges.map((change) => change.revision),
    ].reduce((a, b) => Math.max(a, b), 0),
  };
}

function filterResult(
  result: DeepReadonly<ClassifiedResult>,
  { agentFilter, isMidTurn }: VerdictQuery,
): FilteredResult {
  const classifiedFindings = result.findings.map(
    ({ authorIds, age = "unknown", ...finding }): ClassifiedFinding => {
      delete finding.contextHashes;
      // The finding was seen before any change by the queried agents that affects it.
      const isFromOtherAgent =
        authorIds !== undefined && authorIds.size > 0 && !matchesAnyAgent(agentFilter, authorIds);
      return { ...finding, age: isFromOtherAgent ? "old" : age };
    },
  );
  const isWithheld = (finding: ClassifiedFinding): boolean =>
    Boolean(isMidTurn && finding.deferred) && !(isError(finding) && finding.age === "old");
  return {
    ...result,
    findings: classifiedFindings.filter((finding) => !isWithheld(finding)),
    withheldFindings: classifiedFindings.filter(isWithheld),
  };
}

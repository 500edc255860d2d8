// The recorded state of one target before its latest changes, and the rules for refreshing it.
import type { PreviousVersion } from "../../projects/route-changes.ts";
import type { ChangeAuthor } from "../../worktree/change-author.ts";
import type { BaselineState } from "../../model/report.ts";
import type { PreEditRun, Suppression } from "../run-result.ts";

export interface MutableBaseline {
  /** The errors of the target, with one entry for each occurrence. */
  findings: BaselineFinding[];
  /** How much of the target the last run covered. An unmatched error is new only if this is "complete". */
  completeness: "none" | "partial" | "complete";
  /** The target has never run, or the user has changed its inputs since the last run. */
  isStale: boolean;
  /** The agents whose changes select the target and have no complete result yet. */
  pendingAuthorIds: Set<string>;
  /** The attribution of one of the pending changes is uncertain. */
  hasUncertainAuthor?: boolean;
  /** The rule configuration file that one of the pending changes modified. */
  changedRuleConfigFile?: string;
  /** A run from before the pending changes. It is merged when the next result is recorded. */
  preEditRun?: PreEditRun;
  /** By file, the version before all pending changes. Set only if nothing else differs. */
  previousVersions?: Map<string, PreviousVersion>;
  /** A pre-edit run timed out and is not attempted again. */
  hasTimedOut?: boolean;
  /** The shortest duration of a run that was not reused. */
  minDurationMs?: number;
  /** The tests that have run, by name. */
  tests?: Map<string, TestRecord>;
  /** By name, the tests whose outcome or failure message varied on the same inputs. */
  nondeterministicTests?: Map<string, "flaky" | "varying-message">;
}

export interface BaselineFinding {
  id: string;
  age: BaselineState;
  authorIds: Set<string>;
  /** When the error was first seen, or -1 if no later change can have caused it. */
  seenAt: number;
  file?: string;
  test?: string;
  /** The rule id, or else the start of the message. */
  label: string;
  contextHashes?: string[];
  /** The number of suppression comments in `file` when the error was last seen. */
  suppressionCount: number;
  /** A rerun on the same inputs reproduced the error. */
  isConfirmed?: boolean;
  /** Set if the error disappeared through a suppression instead of a fix. */
  suppression?: Suppression;
}

export interface TestRecord {
  isFailing: boolean;
  /** The test first ran after a change by an agent. */
  isAddedByAgent: boolean;
  /** The test no longer runs. */
  isRemoved?: boolean;
}

export function createBaseline(): MutableBaseline {
  return { findings: [], completeness: "none", isStale: true, pendingAuthorIds: new Set() };
}

/**
 * Records a change that selects the target and was first seen at `revision`. Omit `previousVersion` if the
 * previous content cannot serve as a baseline.
 */
export function recordAgentChange(
  baseline: MutableBaseline,
  author: ChangeAuthor,
  revision: number,
  previousVersion?: PreviousVersion,
): void {
  // The change was made before the pre-edit run ended.
  if (baseline.preEditRun && revision <= baseline.preEditRun.revision) baseline.preEditRun = undefined;
  if (baseline.isStale && baseline.pendingAuthorIds.size === 0) baseline.previousVersions = new Map();
  if (!previousVersion) baseline.previousVersions = undefined;
  else if (!baseline.previousVersions?.has(previousVersion.file))
    baseline.previousVersions?.set(previousVersion.file, previousVersion);
  baseline.hasUncertainAuthor ||= !author.isAttributionCertain;
  for (const agentId of [...author.agentIds, ...(author.concurrentAgentIds ?? [])]) {
    baseline.pendingAuthorIds.add(agentId);
    // The change may already have been on disk, undetected, during the run that first showed an error.
    for (const baselineFinding of baseline.findings.filter(({ seenAt }) => seenAt >= author.earliestTime)) {
      baselineFinding.authorIds.add(agentId);
      if (baselineFinding.age === "old") baselineFinding.age = "unknown";
    }
  }
}

/** Records a change by the user that selects the target. */
export function markBaselineStale(baseline: MutableBaseline): void {
  Object.assign(baseline, {
    isStale: true,
    preEditRun: undefined,
    previousVersions: undefined,
    hasTimedOut: false,
  });
}

/** Deletes suppressed errors and removed tests from `baseline`, after they have been reported to the user. */
export function acceptWeakening(baseline: MutableBaseline): void {
  baseline.findings = baseline.findings.filter(
    ({ suppression, test = "" }) => !suppression && !baseline.tests?.get(test)?.isRemoved,
  );
  for (const [name, { isRemoved }] of baseline.tests ?? []) if (isRemoved) baseline.tests?.delete(name);
}

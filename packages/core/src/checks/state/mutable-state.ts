// The check state as its transitions see it. Code outside this directory uses the read-only types of check-state.ts.
import type { Check } from "@afteredit/plugin";
import type { FormatMode, RoutedChange } from "../../projects/route-changes.ts";
import type { Problem } from "../../model/problem.ts";
import type { ClassifiedResult, RunResult } from "../run-result.ts";
import { type MutableBaseline, createBaseline } from "./baseline.ts";

export interface MutableStoreData {
  revision: number;
  /** By `getCheckKey`. */
  checkStates: Map<string, MutableCheckState>;
  /** The authors of the last revision. */
  lastAuthorIds: string[];
}

export type CheckIdentity = Pick<MutableCheckState, "check" | "kind" | "root">;

/** The state of one check in one project. */
export interface MutableCheckState {
  check: string;
  kind: Check["kind"];
  root: string;
  /**
   * Incremented whenever the inputs of a running check may have changed. Results from an earlier epoch are
   * discarded.
   */
  epoch: number;
  /** By file, the changes for which targets have not been selected yet. */
  unplannedChanges: Map<string, MutableUnplannedChange>;
  /** Why target selection failed. It is retried after the next change. */
  problem?: Problem;
  /** Target selection failed earlier, so the revisions of `unplannedChanges` may already have been reported. */
  wasSelectionDelayed?: boolean;
  /** By file, the user's changes whose targets' baselines have yet to be marked stale. */
  externalChanges: Map<string, RoutedChange>;
  /** By target. */
  targetStates: Map<string, TargetState>;
  baselines: Map<string, MutableBaseline>;
  /** By changed file. */
  coverage: Map<string, MutableFileCoverage>;
  /** By file, the targets that its last change selected. */
  selectedTargets: Map<string, string[]>;
  /** The files that agents have changed in this session. */
  editedFiles: Set<string>;
  /** The epoch of the last run that was repeated because one of `editedFiles` was written during it. */
  lastRetryEpoch?: number;
  /** Set while a stop or `afteredit check` waits: a check whose `when` is `stop` runs only then. */
  mayRunDeferred?: boolean;
  /** Set if a change by an agent made the check inapplicable to the project. */
  removedAtRevision?: Map<string, number>;
}

export interface MutableUnplannedChange extends RoutedChange {
  revision: number;
  /**
   * The revision of the file's first change. Differs from `revision` if it changed again before target selection.
   */
  firstRevision: number;
}

export interface TargetState {
  lastRevisionByAgent: Map<string, number>;
  isDirty: boolean;
  result?: ClassifiedResult;
  /** The failures in `result` are valid, but reruns on the same inputs are due to detect flakiness. */
  pendingRerun?: { firstRun: RunResult; remainingCount: number; expectedMs: number };
  /** `map` in the config names the target, so it must exist. */
  isMapped?: boolean;
  formatMode?: FormatMode;
}

export interface MutableFileCoverage {
  change: MutableUnplannedChange;
  /** The targets that verify the file by passing. */
  targets: string[];
  /** Why the check need not cover the file, if its plugin skipped it. */
  skipped?: string;
}

export function getCheckKey({ check, root }: CheckIdentity): string {
  return `${check}\0${root}`;
}

export function getOrCreateCheckState(
  { checkStates }: MutableStoreData,
  identity: CheckIdentity,
): MutableCheckState {
  const key = getCheckKey(identity);
  const checkState = checkStates.get(key) ?? createCheckState(identity);
  checkStates.set(key, checkState);
  return checkState;
}

export function deleteCheckState({ checkStates }: MutableStoreData, checkState: MutableCheckState): void {
  checkState.epoch++;
  checkStates.delete(getCheckKey(checkState));
}

export function getOrCreateBaseline({ baselines }: MutableCheckState, target: string): MutableBaseline {
  const baseline = baselines.get(target) ?? createBaseline();
  baselines.set(target, baseline);
  return baseline;
}

function createCheckState({ check, kind, root }: CheckIdentity): MutableCheckState {
  return {
    check,
    kind,
    root,
    epoch: 0,
    unplannedChanges: new Map(),
    externalChanges: new Map(),
    targetStates: new Map(),
    baselines: new Map(),
    coverage: new Map(),
    selectedTargets: new Map(),
    editedFiles: new Set(),
  };
}

import type { Selection } from "@afteredit/plugin";
import type { DeepReadonly } from "../../model/deep-readonly.ts";
import type { ProjectIndex } from "../../projects/project-index.ts";
import type { RoutedChange } from "../../projects/route-changes.ts";
import type { AgentFilter } from "../../worktree/change-author.ts";
import type { Problem } from "../../model/problem.ts";
import type { PreEditRun, RunResult } from "../run-result.ts";
import { applyExternalSelections, applySelections, recordSelectionFailure } from "./apply-selections.ts";
import type { CheckState, CheckStateData, UnplannedChange, RevisionByAgent } from "./check-state.ts";
import {
  type CheckIdentity,
  getOrCreateBaseline,
  getOrCreateCheckState,
  type MutableCheckState,
  type MutableStoreData,
  type MutableUnplannedChange,
} from "./mutable-state.ts";
import { pruneStateBefore, resetForNewSession } from "./prune-state.ts";
import { downgradeErrorsSince, enqueueChanges, recordExternalChanges } from "./record-changes.ts";
import { recordResult } from "./record-result.ts";
import { removeInapplicableChecks } from "./remove-inapplicable-checks.ts";

/**
 * The only writer of the pending changes, dirty targets and last results of all checks. A change marks targets
 * dirty, and only a finished run with unchanged inputs clears the flag, so cancellation, late results and restarts
 * need no special handling. Getters return live, read-only views.
 */
export class CheckStateStore {
  readonly #data: MutableStoreData;

  /** Takes ownership of `data`. */
  constructor(data: CheckStateData = { revision: 0, checkStates: new Map(), lastAuthorIds: [] }) {
    this.#data = data as MutableStoreData;
    // The process that saved `data` may have been killed during a stop.
    for (const checkState of this.#checkStates) checkState.mayRunDeferred = false;
  }

  get data(): CheckStateData {
    return this.#data;
  }

  get checkStates(): CheckState[] {
    return this.#checkStates;
  }

  get #checkStates(): MutableCheckState[] {
    return [...this.#data.checkStates.values()];
  }

  getOrCreateCheckState(identity: CheckIdentity): CheckState {
    return getOrCreateCheckState(this.#data, identity);
  }

  /** Records a batch of changes and returns its revision. Marks open targets dirty, because any change may fix them. */
  enqueueChanges(changes: RoutedChange[]): number {
    return enqueueChanges(this.#data, changes);
  }

  /** Records changes by the user. They are not checked, but they can invalidate baselines. */
  recordExternalChanges(changes: RoutedChange[]): void {
    recordExternalChanges(this.#data, changes);
  }

  /** Replaces the edited files of every check, for a store that has not recorded each change of the work tree. */
  setEditedFiles(files: string[]): void {
    for (const checkState of this.#checkStates) checkState.editedFiles = new Set(files);
  }

  /** Downgrades new errors seen after `sinceMs` to unknown: `changes`, which no tool call made, may have caused them. */
  downgradeErrorsSince(changes: RoutedChange[], sinceMs: number): void {
    downgradeErrorsSince(this.#data, changes, sinceMs);
  }

  /** Queues `uncoveredChanges` for target selection again, because a test may have been added since. */
  requeueChanges(uncoveredChanges: { checkState: CheckState; change: UnplannedChange }[]): void {
    for (const { checkState, change } of uncoveredChanges)
      if (!checkState.unplannedChanges.has(change.file))
        asMutable(checkState).unplannedChanges.set(change.file, change as MutableUnplannedChange);
  }

  /** Marks the targets of `selections` dirty. `changes` were read from `unplannedChanges` before the selection. */
  applySelections(checkState: CheckState, changes: UnplannedChange[], selections: Selection[]): void {
    applySelections(
      asMutable(checkState),
      changes as MutableUnplannedChange[],
      selections,
      this.#data.revision,
    );
  }

  /** Marks the baselines that the user's `changes` select as stale, or all of them if `selections` is undefined. */
  applyExternalSelections(
    checkState: CheckState,
    changes: DeepReadonly<RoutedChange>[],
    selections: Selection[] | undefined,
  ): void {
    applyExternalSelections(asMutable(checkState), changes as RoutedChange[], selections);
  }

  /** Records the targets that a change to `file` would select, without marking them dirty. */
  recordSelectedTargets(checkState: CheckState, file: string, targets: string[]): void {
    asMutable(checkState).selectedTargets.set(file, targets);
  }

  recordSelectionFailure(checkState: CheckState, problem: Problem): void {
    recordSelectionFailure(asMutable(checkState), problem);
  }

  /** Records that a step of the check threw. The check has no due work until the next change. */
  recordStepFailure(checkState: CheckState, problem: Problem): void {
    asMutable(checkState).problem = problem;
  }

  /** Records the result of a run that started in `epoch`. Ignores it if the epoch has changed since. */
  recordResult(checkState: CheckState, epoch: number, runResult: RunResult): void {
    recordResult(this.#data, asMutable(checkState), epoch, runResult);
  }

  /** Records the run with which the next result of `target` is compared. */
  recordPreEditRun(checkState: CheckState, target: string, preEditRun: PreEditRun | undefined): void {
    getOrCreateBaseline(asMutable(checkState), target).preEditRun = preEditRun;
  }

  recordPreEditTimeout(checkState: CheckState, target: string): void {
    getOrCreateBaseline(asMutable(checkState), target).hasTimedOut = true;
  }

  /**
   * Marks `targets` dirty because a file was written during their run and may be restored before the next scan.
   * Applies once per epoch, because a test itself may write the file.
   */
  retryAfterConcurrentWrite(checkState: CheckState, epoch: number, targets: string[]): void {
    if (checkState.lastRetryEpoch === epoch) return;
    const mutableState = asMutable(checkState);
    mutableState.lastRetryEpoch = epoch;
    for (const targetState of targets.flatMap((name) => mutableState.targetStates.get(name) ?? []))
      targetState.isDirty = true;
  }

  /**
   * Retries `tool-missing` results, because an install may change no watched file. Returns a new revision if there
   * were any.
   */
  retryMissingTools(): number | undefined {
    let hasMissingTool = false;
    for (const checkState of this.#checkStates) {
      for (const targetState of checkState.targetStates.values()) {
        if (targetState.result?.unverified?.reason === "tool-missing")
          hasMissingTool = targetState.isDirty = true;
      }
      if (checkState.problem?.reason !== "tool-missing") continue;
      checkState.problem = undefined;
      hasMissingTool = true;
    }
    return hasMissingTool ? ++this.#data.revision : undefined;
  }

  /** Runs `action` while checks whose `when` is `stop` may run. Marks their deferred targets dirty. */
  async withDeferredRuns<T>(action: () => Promise<T>): Promise<T> {
    const checkStates = this.#checkStates;
    for (const checkState of checkStates) {
      checkState.mayRunDeferred = true;
      for (const targetState of checkState.targetStates.values())
        if (targetState.result?.unverified?.reason === "deferred") targetState.isDirty = true;
    }
    try {
      return await action();
    } finally {
      for (const checkState of checkStates) checkState.mayRunDeferred = false;
    }
  }

  /** Discards the results of all runs in progress. Their targets stay dirty. */
  invalidateRuns(): void {
    for (const checkState of this.#checkStates) checkState.epoch++;
  }

  /** Stops requiring that a target verifies the last change to `file`. */
  deleteCoverage(file: string): void {
    for (const { coverage } of this.#checkStates) coverage.delete(file);
  }

  /**
   * Removes the state of checks that a project no longer uses and of files that are now ignored, which would
   * otherwise stay open forever. If changes by agents caused the removal (`lastRevisionByAgent` is not empty), it is
   * reported.
   */
  removeInapplicableChecks(projects: ProjectIndex, lastRevisionByAgent: RevisionByAgent): Promise<void> {
    return removeInapplicableChecks(this.#data, projects, lastRevisionByAgent);
  }

  /** Deletes resolved state that is older than `revision`. */
  pruneStateBefore(revision: number): void {
    pruneStateBefore(this.#data, revision);
  }

  /**
   * Marks all baselines stale for a new session, because state outside the files may have changed. Keeps the open
   * failures of `activeAgents`, whose sessions continue.
   */
  resetForNewSession(activeAgents: AgentFilter): void {
    resetForNewSession(this.#data, activeAgents);
  }
}

/** Every `CheckState` is a view of a `MutableCheckState` that a store created. */
function asMutable(checkState: CheckState): MutableCheckState {
  return checkState as MutableCheckState;
}

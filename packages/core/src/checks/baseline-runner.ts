// Runs, before an edit, the targets that it will select and that have no baseline yet.
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { logDiscardedError } from "@afteredit/plugin";
import PQueue from "p-queue";
import type { AgentFilter } from "../worktree/change-author.ts";
import { needsBaselineRun, type CheckState } from "./state/check-state.ts";
import { isFailing, type RunResult } from "./run-result.ts";
import { routeChanges, type RoutedChange } from "../projects/route-changes.ts";
import type { ProjectLoader } from "../projects/project-loader.ts";
import type { CheckStateStore } from "./state/check-state-store.ts";
import { selectTargets, processExternalChanges } from "./run-check.ts";
import { runTargets } from "./run-targets.ts";
import type { RunContext, RunnerClient } from "./runner-client.ts";
import { MAX_CONCURRENT_CHECKS } from "./scheduler.ts";
import { CANCEL_GRACE_MS } from "../runners/supervisor.ts";
import { addSourceContext } from "./source-context.ts";

/** The baseline run of one target. `result` is undefined if the run did not finish before the timeout. */
interface TargetRun {
  checkState: CheckState;
  target: string;
  result?: RunResult;
}

interface BaselineParts {
  projectLoader: ProjectLoader;
  checkStateStore: CheckStateStore;
  runnerClient: RunnerClient;
}

export class BaselineRunner {
  readonly #parts: BaselineParts;
  readonly #context: RunContext;
  readonly #agentFilter: AgentFilter;
  readonly #changes = new Map<CheckState, RoutedChange[]>();
  readonly #targetRuns: TargetRun[] = [];

  constructor(parts: BaselineParts, context: RunContext, agentFilter: AgentFilter) {
    this.#parts = parts;
    this.#context = context;
    this.#agentFilter = agentFilter;
  }

  get hasErrors(): boolean {
    return this.#targetRuns.some(({ result }) => isFailing(result));
  }

  /** Returns whether a target may need a baseline run before `files` change. Sends no request to a runner. */
  async prepare(files: string[]): Promise<boolean> {
    const { checkStateStore } = this.#parts;
    const edits = files
      .filter(this.#context.resolvedConfig.isWatched)
      .map((file) => ({ file, deleted: !existsSync(file), formatMode: "keep" as const }));
    for (const checkState of checkStateStore.checkStates)
      if (!this.#isDeferred(checkState.check) && this.#hasErrorsToRefresh(checkState))
        this.#changes.set(checkState, []);
    for (const change of await this.#parts.projectLoader.withProjects((projects) =>
      routeChanges(projects, edits),
    )) {
      // A formatter needs no baseline: it can run on the previous content after the edit.
      if (change.kind === "format" || this.#isDeferred(change.check)) continue;
      const checkState = checkStateStore.getOrCreateCheckState(change);
      const previousTargets =
        checkState.externalChanges.size > 0 ? undefined : checkState.selectedTargets.get(change.file);
      if (previousTargets && this.#filterMissingBaselines(checkState, previousTargets).length === 0) continue;
      this.#changes.set(checkState, [...(this.#changes.get(checkState) ?? []), change]);
    }
    return this.#changes.size > 0;
  }

  /**
   * Runs the targets and cancels them after `timeoutMs`. If `waitForEnd` is set, also waits for the cancelled runs
   * to end. Returns whether any target needed a run.
   */
  async run(timeoutMs: number, waitForEnd: boolean): Promise<boolean> {
    const [cancel, timers] = [new AbortController(), new AbortController()];
    const queue = new PQueue({ concurrency: MAX_CONCURRENT_CHECKS });
    const tasks = [...this.#changes].map(
      ([checkState, changes]) =>
        () =>
          this.#runCheck(checkState, changes, cancel.signal),
    );
    // A plugin's invalid response recurs, and is reported, when the change is checked.
    const allSettled = Promise.allSettled(tasks.map((task) => queue.add(task)));
    const waitForTasks = (limitMs: number): Promise<unknown> =>
      Promise.race([allSettled, sleep(limitMs, undefined, timers).catch(logDiscardedError)]);
    await waitForTasks(timeoutMs);
    cancel.abort();
    if (waitForEnd) await waitForTasks(CANCEL_GRACE_MS + 100);
    timers.abort();
    return this.#targetRuns.length > 0;
  }

  /**
   * Stores the results as baselines. Call it after a scan of the work tree, so that a change made during the run has
   * a revision that invalidates the targets that it selects.
   */
  commit(): void {
    const { checkStateStore } = this.#parts;
    const { revision } = checkStateStore.data;
    for (const { checkState, target, result } of this.#targetRuns) {
      if (this.#filterMissingBaselines(checkState, [target]).length === 0) continue;
      const pendingAuthorIds = [...(checkState.baselines.get(target)?.pendingAuthorIds ?? [])];
      if (!result) checkStateStore.recordPreEditTimeout(checkState, target);
      else if (pendingAuthorIds.length === 0 || !checkState.targetStates.get(target)?.isDirty)
        checkStateStore.recordPreEditRun(checkState, target, {
          runResult: result,
          revision,
          pendingAuthorIds,
        });
    }
  }

  async #runCheck(checkState: CheckState, changes: RoutedChange[], signal: AbortSignal): Promise<void> {
    const sendRequest = this.#parts.runnerClient.createSender(this.#context, checkState, signal);
    await processExternalChanges(this.#parts.checkStateStore, checkState, sendRequest, signal);
    const { selections = [], problem } = changes.length > 0 ? await selectTargets(changes, sendRequest) : {};
    if (signal.aborted) return;
    for (const { file, mappedTargets } of problem ? [] : changes) {
      const fileTargets = selections
        .filter((selection) => selection.file === file)
        .flatMap(({ targets }) => targets);
      this.#parts.checkStateStore.recordSelectedTargets(checkState, file, [
        ...fileTargets.map(({ name }) => name),
        ...mappedTargets,
      ]);
    }
    const selected = changes.flatMap(({ file }) => checkState.selectedTargets.get(file) ?? []);
    const targets = this.#filterMissingBaselines(checkState, [
      ...new Set([...selected, ...listTargetsWithErrors(checkState)]),
    ]);
    const runsByTarget = new Map(
      targets.map((target): [string, TargetRun] => [target, { checkState, target }]),
    );
    for (const entry of runsByTarget.values()) this.#targetRuns.push(entry);
    const check = this.#context.resolvedConfig.checks.get(checkState.check)?.check;
    await runTargets(
      targets,
      (dueTargets, onOutcome) => sendRequest({ method: "run", targets: dueTargets }, onOutcome),
      signal,
      (result) =>
        Object.assign(runsByTarget.get(result.target) ?? {}, {
          result: addSourceContext(result, check, undefined),
        }),
    );
  }

  /**
   * Whether a baseline with errors needs another run. After an external change, the age of those errors would become
   * unknown at the next change, which may have no pre-tool event.
   */
  #hasErrorsToRefresh(checkState: CheckState): boolean {
    const targets =
      checkState.kind === "format" || checkState.removedAtRevision ? [] : listTargetsWithErrors(checkState);
    return (
      (checkState.externalChanges.size > 0 ? targets : this.#filterMissingBaselines(checkState, targets))
        .length > 0
    );
  }

  #isDeferred(checkId: string): boolean {
    return this.#context.resolvedConfig.checks.get(checkId)?.when === "stop";
  }

  #filterMissingBaselines(checkState: CheckState, targets: readonly string[]): string[] {
    return targets.filter((target) => needsBaselineRun(checkState.baselines.get(target), this.#agentFilter));
  }
}

function listTargetsWithErrors({ baselines }: CheckState): string[] {
  return [...baselines].flatMap(([target, { findings }]) => (findings.length > 0 ? target : []));
}

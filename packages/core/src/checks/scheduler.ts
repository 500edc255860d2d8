import { EventEmitter } from "node:events";
import { availableParallelism } from "node:os";
import PQueue from "p-queue";
import type { AgentFilter } from "../worktree/change-author.ts";
import { getAwaitedWork, hasDueWork, type CheckState, getPendingRerunMs } from "./state/check-state.ts";
import type { CheckStateStore } from "./state/check-state-store.ts";
import { createProblem } from "../runners/executor.ts";
import { runNextCheckStep, type CheckStepContext, type SchedulerEvents } from "./run-check.ts";
import type { RunContext, RunnerClient } from "./runner-client.ts";
import { CANCEL_GRACE_MS } from "../runners/supervisor.ts";
import { type WaitOptions, waitForChecks } from "./wait-for-checks.ts";

interface ActiveRun {
  epoch: number;
  controller: AbortController;
}

export const MAX_CONCURRENT_CHECKS = Math.min(8, Math.max(4, availableParallelism()));

/** Runs the pending work of a `CheckStateStore`: format checks first, then all other checks concurrently. */
export class Scheduler {
  readonly previousContents: CheckStepContext["previousContents"] = new Map();
  readonly events = new EventEmitter<SchedulerEvents>();
  /** The checks that are executing, excluding those that are queued. */
  readonly executingChecks = new Set<CheckState>();
  readonly #checkStateStore: CheckStateStore;
  readonly #runnerClient: RunnerClient;
  readonly #queue = new PQueue({ concurrency: MAX_CONCURRENT_CHECKS });
  readonly #activeRuns = new Map<CheckState, ActiveRun>();
  /** Undefined while the scheduler is paused. */
  #context: RunContext | undefined;

  constructor(checkStateStore: CheckStateStore, runnerClient: RunnerClient) {
    this.#checkStateStore = checkStateStore;
    this.#runnerClient = runnerClient;
    this.events.setMaxListeners(0);
  }

  get isIdle(): boolean {
    return this.#activeRuns.size === 0;
  }

  /** Starts or resumes running checks. */
  start(context: RunContext): void {
    this.#context = context;
    this.#startDueChecks();
  }

  /** Cancels the runs that started before the latest change. Their checks restart with all dirty targets. */
  cancelOutdated(): void {
    for (const [checkState, { epoch, controller }] of this.#activeRuns)
      if (epoch !== checkState.epoch) controller.abort();
  }

  /**
   * Cancels all runs and leaves their targets dirty. Waits up to `CANCEL_GRACE_MS`, after which a tool may still
   * be starting or tearing down.
   */
  async cancelAll(): Promise<void> {
    this.#context = undefined;
    this.#checkStateStore.invalidateRuns();
    this.cancelOutdated();
    await this.waitForResults(CANCEL_GRACE_MS);
  }

  /** Like `cancelAll`, but resolves only when every teardown has finished. */
  async pause(): Promise<void> {
    await this.cancelAll();
    await this.#runnerClient.pool.waitForTeardown();
  }

  /**
   * Resolves when no check is running, after `timeoutMs`, or when the results that `waitOptions` selects are
   * available.
   */
  waitForResults(timeoutMs: number, waitOptions?: WaitOptions): Promise<void> {
    if (this.isIdle) return Promise.resolve();
    return waitForChecks(this, timeoutMs, waitOptions);
  }

  getAwaitedWork(agentFilter: AgentFilter): "result" | "rerun" | undefined {
    const awaited = this.#checkStateStore.checkStates.map((checkState) =>
      getAwaitedWork(checkState, agentFilter),
    );
    return awaited.includes("result") ? "result" : awaited.find(Boolean);
  }

  estimateRerunMs(agentFilter: AgentFilter): number {
    return Math.max(
      0,
      ...this.#checkStateStore.checkStates.map((checkState) => getPendingRerunMs(checkState, agentFilter)),
    );
  }

  #startDueChecks(): void {
    const context = this.#context;
    const dueChecks = this.#checkStateStore.checkStates.filter(hasDueWork);
    const formatChecks = dueChecks.filter(({ kind }) => kind === "format");
    for (const checkState of formatChecks.length > 0 ? formatChecks : dueChecks) {
      if (!context || this.#activeRuns.has(checkState)) continue;
      const controller = new AbortController();
      void this.#queue
        .add(() => this.#runStep(checkState, context, controller.signal))
        .then(() => {
          this.#activeRuns.delete(checkState);
          this.#startDueChecks();
          this.events.emit("progress");
        });
      this.#activeRuns.set(checkState, { epoch: checkState.epoch, controller });
    }
    if (this.isIdle) this.events.emit("idle");
  }

  async #runStep(checkState: CheckState, context: RunContext, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    this.executingChecks.add(checkState);
    try {
      await runNextCheckStep({
        resolvedConfig: context.resolvedConfig,
        checkStateStore: this.#checkStateStore,
        checkState,
        sendRequest: this.#runnerClient.createSender(context, checkState, signal),
        masker: this.#runnerClient.masker,
        signal,
        previousContents: this.previousContents,
        events: this.events,
      });
    } catch (error) {
      // Only a malformed plugin response throws. Without `problem`, the check would be retried forever.
      this.#checkStateStore.recordStepFailure(checkState, createProblem(error));
    }
    this.executingChecks.delete(checkState);
  }
}

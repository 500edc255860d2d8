import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type CommandStep, logFallback, type Outcome, logDiscardedError } from "@afteredit/plugin";
import PQueue from "p-queue";
import { createBackupDirectoryPath } from "./backup-directory.ts";
import type { RunProtector, RunDescription } from "./run-protector.ts";
import type { EnabledCheck } from "../config/resolved-config.ts";
import type { Environment } from "../model/hook-event.ts";
import { removeVolatileVariables } from "../system/environment.ts";
import {
  type GuardQuery,
  type RunnerExecutor,
  type RunnerSpec,
  createProblem,
  type RunnerRequest,
  type RunnerResponse,
  runsFixtures,
} from "./executor.ts";
import { InProcessExecutor } from "./in-process-executor.ts";
import { ContainerClient } from "./container/container-client.ts";
import { ContainerExecutor } from "./container/container-executor.ts";
import { truncateMessage } from "./truncate-messages.ts";
import { SupervisedRequest } from "./supervised-request.ts";
import { TestDurations } from "./test-durations.ts";
import { createForkTransport, WorkerExecutor } from "./worker-executor.ts";

export interface RunnerCall {
  enabledCheck: EnabledCheck;
  env: Environment;
  /** The steps of the project's command that start the tool. */
  steps?: CommandStep[];
  timeoutSeconds: number;
  signal?: AbortSignal;
  onOutcome?: (outcome: Outcome) => void;
}

export interface SupervisorOptions extends Pick<RunnerSpec, "root" | "cache"> {
  worktreeRoot: string;
  workerEntry: string;
  isGuarded: GuardQuery;
  /** Whether to start a new runner as soon as one needs a restart. False in a short-lived process. */
  keepWarm: boolean;
  /** The prefix of every process tag of this supervisor. */
  processTagPrefix?: string;
  backups?: RunProtector;
}

/** How long a cancelled request without fixtures is waited for. It is not killed afterwards. */
export const CANCEL_GRACE_MS = 1000;
const STOP_GRACE_MS = 1000;
const MIN_MEMORY_LIMIT_BYTES = 1024 ** 3;

/**
 * Manages the runner of one check in one project: starts it on demand, enforces the timeout, and replaces it when
 * it is stale or dead, requests a restart, or exceeds its memory limit.
 */
export class RunnerSupervisor {
  executor: RunnerExecutor | undefined;
  /** In the environment of every process that `executor` starts. */
  processTag = "";
  /** When the last call ended, as `performance.now()`. */
  lastUsedTimeMs = 0;
  readonly #options: SupervisorOptions;
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #stopping = new Map<Promise<unknown>, { hasFixtures: boolean }>();
  readonly #durations: TestDurations;
  readonly #backupDirectory: string;
  #currentCall: Promise<RunnerResponse> | undefined;
  #currentRequest: SupervisedRequest | undefined;
  /** The last call that made `executor` run fixtures. Its `stop` may then run a global teardown. */
  #lastFixtureCall: RunnerCall | undefined;
  #identity = "";
  #memoryAfterFirstRun: number | undefined;
  #isClosed = false;

  constructor(options: SupervisorOptions) {
    this.#options = options;
    this.#durations = new TestDurations(options.cache);
    this.#backupDirectory = createBackupDirectoryPath(
      options.cache,
      options.processTagPrefix ?? randomUUID(),
    );
  }

  get isBusy(): boolean {
    return this.#queue.pending > 0;
  }

  /** Never rejects. A cancelled call resolves to an empty response. */
  call(request: RunnerRequest, call: RunnerCall): Promise<RunnerResponse> {
    const send = async (): Promise<RunnerResponse> => {
      try {
        let response: RunnerResponse = { isStale: true };
        // A new runner is never stale, so the loop terminates.
        while (response.isStale) response = await this.#sendOnce(request, call);
        return { ...response, problem: truncateMessage(response.problem) };
      } catch (error) {
        return { problem: createProblem(error) };
      } finally {
        this.lastUsedTimeMs = performance.now();
      }
    };
    return this.#queue.add(() => (this.#currentCall = send()));
  }

  /** Cancels the current request. One that runs fixtures is awaited; any other is killed. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#currentRequest?.close();
    await this.#queue.onIdle();
    this.releaseRunner();
    await Promise.all(this.#stopping.keys());
    rmSync(this.#backupDirectory, { recursive: true, force: true });
  }

  /** Resolves when a cancelled request that runs fixtures has ended, and so has every runner that stops after one. */
  async waitForTeardown(): Promise<void> {
    if (this.#currentRequest?.isTearingDown) await this.#currentCall;
    await this.#waitForStoppingFixtures();
  }

  /** Stops the runner in the background. The next request starts a new one. */
  releaseRunner(): void {
    const { executor } = this;
    if (!executor) return;
    const fixtureCall = executor.isAlive ? this.#lastFixtureCall : undefined;
    this.executor = this.#memoryAfterFirstRun = this.#lastFixtureCall = undefined;
    const stopExecutor = async (): Promise<RunnerResponse> => {
      const timer = new AbortController();
      const timeoutMs = fixtureCall ? fixtureCall.timeoutSeconds * 1000 : STOP_GRACE_MS;
      await Promise.race([executor.stop(), sleep(timeoutMs, undefined, timer)]).catch(logDiscardedError);
      timer.abort();
      await executor.kill();
      return {};
    };
    const stopped: Promise<unknown> = (
      fixtureCall ? this.#withBackups(fixtureCall, "stop", stopExecutor) : stopExecutor()
    )
      .catch(logDiscardedError)
      .then(() => this.#stopping.delete(stopped));
    this.#stopping.set(stopped, { hasFixtures: fixtureCall !== undefined });
  }

  #replaceRunner(checkId: string, cause: string): void {
    if (this.executor)
      logFallback(`The runner of ${checkId} in ${this.#options.root} is replaced: ${cause}.`);
    this.releaseRunner();
  }

  async #waitForStoppingFixtures(): Promise<void> {
    for (const [stopped, { hasFixtures }] of this.#stopping) if (hasFixtures) await stopped;
  }

  #withBackups(
    { enabledCheck }: RunnerCall,
    method: RunDescription["method"],
    execute: () => Promise<RunnerResponse>,
  ): Promise<RunnerResponse> {
    const { backups, root } = this.#options;
    const run = { check: enabledCheck.check, root, method, backupDirectory: this.#backupDirectory };
    return backups ? backups.protectRun(run, execute) : execute();
  }

  async #sendOnce(request: RunnerRequest, call: RunnerCall): Promise<RunnerResponse> {
    const isCancelled = (): boolean => this.#isClosed || call.signal?.aborted === true;
    if (isCancelled()) return {};
    const environment = this.#releaseIfOutdated(call);
    // The global teardown of the previous runner must not overlap the setup of the next.
    if (!this.executor) await this.#waitForStoppingFixtures();
    if (isCancelled()) return {};
    const executor = (this.executor ??= this.#startExecutor(call, environment));
    if (runsFixtures(call.enabledCheck.check, request.method)) this.#lastFixtureCall = call;
    const supervised = (this.#currentRequest = new SupervisedRequest(request, call, this.#durations));
    const response = await this.#withBackups(call, request.method, () => supervised.send(executor)).finally(
      () => {
        this.#currentRequest = undefined;
      },
    );

    if (request.method === "run") this.#memoryAfterFirstRun ??= executor.memoryBytes;
    const exceedsMemoryLimit =
      (executor.memoryBytes ?? 0) >
      Math.max(MIN_MEMORY_LIMIT_BYTES, 2 * (this.#memoryAfterFirstRun ?? Infinity));
    const needsRestart = response.needsRestart === true || exceedsMemoryLimit;
    const { id } = call.enabledCheck.check;
    if (response.problem) this.#replaceRunner(id, `its request ended with "${response.problem.reason}"`);
    else if (response.isStale) this.#replaceRunner(id, "it is stale");
    else if (exceedsMemoryLimit) this.#replaceRunner(id, "it exceeds its memory limit");
    else if (needsRestart) this.#replaceRunner(id, "it requested a restart");
    if (needsRestart && this.#options.keepWarm && request.method !== "warm") {
      void this.call({ method: "warm" }, { ...call, signal: undefined, onOutcome: undefined });
    }
    return response;
  }

  /** Releases a runner that is dead or was started for another plugin, environment or command. Returns the environment. */
  #releaseIfOutdated({ enabledCheck: { check, plugin, prefix }, env, steps = [] }: RunnerCall): Environment {
    const { worktreeRoot, root } = this.#options;
    const environment = removeVolatileVariables({ ...env, ...check.env?.({ tree: worktreeRoot, root }) });
    const identity = JSON.stringify([plugin.url, environment, prefix, steps]);
    if (!this.executor?.isAlive) this.#replaceRunner(check.id, "it has exited");
    else if (identity !== this.#identity)
      this.#replaceRunner(check.id, "its plugin, environment or command has changed");
    this.#identity = identity;
    return environment;
  }

  #startExecutor(
    { enabledCheck, steps = [], timeoutSeconds }: RunnerCall,
    environment: Environment,
  ): RunnerExecutor {
    const { check, plugin, prefix } = enabledCheck;
    const { worktreeRoot, root, cache, workerEntry, isGuarded } = this.#options;
    this.processTag = (this.#options.processTagPrefix ?? "") + randomUUID();
    const spec: RunnerSpec = {
      pluginUrl: plugin.url,
      check: check.id,
      worktreeRoot,
      root,
      cache,
      backupDirectory: this.#backupDirectory,
      steps,
      processTag: this.processTag,
      timeoutMs: timeoutSeconds * 1000,
    };
    const taggedEnvironment = { ...environment, PWD: root, AFTEREDIT_RUNNER: spec.processTag };
    if (prefix)
      return new ContainerExecutor(
        enabledCheck,
        new ContainerClient(prefix, worktreeRoot, { ...taggedEnvironment, PWD: worktreeRoot }),
        spec,
        workerEntry,
        isGuarded,
      );
    return check.resident
      ? new WorkerExecutor(createForkTransport(workerEntry, spec, taggedEnvironment))
      : new InProcessExecutor(check, spec, taggedEnvironment, isGuarded);
  }
}

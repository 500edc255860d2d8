// Loaded into each vitest worker before the setup files. Adds cancellation and backups to the test runner.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { type Project, readText, logDiscardedError } from "@afteredit/plugin";
import {
  BodyDurations,
  BodySupervisor,
  FileBackups,
  installProbe,
  interceptWrites,
} from "@afteredit/plugin/traces";
import type { RunnerTask, RunnerTestCase, RunnerTestSuite, VitestTestRunner } from "vitest";
import { BodyWrapper, type SuiteApi } from "./body-wrapper.ts";
import { getRunFiles, type RunFiles, type WorkerEvent } from "./run-files.ts";

export interface TestProcessOptions extends Pick<Project, "tree" | "cache" | "backupDirectory"> {
  /** If true, a setup file calls `installProbe`. */
  isTraced: boolean;
}

type RunnerClass = new (...args: unknown[]) => VitestTestRunner;
type Callable = (...args: unknown[]) => unknown;

// Captured at load time, because tests replace them.
const { existsSync, openSync, writeSync } = fs;
const { stringify } = JSON;

let worker: WorkerState | undefined;

export function extendTestRunner(
  BaseRunner: RunnerClass,
  suiteApi: SuiteApi,
  options: TestProcessOptions,
): RunnerClass {
  return class extends BaseRunner {
    constructor(...args: unknown[]) {
      super(...args);
      // A worker serves one run, but without isolation it creates a runner for each file.
      (worker ??= new WorkerState(options)).attachToRunner(this, suiteApi);
    }
  };
}

class WorkerState {
  readonly #workerId = randomUUID();
  readonly #files: RunFiles;
  readonly #supervisor: BodySupervisor;
  /** The suites and tests that have started and not finished. */
  readonly #activeTasks = new Set<RunnerTask>();
  readonly #testsInBody = new Set<RunnerTask>();
  #eventsDescriptor: number | undefined;

  constructor(options: TestProcessOptions) {
    this.#files = getRunFiles(options.cache);
    const durations = new BodyDurations(options.cache);
    this.#supervisor = new BodySupervisor({
      isCancelled: () => this.#isCancelled(),
      isFixtureActive: () => this.#isFixtureActive(),
      getLimits: (id) => durations.getLimits(id),
      recordDuration: (id, durationMs) => this.#writeEvent({ id, durationMs }),
      reportPhase: (phase) => this.#writeEvent({ ...phase, workerId: this.#workerId }),
    });
    const backups = new FileBackups(options);
    backups.startRun(Number(readText(this.#files.startTime)) || Date.now());
    interceptWrites(backups);
    if (!options.isTraced) installProbe(() => undefined);
    this.#writeEvent({ phase: "fixture", workerId: this.#workerId });
  }

  attachToRunner(runner: VitestTestRunner, suiteApi: SuiteApi): void {
    // vitest's own `cancel` abandons the running bodies and fixture setups at once, and skips whole suites.
    Object.defineProperty(runner, "cancel", { get: () => undefined, set: () => undefined });
    const importFile = runner.importFile.bind(runner);
    const bodyWrapper = new BodyWrapper(suiteApi, (test, run, isBodyOnly) => {
      this.#testsInBody.add(test);
      return this.#supervisor.runBody(test, formatTaskId(test), run, isBodyOnly);
    });
    const runTask = runner.runTask?.bind(runner);
    runner.runTask = async (test) => {
      await bodyWrapper.runTest(test, runTask && (() => runTask(test)));
    };
    let isFileSkipped = false;
    runner.importFile = (file, source) => {
      if (isFileSkipped) return undefined;
      bodyWrapper.wrapFutureTests();
      // vitest runs no `afterAll` hook of a file that failed to load, so a slow load is not abandoned.
      return source === "setup"
        ? importFile(file, source)
        : this.#supervisor.runBody(runner, file, () => importFile(file, source), false);
    };
    const listeners: Partial<VitestTestRunner> = {
      onBeforeCollect: () => {
        isFileSkipped = this.#isCancelled();
        this.#writeEvent({ phase: "fixture", workerId: this.#workerId });
      },
      onBeforeRunSuite: (suite: RunnerTestSuite) => this.#setActive(suite, true),
      onAfterRunSuite: (suite: RunnerTestSuite) => this.#setActive(suite, false),
      onBeforeRunTask: (test: RunnerTestCase) => {
        if (this.#isCancelled()) test.mode = "skip";
        this.#setActive(test, true);
      },
      onTaskFinished: (test: RunnerTestCase) => {
        this.#endBody(test);
        // This ends the retries and repeats after the teardown.
        if (test.result && this.#isCancelled()) Object.assign(test.result, { pending: true });
      },
      onAfterRunTask: (test: RunnerTestCase) => this.#setActive(test, false),
      onAfterRunFiles: () => {
        this.#activeTasks.clear();
        this.#writeEvent({ phase: "idle", workerId: this.#workerId });
      },
    };
    for (const [name, listener] of Object.entries(listeners) as [string, Callable][]) {
      const original = Reflect.get(runner, name) as Callable | undefined;
      Reflect.set(runner, name, (...args: unknown[]) => (listener(...args), original?.apply(runner, args)));
    }
  }

  #endBody(test: RunnerTestCase): void {
    this.#testsInBody.delete(test);
    this.#supervisor.endBody(test);
    this.#supervisor.updatePhase();
  }

  #setActive(task: RunnerTask, isActive: boolean): void {
    if (isActive) this.#activeTasks.add(task);
    else this.#activeTasks.delete(task);
    this.#supervisor.updatePhase();
  }

  /** An innermost active task that is not in its body is in a hook or a fixture. */
  #isFixtureActive(): boolean {
    // vitest does not report the end of a skipped task.
    for (const task of this.#activeTasks)
      if (!["run", "queued"].includes(task.mode)) this.#activeTasks.delete(task);
    const tasks = [...this.#activeTasks];
    const parents = new Set<RunnerTask | undefined>(
      tasks.map((task) => (task === task.file ? undefined : (task.suite ?? task.file))),
    );
    return tasks.some((task) => !parents.has(task) && !this.#testsInBody.has(task));
  }

  #isCancelled(): boolean {
    return existsSync(this.#files.cancelled);
  }

  #writeEvent(event: WorkerEvent): void {
    try {
      this.#eventsDescriptor ??= openSync(this.#files.events, "a");
      writeSync(this.#eventsDescriptor, `${stringify(event)}\n`);
    } catch (error) {
      // A test must not fail because the disk is full.
      logDiscardedError(error);
    }
  }
}

function formatTaskId(task: RunnerTask): string {
  return `${task.suite ? formatTaskId(task.suite) : task.file.filepath} > ${task.name}`;
}

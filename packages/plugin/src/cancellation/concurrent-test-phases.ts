import { join } from "node:path";
import type { Project } from "../api/project.ts";
import { DurationStore, KILL_LIMITS } from "./duration-store.ts";

interface RunningTest {
  startTimeMs: number;
  wasReported: boolean;
}

/**
 * Reduces the tests that a tool runs concurrently to the one phase that `Project.reportTestPhase` takes. A kill ends all
 * of them, so the phase is `body` only while no fixture is active and every running test would be overdue by then.
 */
export class ConcurrentTestPhases {
  readonly #project: Pick<Project, "reportTestPhase">;
  readonly #durations: DurationStore;
  readonly #runningTests = new Map<string, RunningTest>();
  #isFixtureActive = false;
  #reportedId: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(project: Pick<Project, "cache" | "reportTestPhase">) {
    this.#project = project;
    this.#durations = new DurationStore(join(project.cache, "test-durations.json"));
  }

  startTest(id: string): void {
    this.#runningTests.set(id, { startTimeMs: performance.now(), wasReported: false });
    this.#updatePhase();
  }

  /** Without `isFinished`, the test is only suspended or its process has ended, and its duration is not recorded. */
  endTest(id: string, isFinished = true): void {
    const test = this.#runningTests.get(id);
    if (!test) return;
    if (isFinished) this.#durations.record(id, performance.now() - test.startTimeMs);
    this.#runningTests.delete(id);
    this.#updatePhase();
  }

  /** Sets whether setup or teardown code runs beside the running tests. */
  setFixtureActive(isActive: boolean): void {
    this.#isFixtureActive = isActive;
    this.#updatePhase();
  }

  /** Call it when the tool has exited. */
  endRun(): void {
    this.#runningTests.clear();
    this.setFixtureActive(false);
    this.#durations.save();
  }

  #updatePhase(): void {
    clearTimeout(this.#timer);
    const tests = this.#isFixtureActive ? [] : [...this.#runningTests];
    const delayMs = Math.max(0, ...tests.map(([id, test]) => this.#getReportDelayMs(id, test)));
    if (delayMs > 0) this.#timer = setTimeout(() => this.#updatePhase(), delayMs).unref();
    const [id, test] = (delayMs === 0 && tests.at(-1)) || [];
    if (id === this.#reportedId) return;
    this.#reportedId = id;
    if (test) test.wasReported = true;
    this.#project.reportTestPhase(id === undefined ? { phase: "fixture" } : { phase: "body", id });
  }

  /** Returns the time until a `body` report can no longer get `test` killed within its limit. */
  #getReportDelayMs(id: string, test: RunningTest): number {
    const longestMs = this.#durations.getLongestMs(id);
    // The core observes such a test from its start, and applies its own limit for unknown tests.
    const isObservedByCore = this.#runningTests.size === 1 && (!test.wasReported || id === this.#reportedId);
    if (longestMs === undefined && isObservedByCore) return 0;
    const limitMs = longestMs === undefined ? KILL_LIMITS.unknownMs : longestMs * KILL_LIMITS.durationFactor;
    return test.startTimeMs + limitMs - KILL_LIMITS.minimumMs - performance.now();
  }
}

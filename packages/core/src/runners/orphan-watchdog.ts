import type { RunnerSpec, TimedTestPhase } from "./executor.ts";
import { TestDurations } from "./test-durations.ts";
import { Watchdog } from "./watchdog.ts";

/** Applies the kill policy to a worker whose server has died. It must run outside the thread that runs the tests. */
export class OrphanWatchdog {
  readonly #spec: RunnerSpec;
  #lastPhase: TimedTestPhase | undefined;
  #watchdog: Watchdog | undefined;

  constructor(spec: RunnerSpec) {
    this.#spec = spec;
  }

  handleTestPhase(phase: TimedTestPhase): void {
    this.#lastPhase = phase;
    this.#watchdog?.handleTestPhase(phase);
  }

  /** Resolves when the worker must be killed: at once if it has never reported a phase, since it then has no teardown. */
  async waitForExpiry(): Promise<void> {
    if (!this.#lastPhase) return;
    const { timeoutMs, cache } = this.#spec;
    this.#watchdog ??= new Watchdog({
      timeoutMs,
      signal: AbortSignal.abort(),
      durations: new TestDurations(cache),
    });
    this.#watchdog.handleTestPhase(this.#lastPhase);
    await this.#watchdog.expired;
  }
}

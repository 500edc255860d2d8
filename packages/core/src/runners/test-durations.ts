import { DurationStore, KILL_LIMITS } from "@afteredit/plugin";

/** The longest duration of each test body of one check in one project, and the limit that follows from it. */
export class TestDurations {
  readonly #store: DurationStore;

  /** The durations are stored beside `cacheDirectory`, which a plugin may empty. */
  constructor(cacheDirectory: string) {
    this.#store = new DurationStore(`${cacheDirectory}-durations.json`);
  }

  /** Returns how long the body of the test `id` may last in a cancelled run, counted from the start of the body. */
  getLimitMs(id: string): number {
    const longestMs = this.#store.getLongestMs(id);
    if (longestMs === undefined) return KILL_LIMITS.unknownMs;
    return Math.max(KILL_LIMITS.minimumMs, longestMs * KILL_LIMITS.durationFactor);
  }

  /** If `isCancelled`, the body may have been interrupted, so `durationMs` can only raise the limit. */
  record(id: string, durationMs: number, isCancelled: boolean): void {
    if (!isCancelled || durationMs * KILL_LIMITS.durationFactor > this.getLimitMs(id))
      this.#store.record(id, durationMs);
  }

  save(): void {
    this.#store.save();
  }
}

import { join } from "node:path";
import { DurationStore } from "./duration-store.ts";

/** The name of the file in `project.cache` in which `BodyDurations` is stored. */
export const BODY_DURATIONS_NAME = "body-durations.json";

/** How long a body may run in a cancelled run, counted from its start. */
export interface BodyLimits {
  /** Until a loop in it throws, which runs its `finally` blocks. */
  loopMs: number;
  /** Until it is abandoned, which does not. */
  abandonMs: number;
}

// All limits are below the core's, so that a body is interrupted before its runner would be killed.
const UNKNOWN_BODY_LIMITS: BodyLimits = { loopMs: 7000, abandonMs: 15_000 };
const DURATION_FACTOR = 3;

/** The longest duration of each test body, persisted because many projects get a new runner for each run. */
export class BodyDurations extends DurationStore {
  constructor(cacheDirectory: string) {
    super(join(cacheDirectory, BODY_DURATIONS_NAME));
  }

  getLimits(id: string): BodyLimits {
    const longestMs = this.getLongestMs(id);
    if (longestMs === undefined) return UNKNOWN_BODY_LIMITS;
    const limitMs = longestMs * DURATION_FACTOR;
    return { loopMs: limitMs, abandonMs: limitMs };
  }
}

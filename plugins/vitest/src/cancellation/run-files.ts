// The plugin and its test processes communicate through files, which a blocked event loop can still read and write.
import { join } from "node:path";
import type { TestPhase } from "@afteredit/plugin/traces";

export interface RunFiles {
  /** The start time of the current run, in milliseconds since the epoch. */
  startTime: string;
  /** Exists once the current run is cancelled. */
  cancelled: string;
  /** One `WorkerEvent` per line. */
  events: string;
}

/** A worker is `idle` between test files. */
export type WorkerEvent =
  ((TestPhase | { phase: "idle" }) & { workerId: string }) | { id: string; durationMs: number };

export function getRunFiles(cache: string): RunFiles {
  return {
    startTime: join(cache, "run-start-time"),
    cancelled: join(cache, "run-cancelled"),
    events: join(cache, "run-events.jsonl"),
  };
}

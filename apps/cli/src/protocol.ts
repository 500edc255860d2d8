// Each connection carries one request, a line of JSON, and one JSON response that is terminated by the end of the
// connection. Each newline-terminated line before the response is a progress update that lists the running checks.
// Servers of other builds must understand `job`, `tree` and `build`, so these keys must not change.
import type {
  CheckRequest,
  Environment,
  HookEvent,
  Explanation,
  HookReply,
  Report,
  Status,
  UndoResult,
  UndoRequest,
} from "@afteredit/core";

/**
 * While it handles a request, the server sends a space at this interval, so that a client can detect a hung
 * server.
 */
export const HEARTBEAT_INTERVAL_MS = 2000;

export type Job =
  | { job: "event"; event: HookEvent }
  | ({ job: "check" } & CheckRequest)
  | { job: "explain"; file: string }
  | { job: "catch-up" }
  | ({ job: "undo" } & UndoRequest)
  | { job: "status" }
  | { job: "stop" };

export interface JobResults {
  event: HookReply;
  /** `notices` report killed tests and files that changed during a run. */
  check: Report & { notices?: string[] };
  explain: Explanation;
  "catch-up": object;
  undo: UndoResult;
  status: Status;
  stop: { pid: number; notices?: string[] };
}

export type JobRequest = Job & { tree: string; build: string; env: Environment };

/** Empty if the server belongs to another work tree, or was of another build and has shut down. */
export interface JobResponse {
  result?: JobResults[keyof JobResults];
  error?: { message: string; isUsage: boolean };
}

// The interface between a `RunnerSupervisor` and a started check, which runs in this process, in a worker or in a
// container.
import {
  type Change,
  type Check,
  type CommandStep,
  type PreviousContent,
  type Encoding,
  type ExecResult,
  type FormatResult,
  type Outcome,
  type Project,
  UNVERIFIED_REASONS,
  type Selection,
} from "@afteredit/plugin";
import { COMMAND_CHECK_PREFIX } from "../config/check-settings.ts";
import type { Problem } from "../model/problem.ts";
import { getErrorMessage } from "../system/user-error.ts";

export interface RunnerSpec {
  pluginUrl: string;
  check: string;
  worktreeRoot: string;
  root: string;
  cache: string;
  backupDirectory: string;
  steps: CommandStep[];
  /** A unique string in the environment of every process that the executor starts. */
  processTag: string;
  /** How long a teardown may continue after the server has died. */
  timeoutMs: number;
}

/** Implements `Project.isGuarded`. It is passed in because the guard is a later layer. */
export type GuardQuery = (worktreeRoot: string, file: string) => Promise<boolean>;

export type RunnerRequest =
  | { method: "warm" }
  | { method: "version" }
  // An earlier step of the project's command. It is setup, so a cancellation does not interrupt it.
  | { method: "run-prerequisite"; command: string[]; directory: string; env: Record<string, string> }
  | { method: "select"; changes: Change[] }
  | { method: "run"; targets: string[]; reusable?: string[]; isRerun?: boolean }
  | { method: "run-earlier"; target: string; texts: PreviousContent[] }
  | { method: "config-files" }
  | { method: "lint-text"; file: string; text: string }
  // With `isPreviousContent`, the caller only needs to know whether `text` was already formatted.
  | { method: "format"; file: string; text: string; encoding: Encoding; isPreviousContent?: boolean };

export interface RunnerResponse {
  /** The request was not executed because the runner's config has changed. It must be sent to a new runner. */
  isStale?: boolean;
  needsRestart?: boolean;
  problem?: Problem;
  selections?: Selection[];
  formatted?: FormatResult;
  /** The files that the runner has read as part of its config, other than those that the check declares. */
  configFiles?: { file: string }[];
  /** The result of `lint-text` and `run-earlier`. Undefined if the runner does not implement the method. */
  outcome?: Outcome;
  version?: string;
  /** The result of `run-prerequisite`. */
  execResult?: ExecResult;
  /** Set by the core if the runner was killed or crashed, so that a teardown may not have run. */
  interruption?: Interruption;
}

export interface Interruption {
  reason: "timeout" | "ignored-cancellation" | "crash";
  /** The test whose body started last, if the runner reports phases. */
  test?: { id: string; isInBody: boolean };
  /** When a runner that reports tests last reported a phase, in epoch milliseconds. */
  lastReportTimeMs?: number;
}

/** `timeMs` is on the monotonic clock of the runner's process. */
export type TimedTestPhase = Parameters<Project["reportTestPhase"]>[0] & { timeMs: number };

/** Receives what a runner reports before its response. */
export interface CallListener {
  onOutcome: (outcome: Outcome) => void;
  onTestPhase: (phase: TimedTestPhase) => void;
}

export interface RunnerExecutor {
  readonly pid?: number;
  readonly memoryBytes?: number;
  readonly isAlive: boolean;
  /** Never rejects. */
  call: (request: RunnerRequest, signal: AbortSignal, listener: CallListener) => Promise<RunnerResponse>;
  /** Requests that the runner clean up. `kill` must be called afterwards. */
  stop: () => Promise<void>;
  /** Resolves when the runner has ended and its backups are in `backupDirectory`. */
  kill: () => Promise<void>;
}

/** Whether a request with `method` runs setup or teardown code of the project, which a cancellation must not interrupt. */
export function runsFixtures({ id, kind }: Check, method: RunnerRequest["method"]): boolean {
  // A command that runs as written, such as `make check`, may run tests whatever its kind.
  const mayRunTests = kind === "test" || id.startsWith(COMMAND_CHECK_PREFIX);
  return method === "run-prerequisite" || (mayRunTests && (method === "run" || method === "run-earlier"));
}

/** Reads `error.reason` instead of using `instanceof`, because each plugin bundles its own `Unverified` class. */
export function createProblem(error: unknown): Problem {
  const reason = UNVERIFIED_REASONS.find(
    (reason) => reason === (error as Partial<Problem> | undefined)?.reason,
  );
  return { reason: reason ?? "crashed", message: getErrorMessage(error) };
}

// The interface of a started check. It reports facts; the core owns verdicts, timeouts and report text.
import type { Encoding } from "./project.ts";
import type { Reason } from "./unverified.ts";

interface Lifecycle {
  /**
   * Performs the slow initialization of the first run in advance. It may never be called, and must not run the
   * user's tests.
   */
  warm?: () => void | Promise<void>;
  /** After a test check has run, this is awaited for up to `timeout`, so it may run a global teardown. Otherwise for 1 s. */
  stop?: () => void | Promise<void>;
}

/**
 * A started lint, build or test check. Calls never overlap. Each call must use the current state of the disk:
 * `select` is not notified of the user's edits or of git-ignored files, and `run` may be called without a
 * preceding `select`. See `FileWatch`.
 */
export interface Runner extends Lifecycle {
  /** Returns the targets that each of `changes` can affect. */
  select: (changes: Change[]) => Selection[] | Promise<Selection[]>;
  /**
   * Returns one outcome per target, in any order. Yielding them one by one reports a failure to the agent earlier.
   * Once `signal` aborts, further outcomes are dropped. A test check then starts no further test and may interrupt the
   * current test's body, but returns only after every teardown has finished. See `Project.reportTestPhase`.
   *
   * The `reusable` targets have been executed in this conversation, and only agents have changed their inputs since.
   * For such a target, the previous clean outcome may be returned as `reused` if nothing it executed or read has changed.
   *
   * With `isRerun`, the targets have just failed and are rerun on the same inputs to detect flakiness. The build output
   * of the previous run may be used without validation.
   */
  run: (
    targets: string[],
    signal: AbortSignal,
    reusable?: ReadonlySet<string>,
    isRerun?: boolean,
  ) => Outcome[] | Promise<Outcome[]> | AsyncIterable<Outcome>;
  /**
   * For a lint check: returns the outcome that `file` would have with the content `text`. The file need not exist
   * and is not modified. The core uses it to distinguish pre-existing findings from new ones, and to deny a write
   * in advance.
   */
  lintText?: (file: string, text: string, signal: AbortSignal) => Outcome | Promise<Outcome>;
  /**
   * For a build check whose tool accepts in-memory files: returns the outcome of `target` with the previous
   * contents in `texts`. The core uses it to distinguish pre-existing findings from new ones if no baseline run
   * finished before the change.
   */
  runEarlier?: (target: string, texts: PreviousContent[], signal: AbortSignal) => Outcome | Promise<Outcome>;
}

/** The content of `file` before a change. */
export interface PreviousContent {
  file: string;
  /** Undefined if the file did not exist. */
  text?: string;
}

/** A started format check. */
export interface Formatter extends Lifecycle {
  /** Formats `text`, which may differ from the content of `file`. It must not write to disk. */
  format: (
    file: string,
    text: string,
    signal: AbortSignal,
    encoding: Encoding,
  ) => FormatResult | Promise<FormatResult>;
}

/** The formatted text, the syntax errors that prevented formatting, or the reason why the file is skipped. */
export type FormatResult = { text: string } | { findings: Finding[] } | { skipped: string };

/** One changed file. A rename is reported as a deletion and a new file. */
export interface Change {
  file: string;
  deleted: boolean;
  /** Whether `file` matches the check's `files`. If not, it is a config file or one of the `inputs`. */
  owned: boolean;
  /** Whether `file` matches the check's `config`. */
  config: boolean;
}

/** The targets for one changed file. The core merges several selections for the same file. */
export interface Selection {
  /** The changed file. */
  file: string;
  /** Ordered by descending likelihood of failure. */
  targets: Target[];
  /** Why `file` needs no coverage by this check, such as a match in the tool's ignore list. */
  skipped?: string;
}

/** A unit of work for `Runner.run`, such as a test file or a package. */
export interface Target {
  /** A path, or any name that `run` accepts. */
  name: string;
  /** The selection reason that `afteredit explain` prints: "imports it", "its name matches". */
  why: string;
  /** Whether the target was selected by a heuristic. It can fail the change, but does not count as coverage. */
  guess?: boolean;
}

/** The result of running one target. */
export interface Outcome {
  target: string;
  /** The number of units that were checked: tests that passed or failed, or files that were linted. */
  checked: number;
  findings: Finding[];
  /** The full names, as in `Finding.test`, of the tests that passed or failed and of those that were skipped. */
  tests?: { ran: string[]; skipped: string[] };
  /** Whether an error prevented the tool from checking the whole target, so `findings` may be incomplete. */
  partial?: boolean;
  /** Whether this is the outcome of a previous run that later changes cannot affect. The reply states this. */
  reused?: boolean;
  /**
   * Files built outside the work tree, which the core copies into it if the target succeeded. The reply names the
   * first.
   */
  outputs?: { from: string; to: string }[];
  /** Why the target does not apply: it was deleted, or the tool ignores it. */
  skipped?: string;
  /** Why the tool could not verify this target. To report this for all targets, throw `Unverified`. */
  unverified?: { reason: Reason; message: string };
}

/** One error, warning or test failure that a tool reported. */
export interface Finding {
  severity: "error" | "warning";
  message: string;
  file?: string;
  /** Lines and columns are 1-based. */
  line?: number;
  column?: number;
  rule?: string;
  /** The test's full name. */
  test?: string;
  /** Whether this is a syntax error in `file`. It is reported once, even if several tools find it. */
  syntax?: boolean;
  /** Whether the next edit usually fixes it, as with an import that is not used yet. It is reported only at stop. */
  deferred?: boolean;
  /**
   * Whether a change to another file can cause this lint finding, so the previous content of `file` is no reliable
   * baseline.
   */
  crossFile?: boolean;
}

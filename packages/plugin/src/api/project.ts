import type { CommandStep } from "./command-step.ts";

/** The location of one project in a work tree. */
export interface ProjectPaths {
  /** The work tree's root. */
  tree: string;
  /** The project's root directory: `tree` or a descendant of it. */
  root: string;
}

/** The context that the core passes to a check's `start`. */
export interface Project extends ProjectPaths {
  /** A private directory for this check and project, outside the work tree. It may be emptied between runners. */
  cache: string;
  /**
   * The steps of the project's own command that start this tool, all accepted by `invocation.validate`. Empty if the
   * project declares no command for the tool, which then runs with its defaults. A change restarts the runner.
   */
  steps: CommandStep[];
  /** The caller's environment, with that of `steps`. Only in a resident check is `process.env` the same. */
  env: Readonly<Record<string, string | undefined>>;
  /**
   * Runs `command` without a shell in the caller's environment, and resolves when it exits. Processes that it
   * leaves running are killed with the runner. Throws `Unverified` if the program does not exist.
   */
  exec: (command: string[], options?: ExecOptions) => Promise<ExecResult>;
  /** Whether the guard covers `file`, by a built-in rule or `guard.deny`. Never copy such a file into `cache`. */
  isGuarded: (file: string) => Promise<boolean>;
  /** Restarts the runner before its next use once one of `paths` is modified, created or deleted. */
  restartOn: (paths: Iterable<string>) => void;
  /** Restarts the runner after the current run. Call it when the run has leaked state into the process. */
  retire: () => void;
  /**
   * For a test check: reports what the runner executes from now on. The report has left the process when the call
   * returns. After the run's `signal` aborts, the runner is killed before `timeout` only if the last reported phase
   * is a `body` that has lasted far longer than its `id` ever took.
   */
  reportTestPhase: (phase: TestPhase) => void;
  /**
   * An existing directory outside the work tree, the same for the runner's lifetime. Before a run first overwrites,
   * truncates, deletes or renames an existing file in the work tree, copy the file (with its mode; a symlink as a
   * symlink) to `<backupDirectory>/<SHA-1 hex of its absolute path>`, then write that absolute path to the same name
   * plus `.path`. Never replace an existing `.path` entry. One without a copy marks a file that could not be saved.
   * After each run the core records the files that changed for `afteredit undo` and empties the directory.
   * Only git-ignored files depend on this: the core saves the others.
   */
  backupDirectory: string;
}

/** The argument of `Project.reportTestPhase`. */
export type TestPhase =
  /** A test body starts. `id` is stable across runs: the file and the full test name, or the file while it loads. */
  | { phase: "body"; id: string }
  /** Setup or teardown code starts, or the body has ended. */
  | { phase: "fixture" };

/** `latin1` maps each byte to one character, so it preserves text in any encoding. */
export type Encoding = "utf8" | "latin1";

/** The options of `Project.exec`. */
export interface ExecOptions {
  /** Default: the project's root. */
  cwd?: string;
  /** Added to the caller's environment. */
  env?: Record<string, string>;
  /**
   * The standard input. With a promise, the command starts immediately and waits for it, which hides the startup
   * time.
   */
  input?: string | Promise<string>;
  /** The encoding of `input` and `stdout`. */
  encoding?: Encoding;
  /** The command that installs the program. It is shown if the program is missing. */
  install?: string;
  /**
   * Kills the command and its children. In a test check, the `signal` of `run` (also through `AbortSignal.any`) only
   * keeps the command from starting: once started it runs to its end, so that its teardown finishes.
   */
  signal?: AbortSignal;
}

/** The result of `Project.exec`. A non-zero `exitCode` does not reject. */
export interface ExecResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

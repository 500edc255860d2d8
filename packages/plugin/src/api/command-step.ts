// The part of a project's own command (a script, a Makefile target, a hook) that starts one tool.
import { relative, sep } from "node:path";
import type { ProjectPaths } from "./project.ts";

/** One invocation of a tool. Its variables and env files are already applied to the runner's environment. */
export interface CommandStep {
  /** Where it is declared, for messages: `script "test" in package.json`. */
  source: string;
  /** The tool's name, without directory, extension or wrappers: `pytest` for `uv run python -m pytest`. */
  program: string;
  /** The command name as written: `.venv/bin/pytest`. */
  executable: string;
  /** The arguments after `executable`. Variables and unquoted globs are expanded as a shell would. */
  args: string[];
  /** The commands that launch it, outermost first: `[["uv", "run"], ["python3", "-m"]]`. */
  wrappers: string[][];
  /** The working directory. It may be an ancestor or a descendant of the project's root. */
  directory: string;
  /** The names of the variables that the command sets for it. Their values are in the runner's environment. */
  variables?: string[];
  /** Set for a git hook manager, which appends the matching files to `args`. See `matchesFileFilter`. */
  fileFilter?: FileFilter;
}

/** Sources of regular expressions over a path relative to the step's `directory`, with `/` as separator. */
export interface FileFilter {
  /** All of them must match. */
  include: string[];
  /** None of them may match. */
  exclude: string[];
}

/** Declares which steps of the project's commands a check runs. */
export interface InvocationSupport {
  /**
   * The program and leading arguments of a step that starts the tool: `[["go", "test"]]`, `[["pytest"],
   * ["py.test"]]`.
   */
  prefixes: string[][];
  /**
   * Throws an `Error` that names the first argument, or combination of `steps`, that the runner cannot reproduce.
   * The runner is then not started. It must not load the tool or run the project's code.
   */
  validate: (steps: CommandStep[], paths: ProjectPaths) => void;
  /** Names what an accepted `step` checks beyond the runner. The command then also runs as written at stop. */
  describeRemainder?: (step: CommandStep) => string | undefined;
  /** Whether `step`, run as written, writes project files: `--fix`, `--write`, a compiler's output. */
  writesFiles?: (step: CommandStep) => boolean;
}

/** Whether a git hook manager would pass `file` to `step`. False for a step without `fileFilter`. */
export function matchesFileFilter({ fileFilter, directory }: CommandStep, file: string): boolean {
  const path = relative(directory, file).split(sep).join("/");
  const matchesPattern = (pattern: string): boolean => new RegExp(pattern).test(path);
  return (
    fileFilter !== undefined &&
    fileFilter.include.every(matchesPattern) &&
    !fileFilter.exclude.some(matchesPattern)
  );
}

// The types that command discovery produces.
import type { CommandStep } from "@afteredit/plugin";
import type { Environment } from "../model/hook-event.ts";
import type { TrackedFiles } from "./tracked-files.ts";

export type CommandKind = "test" | "lint" | "typecheck" | "check" | "format" | "build";

/** A named way in which a project tests, lints, type-checks, formats or builds itself. */
export interface ProjectCommand {
  /** The name of the script, target, recipe, environment or hook. */
  name: string;
  kind: CommandKind;
  /** Whether it is the main command of its kind in `file`. */
  isDefault: boolean;
  /** For messages: `script "test" in package.json`. */
  source: string;
  sourceType: "config" | "make" | "just" | "package" | "tox" | "git-hook" | "ci";
  /** The file that declares it. */
  file: string;
  directory: string;
  /** The words that run it as written in `directory`. Undefined if it is only read for its arguments. */
  commandLine?: string[];
  steps: Step[];
}

/** One program that a command starts, or a part of the command that could not be parsed. */
export interface Step extends CommandStep {
  /** The complete environment of the program. */
  env: Environment;
  /** Reproduces the step as written, wrappers included. */
  asWritten: { words: string[]; env: Environment; directory: string };
  /** The text of the script that contains it. */
  scriptText: string;
  /** The text of the scripts or recipes that it may run, where discovery could not follow the call. */
  calledText?: string;
  /** The scripts or targets through which it is reached, outermost first. */
  callStack: string[];
  /** Set if the source declares that it prepares later steps, as a `pre` script does. */
  isDeclaredSetup: boolean;
  /** Whether `env` includes variables from a file. */
  hasEnvFile: boolean;
  /** It runs at the same time as the other steps. */
  isConcurrent?: boolean;
  /** It runs the same script in the workspace's packages, which declare commands of their own. */
  isDelegation?: boolean;
  /** Why it is not understood. `program` and `args` are then only good for searching tool names. */
  unsupportedReason?: string;
}

/** The state that a script passes on to the commands in it. */
export interface Scope extends Pick<Step, "source" | "callStack" | "isDeclaredSetup" | "hasEnvFile"> {
  directory: string;
  env: Environment;
  files: TrackedFiles;
  /** Returns the steps of one simple command. */
  resolveWords: (words: string[], scope: Scope) => Step[];
  scriptText: string;
}

/** Thrown for a token that discovery does not fully understand. The message names the token. */
export class UnsupportedSyntaxError extends Error {
  override readonly name = "UnsupportedSyntaxError";
}

/** Thrown for recursion or excess among scripts. It makes the whole command unsupported, not only one step. */
export class NestingLimitError extends UnsupportedSyntaxError {}

// The declaration of a plugin. Every path in the plugin API is absolute; globs are relative to the work tree's
// root.
import type { CommandStep, InvocationSupport } from "./command-step.ts";
import type { ProjectPaths, Project } from "./project.ts";
import type { Formatter, Runner } from "./runner.ts";

/** The version of the plugin API. The core rejects a plugin that declares another version. */
export const API_VERSION = 1;

/** A named group of checks: the default export of a plugin module. */
export interface Plugin {
  /** The `API_VERSION` that the plugin was written for. Set by `definePlugin`. */
  api?: number;
  name: string;
  /** `afteredit add <stack>` enables the stack's plugins that the project uses. */
  stack?: string;
  /** Whether `afteredit add <stack>` enables this plugin when the project uses none of the stack's tools. */
  standard?: boolean;
  /** Names of directories that contain installed dependencies. Changes in them are ignored. */
  vendored?: string[];
  checks: Check[];
}

/** One entry of `Plugin.checks`, discriminated by `kind`. */
export type Check = FormatCheck | TargetCheck;

interface CheckBase {
  /** The plugin's name, or `name/part`. */
  id: string;
  /** Globs of the files that the check owns. A change to one that no target covers is `unverified`. */
  files: string[];
  /** Globs for the file names that identify a project's root. If omitted, the work tree is the only project. */
  roots?: string[];
  /**
   * Globs for the tool's config file names. A change to one in or above a project counts as a change to that
   * project, and restarts its runner.
   */
  config?: string[];
  /**
   * Whether the project at `paths.root` uses the tool. If not, each enclosing project is tried, and finally the
   * work tree's root.
   */
  uses?: (paths: ProjectPaths) => boolean | Promise<boolean>;
  /** Which steps of the project's commands the check runs. If omitted, the check ignores those commands. */
  invocation?: InvocationSupport;
  /**
   * Whether to keep the runner in a worker process, with the project's root as working directory. For tools that
   * start slowly.
   */
  resident?: boolean;
  /** Returns the variables to add to the caller's environment before the runner starts. */
  env?: (paths: ProjectPaths) => Record<string, string>;
  /** Returns the command that reproduces the findings of `targets` when run in the project's root. */
  reproduce?: (targets: string[], paths: ProjectPaths & { steps: CommandStep[] }) => string[];
  /**
   * Returns the version of the tool that `start` would use, or undefined if the tool reports none. It runs in the
   * same environment as `start`, throws as `start` would if the tool is missing, and must not run the project's
   * code.
   */
  version?: (project: Project) => string | undefined | Promise<string | undefined>;
}

/** A check that rewrites the text of single files. */
export interface FormatCheck extends CheckBase {
  kind: "format";
  /**
   * Whether to also pass files that are not UTF-8, decoded as `latin1`. For a tool that detects the encoding
   * itself.
   */
  anyEncoding?: boolean;
  start: (project: Project) => Formatter | Promise<Formatter>;
}

/** A check that selects targets for each change and reports an `Outcome` for each target. */
export interface TargetCheck extends CheckBase {
  kind: "lint" | "build" | "test";
  /** The singular noun for what `Outcome.checked` counts. Default: `test` for a test check, otherwise `file`. */
  unit?: string;
  /** Globs of other files that may affect the check. Their changes are passed to `select`, but need no coverage. */
  inputs?: string[];
  /**
   * Returns the external dependencies of the project at `root`, which contains `files`: roots from `others`, or
   * single files. Changes to those are also routed to this project, transitively.
   */
  dependsOn?: (paths: ProjectPaths & { files: string[]; others: string[] }) => string[] | Promise<string[]>;
  /** For a task runner: the package.json scripts that it runs, which therefore do not also run as `command/NAME`. */
  scripts?: string[];
  /** How a finding can be suppressed instead of fixed. Such a suppression is reported to the agent and the user. */
  silencers?: {
    /** Matches a line that contains a suppression comment. */
    comment?: RegExp;
    /** Globs for the names of the files that configure the rules. Default for a lint or build check: `config`. */
    settings?: string[];
  };
  start: (project: Project) => Runner | Promise<Runner>;
}

/** Returns `plugin` with `api` set to the current `API_VERSION`, unless it declares one. */
export function definePlugin(plugin: Plugin): Plugin {
  return { api: API_VERSION, ...plugin };
}

import type { Search } from "../model/hook-event.ts";

/** A file access or configuration change that a tool call is about to make. */
export type Access = FileAccess | SearchAccess | { kind: "reconfigure"; subcommand: string };

/** `none`: no content is shown or lost. `names`: of each line, only the part before the first `=` is shown. */
export type Exposure = "none" | "names";

export interface Exposable {
  /** If absent, any of the content may be shown or lost. */
  exposure?: Exposure;
  file?: string;
  paths?: string[];
}

export interface FileAccess extends Exposable {
  /**
   * `remove` includes the source of a move. `pass` means that the path is an argument of a program whose behavior
   * is unknown.
   */
  kind: "read" | "write" | "remove" | "pass";
  file: string;
  /** The command line loads the file as variables, and prints one of them. */
  isViaVariable?: boolean;
}

export interface SearchAccess extends Search, Pick<Exposable, "exposure"> {
  kind: "search";
  /** The search prints only the lines that it selects: no context lines, for example. */
  printsOnlySelectedLines?: boolean;
  /** The members of `paths` that the agent did not name explicitly, such as those that `find` supplies. */
  incidentalPaths?: Set<string>;
  /** Globs that only restrict the search, like grep's `--include`. */
  includeGlobs?: string[];
  trackedOnly?: boolean;
  /** The search selects the lines that do not match. */
  isInverted?: boolean;
  /** Formats the option with which this tool excludes the file name `name`. */
  formatExclusion?: (name: string) => string;
}

/** Uncommitted files: all of them, those that git tracks, or those with staged changes. */
export interface GitSelection {
  cwd: string;
  pathspecs: string[];
  scope: "all" | "tracked" | "staged";
}

/** A git command that prints a patch. `git ...command --raw ...args` lists the files in it. */
export interface GitPatch extends Exposable, Omit<GitSelection, "scope"> {
  command: string[];
  args: string[];
  /** What earlier commands of the same command line stage, commit or stash. */
  earlierSelections: GitSelection[];
}

/** `git clean` with `cleanOptions`, or else a command that discards the uncommitted changes of tracked files. */
export interface GitDeletion extends Omit<GitSelection, "scope"> {
  cleanOptions?: string[];
}

/** What command lines do to files that they do not name. Finding those takes git or a directory scan. */
export interface CommandEffects {
  gitPatches: GitPatch[];
  gitDeletions: GitDeletion[];
  deletedDirectories: string[];
}

/** Placeholder in a path for a value that is known only at run time. */
export const UNKNOWN = "\uE000";

/** Placeholder for the value of a secret variable from a guarded env file. */
export const SECRET_VALUE = `${UNKNOWN}\uE001`;

import type { Files, Scratch } from "./scratch.ts";

/** A small project and edits to it, with which the conformance suite tests one check against the real tool. */
export interface Sample {
  /** The plugin's entry in `plugins` of afteredit.json. */
  plugin: string;
  /** The content of each project file. The project must pass the check. */
  files: Record<string, string>;
  /** Installs the tool into the project. Not needed for a tool on PATH. */
  install?: (scratch: Scratch) => void | Promise<void>;
  /** A project file that the check owns and that none of `edits` deletes. */
  entry: string;
  /** Edits that can be combined in any order: no two may modify the same file. */
  edits: SampleEdit[];
  /**
   * Returns a breaking edit that creates files whose paths contain `name`. Default: the first breaking edit's
   * file, renamed.
   */
  oddPath?: (name: string) => Required<Pick<SampleEdit, "files" | "breaks">>;
  /** Adds an owned file for which the tool checks nothing. Default: a file that the check does not own. */
  unchecked?: Files;
  /** Files that crash the tool on `entry`, or the name of a program on PATH to replace with a failing script. */
  crash: Files | string;
}

/** One edit to the project of a `Sample`. */
export interface SampleEdit {
  name: string;
  files: Files;
  /** The location of the expected error, and optionally its rule or test. Omitted if the check must still pass. */
  breaks?: { file: string; line?: number; rule?: string; test?: string };
  /** Unedited files to check as well, for a check that does not select them from the edit. */
  alsoCheck?: string[];
}

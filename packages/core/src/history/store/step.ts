// The stored types of checkpoint format version 1. Keys can be added, but never renamed or changed in meaning.
import type { Report, Verdict } from "../../model/report.ts";

export interface SavedVersion {
  /** The git blob id of the exact content, or of a symlink's target. */
  blob: string;
  /** In git's notation, but with all permission bits: `100600`, `100755`, `120000`. */
  mode: string;
}

export interface UnsavedVersion {
  unsaved: keyof typeof UNSAVED_REASONS;
  /** The stat signature, which changes when the file does. */
  stamp?: string;
}

/** The content of a path. `null` means no file or symlink. */
export type Version = SavedVersion | UnsavedVersion | null;

export interface StepFile {
  path: string;
  before: Version;
  after: Version;
  /** A build output. It never makes undo refuse, and an automatic commit omits it. */
  generated?: boolean;
  /**
   * The data of `after` existed before the step: at this tree path, at this absolute path outside the tree, or, if
   * `null`, at an unknown location.
   */
  movedFrom?: string | null;
}

export interface Actor {
  host: string;
  session: string;
  /** Empty for the main agent. */
  agent: string;
}

export interface Step extends Actor {
  step: number;
  time: string;
  tools: string[];
  files: StepFile[];
  /** The directories that the step created. */
  folders: string[];
  /** The ids of the step's commits and trees, the `after` commit first. Undefined if checkpoints were disabled. */
  objects?: string[];
  verdict?: Verdict;
  /**
   * The tool calls were declined or had no post-tool event, so the changes may be the user's. By default undo
   * skips them.
   */
  interrupted?: boolean;
  /** A check wrote the files. They never make undo refuse. */
  byCheck?: boolean;
  /** With `byCheck`: the last step of tool calls, if the check ran in the same turn. */
  causedBy?: number;
  /** The step is an undo that restored the state before this step number. */
  undoes?: number;
  /** The undo may have written only some of its files. */
  unfinished?: boolean;
}

/** A reply about a step: one line of `steps/N.told.jsonl`. */
export interface ReplyRecord {
  time: string;
  atStop?: boolean;
  /** See `HookReply`. Release 0.4.2 did not store it. */
  verdict?: Report["verdict"];
  report?: Report;
  toAgent?: string;
  toUser?: string;
}

export const LINK_MODE = "120000";
export const MAX_FILE_BYTES = 10 * 1024 * 1024;
/** The size limit for a file that a check overwrote or deleted. */
export const MAX_CHECK_FILE_BYTES = 100 * 1024 * 1024;

export const UNSAVED_REASONS = {
  "too-large": `it is larger than ${MAX_FILE_BYTES / 1024 ** 2} MB`,
  "too-many": "too many files changed at once",
  guarded: "it is guarded",
  unreadable: "it could not be read",
  ignored: "it is git-ignored, and was deleted without a backup",
  unseen: "it was not seen before the tool ran",
};

export function isSaved(version: object | null | undefined): version is SavedVersion {
  return version != null && "blob" in version;
}

export function isUnsaved(version: object | null | undefined): version is UnsavedVersion {
  return version != null && "unsaved" in version;
}

export function isSameVersion(a: object | null, b: object | null): boolean {
  if (isSaved(a) && isSaved(b)) return a.blob === b.blob && a.mode === b.mode;
  if (isUnsaved(a) && isUnsaved(b)) return a.stamp !== undefined && a.stamp === b.stamp;
  return a === b;
}

/** Returns the reason why a change cannot be diffed or reverted, or undefined if both versions are available. */
export function getUnsavedReason({
  before,
  after,
}: {
  before: object | null;
  after: object | null;
}): string | undefined {
  const missing = [before, after].find(isUnsaved);
  return missing && UNSAVED_REASONS[missing.unsaved];
}

export function getChangeKind({ before, after }: StepFile): "created" | "deleted" | "changed" {
  return before === null ? "created" : after === null ? "deleted" : "changed";
}

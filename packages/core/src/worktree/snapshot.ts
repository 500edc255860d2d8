import type { Fingerprint } from "@afteredit/plugin";
import type { Heads } from "./git-queries.ts";

/**
 * The work tree at the last scan. A file that is not in `files` equalled its committed version at the last full
 * scan.
 */
export interface Snapshot {
  heads: Heads;
  files: Record<string, SnapshotEntry>;
  /** The time of the first partial scan since the last full scan. */
  firstPartialScanTimeMs?: number;
}

export interface SnapshotEntry extends Fingerprint {
  /** Its last change is not attributed to a tool call. With parallel hooks, that call's hook may still arrive. */
  isUnattributed?: boolean;
  /** git ignores the file. It is watched because a tool call once named it. */
  isIgnored?: boolean;
  /** A partial scan added the entry, so it is not yet known whether git ignores the file. */
  isFromPartialScan?: boolean;
}

export interface FileChange {
  file: string;
  deleted: boolean;
  /** Set if a tool call named the file: `whole` if the call stated exactly the current content, otherwise `part`. */
  written?: "part" | "whole";
  /** The file equals its committed version, because it was checked out or committed. */
  isCommitted: boolean;
  /** The file differs between the previous and the current HEAD, as after a checkout, a pull or a commit. */
  isFromHeadChange: boolean;
  /** The content before the change, if it is in memory. Empty for a file that is known to be new. */
  previousContent?: Buffer;
  /** The commit that the file equalled at the previous scan. If that commit lacks the file, the file is new. */
  previousCommit?: string;
}

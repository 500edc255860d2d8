// The state of the history between hook calls, saved to `checkpoints/memory-1` before each reply. That file can
// hold steps that are not finalized, so the table names and the keys of the types below must not change.
import { join } from "node:path";
import type { Heads } from "../../worktree/git-queries.ts";
import type { ScanScope } from "../../worktree/scan-worktree.ts";
import { Journal, Table } from "./journal.ts";
import type { PathKind } from "../files/list-paths.ts";
import type { Actor, StepFile, Version } from "./step.ts";

/** A version that is read from the user's repository after the reply. */
export interface CommittedVersionRef {
  heads: Heads;
  /** The version if the commit has no such file: `null`, or `UNSEEN` if git may have ignored the file. */
  orElse: Version;
  /** If set, the committed version is accepted only if its blob id is listed. */
  expected?: string[];
  /** The file on disk can be read instead if its ctime is earlier than this time. */
  onDiskAt?: number;
}

export interface FileRecord {
  version: Version;
  /** The stat signature. While it is unchanged, `version` is valid. */
  stamp?: string;
  /**
   * Why every full scan compares the file. If unset, git reports its changes. `command` lasts while a shell
   * command runs.
   */
  watch?: "dirty" | "named" | "command";
  /** The path opens a file whose name differs in letter case, so it counts as absent. */
  isCaseAlias?: boolean;
  /** The last change, if it is unattributed. With parallel hooks, the event of its tool call can arrive later. */
  unclaimed?: { before: Version | CommittedVersionRef; at: number };
}

/** A known earlier location, or a modification time or birth time that predates the tool call. */
export type MoveEvidence = { source: string } | "old-content" | "old-inode";

export interface PendingChange extends Omit<StepFile, "before" | "after"> {
  before: Version | CommittedVersionRef;
  after: Version | CommittedVersionRef;
  moveEvidence?: MoveEvidence;
}

/** One agent's batch of tool calls. It becomes a `Step` when it is finalized. */
export interface PendingStep extends Actor {
  since: number;
  tools: string[];
  named: string[];
  /** A tool call of the batch may write to any file, as a shell command does. */
  anywhere: boolean;
  changes: PendingChange[];
  /** The directories that the batch created. */
  folders: string[];
  /** The files that its file tools name, with the blob id of the proposed content. */
  statedWrites?: { path: string; blob?: string }[];
  /** See `collectMoveSources`. */
  moveSources?: Record<string, string>;
  /** See `CommandTargets`. */
  preservesTimes?: boolean;
  /** The host's event id of its pre-tool events. */
  stamp?: string;
  endedAt?: number;
  interrupted?: boolean;
}

export interface LastScan {
  at: number;
  heads: Heads;
  scope: ScanScope;
  /** The most common mode on disk for each git mode. Set by `backUpConvertedFiles`. */
  modes?: Record<string, string>;
  /** `backUpConvertedFiles` must run. */
  censusDue: boolean;
  /** The time at which a prompt last set `censusDue`. */
  promptedAt?: number;
}

const LAST_SCAN_TABLE = "look";

export class HistoryIndex {
  /** By tree path. A file without a record equals its committed version. */
  readonly files = new Table<FileRecord>();
  /** By tree path: the git-ignored files and directories. */
  readonly ignored = new Table<PathKind>();
  /** By session and agent: the batches that have started. */
  readonly running = new Table<PendingStep>();
  /** By a random id, oldest first: the batches that have ended and are not finalized. */
  readonly ended = new Table<PendingStep>();
  /** By the same id as `ended`: the steps without a final verdict. */
  readonly stepsAwaitingVerdict = new Table<
    Actor & { step: number; at: number; pending?: boolean; failed?: boolean }
  >();
  /**
   * By session: the time of its last pre-tool or prompt event. Absent for a session that sends only post-tool
   * events.
   */
  readonly preToolEventTimes = new Table<number>();
  readonly #lastScan = new Table<LastScan>();
  readonly counters = new Table<number>();
  readonly journal: Journal;

  constructor(directory: string) {
    const { files, ignored, running, ended, stepsAwaitingVerdict, preToolEventTimes, counters } = this;
    // The keys are the stored table names.
    const tables = {
      files,
      ignored,
      running,
      ended,
      owed: stepsAwaitingVerdict,
      announced: preToolEventTimes,
      [LAST_SCAN_TABLE]: this.#lastScan,
      counters,
    };
    this.journal = new Journal(join(directory, "memory-1"), tables);
  }

  get lastScan(): LastScan | undefined {
    return this.#lastScan.get("");
  }

  /** A tool call has changed files since the last prompt or stop, so a check that runs now is its consequence. */
  get isTurnActive(): boolean {
    return this.counters.has("turnActive");
  }

  set isTurnActive(isActive: boolean) {
    if (isActive) this.counters.set("turnActive", 1);
    else this.counters.delete("turnActive");
  }

  setLastScan(lastScan: LastScan): void {
    this.#lastScan.set("", lastScan);
  }
}

export function isCommittedVersionRef(
  version: Version | CommittedVersionRef,
): version is CommittedVersionRef {
  return version !== null && "heads" in version;
}

export function getActorKey({ session, agent }: Actor): string {
  return JSON.stringify([session, agent]);
}

export function getActor({ host, session, agent }: Actor): Actor {
  return { host, session, agent };
}

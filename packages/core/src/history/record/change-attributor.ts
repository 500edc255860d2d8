import { mayBeWrittenSince } from "@afteredit/plugin";
import type { HookEvent } from "../../model/hook-event.ts";
import { selectAuthorCalls } from "../../worktree/attribute-changes.ts";
import { isToolCallExpired } from "../../worktree/tool-call-registry.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { findMoveEvidence, findMoveSource } from "./detect-moves.ts";
import { type WorktreeReader, listAncestorDirectories } from "../files/worktree-reader.ts";
import { UNSEEN } from "../files/committed-versions.ts";
import {
  getActor,
  type PendingChange,
  type PendingStep,
  getActorKey,
  type FileRecord,
} from "../store/history-index.ts";
import { isSameVersion, isSaved } from "../store/step.ts";
import { inferVersionBeforeWrite } from "./infer-previous-version.ts";

/** An `after-tools` hook call in progress. */
export interface PostToolCall {
  id: string;
  event: HookEvent;
  arrivedAtMs: number;
}

interface AttributionCandidate {
  pendingStep: PendingStep;
  readonly mayWriteAnywhere: boolean;
  namedPaths: Set<string>;
  changes: Map<string, PendingChange>;
  directories: Set<string>;
  /** The tree paths that a pre-tool event named. */
  preToolPaths: Set<string>;
  event?: HookEvent;
}

const LATE_ATTRIBUTION_WINDOW_MS = 60 * 1000;

/**
 * Attributes the changes of one scan to the tool calls that are running or have just ended. A change that none of
 * them can have made is the user's.
 */
export class ChangeAttributor {
  readonly #transaction: HistoryTransaction;
  readonly #reader: WorktreeReader;
  readonly #candidates: AttributionCandidate[];

  constructor(transaction: HistoryTransaction, reader: WorktreeReader, postToolCalls: PostToolCall[]) {
    const { running, lastScan } = transaction.historyIndex;
    this.#transaction = transaction;
    this.#reader = reader;
    const candidates = new Map<string, AttributionCandidate>();
    const createCandidate = (pendingStep: PendingStep): AttributionCandidate => ({
      pendingStep,
      get mayWriteAnywhere(): boolean {
        return pendingStep.anywhere;
      },
      namedPaths: new Set(pendingStep.named),
      preToolPaths: new Set(pendingStep.named),
      changes: new Map(pendingStep.changes.map((change) => [change.path, change])),
      directories: new Set(pendingStep.folders),
    });
    for (const { event } of postToolCalls) {
      const key = getActorKey(event);
      const candidate =
        candidates.get(key) ??
        createCandidate(running.get(key) ?? createPendingStep(event, lastScan?.at ?? Date.now()));
      for (const { file } of event.writes) candidate.namedPaths.add(transaction.toTreePath(file) ?? "");
      candidate.namedPaths.delete("");
      candidate.pendingStep.anywhere ||= event.mayWriteAnywhere;
      candidate.pendingStep.tools = listWritingTools(candidate.pendingStep, event);
      candidate.event = { ...event, writes: [...(candidate.event?.writes ?? []), ...event.writes] };
      candidates.set(key, candidate);
    }
    for (const [key, pendingStep] of running)
      if (!candidates.has(key) && !isToolCallExpired(pendingStep.since))
        candidates.set(key, createCandidate(pendingStep));
    this.#candidates = [...candidates.values()];
  }

  get namedPaths(): string[] {
    return this.#candidates.flatMap(({ namedPaths }) => [...namedPaths]);
  }

  get hasCommand(): boolean {
    return this.#candidates.some(({ pendingStep }) => pendingStep.anywhere);
  }

  /** Adds `change` to the pending step of a tool call that can have made it. Returns false if there is none. */
  attributeChange(change: PendingChange): boolean {
    const [candidate] = selectAuthorCalls(this.#candidates, ({ namedPaths }) => namedPaths.has(change.path));
    return candidate !== undefined && this.#addChange(candidate, change);
  }

  /** As `attributeChange`, for a change that an earlier scan detected before any event of its tool call arrived. */
  attributeEarlierChange(
    change: Omit<PendingChange, "before">,
    { before, at }: NonNullable<FileRecord["unclaimed"]>,
  ): boolean {
    const candidate = this.#candidates.find(
      ({ namedPaths, preToolPaths }) => namedPaths.has(change.path) && !preToolPaths.has(change.path),
    );
    return (
      candidate !== undefined &&
      Date.now() - at < LATE_ATTRIBUTION_WINDOW_MS &&
      this.#addChange(candidate, { ...change, before })
    );
  }

  savePendingSteps(): void {
    for (const { pendingStep, changes, directories } of this.#candidates)
      this.#transaction.historyIndex.running.set(getActorKey(pendingStep), {
        ...pendingStep,
        changes: [...changes.values()],
        folders: [...directories],
      });
  }

  #addChange(
    { pendingStep, changes, directories, namedPaths, event }: AttributionCandidate,
    change: PendingChange,
  ): boolean {
    const { historyIndex, toTreePath } = this.#transaction;
    const { path } = change;
    const previousChange = changes.get(path);
    let { before } = previousChange ?? change;
    // The user wrote to the file between two changes, and restoring `before` would revert that.
    if (
      isSaved(previousChange?.after) &&
      isSaved(change.before) &&
      !isSameVersion(previousChange.after, change.before)
    )
      before = UNSEEN;
    if (!historyIndex.preToolEventTimes.has(pendingStep.session)) {
      // Without a previous scan, an uncommitted file that no tool call names may be the user's change.
      if (!historyIndex.lastScan && !namedPaths.has(path)) return false;
      const write = event?.writes.find(({ file }) => toTreePath(file) === path);
      if (!changes.has(path))
        before = inferVersionBeforeWrite(this.#transaction, this.#reader, change, write);
    }
    const fileStats = pendingStep.anywhere ? this.#reader.stat(path) : undefined;
    // With parallel commands, the change may predate this pending step.
    const since = Math.min(pendingStep.since, historyIndex.lastScan?.at ?? Infinity);
    const moveEvidence = fileStats && findMoveEvidence({ ...pendingStep, since }, change, fileStats);
    changes.set(path, { ...change, before, moveEvidence: previousChange?.moveEvidence ?? moveEvidence });
    for (const directory of listAncestorDirectories(path)) {
      const stats = directories.has(directory) ? undefined : this.#reader.stat(directory);
      if (!stats?.isDirectory()) break;
      const isMoved = (findMoveSource(pendingStep, stats) ?? directory) !== directory;
      // A directory without a birth time counts as created. Undo removes it only if it is empty.
      if (!isMoved && stats.birthtimeMs > 0 && !mayBeWrittenSince(stats.birthtimeMs, pendingStep.since))
        break;
      directories.add(directory);
    }
    return true;
  }
}

export function createPendingStep(event: HookEvent, since: number): PendingStep {
  return { ...getActor(event), since, tools: [], named: [], anywhere: false, changes: [], folders: [] };
}

/** Returns the unique names of the tools that may have written files. */
export function listWritingTools({ tools }: PendingStep, { calls, mayWriteAnywhere }: HookEvent): string[] {
  const writingCalls = calls.filter(({ writes, command }) => writes.length > 0 || command !== undefined);
  // For tools other than file and shell tools, the event has only the batch-wide `mayWriteAnywhere`.
  const isUnknown =
    mayWriteAnywhere && tools.length === 0 && !calls.some(({ command }) => command !== undefined);
  return [...new Set([...tools, ...(isUnknown ? calls : writingCalls).map(({ name }) => name)])];
}

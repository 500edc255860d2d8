// Updates the history index for each hook event, before the reply is sent.
import { isDeepStrictEqual } from "node:util";
import { logFallback } from "@afteredit/plugin";
import { type FullScan, type PartialScan, scanWorktree } from "../../worktree/scan-worktree.ts";
import type { HookEvent } from "../../model/hook-event.ts";
import type { HookCall } from "../../model/middleware.ts";
import type { History } from "../history.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { type PostToolCall, createPendingStep, listWritingTools } from "./change-attributor.ts";
import { backUpIgnoredFiles } from "./command-backup.ts";
import { findCommandTargets } from "./command-targets.ts";
import { collectMoveSources } from "./detect-moves.ts";
import { endPendingStep, listStatedWrites } from "./end-pending-step.ts";
import { findCaseCollisions } from "../files/letter-case.ts";
import { getActorKey } from "../store/history-index.ts";
import { recordFileChanges } from "./record-file-changes.ts";
import { getUnsavedReason } from "../store/step.ts";

// Used until a valid config supplies the scope.
const DEFAULT_SCOPE = { vendored: [".git", "node_modules"], ignore: [] };
const DAY_MS = 24 * 60 * 60 * 1000;

export class StepRecorder {
  /** The start time of the last recorded full scan. */
  lastFullScanAtMs = 0;
  /** The `after-tools` calls whose changes have not been detected yet. */
  readonly postToolCalls = new Set<PostToolCall>();
  /** By post-tool call: the files that undo cannot restore, each with the reason. */
  readonly unsavedFiles = new WeakMap<PostToolCall, { path: string; why: string }[]>();
  readonly #history: History;

  constructor(history: History) {
    this.#history = history;
  }

  /** Records a scan of the change detector, so that history needs none of its own. Never rejects. */
  async recordScan(scan: FullScan | PartialScan): Promise<void> {
    if (!("files" in scan))
      await this.#history.tryTransaction((transaction) => this.recordFullScan(transaction, scan));
    else if (this.postToolCalls.size > 0)
      await this.#history.tryTransaction((transaction) => this.#recordPartialScan(transaction));
  }

  /**
   * Records `sharedScan`, the change detector's full scan. Scans again if it is undefined or is relative to other
   * commits.
   */
  async recordFullScan(transaction: HistoryTransaction, sharedScan?: FullScan): Promise<void> {
    const { lastScan } = transaction.historyIndex;
    const isReusable =
      sharedScan && (!lastScan || isDeepStrictEqual(sharedScan.previousHeads, lastScan.heads));
    if (!isReusable)
      logFallback("History scans the work tree itself: no scan of the change detector is reusable.");
    const fullScan = isReusable
      ? sharedScan
      : await scanWorktree(
          transaction.worktreeRoot,
          sharedScan?.scope ?? lastScan?.scope ?? DEFAULT_SCOPE,
          lastScan?.heads ?? {},
        );
    recordFileChanges(transaction, [], [...this.postToolCalls], fullScan);
    this.lastFullScanAtMs = fullScan.startTimeMs;
    this.#endPostToolCalls(
      transaction,
      [...this.postToolCalls].filter(({ arrivedAtMs }) => arrivedAtMs <= fullScan.startTimeMs),
    );
  }

  /**
   * Records the changes of the tool calls whose pre-tool events named all their files. Other calls need a full
   * scan.
   */
  #recordPartialScan(transaction: HistoryTransaction): void {
    if (!transaction.historyIndex.lastScan) return;
    const postToolCalls = [...this.postToolCalls].filter(({ event }) => {
      const pendingStep = transaction.historyIndex.running.get(getActorKey(event));
      const paths = event.writes.flatMap(({ file }) => transaction.toTreePath(file) ?? []);
      return (
        pendingStep &&
        !pendingStep.anywhere &&
        !event.mayWriteAnywhere &&
        paths.every((path) => pendingStep.named.includes(path))
      );
    });
    recordFileChanges(transaction, [], [...this.postToolCalls], "partial");
    this.#endPostToolCalls(transaction, postToolCalls);
  }

  /**
   * Ends the pending steps of `postToolCalls`, so that changes made while the checks run are not attributed to
   * them.
   */
  #endPostToolCalls(transaction: HistoryTransaction, postToolCalls: PostToolCall[]): void {
    for (const postToolCall of postToolCalls) {
      const pendingStep = transaction.historyIndex.running.get(getActorKey(postToolCall.event));
      this.postToolCalls.delete(postToolCall);
      const changes = pendingStep ? endPendingStep(transaction, pendingStep, postToolCall) : [];
      if (changes.length > 0) transaction.historyIndex.isTurnActive = true;
      const unsaved = changes.flatMap((change) => {
        const reason = change.generated ? undefined : getUnsavedReason(change);
        return reason === undefined ? [] : { path: change.path, why: reason };
      });
      this.unsavedFiles.set(postToolCall, unsaved);
    }
  }

  /**
   * Saves the files that the tool calls name, and starts or extends the pending step to which later changes are
   * attributed.
   */
  async handlePreTool(
    transaction: HistoryTransaction,
    call: HookCall,
    arrivedAtMs: number,
    isDenied: boolean,
  ): Promise<void> {
    const { event, likelyWrites } = call;
    const { running, preToolEventTimes, lastScan } = transaction.historyIndex;
    await this.#endAbandonedCommand(transaction, event);
    const isFirstCommand =
      event.mayWriteAnywhere && !isDenied && ![...running.values()].some(({ anywhere }) => anywhere);
    if (!lastScan || (isFirstCommand && this.lastFullScanAtMs < arrivedAtMs))
      await this.recordFullScan(transaction);
    const statedWrites = listStatedWrites(transaction, event);
    const targets = event.mayWriteAnywhere && !isDenied ? findCommandTargets(transaction, call) : undefined;
    const named = [
      ...new Set([
        ...statedWrites.map(({ path }) => path),
        ...likelyWrites.flatMap((file) => transaction.toTreePath(file) ?? []),
        // On a case-insensitive file system, neither `likelyWrites` nor git has both names of `mv a A`.
        ...findCaseCollisions(targets ? [...targets.removed, ...targets.overwritten] : []),
      ]),
    ];
    // Also runs for a denied tool call, which the host may later report as if it had run.
    recordFileChanges(transaction, named, [...this.postToolCalls]);
    preToolEventTimes.set(event.session, Date.now());
    if (isDenied) return;
    if (targets) backUpIgnoredFiles(transaction, targets);
    const moveSources = targets && collectMoveSources(transaction, targets);
    const pendingStep = running.get(getActorKey(event)) ?? createPendingStep(event, Date.now());
    running.set(getActorKey(event), {
      ...pendingStep,
      tools: [...new Set([...pendingStep.tools, ...listWritingTools({ ...pendingStep, tools: [] }, event)])],
      named: [...new Set([...pendingStep.named, ...named])],
      anywhere: pendingStep.anywhere || event.mayWriteAnywhere,
      statedWrites: [...(pendingStep.statedWrites ?? []), ...statedWrites],
      moveSources: { ...moveSources, ...pendingStep.moveSources },
      preservesTimes: pendingStep.preservesTimes === true || targets?.preservesTimes,
      stamp: event.eventId,
    });
  }

  /**
   * Some hosts send no event for a declined command. The pre-tool event of the next batch shows that it has ended.
   */
  async #endAbandonedCommand(transaction: HistoryTransaction, event: HookEvent): Promise<void> {
    const { running } = transaction.historyIndex;
    const previous = running.get(getActorKey(event));
    if (!previous?.anywhere || !event.isUnbatched || (event.mayOverlap && previous.stamp === event.eventId))
      return;
    await this.recordFullScan(transaction);
    const pendingStep = running.get(getActorKey(event));
    if (pendingStep) endPendingStep(transaction, pendingStep);
  }

  /**
   * At a prompt, a stop, or the start or end of a session, ends the pending steps that received no post-tool
   * event.
   */
  handleTurnBoundary(transaction: HistoryTransaction, event: HookEvent): void {
    const { historyIndex } = transaction;
    const { running, preToolEventTimes, lastScan } = historyIndex;
    const isStart = event.type === "prompt" || event.type === "session-start";
    for (const pendingStep of running.values()) {
      // A subagent can continue in the background.
      const hasEnded =
        pendingStep.session === event.session &&
        (pendingStep.agent === event.agent || event.type === "session-end");
      if (hasEnded || Date.now() - pendingStep.since >= DAY_MS) endPendingStep(transaction, pendingStep);
    }
    if (event.agent === "") historyIndex.isTurnActive = false;
    if (event.type === "prompt") preToolEventTimes.set(event.session, Date.now());
    if (isStart && lastScan)
      historyIndex.setLastScan({ ...lastScan, censusDue: true, promptedAt: Date.now() });
  }
}

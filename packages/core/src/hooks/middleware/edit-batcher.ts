import PQueue from "p-queue";
import type { HookEvent, HookReply } from "../../model/hook-event.ts";
import { getAgentId } from "../../worktree/change-author.ts";
import type { Parts } from "../workspace-parts.ts";
import { type Batch, createBatchState, runWithPersistedState } from "./batch-state.ts";
import { FormatReverter, type ReverterParts } from "./format-reverter.ts";

type EventHandler = (event: HookEvent) => Promise<HookReply>;

/**
 * Prevents formatting from breaking later edits of a file in the same batch, on hosts that do not report the end
 * of a batch.
 */
export class EditBatcher {
  readonly #parts: Parts<"isServer" | "stateDirectory">;
  readonly #state = createBatchState();
  readonly #formatReverter: FormatReverter;
  /** By agent id. Serializes an edit with the formatting of the previous edit. */
  readonly #queues = new Map<string, PQueue>();

  constructor(parts: ReverterParts & Parts<"isServer" | "stateDirectory">) {
    this.#parts = parts;
    this.#formatReverter = new FormatReverter(parts, this.#state);
  }

  handle(event: HookEvent, next: EventHandler): Promise<HookReply> {
    if (!event.isUnbatched) return next(event);
    const { isServer, stateDirectory } = this.#parts;
    const dispatchEvent = (): Promise<HookReply> =>
      event.calls.length > 0 ? this.#handleToolEvent(event, next) : this.#handleTurnBoundary(event, next);
    return isServer ? dispatchEvent() : runWithPersistedState(stateDirectory, this.#state, dispatchEvent);
  }

  async #handleTurnBoundary(event: HookEvent, next: EventHandler): Promise<HookReply> {
    const id = getAgentId(event);
    const { batches } = this.#state;
    await this.#queues.get(id)?.onIdle();
    const bufferedEvent = batches.get(id)?.bufferedEvent;
    this.#queues.delete(id);
    // Subagents have no end event, so clear the batches of the whole session.
    const sessionPrefix = getAgentId({ session: event.session, agent: "" });
    for (const otherId of batches.keys()) if (otherId.startsWith(sessionPrefix)) batches.delete(otherId);
    // The edit that the buffered event waited for was rejected.
    if (bufferedEvent) await next(bufferedEvent);
    if (batches.size === 0 || event.type === "session-start")
      Object.assign(this.#state, { ...createBatchState(), batches });
    return next(event);
  }

  #handleToolEvent(event: HookEvent, next: EventHandler): Promise<HookReply> {
    const id = getAgentId(event);
    const batch = this.#state.batches.get(id) ?? { pendingFiles: [] };
    const queue = this.#queues.get(id) ?? new PQueue({ concurrency: 1 });
    const dispatchEvent = (): Promise<HookReply> =>
      event.type === "before-tool"
        ? this.#handlePreTool(batch, event, next)
        : this.#handlePostTool(batch, event, next);
    if (event.writes.length === 0) return dispatchEvent();
    this.#state.batches.set(id, batch);
    this.#queues.set(id, queue);
    return queue.add(dispatchEvent);
  }

  async #handlePreTool(batch: Batch, event: HookEvent, next: EventHandler): Promise<HookReply> {
    // Edits that an earlier batch left pending were rejected.
    if (batch.hasEnded || batch.eventId !== event.eventId)
      Object.assign(batch, { pendingFiles: [], hasEnded: false, eventId: event.eventId });
    const rollbacks = event.writes.map((write) => this.#formatReverter.prepareEdit(write));
    const reply = await next(event);
    if (reply.permission === "deny") for (const rollback of rollbacks) rollback?.();
    // After a permission prompt the edit may never run, and the host may send no further event for it.
    else if (!reply.permission && event.mayOverlap)
      batch.pendingFiles.push(...event.writes.map(({ file }) => file));
    return reply;
  }

  async #handlePostTool(batch: Batch, event: HookEvent, next: EventHandler): Promise<HookReply> {
    if (batch.pendingFiles.length > 0) batch.hasEnded = true;
    for (const { file } of event.writes)
      if (batch.pendingFiles.includes(file)) batch.pendingFiles.splice(batch.pendingFiles.indexOf(file), 1);
    const { bufferedEvent } = batch;
    const mergedEvent: HookEvent = {
      ...event,
      calls: [...(bufferedEvent?.calls ?? []), ...event.calls],
      writes: [...(bufferedEvent?.writes ?? []), ...event.writes],
      mayWriteAnywhere: event.mayWriteAnywhere || bufferedEvent?.mayWriteAnywhere === true,
    };
    batch.bufferedEvent = mergedEvent.writes.some(({ file }) => batch.pendingFiles.includes(file))
      ? mergedEvent
      : undefined;
    if (batch.bufferedEvent) return {};
    // Iterate in reverse: if a file has several writes, the last one takes effect.
    const writes = mergedEvent.writes.toReversed().map((write) => this.#formatReverter.completeEdit(write));
    return next({ ...mergedEvent, writes: writes.toReversed() });
  }
}

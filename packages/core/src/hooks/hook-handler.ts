import type { HookEvent } from "../model/hook-event.ts";
import { MAX_REPLY_LENGTH } from "../model/reply-constants.ts";
import { sanitizeOutput } from "../report/create-report.ts";
import { truncateText } from "../system/format-text.ts";
import type { HookCall, MiddlewareReply } from "../model/middleware.ts";
import { getErrorMessage } from "../system/user-error.ts";
import type { Parts } from "./workspace-parts.ts";
import { handlePostTool, handleReadOnlyTools, type PostToolParts } from "./handle-post-tool.ts";
import { handlePreTool, type PreToolParts } from "./handle-pre-tool.ts";
import { handlePrompt, type PromptParts } from "./handle-prompt.ts";
import { type ContextParts, HookContext, type WaitingHooks } from "./hook-context.ts";
import { handleStop, type StopParts } from "./handle-stop.ts";

type HandlerParts = ContextParts &
  PromptParts &
  PreToolParts &
  PostToolParts &
  StopParts &
  Parts<"worktreeRoot">;

/** The innermost handler: passes each event to the function for its type, then saves the state. */
export class HookHandler {
  readonly #parts: HandlerParts;
  readonly #waitingHooks: WaitingHooks = { count: 0 };

  constructor(parts: HandlerParts) {
    this.#parts = parts;
  }

  /** Never rejects: errors are reported in the reply. */
  async handle(hook: HookCall): Promise<MiddlewareReply> {
    const parts = this.#parts;
    const { sessions, checkStateStore, toolCalls, scheduler, isServer, worktreeRoot } = parts;
    const { event } = hook;
    const mayWrite = event.writes.length > 0 || event.mayWriteAnywhere;
    if (event.type === "before-tool" && !mayWrite) return {};
    const context = new HookContext(parts, hook, this.#waitingHooks);
    if (context.isNewSession && !sessions.isOtherSessionActive(event))
      checkStateStore.resetForNewSession(sessions.activeAgents);
    if (mayWrite) context.turn.isReadOnly = false;
    const isIdle =
      event.type === "after-tools" && !mayWrite && context.agentState.firstUnreportedRevision === undefined;
    if (isIdle && isServer) return {};
    try {
      switch (event.type) {
        case "session-start":
        case "prompt":
          return await handlePrompt(parts, context);
        case "before-tool":
          await handlePreTool(parts, context);
          return {};
        case "after-tools":
          return await (mayWrite ? handlePostTool(parts, context) : handleReadOnlyTools(parts, context));
        case "stop":
          return await handleStop(parts, context);
        case "session-end":
          sessions.data.delete(event.session);
          toolCalls.endSession(event.session);
          if (!sessions.isOtherSessionActive(event)) await scheduler.cancelAll();
          return {};
      }
    } catch (error) {
      const cause = sanitizeOutput(worktreeRoot, getErrorMessage(error));
      const text = truncateText(`afteredit: unverified\nNothing was checked. ${cause}`, MAX_REPLY_LENGTH);
      if (event.type === "after-tools")
        return mayWrite ? { verdict: "unverified", toAgent: text, toUser: text } : {};
      return event.type === "session-start" || event.type === "stop"
        ? { verdict: "unverified", toUser: text }
        : {};
    } finally {
      await this.#saveState(event);
    }
  }

  /** After an edit of named files the server saves after replying: a crash in between only causes a recheck. */
  async #saveState({ writes, mayWriteAnywhere }: HookEvent): Promise<void> {
    const { isServer, saveState } = this.#parts;
    const canDeferSave = isServer && writes.length > 0 && !mayWriteAnywhere;
    if (canDeferSave) setImmediate(() => void saveState());
    else await saveState();
  }
}

import { isInside } from "@afteredit/plugin";
import type { MiddlewareReply } from "../model/middleware.ts";
import type { HookContext } from "./hook-context.ts";
import { applyPromptCommands } from "./prompt-commands.ts";
import { type WarmUpParts, warmUpRunners } from "./warm-up-runners.ts";
import type { Parts } from "./workspace-parts.ts";

export type PromptParts = WarmUpParts & Parts<"worktreeRoot" | "checkStateStore" | "sessions" | "toolCalls">;

/**
 * Handles `session-start` and `prompt`. Changes since the last turn are the user's, unless a tool call was
 * interrupted or is still running.
 */
export async function handlePrompt(parts: PromptParts, context: HookContext): Promise<MiddlewareReply> {
  const { turn, agentState } = context;
  const { sessions, toolCalls, checkStateStore, worktreeRoot, projectLoader } = parts;
  const { event, env } = context.hook;
  const isMidTurn = event.type === "session-start" && !turn.isReadOnly && !turn.hasEnded;
  const isAgentActive = toolCalls.running.size > 0 || isMidTurn;
  const { files } = await context.detectChanges({
    attributeAll: !isAgentActive && !sessions.isOtherSessionActive(event),
    getFormatMode: () => (isAgentActive ? "keep" : undefined),
  });
  toolCalls.endCalls(context.agentId);
  // A new or compacted conversation no longer contains earlier explanations.
  if (event.type === "session-start") agentState.explainedKeys = [];
  if (files.length > 0) await context.cancelBackgroundWork();
  checkStateStore.pruneStateBefore(sessions.oldestRevision);
  await warmUpRunners(parts, isInside(worktreeRoot, event.cwd) ? event.cwd : worktreeRoot, env);
  const { checks } = await projectLoader.loadConfig();
  return { toUser: applyPromptCommands(event.text ?? "", [...checks.keys()], context.session.disabledIds) };
}

import type { HookEvent } from "../model/hook-event.ts";
import type { AttributedChange } from "../worktree/attribute-changes.ts";
import { getAgentId } from "../worktree/change-author.ts";
import { isToolCallExpired, type ToolCallRegistry } from "../worktree/tool-call-registry.ts";

/**
 * Collects the files that shell commands and MCP tools changed without declaring them. With parallel agents,
 * another call's hook may detect such a change, so it is kept until a call that may write anywhere ends.
 */
export class UndeclaredChanges {
  readonly #toolCalls: ToolCallRegistry;
  /** By file: the agents whose unfinished calls may have written it without naming it, and when it changed. */
  readonly #changes = new Map<string, { agentIds: Set<string>; detectedAt: number }>();

  constructor(toolCalls: ToolCallRegistry) {
    this.#toolCalls = toolCalls;
  }

  recordChanges(agentChanges: AttributedChange[], userFiles: string[]): void {
    for (const file of userFiles) this.#changes.delete(file);
    for (const { file, author, written, deleted } of agentChanges) {
      const agentIds = [...(this.#changes.get(file)?.agentIds ?? []), ...(author.concurrentAgentIds ?? [])];
      if (written || deleted) this.#changes.delete(file);
      else this.#changes.set(file, { agentIds: new Set(agentIds), detectedAt: Date.now() });
    }
  }

  /** Call it before a tool call: discards the files that no unfinished call can have written. */
  discardUnattributedFiles(): void {
    for (const [file, { agentIds, detectedAt }] of this.#changes)
      if (agentIds.size === 0 || isToolCallExpired(detectedAt)) this.#changes.delete(file);
  }

  /** Call it when the agent's tool calls have ended. Returns the files that they changed without declaring them. */
  takeFiles(event: HookEvent): string[] {
    for (const { agentIds } of this.#changes.values()) agentIds.delete(getAgentId(event));
    if (!event.mayWriteAnywhere) return [];
    const filesOfOtherCalls = new Set(this.#toolCalls.namedFiles);
    const files = [...this.#changes.keys()].filter((file) => !filesOfOtherCalls.has(file));
    for (const file of files) this.#changes.delete(file);
    return files.sort();
  }
}

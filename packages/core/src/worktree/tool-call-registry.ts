import type { HookEvent } from "../model/hook-event.ts";
import { getAgentId } from "./change-author.ts";

/** One agent's tool calls that have had a pre-tool event and no post-tool event. */
export interface RunningTools {
  startedAt: number;
  mayWriteAnywhere: boolean;
  /** One of the calls is a shell command that may write. */
  hasCommand?: boolean;
  files: string[];
}

const TOOL_CALL_TTL_MS = 15 * 60 * 1000;
const ENTRY_TTL_MS = 24 * 60 * 60 * 1000;

/** Whether a tool call counts as ended. Hosts do not always report the end of one. */
export function isToolCallExpired(startedAt: number): boolean {
  return Date.now() - startedAt >= TOOL_CALL_TTL_MS;
}

/** The tool calls in progress in one work tree, for all sessions and agents. */
export class ToolCallRegistry {
  /** By agent id. Keeps expired calls for `ENTRY_TTL_MS`, because their post-tool event may still arrive. */
  readonly data: Map<string, RunningTools>;
  /** The events that `startCalls` has yet to add. */
  readonly #startingEvents = new Set<HookEvent>();

  constructor(data = new Map<string, RunningTools>()) {
    this.data = data;
  }

  /** By agent id, the calls that have not expired. */
  get running(): Map<string, RunningTools> {
    return new Map([...this.data].filter(([, { startedAt }]) => !isToolCallExpired(startedAt)));
  }

  get mayWriteAnywhere(): boolean {
    return [...this.running.values()].some(({ mayWriteAnywhere }) => mayWriteAnywhere);
  }

  get namedFiles(): string[] {
    return [...this.running.values()].flatMap(({ files }) => files);
  }

  /** Returns the agent's calls, even if they have expired. */
  getCalls(agentId: string): RunningTools | undefined {
    return this.data.get(agentId);
  }

  /**
   * Adds the calls of the pre-tool `event` when `prepare` has settled, so that no change that it detects is
   * attributed to them. Meanwhile the agent already counts as running a call.
   */
  async startCalls(event: HookEvent, prepare: () => Promise<void>): Promise<void> {
    for (const [id, { startedAt }] of this.data)
      if (Date.now() - startedAt > ENTRY_TTL_MS) this.data.delete(id);
    const agentId = getAgentId(event);
    const previous = this.data.get(agentId);
    if (!previous) this.data.set(agentId, { startedAt: Date.now(), mayWriteAnywhere: false, files: [] });
    this.#startingEvents.add(event);
    try {
      await prepare();
    } finally {
      const hasCommand = event.mayWriteAnywhere && event.calls.some(({ command }) => command !== undefined);
      if (this.#startingEvents.delete(event))
        this.data.set(agentId, {
          startedAt: previous?.startedAt ?? Date.now(),
          mayWriteAnywhere: event.mayWriteAnywhere || previous?.mayWriteAnywhere === true,
          hasCommand: hasCommand || previous?.hasCommand === true,
          files: [...(previous?.files ?? []), ...event.writes.map(({ file }) => file)],
        });
    }
  }

  endCalls(agentId: string): void {
    this.data.delete(agentId);
  }

  /** Ends the calls of the session's main agent and subagents. */
  endSession(session: string): void {
    for (const event of this.#startingEvents)
      if (event.session === session) this.#startingEvents.delete(event);
    const prefix = getAgentId({ session, agent: "" });
    for (const agentId of this.data.keys()) if (agentId.startsWith(prefix)) this.data.delete(agentId);
  }
}

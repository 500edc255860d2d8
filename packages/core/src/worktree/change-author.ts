// Identifies agents and the authors of a change, so that each agent receives the results of its own changes.
import type { HookEvent } from "../model/hook-event.ts";

/** A predicate on agent ids. */
export type AgentFilter = (agent: string) => boolean;

export interface ChangeAuthor {
  /** The agents that the change is attributed and reported to. */
  agentIds: string[];
  /**
   * Agents whose shell commands ran during the change. They may have contributed, so its errors are not old for
   * them.
   */
  concurrentAgentIds?: string[];
  /** The earliest time at which the change can have been made. */
  earliestTime: number;
  /** A tool call of `agentIds` made the change. Otherwise it came from git, the user or a background process. */
  isAttributionCertain: boolean;
}

export const ALL_AGENTS: AgentFilter = () => true;

/** The author of changes that are checked outside a hook, as by `afteredit check`. */
export const ANONYMOUS_AUTHOR: ChangeAuthor = { agentIds: [""], earliestTime: 0, isAttributionCertain: true };

export function getAgentId({ session, agent }: Pick<HookEvent, "session" | "agent">): string {
  return `${session}\0${agent}`;
}

/** For a subagent the filter matches only that agent. For the main agent it also matches the session's subagents. */
export function createAgentFilter(event: Pick<HookEvent, "session" | "agent">): AgentFilter {
  const id = getAgentId(event);
  return event.agent === "" ? (agent) => agent.startsWith(id) : (agent) => agent === id;
}

export function matchesAnyAgent(agentFilter: AgentFilter, agentIds: Iterable<string>): boolean {
  for (const agent of agentIds) if (agentFilter(agent)) return true;
  return false;
}

export function mergeAuthors(first: ChangeAuthor | undefined, second: ChangeAuthor): ChangeAuthor {
  if (!first) return second;
  return {
    agentIds: [...new Set([...first.agentIds, ...second.agentIds])],
    concurrentAgentIds: [
      ...new Set([...(first.concurrentAgentIds ?? []), ...(second.concurrentAgentIds ?? [])]),
    ],
    earliestTime: Math.min(first.earliestTime, second.earliestTime),
    isAttributionCertain: first.isAttributionCertain && second.isAttributionCertain,
  };
}

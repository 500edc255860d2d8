import type { HookEvent } from "../model/hook-event.ts";
import { getAgentId, type AgentFilter } from "../worktree/change-author.ts";
import { isToolCallExpired } from "../worktree/tool-call-registry.ts";
import type { ReportedState } from "../report/agent-reply.ts";

/** The persisted state of one conversation with an agent. */
export interface Session {
  seenAt: number;
  turn: Turn;
  /** By agent id. */
  agentStates: Map<string, AgentState>;
  /** The ids of the checks that the user disabled, and `gate` if the stop gate is disabled. */
  disabledIds: Set<string>;
  /** The keys of the old errors that have been reported to the user. */
  reportedOldErrors: Set<string>;
  /** The keys of the command failures of unknown age that have blocked a stop. */
  blockedCommandFailures: Set<string>;
}

/** The period from one user prompt to the next. */
export interface Turn {
  prompt?: string;
  /** The work tree was scanned in this turn, so a change detected now is not a user edit from before the turn. */
  wasScanned: boolean;
  /** The start of the turn was observed, and no tool that can write has been called since. */
  isReadOnly: boolean;
  /** The agent was allowed to stop. */
  hasEnded?: boolean;
  /** The revision of the turn's first change. */
  firstRevision?: number;
  /** One entry for each blocked stop: the joined keys of its failures. */
  blockedFailures: string[];
}

export interface AgentState extends ReportedState {
  /** The revision of the first change whose final verdict has not been reported to this agent. */
  firstUnreportedRevision?: number;
  /** The agent has changed a file since its last reply. */
  hasChangesSinceReply?: boolean;
  /** The agent had an unreported result when its current tool calls started. */
  hadUnreportedResult?: boolean;
}

// Hosts do not always report the end of a session.
const SESSION_TTL_MS = 24 * 60 * 60 * 1000;

export class SessionStore {
  readonly data: Map<string, Session>;

  constructor(data = new Map<string, Session>()) {
    this.data = data;
  }

  getOrCreateSession(event: HookEvent): { session: Session; agentState: AgentState; isNew: boolean } {
    for (const [id, { seenAt }] of this.data) if (Date.now() - seenAt > SESSION_TTL_MS) this.data.delete(id);
    const isNew = !this.data.has(event.session);
    const session: Session = this.data.get(event.session) ?? {
      seenAt: 0,
      turn: createTurn(event),
      agentStates: new Map(),
      disabledIds: new Set(),
      reportedOldErrors: new Set(),
      blockedCommandFailures: new Set(),
    };
    this.data.set(event.session, session);
    session.seenAt = Date.now();
    session.turn.prompt ??= event.prompt;
    // A background subagent may still carry an earlier prompt's id.
    const isNextPrompt =
      event.agent === "" && event.prompt !== undefined && event.prompt !== session.turn.prompt;
    if (event.type === "prompt" || isNextPrompt) session.turn = createTurn(event);
    const agentState = session.agentStates.get(getAgentId(event)) ?? {
      explainedKeys: [],
      reportedFailures: [],
    };
    session.agentStates.set(getAgentId(event), agentState);
    return { session, agentState, isNew };
  }

  /** Matches the agents of all sessions that have not ended. */
  get activeAgents(): AgentFilter {
    const sessions = [...this.data.keys()].map((session) => getAgentId({ session, agent: "" }));
    return (agent) => sessions.some((session) => agent.startsWith(session));
  }

  /** Records that `agentIds` await a verdict on `revision`, regardless of whose hook detected their changes. */
  markAwaitingVerdict(agentIds: Set<string>, revision: number): void {
    for (const { turn, agentStates } of this.data.values()) {
      for (const [id, agentState] of agentStates) {
        if (!agentIds.has(id)) continue;
        turn.firstRevision ??= revision;
        agentState.firstUnreportedRevision = Math.min(
          agentState.firstUnreportedRevision ?? revision,
          revision,
        );
        agentState.hasChangesSinceReply = true;
      }
    }
  }

  /** Whether another session is in an unfinished turn that has called a writing tool. */
  isOtherSessionActive({ session }: HookEvent): boolean {
    return [...this.data].some(
      ([id, { turn, seenAt }]) =>
        id !== session && !turn.isReadOnly && !turn.hasEnded && !isToolCallExpired(seenAt),
    );
  }

  /** The oldest revision that a verdict may still be requested for. */
  get oldestRevision(): number {
    const turns = [...this.data.values()].flatMap(({ turn }) => (turn.hasEnded ? [] : turn));
    const turnRevisions = turns.map((turn) => turn.firstRevision ?? Infinity);
    const agentRevisions = [...this.data.values()].flatMap(({ agentStates }) =>
      [...agentStates.values()].map((agentState) => agentState.firstUnreportedRevision ?? Infinity),
    );
    return Math.min(...turnRevisions, ...agentRevisions);
  }
}

function createTurn({ prompt, type }: HookEvent): Turn {
  return {
    prompt,
    wasScanned: false,
    isReadOnly: type === "prompt" || type === "session-start",
    blockedFailures: [],
  };
}

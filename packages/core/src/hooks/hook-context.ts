// The context of one hook call, with the operations that the event handlers share.
import type { VerdictQuery } from "../verdict/check-view.ts";
import { getAgentId, type AgentFilter, createAgentFilter } from "../worktree/change-author.ts";
import type { RunContext } from "../checks/runner-client.ts";
import type { WaitOptions } from "../checks/wait-for-checks.ts";
import type { HookCall } from "../model/middleware.ts";
import type { ScanRequest, ScanResult } from "./change-recorder.ts";
import type { Parts } from "./workspace-parts.ts";
import type { AgentState, Session, Turn } from "./session-store.ts";

export type ScanOptions = Omit<ScanRequest, "callerId" | "wasScanned" | "isStateless">;

// Hosts kill a hook after 600 s, and drop its reply.
export const MAX_WAIT_MS = 540_000;
const SAVE_DELAY_MS = 20;

/**
 * The number of hook calls in a work tree that are waiting for results. Background checks are cancelled only if it
 * is 0.
 */
export interface WaitingHooks {
  count: number;
}

export type ContextParts = Parts<
  | "isServer"
  | "projectLoader"
  | "changeDetector"
  | "changeRecorder"
  | "scheduler"
  | "pool"
  | "sessions"
  | "saveState"
>;

export class HookContext {
  readonly hook: HookCall;
  readonly session: Session;
  readonly turn: Turn;
  readonly agentId: string;
  readonly agentState: AgentState;
  readonly agentFilter: AgentFilter;
  readonly isNewSession: boolean;
  readonly #parts: ContextParts;
  readonly #waitingHooks: WaitingHooks;

  constructor(parts: ContextParts, hook: HookCall, waitingHooks: WaitingHooks) {
    const { session, agentState, isNew } = parts.sessions.getOrCreateSession(hook.event);
    this.#parts = parts;
    this.hook = hook;
    this.session = session;
    this.turn = session.turn;
    this.agentId = getAgentId(hook.event);
    this.agentState = agentState;
    this.agentFilter = createAgentFilter(hook.event);
    this.isNewSession = isNew;
    this.#waitingHooks = waitingHooks;
  }

  async createRunContext(): Promise<RunContext> {
    return {
      resolvedConfig: await this.#parts.projectLoader.loadConfig(),
      env: this.hook.env,
      disabledCheckIds: this.session.disabledIds,
    };
  }

  createVerdictQuery(revision: number): VerdictQuery {
    return { revision, agentFilter: this.agentFilter, isMidTurn: this.hook.event.type !== "stop" };
  }

  async detectChanges(options: ScanOptions): Promise<ScanResult> {
    const { turn, agentId } = this;
    const { changeDetector, changeRecorder } = this.#parts;
    const isStateless = changeDetector.snapshot === undefined && !(await this.canPersistState());
    const { wasScanned } = turn;
    const scanResult = await changeRecorder.recordChanges({
      ...options,
      callerId: agentId,
      wasScanned,
      isStateless,
    });
    turn.wasScanned = true;
    return scanResult;
  }

  /** Runs the due checks until this agent's results are complete or `deadline` is reached. */
  async runChecks(deadline: number, failFast?: WaitOptions["failFast"]): Promise<void> {
    const { scheduler, isServer } = this.#parts;
    const runContext = await this.createRunContext();
    this.#waitingHooks.count++;
    scheduler.start(runContext);
    const timeoutMs = Math.min(deadline - performance.now(), MAX_WAIT_MS);
    const waiter: WaitOptions | undefined = isServer
      ? { agentFilter: this.agentFilter, failFast }
      : undefined;
    // Every hook call saves when it ends. A long one also saves early, in case it is killed.
    const timer = setTimeout(() => void this.#parts.saveState(), SAVE_DELAY_MS);
    await scheduler.waitForResults(timeoutMs, waiter);
    clearTimeout(timer);
    this.#waitingHooks.count--;
  }

  /** Cancels background work, unless another hook is waiting for it. */
  async cancelBackgroundWork(): Promise<void> {
    if (this.#waitingHooks.count === 0) await this.#parts.scheduler.cancelAll();
  }

  /** Resolves when every cancelled test has finished its teardown, or after `MAX_WAIT_MS`. */
  async waitForTeardown(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const timedOut = new Promise((resolve) => (timer = setTimeout(resolve, MAX_WAIT_MS)));
    await Promise.race([this.#parts.pool.waitForTeardown(), timedOut]);
    clearTimeout(timer);
  }

  /**
   * Whether the next hook call will see the state of this one. Outside the server, this saves the state to find
   * out.
   */
  async canPersistState(): Promise<boolean> {
    return this.#parts.isServer || this.#parts.saveState();
  }
}

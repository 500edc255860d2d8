import type { EditBatcher } from "./middleware/edit-batcher.ts";
import { isStopGateEcho } from "./middleware/stop-gate-echo.ts";
import { deduplicateEvent } from "./middleware/deduplicate-events.ts";
import { markReadOnlyCommands } from "./middleware/read-only-command.ts";
import { SessionEnvironment } from "./middleware/session-environment.ts";
import type { Environment, HookEvent, HookReply } from "../model/hook-event.ts";
import { GuardMiddleware } from "./middleware/guard-middleware.ts";
import type { HookHandler } from "./hook-handler.ts";
import type { HookCall, Middleware, MiddlewareReply } from "../model/middleware.ts";
import type { Parts } from "./workspace-parts.ts";

type DispatcherParts = Parts<"worktreeRoot" | "stateDirectory" | "sessions">;

/** Passes each hook event through the middleware, outermost first, and then to `HookHandler`. */
export class Dispatcher {
  readonly #parts: DispatcherParts;
  readonly #editBatcher: EditBatcher;
  readonly #middleware: Middleware[];
  readonly #hookHandler: HookHandler;
  readonly #sessionEnvironment: SessionEnvironment;

  constructor(
    parts: DispatcherParts,
    editBatcher: EditBatcher,
    middleware: Middleware[],
    hookHandler: HookHandler,
  ) {
    this.#parts = parts;
    this.#editBatcher = editBatcher;
    this.#middleware = middleware;
    this.#hookHandler = hookHandler;
    this.#sessionEnvironment = new SessionEnvironment(parts.worktreeRoot);
  }

  /** Never rejects: errors are reported in the reply. */
  async handle(event: HookEvent, hookEnv: Environment, disconnectSignal: AbortSignal): Promise<HookReply> {
    const { stateDirectory, sessions } = this.#parts;
    if (isStopGateEcho(event, sessions)) return {};
    const env = await this.#sessionEnvironment.apply(event.envScripts ?? [], hookEnv);
    return deduplicateEvent(stateDirectory, event, () =>
      this.#editBatcher.handle(event, (event) => this.#runMiddleware(event, env, disconnectSignal)),
    );
  }

  async #runMiddleware(
    originalEvent: HookEvent,
    env: Environment,
    disconnectSignal: AbortSignal,
  ): Promise<HookReply> {
    const call: HookCall = {
      event: markReadOnlyCommands(originalEvent),
      env,
      disconnectSignal,
      likelyWrites: [],
    };
    // A read-only command can still search guarded files, so the guard treats it like any other command.
    const guardCall = call.event.mayWriteAnywhere ? call : { ...call, event: originalEvent };
    const runFromIndex = (index: number): Promise<MiddlewareReply> => {
      const middleware = this.#middleware[index];
      return (
        middleware?.handle(middleware instanceof GuardMiddleware ? guardCall : call, () =>
          runFromIndex(index + 1),
        ) ?? this.#hookHandler.handle(call)
      );
    };
    const { verdict, toAgent, toUser, sendBack, permission } = await runFromIndex(0);
    return { verdict, toAgent, toUser, sendBack, permission };
  }
}

import { addUserAndAgentNotice, addUserNotice } from "../../history/notices.ts";
import type { HookCall, Middleware, MiddlewareReply } from "../../model/middleware.ts";
import type { Parts } from "../workspace-parts.ts";
import type { RunBackups } from "../../backup/run-backups.ts";

/** Tells `RunBackups` of the writes that are not a run's, and appends its notices to replies. */
export class BackupMiddleware implements Middleware {
  readonly #backups: RunBackups;

  constructor({ backups }: Parts<"backups">) {
    this.#backups = backups;
  }

  async handle(
    { event, disconnectSignal }: HookCall,
    next: () => Promise<MiddlewareReply>,
  ): Promise<MiddlewareReply> {
    const backups = this.#backups;
    await backups.recoverAbandonedRuns();
    if (event.type === "after-tools") {
      for (const { file } of event.writes) backups.recordExternalWrite(file);
      if (event.mayWriteAnywhere) backups.recordCommand();
    }
    const reply = await next();
    const isShown = event.type === "stop" || (event.type === "after-tools" && !event.isMidBatch);
    if (!isShown || disconnectSignal.aborted) return reply;
    // Feedback starts with a verdict, so the agent's notices wait for one, but not past the end of the turn.
    const agentNotices =
      reply.toAgent !== undefined || event.type === "stop" ? backups.state.takeNotices("agent") : [];
    const userNotices = backups.state.takeNotices("user");
    const { toAgent } =
      agentNotices.length > 0 ? addUserAndAgentNotice(reply, agentNotices.join("\n")) : reply;
    return { ...userNotices.reduce(addUserNotice, reply), toAgent };
  }
}

import type { Environment, HookEvent, HookReply } from "./hook-event.ts";
import type { Report, Verdict } from "./report.ts";

/** One hook call, as passed through the middleware chain. */
export interface HookCall {
  event: HookEvent;
  env: Environment;
  /** Aborts when the client disconnects and can no longer receive the reply. */
  disconnectSignal: AbortSignal;
  /** Files that a shell command is likely to change. Set by the middleware that parses the command. */
  likelyWrites: string[];
}

/** A reply, with metadata for outer middleware. */
export interface MiddlewareReply extends HookReply {
  /** The report computed in this call, even if the reply omits it. At stop it covers the whole turn. */
  report?: Report;
  /** The worst verdict of the user's rules, if any of them did not pass. */
  ruleVerdict?: Verdict;
  /**
   * For the audit log: the rule that denied the tool call or asked for permission, and the absolute path of the
   * file.
   */
  denied?: { rule: string; file?: string };
}

/** Wraps the hook handler. `handle` may reply without calling `next`, and never rejects. */
export interface Middleware {
  handle: (call: HookCall, next: () => Promise<MiddlewareReply>) => Promise<MiddlewareReply>;
}

import { setTimeout as sleep } from "node:timers/promises";
import { logDiscardedError } from "@afteredit/plugin";
import { findUnmetCondition } from "../../config/only-if.ts";
import type { ResolvedConfig } from "../../config/resolved-config.ts";
import type { HookEvent } from "../../model/hook-event.ts";
import { getWorstVerdict } from "../../verdict/worst-verdict.ts";
import { hasDueWork } from "../../checks/state/check-state.ts";
import { ConfigLoader } from "../../config/config-loader.ts";
import { MAX_REPLY_LENGTH } from "../../model/reply-constants.ts";
import { truncateText } from "../../system/format-text.ts";
import type { HookCall, Middleware, MiddlewareReply } from "../../model/middleware.ts";
import type { Parts } from "../workspace-parts.ts";
import { type RuleParts, runRules, resolveOutputPath } from "../../rules/run-rules.ts";
import {
  filterCallsByWorktree,
  type RuleInvocation,
  selectToolInvocations,
  selectEventInvocations,
} from "../../rules/select-invocations.ts";
import { RuleStateStore } from "../../rules/rule-state-store.ts";
import type { Rule } from "../../config/schemas/rules.ts";
import type { UndeclaredChanges } from "../../rules/undeclared-changes.ts";
import {
  formatBanner,
  formatDenial,
  type InvocationResult,
  mergeFailuresWithChecks,
} from "../../rules/format-results.ts";

type RulesMiddlewareParts = RuleParts & Parts<"projectLoader" | "checkStateStore" | "scheduler">;
type NextHandler = () => Promise<MiddlewareReply>;
type RuleHookCall = HookCall & {
  resolvedConfig: ResolvedConfig;
  invokeRules: (invocations: RuleInvocation[]) => Promise<InvocationResult[]>;
};

const RULE_EVENT_BY_TYPE: Partial<Record<HookEvent["type"], Rule["on"]>> = {
  "session-start": "SessionStart",
  prompt: "UserPromptSubmit",
  stop: "Stop",
  "session-end": "SessionEnd",
};
const FORMAT_POLL_INTERVAL_MS = 20;

/** Runs the user's rules before and after the checks. */
export class RulesMiddleware implements Middleware {
  readonly #parts: RulesMiddlewareParts;
  readonly #stateStore: RuleStateStore;
  readonly #undeclaredChanges: UndeclaredChanges;

  constructor(parts: RulesMiddlewareParts, undeclaredChanges: UndeclaredChanges) {
    this.#parts = parts;
    this.#stateStore = new RuleStateStore(parts.stateDirectory);
    this.#undeclaredChanges = undeclaredChanges;
  }

  async handle(hookCall: HookCall, runChecks: NextHandler): Promise<MiddlewareReply> {
    const { event, env } = hookCall;
    const startTimeMs = performance.now();
    // The batch has not ended, so the checks must not format anything yet.
    const next: NextHandler = event.isMidBatch ? () => Promise.resolve({}) : runChecks;
    // Loading the config waits for plugins and for a running scan, which must not delay a read-only tool.
    if (!new ConfigLoader(this.#parts.worktreeRoot).readText().includes('"rules"'))
      return this.#handleWithoutRules(event, next);
    // The checks report an invalid config.
    const resolvedConfig = await this.#parts.projectLoader.loadConfig().catch(logDiscardedError);
    if (!resolvedConfig?.config.rules.length || findUnmetCondition(resolvedConfig.config, env) !== undefined)
      return this.#handleWithoutRules(event, next);
    const call: RuleHookCall = {
      ...hookCall,
      resolvedConfig,
      invokeRules: (invocations) => runRules(this.#parts, invocations, hookCall, startTimeMs),
    };
    const on = RULE_EVENT_BY_TYPE[event.type];
    if (on) return this.#handleNonToolEvent(on, call, next);
    return event.type === "before-tool" ? this.#handlePreTool(call, next) : this.#handlePostTool(call, next);
  }

  /** Discards the changes of the ended tool calls, so that a rule that is added later does not run on them. */
  async #handleWithoutRules(event: HookCall["event"], next: NextHandler): Promise<MiddlewareReply> {
    const reply = await next();
    if (event.type !== "before-tool" && !event.isMidBatch) this.#undeclaredChanges.takeFiles(event);
    return reply;
  }

  async #handlePreTool(
    { resolvedConfig, event, invokeRules }: RuleHookCall,
    next: NextHandler,
  ): Promise<MiddlewareReply> {
    const lastResult = (
      await invokeRules(
        selectToolInvocations(
          resolvedConfig,
          "PreToolUse",
          event,
          filterCallsByWorktree(resolvedConfig.worktreeRoot, event),
        ),
      )
    ).at(-1);
    if (lastResult && lastResult.verdict !== "passed") {
      const text = formatDenial(resolvedConfig.worktreeRoot, lastResult);
      // A rule that cannot run denies every call, and only the user can fix that.
      return {
        permission: "deny",
        denied: { rule: lastResult.label },
        toAgent: text,
        toUser: lastResult.verdict === "unverified" ? text : undefined,
      };
    }
    const reply = await next();
    this.#undeclaredChanges.discardUnattributedFiles();
    return reply;
  }

  async #handlePostTool(
    { resolvedConfig, event, invokeRules }: RuleHookCall,
    next: NextHandler,
  ): Promise<MiddlewareReply> {
    const { worktreeRoot, config } = resolvedConfig;
    const reply = await next();
    const outputs = config.rules.map((rule) => resolveOutputPath(worktreeRoot, rule));
    const changed = event.isMidBatch ? [] : this.#undeclaredChanges.takeFiles(event);
    const undeclaredFiles = changed.filter((file) => !outputs.includes(file));
    if (!config.rules.some(({ on }) => on.startsWith("Post"))) return reply;

    const calls = filterCallsByWorktree(worktreeRoot, event).filter((call) =>
      this.#stateStore.recordCallOnce(event, call),
    );
    const failed = calls.filter(({ outcome }) => outcome === "failed");
    const succeeded = calls.filter(({ outcome }) => outcome === undefined);
    const invocations = selectToolInvocations(
      resolvedConfig,
      "PostToolUse",
      event,
      succeeded,
      undeclaredFiles,
    );
    if (invocations.length > 0) await this.#waitForFormatters();
    const results = await invokeRules([
      ...selectToolInvocations(resolvedConfig, "PostToolUseFailure", event, failed),
      ...invocations,
    ]);
    return addFailuresToReply(worktreeRoot, results, reply, true);
  }

  /**
   * These rules run before the checks, so that their writes count as the user's at a prompt, and are checked at
   * stop.
   */
  async #handleNonToolEvent(
    on: Rule["on"],
    { resolvedConfig, event, invokeRules }: RuleHookCall,
    next: NextHandler,
  ): Promise<MiddlewareReply> {
    const results = await invokeRules(selectEventInvocations(resolvedConfig, on, event));
    const checksReply = await next();
    this.#undeclaredChanges.takeFiles(event);
    // At stop, any message to the agent makes it continue.
    const shouldNotifyAgent = on === "Stop" ? checksReply.sendBack === true : on !== "SessionEnd";
    const reply = addFailuresToReply(resolvedConfig.worktreeRoot, results, checksReply, shouldNotifyAgent);
    if (on === "SessionEnd" && reply.toUser !== undefined)
      this.#stateStore.saveUndeliveredReport(reply.toUser);
    if (on !== "SessionStart") return reply;
    const banners = results.filter(({ verdict }) => verdict === "passed").map(formatBanner);
    const texts = [reply.toUser, this.#stateStore.takeUndeliveredReport(), ...banners].filter(Boolean);
    return { ...reply, toUser: truncateText(texts.join("\n"), MAX_REPLY_LENGTH) || undefined };
  }

  /** The checks may have replied `pending` before the formatters finished. */
  async #waitForFormatters(): Promise<void> {
    const { checkStateStore, scheduler } = this.#parts;
    const isFormatting = (): boolean =>
      checkStateStore.checkStates.some(
        (checkState) => checkState.kind === "format" && hasDueWork(checkState),
      );
    while (!scheduler.isIdle && isFormatting()) await sleep(FORMAT_POLL_INTERVAL_MS);
  }
}

function addFailuresToReply(
  worktreeRoot: string,
  results: InvocationResult[],
  reply: MiddlewareReply,
  shouldNotifyAgent: boolean,
): MiddlewareReply {
  const failures = results.filter(({ verdict }) => verdict !== "passed");
  if (failures.length === 0) return reply;
  const { report } = reply;
  const rulesVerdict = getWorstVerdict(failures.map(({ verdict }) => verdict));
  return {
    ...reply,
    verdict: getWorstVerdict([reply.verdict ?? rulesVerdict, rulesVerdict]),
    ruleVerdict: rulesVerdict,
    toAgent: shouldNotifyAgent
      ? mergeFailuresWithChecks(worktreeRoot, failures, reply.toAgent, reply.verdict)
      : reply.toAgent,
    toUser: mergeFailuresWithChecks(worktreeRoot, failures, reply.toUser, reply.verdict),
    report: report && { ...report, verdict: getWorstVerdict([report.verdict, rulesVerdict]) },
  };
}

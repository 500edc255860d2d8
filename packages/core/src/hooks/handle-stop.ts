import { findUncoveredChanges } from "../verdict/uncovered-changes.ts";
import { computeVerdict } from "../verdict/compute-verdict.ts";
import { createReport } from "../report/create-report.ts";
import type { MiddlewareReply } from "../model/middleware.ts";
import type { HookContext } from "./hook-context.ts";
import { buildStopReply } from "./build-reply.ts";
import type { Parts } from "./workspace-parts.ts";

export type StopParts = Parts<"projectLoader" | "checkStateStore" | "toolCalls">;

/** Runs a final scan and all due checks, then blocks or allows the stop. */
export async function handleStop(
  { projectLoader, checkStateStore, toolCalls }: StopParts,
  context: HookContext,
): Promise<MiddlewareReply> {
  const { session, turn } = context;
  await context.detectChanges({ getFormatMode: () => "keep" });
  toolCalls.endCalls(context.agentId);
  turn.hasEnded = turn.firstRevision === undefined;
  if (turn.firstRevision === undefined) return {};
  const query = context.createVerdictQuery(turn.firstRevision);
  const resolvedConfig = await projectLoader.loadConfig();
  checkStateStore.retryMissingTools();
  checkStateStore.requeueChanges(findUncoveredChanges(checkStateStore.checkStates, query));
  // Wait slightly longer than `timeout`, so that a hanging check is reported as timed out. Commands that run as
  // written run sequentially, so each adds one `timeout`.
  const commandCount = checkStateStore.checkStates.filter(
    ({ check }) => resolvedConfig.checks.get(check)?.commandName !== undefined,
  ).length;
  const waitSeconds = resolvedConfig.config.timeout * (1 + commandCount) + 2;
  await checkStateStore.withDeferredRuns(() => context.runChecks(performance.now() + waitSeconds * 1000));
  // Without persisted state the blocks cannot be counted, and the stop would be blocked forever.
  const mayBlock = await context.canPersistState();
  const verdictResult = computeVerdict(checkStateStore.checkStates, query);
  // A finished subagent makes no further hook call. Its verdict is included in this one.
  if (verdictResult.verdict !== "pending")
    for (const [agentId, agentState] of session.agentStates)
      if (!toolCalls.getCalls(agentId)) agentState.firstUnreportedRevision = undefined;
  const report = createReport(verdictResult, resolvedConfig);
  const reply = verdictResult.hasUnreportedChanges ? buildStopReply(report, session, mayBlock) : {};
  turn.hasEnded = !reply.sendBack;
  return { ...reply, report };
}

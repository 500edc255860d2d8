import { statSync } from "node:fs";
import { isFile, logFallback } from "@afteredit/plugin";
import type { FileChange } from "../worktree/snapshot.ts";
import type { HookEvent } from "../model/hook-event.ts";
import { computeVerdict } from "../verdict/compute-verdict.ts";
import type { FormatMode } from "../projects/route-changes.ts";
import { createReport } from "../report/create-report.ts";
import type { WaitOptions } from "../checks/wait-for-checks.ts";
import type { MiddlewareReply } from "../model/middleware.ts";
import { type HookContext, MAX_WAIT_MS } from "./hook-context.ts";
import { buildPostToolReply } from "./build-reply.ts";
import { needsFullScan } from "./partial-scans.ts";
import type { Parts } from "./workspace-parts.ts";

export type PostToolParts = Parts<
  "isServer" | "projectLoader" | "changeDetector" | "checkStateStore" | "scheduler" | "toolCalls"
>;

// File timestamps lag behind the clock, and a tool's write takes time.
const WRITE_TOLERANCE_MS = 100;
// After a new failure, the reply waits only this fraction of `budget` for the other results. A later reply
// corrects it.
const FAIL_FAST_FRACTION = 0.1;

/** Detects the changes that the tool calls made, runs the checks, and replies with the verdict. */
export async function handlePostTool(parts: PostToolParts, context: HookContext): Promise<MiddlewareReply> {
  const { isServer, projectLoader, changeDetector, scheduler, checkStateStore, toolCalls } = parts;
  const { event } = context.hook;
  const { turn, agentId, agentState } = context;
  const startedTools = toolCalls.getCalls(agentId);
  const endedTools = {
    startedAt: startedTools?.startedAt ?? estimateStartTime(event),
    mayWriteAnywhere: event.mayWriteAnywhere,
    files: event.writes.map(({ file }) => file),
  };
  const isByShell = event.mayWriteAnywhere && turn.wasScanned;
  const getFormatMode = (
    { written, isCommitted }: FileChange,
    isFirstScan: boolean,
  ): FormatMode | undefined => {
    if (written && !isCommitted) return written === "whole" ? "rewrite" : "restore";
    // On the first scan, other uncommitted files are the user's changes, unless a command may have written them.
    if (isFirstScan && !event.mayWriteAnywhere) return undefined;
    return isByShell && !isCommitted && !isFirstScan ? "restore" : "keep";
  };
  // An unreported earlier result may have been invalidated by a change that a partial scan would miss.
  const allowPartialScan = startedTools !== undefined && !agentState.hadUnreportedResult;
  const startedAt = performance.now();
  // The calls end only after this scan: another agent's scan may detect their changes first and must attribute them.
  const { files, revision } = await context
    .detectChanges({ writes: event.writes, endedTools, allowPartialScan, getFormatMode })
    .finally(() => toolCalls.endCalls(agentId));

  const budgetMs = (await projectLoader.loadConfig()).config.budget * 1000;
  const deadline = startedAt + (isServer ? budgetMs : MAX_WAIT_MS);
  const failFast: WaitOptions["failFast"] = { timeoutMs: budgetMs * FAIL_FAST_FRACTION };
  const retryRevision =
    event.mayWriteAnywhere && revision === undefined ? checkStateStore.retryMissingTools() : undefined;
  const since = (agentState.firstUnreportedRevision ??= retryRevision);
  await context.runChecks(since === undefined ? 0 : deadline, failFast);
  // Check again if a file was overwritten during the run, because the verdict would describe stale content.
  while (
    scheduler.getAwaitedWork(context.agentFilter) !== "result" &&
    changeDetector.hasAnyFileChanged(files)
  ) {
    await context.detectChanges({ getFormatMode: () => "keep" });
    await context.runChecks(deadline, failFast);
    if (performance.now() > deadline) break;
  }
  return replyWithVerdict(parts, context, since, deadline, failFast);
}

/**
 * Reports a late result. After a read-only shell command it also resumes paused checks. It waits for them only if
 * the agent has had no reply to its changes, as when the user interrupted the tool call that made them.
 */
export async function handleReadOnlyTools(
  parts: PostToolParts,
  context: HookContext,
): Promise<MiddlewareReply> {
  const { isServer, projectLoader, scheduler } = parts;
  const { agentState } = context;
  const { firstUnreportedRevision } = agentState;
  const hasCommand = context.hook.event.calls.some(({ command }) => command !== undefined);
  if (firstUnreportedRevision !== undefined && hasCommand && scheduler.isIdle) {
    const budgetMs = agentState.hasChangesSinceReply
      ? (await projectLoader.loadConfig()).config.budget * 1000
      : 0;
    await context.runChecks(performance.now() + (isServer ? budgetMs : MAX_WAIT_MS));
  }
  return replyWithVerdict(parts, context, firstUnreportedRevision);
}

/**
 * Estimates the start time of tool calls with no pre-tool event: from the ctime of their files, or 0 if they may
 * write anywhere.
 */
function estimateStartTime({ writes, mayWriteAnywhere }: HookEvent): number {
  const times = writes.map(({ file }) => (isFile(file) ? statSync(file).ctimeMs - WRITE_TOLERANCE_MS : 0));
  return mayWriteAnywhere ? 0 : Math.min(...times);
}

/** Replies with the agent's unreported results from revision `since` on, and marks them as reported. */
async function replyWithVerdict(
  { projectLoader, changeDetector, checkStateStore, scheduler }: PostToolParts,
  context: HookContext,
  since: number | undefined,
  deadline = 0,
  failFast?: WaitOptions["failFast"],
): Promise<MiddlewareReply> {
  if (since === undefined) return {};
  const { agentState } = context;
  const resolvedConfig = await projectLoader.loadConfig();
  while (needsFullScan(checkStateStore, changeDetector.snapshot)) {
    logFallback("Full scan after a partial scan: a check reported an error.");
    const { revision } = await context.detectChanges({ getFormatMode: () => "keep" });
    if (revision !== undefined) await context.runChecks(deadline, failFast);
  }
  if (context.hook.disconnectSignal.aborted) return {};
  const verdictResult = computeVerdict(checkStateStore.checkStates, context.createVerdictQuery(since));
  const isRerunning = scheduler.getAwaitedWork(context.agentFilter) === "rerun";
  if (verdictResult.checks.some((check) => check.pending)) agentState.firstUnreportedRevision = since;
  else agentState.firstUnreportedRevision = isRerunning ? checkStateStore.data.revision + 1 : undefined;
  if (!verdictResult.hasUnreportedChanges) return {};
  const report = createReport(verdictResult, resolvedConfig);
  return { ...buildPostToolReply(report, agentState), report };
}

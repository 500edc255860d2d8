import { dirname } from "node:path";
import { BaselineRunner } from "../checks/baseline-runner.ts";
import type { HookContext, ScanOptions } from "./hook-context.ts";
import { type WarmUpParts, warmUpRunners } from "./warm-up-runners.ts";
import type { Parts } from "./workspace-parts.ts";

export type PreToolParts = WarmUpParts &
  Parts<"changeRecorder" | "checkStateStore" | "runnerClient" | "backups" | "toolCalls">;

/** Prestarts runners, cancels background checks before a shell command, and runs the baseline. */
export async function handlePreTool(parts: PreToolParts, context: HookContext): Promise<void> {
  const { toolCalls } = parts;
  const { agentState } = context;
  const { event, env, likelyWrites } = context.hook;
  const files = event.writes.map(({ file }) => file);
  const isFirstCommand = !toolCalls.mayWriteAnywhere;
  const previousTools = toolCalls.getCalls(context.agentId);
  if (!previousTools) agentState.hadUnreportedResult = agentState.firstUnreportedRevision !== undefined;
  // Changes up to now are not from this tool call. They are formatted only if a command of the same batch made
  // them.
  const isByShell = previousTools?.mayWriteAnywhere === true && context.turn.wasScanned;
  const scanOptions: ScanOptions = {
    getFormatMode: ({ isCommitted }, isFirstScan) =>
      isFirstScan ? undefined : isByShell && !isCommitted ? "restore" : "keep",
  };
  await toolCalls.startCalls(event, async () => {
    for (const file of files) await warmUpRunners(parts, dirname(file), env, file);
    // A shell command would share ports and build directories with background checks.
    if (event.mayWriteAnywhere) await context.cancelBackgroundWork();
    await waitForConflictingTeardown(parts, context);
    const hasScanned = await runBaseline(
      parts,
      context,
      [...new Set([...files, ...likelyWrites])],
      scanOptions,
    );
    if (event.mayWriteAnywhere && isFirstCommand && !hasScanned) await context.detectChanges(scanOptions);
    if (!event.mayWriteAnywhere && parts.isServer) await parts.changeRecorder.expectWrites(files);
  });
}

/** A teardown that restores a file would overwrite what the tool is about to write to it. */
async function waitForConflictingTeardown(
  { backups }: Parts<"backups">,
  context: HookContext,
): Promise<void> {
  const { writes, mayWriteAnywhere } = context.hook.event;
  const isFileReplaced = writes.some(({ file }) => backups.isChangedByActiveRun(file));
  if (isFileReplaced) await context.cancelBackgroundWork();
  if (isFileReplaced || mayWriteAnywhere) await context.waitForTeardown();
}

/** Runs the baseline for `files`. Returns whether it ended with a scan of the work tree. */
async function runBaseline(
  parts: PreToolParts,
  context: HookContext,
  files: string[],
  scanOptions: ScanOptions,
): Promise<boolean> {
  const runContext = await context.createRunContext();
  const deadline = performance.now() + runContext.resolvedConfig.config.baseline * 1000;
  const baselineRunner = new BaselineRunner(parts, runContext, context.agentFilter);
  if (
    runContext.resolvedConfig.config.baseline === 0 ||
    !(await baselineRunner.prepare(files)) ||
    !(await context.canPersistState())
  )
    return false;
  // Without this scan, the scan after the run would detect changes from long before the run.
  if (!context.turn.wasScanned) await context.detectChanges(scanOptions);
  await context.cancelBackgroundWork();
  const hasRun = await baselineRunner.run(deadline - performance.now(), context.hook.event.mayWriteAnywhere);
  await waitForConflictingTeardown(parts, context);
  if (!hasRun) return false;
  // An error is old only if no undetected change caused it.
  await context.detectChanges({
    ...scanOptions,
    allowPartialScan: !context.hook.event.mayWriteAnywhere && !baselineRunner.hasErrors,
  });
  baselineRunner.commit();
  return true;
}

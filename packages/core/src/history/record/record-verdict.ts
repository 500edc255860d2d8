import type { HookEvent } from "../../model/hook-event.ts";
import type { MiddlewareReply } from "../../model/middleware.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { getActor } from "../store/history-index.ts";

/** Records `reply` for the step that `pendingStepId` became, and for the earlier steps that await a verdict. */
export function recordVerdict(
  transaction: HistoryTransaction,
  event: HookEvent,
  reply: MiddlewareReply,
  pendingStepId: string | undefined,
): void {
  const { historyIndex, store, settings } = transaction;
  const { report, toAgent, toUser } = reply;
  const atStop = event.type === "stop";
  const pending = report?.checks.some((check) => check.pending);
  const hasText = toAgent !== undefined || toUser !== undefined;
  const verdict = report?.checks.length ? report.verdict : reply.ruleVerdict;
  const lastStep = historyIndex.counters.get("toolStep") ?? historyIndex.counters.get("step") ?? 0;
  const steps: number[] = [];
  for (const [id, awaitingStep] of historyIndex.stepsAwaitingVerdict) {
    // This verdict covers later changes, which may have fixed the failure.
    if (id !== pendingStepId && awaitingStep.failed && awaitingStep.step < lastStep) {
      historyIndex.stepsAwaitingVerdict.delete(id);
      continue;
    }
    const awaitsThisReply =
      awaitingStep.pending &&
      awaitingStep.session === event.session &&
      (atStop || awaitingStep.agent === event.agent);
    if (id !== pendingStepId && !(awaitsThisReply && report)) continue;
    // A read-only tool call gets no feedback while the checks are pending.
    if (id === pendingStepId || !pending || hasText) steps.push(awaitingStep.step);
    if (pending)
      historyIndex.stepsAwaitingVerdict.set(id, {
        ...awaitingStep,
        pending,
        failed: awaitingStep.failed === true || verdict === "failed",
      });
    else historyIndex.stepsAwaitingVerdict.delete(id);
  }
  if (!verdict && !hasText) return;

  const latest = atStop && hasText ? store.readStep(lastStep) : undefined;
  const lastSessionSteps = latest?.session === event.session ? [latest.step] : [];
  const time = new Date().toISOString();
  for (const number of new Set([...steps, ...lastSessionSteps])) {
    const step = store.readStep(number);
    if (!step) continue;
    if (settings.checkpoints)
      store.appendReply(number, {
        time,
        ...(atStop && { atStop }),
        verdict: reply.verdict,
        report,
        toAgent,
        toUser,
      });
    if (verdict && steps.includes(number)) store.setVerdict(step, verdict);
  }
  if (!verdict || (steps.length === 0 && !hasText && !atStop)) return;
  transaction.queueLogEntry({
    type: "verdict",
    ...getActor(event),
    steps,
    verdict,
    checks: report?.checks.map(({ id, root, verdict, reason }) => ({ id, root, verdict, reason })) ?? [],
    ...(atStop && { atStop }),
    ...(reply.sendBack && { sentBack: true }),
  });
}

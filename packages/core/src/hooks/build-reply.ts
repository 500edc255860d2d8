// Decides whether a report is sent, and whether to the agent or the user.
import { COMMAND_CHECK_PREFIX } from "../config/check-settings.ts";
import type { HookReply } from "../model/hook-event.ts";
import type { Report } from "../model/report.ts";
import { type CheckFinding, listFailures, getFailureKey, listOldErrors } from "../report/failures.ts";
import { formatAgentReply } from "../report/agent-reply.ts";
import { formatUserSummary } from "../report/user-summary.ts";
import type { AgentState, Session } from "./session-store.ts";
import { STOP_GATE_ID } from "./prompt-commands.ts";

const MAX_STOP_BLOCKS = 2;

/** If the agent changed nothing since its last reply, it receives only a final verdict or a new failure. */
export function buildPostToolReply(report: Report, agentState: AgentState): HookReply {
  const isPending = report.checks.some((check) => check.pending);
  const { text, explainedKeys, reportedFailures } = formatAgentReply(report, agentState);
  if (
    !agentState.hasChangesSinceReply &&
    isPending &&
    reportedFailures.every((failure) => agentState.reportedFailures.includes(failure))
  )
    return {};
  const isRepeat =
    explainedKeys.length > 0 && explainedKeys.every((key) => agentState.explainedKeys.includes(key));
  Object.assign(agentState, { explainedKeys, reportedFailures, hasChangesSinceReply: false });
  return isRepeat && isDisabled(report) ? {} : { verdict: report.verdict, toAgent: text };
}

/**
 * Blocks the stop only for failures, only in a turn that could write files, and at most `MAX_STOP_BLOCKS` times. A
 * command failure of unknown age probably predates the conversation, so it blocks only once in it.
 */
export function buildStopReply(
  report: Report,
  { turn, disabledIds, reportedOldErrors, blockedCommandFailures }: Session,
  mayBlock: boolean,
): HookReply {
  const failures = listFailures(report);
  const failureKeys = failures.map(getFailureKey).sort().join();
  const commandKeys = failures
    .filter(isUnknownCommandFailure)
    .map((failure) => `${failure.check.root} ${getFailureKey(failure)}`);
  const hasBlockingFailure =
    failures.length > commandKeys.length || commandKeys.some((key) => !blockedCommandFailures.has(key));
  const hasBlocksLeft =
    turn.blockedFailures.length < MAX_STOP_BLOCKS && !turn.blockedFailures.includes(failureKeys);
  if (hasBlockingFailure && mayBlock && !disabledIds.has(STOP_GATE_ID) && !turn.isReadOnly && hasBlocksLeft) {
    turn.blockedFailures.push(failureKeys);
    for (const key of commandKeys) blockedCommandFailures.add(key);
    return { verdict: report.verdict, toAgent: formatAgentReply(report).text, sendBack: true };
  }
  if (isDisabled(report)) return {};
  // Do not tell the user about files that were never formatted. List old failures only if one has not been
  // reported yet.
  const oldErrors = listOldErrors(report).filter(({ check }) => check.kind !== "format");
  const hasUnreportedOldError = oldErrors.some(
    (checkFinding) => !reportedOldErrors.has(getFailureKey(checkFinding)),
  );
  for (const checkFinding of oldErrors) reportedOldErrors.add(getFailureKey(checkFinding));
  const toUser = formatUserSummary(report, hasUnreportedOldError ? oldErrors : []);
  return toUser === undefined ? {} : { verdict: report.verdict, toUser };
}

function isUnknownCommandFailure({ check, finding }: CheckFinding): boolean {
  return check.id.startsWith(COMMAND_CHECK_PREFIX) && finding.age === "unknown";
}

function isDisabled({ checks }: Report): boolean {
  return checks.every(({ reason }) => reason === "disabled");
}

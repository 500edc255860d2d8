// Attributes changes to agents. No hook payload names the author, so it is inferred from the running tool calls.
import type { ChangeAuthor } from "./change-author.ts";
import type { FileChange } from "./snapshot.ts";
import type { RunningTools } from "./tool-call-registry.ts";

export interface AttributedChange extends FileChange {
  author: ChangeAuthor;
}

/** The rule of attribution: the calls that name a file changed it, or else those that may write anywhere. */
export function selectAuthorCalls<Call extends { mayWriteAnywhere: boolean }>(
  calls: Call[],
  namesFile: (call: Call) => boolean,
): Call[] {
  const namingCalls = calls.filter(namesFile);
  return namingCalls.length > 0 ? namingCalls : calls.filter(({ mayWriteAnywhere }) => mayWriteAnywhere);
}

/**
 * A change that no call can have made is attributed to `callerId`, as uncertain. `runningTools` includes the tool
 * calls of the caller's event. `wasScanned` is true if the work tree was scanned before they started.
 */
export function attributeChanges(
  changes: FileChange[],
  callerId: string,
  runningTools: Map<string, RunningTools>,
  wasScanned: boolean,
): AttributedChange[] {
  const calls = [...runningTools].map(([agentId, tools]) => ({ ...tools, agentId }));
  const concurrentAgentIds = calls.flatMap(({ agentId, mayWriteAnywhere }) =>
    mayWriteAnywhere ? agentId : [],
  );
  const findAuthor = ({ file, written, isFromHeadChange }: FileChange): ChangeAuthor => {
    const namesFile = ({ agentId, files }: (typeof calls)[number]): boolean =>
      files.includes(file) || (written !== undefined && agentId === callerId);
    const authorCalls = selectAuthorCalls(calls, namesFile);
    if (authorCalls.length === 0)
      return {
        agentIds: [callerId],
        earliestTime: runningTools.get(callerId)?.startedAt ?? Date.now(),
        isAttributionCertain: false,
      };
    return {
      agentIds: authorCalls.map(({ agentId }) => agentId),
      concurrentAgentIds: [...concurrentAgentIds],
      earliestTime: Math.min(...authorCalls.map(({ startedAt }) => startedAt)),
      isAttributionCertain: authorCalls.some(namesFile) || (wasScanned && !isFromHeadChange),
    };
  };
  return changes.map((change) => ({ ...change, author: findAuthor(change) }));
}

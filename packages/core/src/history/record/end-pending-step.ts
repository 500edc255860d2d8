// Separates the changes of tool calls that are known to have run from those that may be the user's.
import { randomUUID } from "node:crypto";
import { computeObjectId } from "../../system/git-object.ts";
import { computeProposedText } from "../../worktree/proposed-text.ts";
import type { HookEvent } from "../../model/hook-event.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { type PendingChange, type PendingStep, getActorKey } from "../store/history-index.ts";
import { isSaved } from "../store/step.ts";

/** The files that the tools of the pre-tool `event` name, each with the blob id that it will have, if that is known. */
export function listStatedWrites(
  { toTreePath }: HistoryTransaction,
  { writes, calls }: HookEvent,
): NonNullable<PendingStep["statedWrites"]> {
  const otherFiles = calls.flatMap(({ changes = [] }) => changes.map((file) => ({ file })));
  return [...writes, ...otherFiles].flatMap((write) => {
    const [path, text] = [toTreePath(write.file), computeProposedText(write)];
    return path === undefined
      ? []
      : { path, blob: text === undefined ? undefined : computeObjectId(Buffer.from(text)) };
  });
}

/**
 * Moves `pendingStep` from `running` to `ended`, and returns the changes that its tools certainly made.
 * `completion` is the post-tool call, if there was one. A call that was declined or interrupted has no known end,
 * so the changes that only it accounts for become a separate pending step, which is marked `interrupted`.
 */
export function endPendingStep(
  transaction: HistoryTransaction,
  pendingStep: PendingStep,
  completion?: { id: string; event: HookEvent },
): PendingChange[] {
  const { running, ended } = transaction.historyIndex;
  const isConfirmed = createConfirmationTest(transaction, pendingStep, completion?.event);
  const confirmed = pendingStep.changes.filter(isConfirmed);
  const unconfirmed = pendingStep.changes.filter((change) => !isConfirmed(change));
  const result = { ...pendingStep, moveSources: undefined, endedAt: Date.now() };
  running.delete(getActorKey(pendingStep));
  if (confirmed.length > 0) ended.set(completion?.id ?? randomUUID(), { ...result, changes: confirmed });
  if (unconfirmed.length > 0) ended.set(randomUUID(), { ...result, changes: unconfirmed, interrupted: true });
  return confirmed;
}

function createConfirmationTest(
  { toTreePath }: HistoryTransaction,
  { statedWrites = [] }: PendingStep,
  event?: HookEvent,
): (change: PendingChange) => boolean {
  const isProposed = ({ path, after }: PendingChange): boolean =>
    statedWrites.some((write) => write.path === path && isSaved(after) && after.blob === write.blob);
  if (!event) return isProposed;
  const commands = event.calls.filter((call) => call.mayWriteAnywhere ?? call.command !== undefined);
  const areCommandsDenied = commands.length > 0 && commands.every(({ outcome }) => outcome === "denied");
  if (event.mayWriteAnywhere && !areCommandsDenied) return () => true;

  const listWrites = (isDenied: boolean): (string | undefined)[] =>
    event.calls.flatMap(({ outcome, writes }) =>
      (outcome === "denied") === isDenied ? writes.map(toTreePath) : [],
    );
  // `statedWrites` also has the files of parallel calls, whose own events follow.
  const paths = new Set([
    ...statedWrites.map(({ path }) => path),
    ...event.writes.map(({ file }) => toTreePath(file)),
  ]);
  for (const path of listWrites(true)) paths.delete(path);
  for (const path of listWrites(false)) paths.add(path);
  return (change) => paths.has(change.path) || isProposed(change);
}

// The state of `EditBatcher`. Without a server each hook call is a separate process, so the state is kept on disk
// until the turn ends.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { HookEvent } from "../../model/hook-event.ts";
import { createBinaryFormat, StateStore } from "../../system/state-store.ts";

export interface Batch {
  /** The file of each edit that has had a pre-tool event but no post-tool event. */
  pendingFiles: string[];
  /** A tool call of the batch has ended, so the next pre-tool event starts a new batch. */
  hasEnded?: boolean;
  eventId?: string;
  /** The merged post-tool events that wait for a later edit of the same file. */
  bufferedEvent?: HookEvent;
}

export interface BatchState {
  /** By agent id. */
  batches: Map<string, Batch>;
  /** By file edited in this turn: the content after the agent's edits alone, and after formatting. */
  versions: Map<string, { raw: string; formatted: string } | undefined>;
  /** By file whose formatting was reverted for an edit: the formatted content. */
  revertedContents: Map<string, string>;
}

const STATE_FILE = "batches-3.bin";

export function createBatchState(): BatchState {
  return { batches: new Map(), versions: new Map(), revertedContents: new Map() };
}

export async function runWithPersistedState<T>(
  stateDirectory: string,
  state: BatchState,
  action: () => Promise<T>,
): Promise<T> {
  const store = new StateStore(join(stateDirectory, STATE_FILE), createBinaryFormat<BatchState>());
  const savedState = store.load() ?? createBatchState();
  Object.assign(state, structuredClone(savedState));
  const result = await action();
  // `command` and `error` must never be persisted.
  for (const { bufferedEvent } of state.batches.values())
    if (bufferedEvent)
      bufferedEvent.calls = bufferedEvent.calls.map((call) => ({
        ...call,
        command: undefined,
        error: undefined,
      }));
  // If saving fails, the next scan still detects the edits.
  if (isDeepStrictEqual(state, createBatchState())) store.delete();
  else if (!isDeepStrictEqual(state, savedState)) store.save(state);
  return result;
}

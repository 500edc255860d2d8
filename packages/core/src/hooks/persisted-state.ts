import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { logFallback, readDirectoryNames } from "@afteredit/plugin";
import { createBinaryFormat, StateStore } from "../system/state-store.ts";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import type { Snapshot } from "../worktree/snapshot.ts";
import { deleteUnmaskedCaches } from "../guard/unmasked-caches.ts";
import type { Session } from "./session-store.ts";
import type { CheckStateData } from "../checks/state/check-state.ts";
import type { RunningTools } from "../worktree/tool-call-registry.ts";

/** Saved in one file, so that no change can be in `snapshot` but missing from `checkStates`. */
export interface PersistedState {
  checkStates?: CheckStateData;
  snapshot?: Snapshot;
  sessions?: Map<string, Session>;
  toolCalls?: Map<string, RunningTools>;
}

// The file is a cache. When its structure changes, increment the number so that the old file is ignored.
const STATE_FILE = "check-state-5.bin";
const TEMPORARY_FILE_TTL_MS = 60_000;

/** Returns an empty state if the file is missing or corrupt. The next scan then compares with the last commit. */
export function loadPersistedState(stateDirectory: string): PersistedState {
  tryOrUndefined(() => deleteAbandonedTemporaryFiles(stateDirectory));
  deleteUnmaskedCaches(stateDirectory);
  const state = createStore(stateDirectory).load();
  if (!state) logFallback(`${STATE_FILE} is missing or corrupt, so the check state starts empty`);
  return state ?? {};
}

/** Returns whether the state was saved. If not, the older file that remains only causes rechecks. */
export function savePersistedState(stateDirectory: string, state: PersistedState): boolean {
  return createStore(stateDirectory).save(state);
}

function createStore(stateDirectory: string): StateStore<PersistedState> {
  return new StateStore(join(stateDirectory, STATE_FILE), createBinaryFormat());
}

/** Deletes the temporary files of processes that were killed while saving. */
function deleteAbandonedTemporaryFiles(stateDirectory: string): void {
  for (const name of readDirectoryNames(stateDirectory).filter((item) =>
    /^check-state-\d+\.bin\.\d+$/.test(item),
  )) {
    const temporaryFile = join(stateDirectory, name);
    if (Date.now() - statSync(temporaryFile).mtimeMs > TEMPORARY_FILE_TTL_MS) rmSync(temporaryFile);
  }
}

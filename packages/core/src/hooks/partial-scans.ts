// A partial scan misses changes by the user or a background process. That cannot cause a false pass, because
// checks read from disk, but it can cause a failure, so errors are reported only after a full scan.
import type { Snapshot } from "../worktree/snapshot.ts";
import type { CheckStateStore } from "../checks/state/check-state-store.ts";

/** Whether an error has appeared since the last full scan. */
export function needsFullScan(checkStateStore: CheckStateStore, snapshot: Snapshot | undefined): boolean {
  const since = snapshot?.firstPartialScanTimeMs;
  return (
    since !== undefined &&
    checkStateStore.checkStates.some(({ baselines }) =>
      [...baselines.values()].some(({ findings }) => findings.some(({ seenAt }) => seenAt >= since)),
    )
  );
}

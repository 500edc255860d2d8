import { spawnSync } from "node:child_process";
import { tryOrUndefined } from "./try-or-undefined.ts";
import { getProcessTree, listProcesses } from "./process-table.ts";

// A process may fork between the listing and the signal.
const MAX_KILL_PASSES = 5;

/**
 * Kills `pid` and its descendants, regardless of their process group. Except on Windows, it also kills every
 * process that has `processTag` in its environment, which includes orphans, and never kills the calling process.
 */
export function killProcessTree(pid: number | undefined, processTag: string): void {
  if (process.platform === "win32") {
    if (pid !== undefined) spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"], { windowsHide: true });
    return;
  }
  for (let pass = 0; pass < MAX_KILL_PASSES; pass++) {
    const processesToKill = [...getProcessTree(listProcesses([processTag]), pid, processTag)].filter(
      (candidate) => candidate.pid !== process.pid,
    );
    if (processesToKill.length === 0) return;
    for (const processInfo of processesToKill) tryOrUndefined(() => process.kill(processInfo.pid, "SIGKILL"));
  }
}

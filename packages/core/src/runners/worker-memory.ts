import { totalmem } from "node:os";
import { logDiscardedError } from "@afteredit/plugin";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import { ConfigLoader } from "../config/config-loader.ts";
import { getProcessTree, listProcessesAsync } from "../system/process-table.ts";
import type { RunnerSupervisor } from "./supervisor.ts";

const MB = 1024 ** 2;
const DEFAULT_LIMIT_BYTES = 4096 * MB;

/**
 * Returns `workerMemory` from the current config in bytes, or the default if it is unset or the config is invalid.
 */
export function readMemoryLimit(worktreeRoot: string): number {
  const megabytes = tryOrUndefined(() => new ConfigLoader(worktreeRoot).load().workerMemory);
  if (megabytes !== undefined) return megabytes * MB;
  // `constrainedMemory` is the limit of a container, or 0.
  const machineBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.min(DEFAULT_LIMIT_BYTES, Math.floor(machineBytes / 2));
}

/**
 * Returns, by process tag, the resident set size in bytes of each worker and its descendants. Where processes
 * cannot be listed, as on Windows or in a container, this is the size that the worker last reported.
 */
export async function measureWorkerMemory(supervisors: RunnerSupervisor[]): Promise<Map<string, number>> {
  const workers = supervisors.map(({ processTag, executor }) => ({
    processTag,
    pid: executor?.pid,
    reportedBytes: executor?.memoryBytes ?? 0,
  }));
  const canList = process.platform !== "win32" && workers.length > 0;
  const processes = canList
    ? await listProcessesAsync(workers.map(({ processTag }) => processTag)).catch((error: unknown) => {
        logDiscardedError(error);
        return [];
      })
    : [];
  return new Map(
    workers.map(({ processTag, pid, reportedBytes }) => {
      const measuredBytes = [...getProcessTree(processes, pid, processTag)].reduce(
        (sum, { memoryBytes }) => sum + memoryBytes,
        0,
      );
      return [processTag, Math.max(measuredBytes, reportedBytes)];
    }),
  );
}

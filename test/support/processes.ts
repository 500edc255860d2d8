import { existsSync, readFileSync } from "node:fs";
import { vi } from "vitest";

/** A zombie counts as not running, because a container may have no init process to reap it. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Resolves with the first truthy result of `condition`. The timeout only ends a hung test. */
export const waitUntil = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 25 });

export const readStatus = async (scratch, options?) =>
  JSON.parse((await scratch.afteredit(["status", "--json"], options)).stdout);

// Kills the descendants of this process if it gets SIGKILL. Otherwise a hanging test would run forever.
import { spawn } from "node:child_process";
import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { logDiscardedError } from "@afteredit/plugin";
import { listProcesses } from "./process-table.ts";
import { killProcessTree } from "./kill-process-tree.ts";

export const REAP_FLAG = "--reap";

const POLL_INTERVAL_MS = 200;
const REAPER_SCRIPT = 'last=[]; while read -r line; do last=$line; done; exec "$@" "$last"';

const reaperInputs = new Set<Writable>();
/** The child processes that may be running a teardown, with the time that the reaper gives each to exit. */
const timeoutMsByPid = new Map<number, number>();

/**
 * Starts a shell that waits on a pipe, which closes when this process dies. The shell then runs `workerEntry` to
 * kill every process that has `processTag`. Returns a function that stops the shell. Windows kills child processes
 * itself.
 */
export function startReaper(workerEntry: string, processTag: string): () => void {
  if (process.platform === "win32") return () => undefined;
  const script = ["-c", REAPER_SCRIPT, "afteredit-reaper"];
  const child = spawn("/bin/sh", [...script, process.execPath, workerEntry, REAP_FLAG, processTag], {
    cwd: "/",
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  child.on("error", logDiscardedError).unref();
  const input = child.stdin.on("error", logDiscardedError);
  reaperInputs.add(input);
  return () => {
    reaperInputs.delete(input);
    child.kill("SIGKILL");
  };
}

/** Makes the reaper wait up to `timeoutMs` for the child process `pid` to exit. Returns the function that revokes this. */
export function deferReaping(pid: number | undefined, timeoutMs: number): () => void {
  if (pid === undefined) return () => undefined;
  const sendList = (): void => {
    for (const input of reaperInputs) input.write(`${JSON.stringify([...timeoutMsByPid])}\n`);
  };
  timeoutMsByPid.set(pid, timeoutMs);
  sendList();
  return () => {
    if (timeoutMsByPid.delete(pid)) sendList();
  };
}

/** Runs in the reaper. `deferredList` is the last line that `deferReaping` sent. */
export async function reapProcesses(processTag: string, deferredList: string): Promise<void> {
  const timeouts = new Map(JSON.parse(deferredList) as [number, number][]);
  const isAnyDeferred = (): boolean =>
    listProcesses([processTag]).some(
      (candidate) =>
        candidate.processTag === processTag && performance.now() < (timeouts.get(candidate.pid) ?? 0),
    );
  while (isAnyDeferred()) await sleep(POLL_INTERVAL_MS);
  killProcessTree(undefined, processTag);
}

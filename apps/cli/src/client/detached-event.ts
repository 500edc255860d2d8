// A host allows a session-end hook 1.5 s and then kills it with its descendants. Teardown can take longer.
import type { HookEvent } from "@afteredit/core";
import { getDistPath } from "../installation.ts";
import { executeJob } from "./connection.ts";

export const DETACHED_FLAG = "--outlive-host";
const WAIT_DEADLINE_MS = 1000;

/**
 * Passes `event` to a process that is not a descendant of the hook, and waits until that process exits or this
 * process has run for `WAIT_DEADLINE_MS`.
 */
export async function spawnDetachedHandler(worktreeRoot: string, event: HookEvent): Promise<void> {
  const { spawn } = await import("node:child_process");
  const command = [
    process.execPath,
    getDistPath("afteredit.cjs"),
    "hook",
    DETACHED_FLAG,
    worktreeRoot,
    JSON.stringify(event),
  ];
  const [program = "", ...args] =
    process.platform === "win32" ? command : ["/bin/sh", "-c", '"$@" &', "sh", ...command];
  const child = spawn(program, args, {
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
    windowsHide: true,
  });
  child.unref();
  await new Promise((resolve, reject) => {
    setTimeout(resolve, Math.max(0, WAIT_DEADLINE_MS - performance.now())).unref();
    child.on("error", reject).stdout.on("close", resolve).resume();
  });
  child.stdout.destroy();
}

export async function handleDetachedEvent([worktreeRoot = "", event = ""]: string[]): Promise<void> {
  await executeJob(worktreeRoot, { job: "event", event: JSON.parse(event) as HookEvent });
}

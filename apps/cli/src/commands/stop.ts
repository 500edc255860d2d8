import { logDiscardedError } from "@afteredit/plugin/debug";
import { sendJobToServer } from "../client/connection.ts";
import { printLines } from "./print.ts";

export async function runStopCommand(worktreeRoot: string): Promise<void> {
  const stopResult = await sendJobToServer(worktreeRoot, { job: "stop" });
  if (stopResult) await waitForExit(stopResult.pid);
  printLines(
    ...(stopResult?.notices ?? []),
    stopResult ? "Stopped the server and its workers." : "No server is running.",
  );
}

/**
 * The server responds just before it exits. The wait has a timeout, because the process may remain an unreaped
 * zombie.
 */
async function waitForExit(pid: number): Promise<void> {
  for (let elapsedMs = 0; elapsedMs < 300; elapsedMs += 10) {
    try {
      process.kill(pid, 0);
    } catch (error) {
      logDiscardedError(error);
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

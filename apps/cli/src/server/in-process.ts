import { Console } from "node:console";
import { accessSync, constants, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { logDiscardedError } from "@afteredit/plugin/debug";
import type { RunningChecks } from "@afteredit/core";
import { getStateDirectory } from "@afteredit/core/paths";
import type { JobResponse, JobRequest } from "../protocol.ts";
import { JobService } from "./service.ts";

/** Handles `request` without a server: tools start cold, and no process keeps running afterwards. */
export async function handleRequestInProcess(
  request: JobRequest,
  abortSignal = new AbortController().signal,
  onProgress?: (runningChecks: RunningChecks) => void,
): Promise<JobResponse> {
  // Redirect the console to stderr: a plugin's log output would corrupt the JSON on stdout.
  globalThis.console = new Console(process.stderr);
  const stateDirectory = getStateDirectory(request.tree);
  const cacheDirectory = isWritable(stateDirectory) ? undefined : mkdtempSync(join(tmpdir(), "afteredit-"));
  const service = new JobService({
    worktreeRoot: request.tree,
    stateDirectory,
    cacheDirectory,
    isServer: false,
  });
  // On abort a server lets a compiler finish, to speed up its next run. Here there is no next run, so kill the
  // tools.
  const killTools = (): void => void service.workspace.pool.close();
  abortSignal.addEventListener("abort", killTools);
  try {
    return await service.handleRequest(request, abortSignal, onProgress);
  } finally {
    abortSignal.removeEventListener("abort", killTools);
    await service.close();
    if (cacheDirectory !== undefined) rmSync(cacheDirectory, { recursive: true, force: true });
  }
}

function isWritable(directory: string): boolean {
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    accessSync(directory, constants.W_OK);
    return true;
  } catch (error) {
    logDiscardedError(error);
    return false;
  }
}

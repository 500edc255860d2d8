import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { getStateDirectory } from "@afteredit/core/paths";
import { DEBUG_FILE_VARIABLE } from "@afteredit/plugin/debug";

/**
 * If `AFTEREDIT_DEBUG` is 1, directs the debug log to the state directory of `worktreeRoot`. The server and the workers
 * receive its path with the caller's environment.
 */
export function enableDebugLog(worktreeRoot: string): void {
  if (process.env.AFTEREDIT_DEBUG !== "1") return;
  const stateDirectory = getStateDirectory(worktreeRoot);
  mkdirSync(stateDirectory, { recursive: true, mode: 0o700 });
  process.env[DEBUG_FILE_VARIABLE] = join(stateDirectory, "debug.log");
}

import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type * as z from "zod";
import { createJsonFormat, StateStore } from "../system/state-store.ts";
import { ConfigLoader } from "../config/config-loader.ts";
import { resolveRealPath } from "../system/paths.ts";
import { historySchema } from "../config/schemas/history.ts";
import type { WorkspacePaths } from "../model/workspace-paths.ts";

export interface HistorySettings extends z.output<typeof historySchema> {
  /** The path of the audit log. Also set while the log is disabled. */
  logFile: string;
  /** Checkpoints, the audit log or `commit.onStop` is enabled, so steps must be recorded. */
  isRecording: boolean;
}

/**
 * Reads the `history` section of the config and caches it in the state directory. While that section is invalid,
 * returns the cached settings. Errors in other sections have no effect.
 */
export function loadHistorySettings({ worktreeRoot, stateDirectory }: WorkspacePaths): HistorySettings {
  const loader = new ConfigLoader(worktreeRoot);
  const cache = new StateStore(
    join(stateDirectory, "history-settings.json"),
    createJsonFormat(historySchema),
  );
  const cached = cache.load() ?? historySchema.parse({});
  const history = loader.loadSection("history") ?? cached;
  if (!isDeepStrictEqual(history, cached)) cache.save(history);
  const { log, checkpoints } = history;
  const commitsOnStop = loader.loadSection("commit")?.onStop ?? false;
  const logFile =
    typeof log === "string"
      ? resolveRealPath(log.startsWith("~/") ? join(homedir(), log.slice(2)) : resolve(worktreeRoot, log))
      : join(stateDirectory, "audit.jsonl");
  return { ...history, logFile, isRecording: checkpoints || log !== false || commitsOnStop };
}

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@afteredit/plugin";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import type { HookEvent } from "../model/hook-event.ts";
import { parseJsonLines } from "../system/json-lines.ts";
import type { WorkspacePaths } from "../model/workspace-paths.ts";

export interface LastHook {
  time: string;
  host: string;
  type: HookEvent["type"];
}

const LAST_HOOK_FILE = "last-hook.json";

export function recordLastHook({ stateDirectory }: WorkspacePaths, { host, type }: HookEvent): void {
  const record: LastHook = { time: new Date().toISOString(), host, type };
  tryOrUndefined(() => {
    mkdirSync(stateDirectory, { recursive: true, mode: 0o700 });
    writeFileSync(join(stateDirectory, LAST_HOOK_FILE), JSON.stringify(record), { mode: 0o600 });
  });
}

/** Returns the last hook call for this work tree. It is recorded even if history is disabled. */
export function readLastHook({ stateDirectory }: WorkspacePaths): LastHook | undefined {
  return parseJsonLines<LastHook>(readText(join(stateDirectory, LAST_HOOK_FILE)))[0];
}

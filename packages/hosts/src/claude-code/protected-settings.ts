import { homedir } from "node:os";
import { join } from "node:path";
import type { HookEvent } from "@afteredit/core";

/** Returns the settings files and keys through which an agent could disable the hooks. */
export function listProtectedSettings(): HookEvent["settings"] {
  const { CLAUDE_CONFIG_DIR, CLAUDE_PROJECT_DIR } = process.env;
  // In a linked worktree, the settings of the main checkout apply.
  const directories = [".claude", ...(CLAUDE_PROJECT_DIR ? [join(CLAUDE_PROJECT_DIR, ".claude")] : [])];
  return [
    ...directories.flatMap((directory) => [
      join(directory, "settings.json"),
      join(directory, "settings.local.json"),
    ]),
    join(CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json"),
  ].map((path) => ({ path, keys: ["hooks", "disableAllHooks", "env"] }));
}

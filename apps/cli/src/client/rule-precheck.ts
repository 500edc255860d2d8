import { readFileSync } from "node:fs";
import { join } from "node:path";
import { logDiscardedError } from "@afteredit/plugin/debug";
import { CONFIG_FILE } from "@afteredit/core/paths";

/**
 * Returns whether the config may contain a rule for an event whose name starts with `eventPrefix`. Uses a
 * substring search, because parsing the config would slow down every hook call.
 */
export function mayHaveRule(worktreeRoot: string, eventPrefix: "PostToolUse" | "SessionEnd"): boolean {
  try {
    // Removing NUL bytes makes the search work on UTF-16 files too.
    return readFileSync(join(worktreeRoot, CONFIG_FILE), "utf8")
      .replaceAll("\0", "")
      .includes(`"${eventPrefix}`);
  } catch (error) {
    logDiscardedError(error);
    return false;
  }
}

import type { HookEvent, HookReply } from "@afteredit/core";

// Analyzing a command line takes over 30 times its size in memory, and no shell accepts a command line this long.
const MAX_COMMAND_CHARACTERS = 2 * 1024 * 1024;

/** Returns a denial if a tool call's command is too long to analyze. Allowing the call would bypass the guard. */
export function denyOversizedCommand({ type, calls }: HookEvent): HookReply | undefined {
  const isTooLong = calls.some(({ command = "" }) => command.length > MAX_COMMAND_CHARACTERS);
  if (type !== "before-tool" || !isTooLong) return undefined;
  return {
    permission: "deny",
    toAgent: "afteredit: denied. The command is longer than 2 MB. Write the text with a file tool instead.",
  };
}

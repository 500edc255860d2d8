// The shell command line in a host's hook settings. It always exits with 0: some hosts deny a tool call on any
// other code.
import type { LaunchConfig } from "../host-adapter.ts";

export const NOT_INSTALLED_MESSAGE = "afteredit is not installed, so edits are not checked.";
export const CRASH_MESSAGE = "afteredit could not run, so edits are not checked. Try: afteredit doctor";

const LAUNCHER_PREFIX = "afteredit=node_modules/.bin/afteredit;";

/**
 * `createReply` returns the hook output that shows `message` to the user. A missing afteredit is reported only if
 * `reportsMissing`.
 */
export function createLauncherCommand(
  host: string,
  launch: LaunchConfig,
  { createReply, reportsMissing }: { createReply: (message?: string) => object; reportsMissing: boolean },
): string {
  const formatEcho = (message?: string): string =>
    `echo ${quoteShellArgument(JSON.stringify(createReply(message)))}`;
  const formatHookCommand = (command: string): string =>
    `${command} hook --host ${host} || ${formatEcho(CRASH_MESSAGE)}`;
  const absoluteCommand = launch.portable
    ? undefined
    : [launch.command, ...launch.args].map(quoteShellArgument).join(" ");
  return [
    LAUNCHER_PREFIX,
    // The agent may have been started in a subdirectory.
    '[ -x "$afteredit" ] || afteredit="$(git rev-parse --show-cdup 2>/dev/null)$afteredit";',
    '[ -x "$afteredit" ] || afteredit=afteredit;',
    `if command -v "$afteredit" >/dev/null; then ${formatHookCommand('"$afteredit"')};`,
    `else ${absoluteCommand ? formatHookCommand(absoluteCommand) : formatEcho(reportsMissing ? NOT_INSTALLED_MESSAGE : undefined)}; fi`,
  ].join(" ");
}

export function isLauncherCommand(command: unknown): boolean {
  return typeof command === "string" && command.replace(/^sh -c '/, "").startsWith(LAUNCHER_PREFIX);
}

export function quoteShellArgument(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

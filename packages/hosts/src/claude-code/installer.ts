import { asArray, asString } from "../json-values.ts";
import type { LaunchConfig, HookInstaller } from "../host-adapter.ts";
import { CRASH_MESSAGE, NOT_INSTALLED_MESSAGE, quoteShellArgument } from "../shared/launcher.ts";
import { createGroupLocator } from "../shared/locate-entries.ts";

const SHARED_SETTINGS_FILE = ".claude/settings.json";
const LOCAL_SETTINGS_FILE = ".claude/settings.local.json";

const MATCHERS: Record<string, string | undefined> = {
  SessionStart: undefined,
  UserPromptSubmit: undefined,
  PreToolUse: undefined,
  // Formatting after each single tool would break the batch's later edits of the same file.
  PostToolBatch: undefined,
  // A batch payload has no field that marks a failed call.
  PostToolUseFailure: undefined,
  Stop: undefined,
  SessionEnd: undefined,
};

const LAUNCHER_PREFIX =
  'afteredit="$CLAUDE_PROJECT_DIR/node_modules/.bin/afteredit"; [ -x "$afteredit" ] || afteredit=afteredit; ' +
  'command -v "$afteredit" >/dev/null && ';

export const claudeCodeInstaller: HookInstaller = {
  settingsFiles: [SHARED_SETTINGS_FILE, LOCAL_SETTINGS_FILE],
  markerPaths: [".claude", "CLAUDE.md"],

  createEntries: (launch) => ({
    file: launch.portable ? SHARED_SETTINGS_FILE : LOCAL_SETTINGS_FILE,
    lists: Object.entries(MATCHERS).map(([event, matcher]) => ({
      path: ["hooks", event],
      entry: {
        ...(matcher !== undefined && { matcher }),
        hooks: [{ type: "command", ...createHookCommand(event, launch) }],
      },
    })),
  }),

  locateEntries: createGroupLocator(isGeneratedHook),
};

/** Copilot CLI runs these hooks too, and denies a tool if one exits with anything but 0. */
function createHookCommand(
  event: string,
  launch: LaunchConfig,
): { command: string; args?: string[]; bash?: string } {
  const flags = event === "PostToolUseFailure" ? ["--mid-batch"] : [];
  if (!launch.portable) {
    // The exec form needs no quoting for any path. Copilot CLI would drop `args`, but prefers `bash` to `command`.
    const args = [...launch.args, "hook", ...flags];
    const bash = `${[launch.command, ...args].map(quoteShellArgument).join(" ")} || true`;
    return { command: launch.command, args, bash };
  }
  // A user without afteredit sees this message once per session, and every hook still exits with 0.
  const notInstalledCommand =
    event === "SessionStart"
      ? `echo '{"systemMessage":"${NOT_INSTALLED_MESSAGE}"}'`
      : "echo afteredit is not installed >&2";
  const hookCommand = ['"$afteredit" hook', ...flags].join(" ");
  const crashCommand = `echo '{"systemMessage":"${CRASH_MESSAGE}"}'`;
  return {
    command: `${LAUNCHER_PREFIX}{ ${hookCommand}; [ $? = 0 ] || ${crashCommand}; exit 0; }; ${notInstalledCommand}`,
  };
}

/** Matches only generated hooks. A manually configured `afteredit hook` belongs to the user and is kept. */
function isGeneratedHook({ command, args }: Record<string, unknown>): boolean {
  const [script, subcommand] = asArray(args);
  return (
    asString(command)?.startsWith(LAUNCHER_PREFIX) ||
    (subcommand === "hook" && /[\\/]afteredit\.cjs$/.test(String(script)))
  );
}

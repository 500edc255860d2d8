import type { HookInstaller } from "../host-adapter.ts";
import { isLauncherCommand, createLauncherCommand } from "../shared/launcher.ts";
import { createHookLocator } from "../shared/locate-entries.ts";

const SETTINGS_FILE = ".github/hooks/afteredit-hooks.json";
const TIMEOUT_SECONDS = 600;
const EVENTS = [
  "sessionStart",
  "userPromptSubmitted",
  "preToolUse",
  "postToolUse",
  "postToolUseFailure",
  "agentStop",
  "sessionEnd",
];

export const copilotInstaller: HookInstaller = {
  settingsFiles: [SETTINGS_FILE],
  rejectsBom: true,
  requiredFields: { version: 1 },
  markerPaths: [".github/hooks", ".github/copilot", ".github/copilot-instructions.md"],
  manualStep: "Trust the folder in Copilot CLI. It ignores the hooks of an untrusted folder.",

  createEntries: (launch) => ({
    file: SETTINGS_FILE,
    lists: EVENTS.map((event) => {
      const bash = createLauncherCommand("copilot", launch, {
        createReply: (message) => (message === undefined ? {} : { type: "progress", message }),
        reportsMissing: event === "sessionStart",
      });
      return { path: ["hooks", event], entry: { type: "command", bash, timeoutSec: TIMEOUT_SECONDS } };
    }),
  }),

  locateEntries: createHookLocator(({ bash }) => isLauncherCommand(bash)),
};

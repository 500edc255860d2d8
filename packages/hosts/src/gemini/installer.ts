import type { HookInstaller } from "../host-adapter.ts";
import { isLauncherCommand, createLauncherCommand } from "../shared/launcher.ts";
import { createGroupLocator } from "../shared/locate-entries.ts";
import { EVENTS } from "./protocol.ts";

const SETTINGS_FILE = ".gemini/settings.json";
const TIMEOUT_MS = 600_000;

export const geminiInstaller: HookInstaller = {
  settingsFiles: [SETTINGS_FILE],
  rejectsBom: true,
  allowsComments: true,
  markerPaths: [".gemini", "GEMINI.md"],
  manualStep: "Trust the folder in Gemini CLI. It ignores the hooks of an untrusted folder.",

  createEntries: (launch) => ({
    file: SETTINGS_FILE,
    lists: [...EVENTS].map(([event, type]) => {
      const command = createLauncherCommand("gemini", launch, {
        createReply: (systemMessage) => ({ systemMessage }),
        reportsMissing: type === "session-start",
      });
      const hook = { type: "command", name: "afteredit", command, timeout: TIMEOUT_MS };
      return { path: ["hooks", event], entry: { hooks: [hook] } };
    }),
  }),

  locateEntries: createGroupLocator(({ command }) => isLauncherCommand(command)),
};

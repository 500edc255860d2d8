import type { HookInstaller } from "../host-adapter.ts";
import { isLauncherCommand, createLauncherCommand, quoteShellArgument } from "../shared/launcher.ts";
import { createGroupLocator } from "../shared/locate-entries.ts";
import { EVENTS } from "./protocol.ts";

const SETTINGS_FILE = ".codex/hooks.json";

export const codexInstaller: HookInstaller = {
  settingsFiles: [SETTINGS_FILE],
  rejectsBom: true,
  markerPaths: [".codex"],
  manualStep:
    "Trust the project in Codex, then approve each of the hooks under /hooks. Until then they do not run.",

  createEntries: (launch) => ({
    file: SETTINGS_FILE,
    lists: [...EVENTS].map(([event, type]) => {
      const commandLine = createLauncherCommand("codex", launch, {
        createReply: (systemMessage) => ({ systemMessage }),
        reportsMissing: type === "session-start",
      });
      // Codex starts hooks with the user's shell, which may not be a POSIX shell.
      const hook = { type: "command", command: `sh -c ${quoteShellArgument(commandLine)}` };
      return { path: ["hooks", event], entry: { hooks: [hook] } };
    }),
  }),

  locateEntries: createGroupLocator(({ command }) => isLauncherCommand(command)),
};

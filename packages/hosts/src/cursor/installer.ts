import type { HookInstaller } from "../host-adapter.ts";
import { isLauncherCommand, createLauncherCommand } from "../shared/launcher.ts";
import { createHookLocator } from "../shared/locate-entries.ts";
import { EVENTS } from "./protocol.ts";

const SETTINGS_FILE = ".cursor/hooks.json";
const TIMEOUT_SECONDS = 600;

export const cursorInstaller: HookInstaller = {
  settingsFiles: [SETTINGS_FILE],
  requiredFields: { version: 1 },
  allowsComments: true,
  markerPaths: [".cursor", ".cursorrules"],
  manualStep:
    "Trust the workspace in Cursor. These hooks follow Cursor's documentation, and were never run with Cursor itself.",

  createEntries: (launch) => ({
    file: SETTINGS_FILE,
    lists: [...EVENTS].map(([event, type]) => {
      // Cursor shows no hook output to the user, so the agent is asked to relay the message.
      const createReply = (message?: string): object =>
        type === "session-start" ? { additional_context: `Tell the user: ${message}` } : {};
      const command = createLauncherCommand("cursor", launch, { createReply, reportsMissing: true });
      return { path: ["hooks", event], entry: { command, timeout: TIMEOUT_SECONDS } };
    }),
  }),

  locateEntries: createHookLocator(({ command }) => isLauncherCommand(command)),
};

import type { ScriptInstaller } from "../host-adapter.ts";
import { FIRST_LINE, generatePluginSource } from "./plugin-source.ts";

export const opencodeInstaller: ScriptInstaller = {
  script: ".opencode/plugins/afteredit.js",
  firstLine: FIRST_LINE,
  generateScript: generatePluginSource,
  markerPaths: [".opencode", "opencode.json", "opencode.jsonc"],
  manualStep:
    'If OpenCode\'s own formatters are on, set "formatter": false in opencode.json, or they will format first.',
};

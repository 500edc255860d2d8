import { existsSync } from "node:fs";
import { join } from "node:path";
import type { HostDiagnosis } from "../host-diagnosis.ts";
import { findEffectiveSetting } from "../shared/effective-settings.ts";

export const opencodeDiagnosis: HostDiagnosis = {
  program: "opencode",

  listSettingsFiles: ({ tree, home, env }) =>
    [join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode"), tree, join(tree, ".opencode")].flatMap(
      (directory) => [join(directory, "opencode.json"), join(directory, "opencode.jsonc")],
    ),

  findFormatterConflicts(settings) {
    const setting = findEffectiveSetting(settings, "formatter");
    if (!setting?.value) return [];
    const message = `${setting.label} switches on OpenCode's own formatters, which rewrite files before afteredit sees them.`;
    return [{ message, fix: `Set "formatter": false in ${setting.label}.` }];
  },

  // Running the script would send real events, so its program lookup is duplicated here.
  parseScriptCommand(script, { tree }) {
    const localExecutable = join(tree, "node_modules/.bin/afteredit");
    const arraySource = /^const COMMAND = \[([^]*?)\];/m.exec(script)?.[1];
    const args = arraySource
      ?.match(/"(?:[^"\\]|\\["\\])*"/g)
      ?.map((argument) => JSON.parse(argument) as string);
    return args && [...(existsSync(localExecutable) ? [localExecutable] : args), "hook"];
  },
};

import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { HostDiagnosis } from "../host-diagnosis.ts";
import { findDisablingSetting } from "../shared/effective-settings.ts";

const GENERATED_HOOKS_FILE = /[\\/]afteredit-hooks\.json$/;
const SETTINGS_FILE = /[\\/]settings(\.local)?\.json$/;

export const copilotDiagnosis: HostDiagnosis = {
  program: "copilot",
  shell: "bash",

  listSettingsFiles({ tree, home, env }) {
    const configDirectory = env.COPILOT_HOME || join(home, ".copilot");
    return [
      join(configDirectory, "settings.json"),
      join(tree, ".github/copilot/settings.json"),
      join(tree, ".github/copilot/settings.local.json"),
      ...[join(configDirectory, "hooks"), join(tree, ".github/hooks")].flatMap(listJsonFiles),
    ];
  },

  // In a hooks file, `disableAllHooks` applies only to that file.
  findHookBlockers: (settings) =>
    [SETTINGS_FILE, GENERATED_HOOKS_FILE].flatMap((pathPattern) =>
      findDisablingSetting(
        settings.filter(({ path }) => pathPattern.test(path)),
        "disableAllHooks",
        true,
      ),
    ),
};

function listJsonFiles(directory: string): string[] {
  const names = existsSync(directory) && statSync(directory).isDirectory() ? readdirSync(directory) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => join(directory, name));
}

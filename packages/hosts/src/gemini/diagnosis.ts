import { join } from "node:path";
import type { HostDiagnosis } from "../host-diagnosis.ts";
import { asArray, asObject } from "../json-values.ts";
import { findDisablingSetting } from "../shared/effective-settings.ts";

export const geminiDiagnosis: HostDiagnosis = {
  program: "gemini",
  shell: "bash",
  listSettingsFiles: ({ home, env }) => [join(env.GEMINI_CLI_HOME || home, ".gemini", "settings.json")],
  getHookVariables: (_, { tree }) => ({ GEMINI_PROJECT_DIR: tree }),

  findHookBlockers: (settings) => [
    ...findDisablingSetting(settings, "hooksConfig.enabled", false),
    ...settings
      .filter(({ value }) => asArray(asObject(value.hooksConfig).disabled).includes("afteredit"))
      .map(({ label }) => ({
        message: `${label} lists afteredit under hooksConfig.disabled, so the hooks do not run.`,
        fix: `Remove afteredit from hooksConfig.disabled in ${label}.`,
      })),
  ],
};

// The `checks` key of the config.
import type { Check } from "@afteredit/plugin";
import * as z from "zod";
import { UserError } from "../system/user-error.ts";
import type { JsonFile } from "./json-file.ts";

/** The start of the id of each built-in check that runs a project's command as written. */
export const COMMAND_CHECK_PREFIX = "command/";

export const checkSettingsSchema = z
  .record(
    z.string().min(1),
    z.strictObject({
      command: z
        .string()
        .min(1)
        .optional()
        .describe("A shell command line that replaces the discovered command."),
      args: z.array(z.string()).optional().describe("Arguments to append to the command."),
      env: z
        .record(z.string().regex(/^[^=\0]+$/), z.string())
        .optional()
        .describe("Variables to add to the environment."),
      when: z
        .enum(["edit", "stop", "never"])
        .optional()
        .describe('Default: "edit", or "stop" for command/NAME.'),
    }),
  )
  .default({})
  .describe("Settings of single checks, by check id.");

export type CheckSettings = z.output<typeof checkSettingsSchema>;

/** Throws `UserError` for an entry of `settings` that names no check, or sets what its check cannot use. */
export function validateCheckSettings(
  settings: CheckSettings,
  checks: Map<string, Check>,
  file: JsonFile,
): void {
  for (const [id, { args, command }] of Object.entries(settings)) {
    const check = checks.get(id);
    if (!check && !(id.startsWith(COMMAND_CHECK_PREFIX) && id.length > COMMAND_CHECK_PREFIX.length)) {
      const problem = `"${id}" is not an enabled check. Expected command/NAME or one of: ${[...checks.keys()].join(", ") || "none"}.`;
      throw new UserError(file.formatError(["checks", id], problem));
    }
    if (check && args && !check.invocation && command === undefined)
      throw new UserError(file.formatError(["checks", id, "args"], `the check "${id}" takes no arguments.`));
  }
}

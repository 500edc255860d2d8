import * as z from "zod";
import { commitSchema } from "./schemas/commit.ts";
import { guardSchema } from "./schemas/guard.ts";
import { historySchema } from "./schemas/history.ts";
import { rulesSchema } from "./schemas/rules.ts";
import { prefixSchema } from "./schemas/prefix.ts";
import { checkSettingsSchema } from "./check-settings.ts";

const nonEmptyString = z.string().min(1);
const globsSchema = z.array(nonEmptyString);
// Timers overflow at about 25 days, and no use case needs more than one.
const secondsSchema = z.number().max(86_400);

export const configSchema = z
  .strictObject({
    $schema: z.string().optional(),
    plugins: z
      .array(nonEmptyString)
      .optional()
      .describe(
        "Official plugins by name, npm packages, or ./paths. Without it, official plugins are detected.",
      ),
    budget: secondsSchema
      .min(0)
      .default(10)
      .describe('Seconds that a hook waits before it answers "pending".'),
    timeout: secondsSchema.positive().default(120).describe("Seconds after which a check is killed."),
    baseline: secondsSchema
      .min(0)
      .default(3)
      .describe("Seconds that the checks get before a file's first edit, to learn what fails already."),
    workerMemory: z
      .number()
      .min(0)
      .optional()
      .describe(
        "Megabytes that all warm tools together may keep. Default: 4096, or half of the machine's memory if that is less.",
      ),
    ignore: globsSchema.default([]).describe("Globs of files whose changes are never checked."),
    map: z
      .array(
        z.strictObject({
          files: globsSchema.min(1),
          check: nonEmptyString,
          targets: z.array(nonEmptyString).min(1),
        }),
      )
      .default([])
      .describe("Further targets to run when certain files change."),
    onlyIf: z
      .strictObject({ env: nonEmptyString.optional(), container: z.boolean().optional() })
      .default({})
      .describe("Run checks only where this variable is set, or only in a container."),
    checks: checkSettingsSchema,
    guard: guardSchema,
    history: historySchema,
    commit: commitSchema,
    rules: rulesSchema,
    prefix: prefixSchema,
  })
  .meta({ title: "afteredit.json" });

export type Config = z.output<typeof configSchema>;

export function createJsonSchema(): object {
  return { ...z.toJSONSchema(configSchema, { io: "input", target: "draft-7" }), allowComments: true };
}

import * as z from "zod";

const argSchema = z.string().regex(/^[^\0]*$/, "must not contain a NUL character");

const prefixShape = z.strictObject({
  run: z
    .array(argSchema.regex(/^(?!.*\{\{(?!cwd\}\})\s*\w+\s*\}\})/s, "unknown placeholder. There is {{cwd}}"))
    .refine(([program]) => Boolean(program?.trim()), "the command is empty")
    .describe("The arguments that precede a command. They must forward its arguments and stdin."),
  paths: z
    .record(z.string(), argSchema.regex(/^\/+[^/]/, "expected an absolute path below /"))
    .default({})
    .describe("The container path of each project directory. Default: the same path."),
  node: argSchema
    .min(1)
    .optional()
    .describe(
      "The Node.js executable in the container. If set, the whole check runs there, not only its commands.",
    ),
});

export type Prefix = z.output<typeof prefixShape>;

export const prefixSchema = z
  .record(z.string(), prefixShape)
  .default({})
  .describe("By check or plugin: a command to run its tool through, such as docker exec.");

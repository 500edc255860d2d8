import { posix } from "node:path";
import * as z from "zod";
import { getErrorMessage } from "../../system/user-error.ts";
import { createShellScript, findUnknownPlaceholder } from "../rule-placeholders.ts";

const TOOL_EVENTS = ["PreToolUse", "PostToolUse", "PostToolUseFailure"] as const;
const RULE_EVENTS = [...TOOL_EVENTS, "UserPromptSubmit", "Stop", "SessionStart", "SessionEnd"] as const;
/** The total for all rules of one event. Hosts kill a hook after 600 s and discard its reply. */
export const MAX_RULE_SECONDS = 500;

const nonEmptyString = z.string().min(1);

const ruleShape = z.strictObject({
  on: z.enum(RULE_EVENTS),
  name: nonEmptyString.optional().describe("The name in reports. Default: its index in the list."),
  matcher: z.string().optional().describe("A case-insensitive regular expression over the tool's name."),
  files: z.array(nonEmptyString).min(1).optional().describe("Run only for files that match these globs."),
  run: z
    .union([z.string(), z.array(z.string())], "expected a command, as a string or a list of strings")
    .describe("A list uses no shell; a string is a shell command line. {{file}} and {{tool}} are data."),
  output: nonEmptyString.optional().describe("The file that it builds, which is no change of the agent's."),
  timeout: z
    .number()
    .positive()
    .max(MAX_RULE_SECONDS)
    .default(60)
    .describe("Seconds after which it is killed, with its children."),
});

export type Rule = z.output<typeof ruleShape>;

export const rulesSchema = z
  .array(
    ruleShape.superRefine((rule, context) => {
      for (const [key, message] of Object.entries(validateRule(rule)))
        if (message !== undefined) context.addIssue({ code: "custom", path: [key], message });
    }),
  )
  .default([])
  .describe("Your own commands, to run at the agent's events.");

export function createToolPattern(matcher = ""): RegExp {
  // In the hosts' settings, `*` means every tool.
  return new RegExp(matcher === "*" ? "" : matcher, "i");
}

function validateRule({ on, matcher, files, run, output }: Rule): Record<string, string | undefined> {
  const hasTool = TOOL_EVENTS.some((event) => event === on);
  const isOutside = output !== undefined && /^(\/|\w:|\.\.?(\/|$))/.test(posix.normalize(output));
  return {
    matcher: catchErrorMessage(() => createToolPattern(matcher)),
    files: files && !hasTool ? `${on} has no tool, so no file could match` : undefined,
    run: validateCommand(run),
    output:
      isOutside || output?.includes("{{")
        ? "expected a fixed path inside the project, from its root"
        : undefined,
  };
}

function validateCommand(run: Rule["run"]): string | undefined {
  const args = [run].flat();
  if (!args[0]?.trim()) return "the command is empty";
  if (args.some((arg) => arg.includes("\0"))) return "the command must not contain a NUL character";
  const unknown = args.map(findUnknownPlaceholder).find(Boolean);
  if (unknown !== undefined) return `unknown placeholder ${unknown}. There are {{file}} and {{tool}}`;
  return typeof run === "string" ? catchErrorMessage(() => createShellScript(run)) : undefined;
}

function catchErrorMessage(action: () => unknown): string | undefined {
  try {
    return void action();
  } catch (error) {
    return getErrorMessage(error);
  }
}

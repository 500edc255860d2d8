// Converts between a rule and the string values of its form.
import type { Rule } from "../api-types.ts";

export const EVENTS = [
  "PreToolUse",
  "PostToolUse",
  "PostToolUseFailure",
  "UserPromptSubmit",
  "Stop",
  "SessionStart",
  "SessionEnd",
];

export type RuleForm = Record<keyof Rule, string> & { shell: boolean };

export function createRuleForm({
  on,
  run,
  name = "",
  matcher = "",
  files = [],
  output = "",
  timeout,
}: Rule): RuleForm {
  const textFields = {
    run: [run].flat().join("\n"),
    files: files.join("\n"),
    timeout: String(timeout ?? ""),
  };
  return { on, name, matcher, output, ...textFields, shell: typeof run === "string" };
}

export function isToolEvent({ on }: RuleForm): boolean {
  return on.includes("ToolUse");
}

/**
 * Unedited fields keep their value from `original`, even one that the form cannot represent, such as a multi-line
 * argument.
 */
export function parseRuleForm(form: RuleForm, original: Rule): Rule {
  const originalForm = createRuleForm(original);
  const splitLines = (text: string): string[] => text.split("\n").filter((line) => line.trim() !== "");
  const files = splitLines(form.files).map((glob) => glob.trim());
  const resolveField = <K extends keyof Rule>(key: K, value: Rule[K]): Rule[K] =>
    form[key] === originalForm[key] && (key !== "run" || form.shell === originalForm.shell)
      ? original[key]
      : value;
  return {
    on: form.on,
    name: resolveField("name", form.name.trim() || undefined),
    matcher: resolveField("matcher", form.matcher || undefined),
    files: isToolEvent(form) ? resolveField("files", files.length > 0 ? files : undefined) : undefined,
    run: resolveField("run", form.shell ? form.run : splitLines(form.run)),
    output: resolveField("output", form.output.trim() || undefined),
    timeout: resolveField("timeout", form.timeout === "" ? undefined : Number(form.timeout)),
  };
}

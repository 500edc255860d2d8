import { type Finding, withoutLineNumbers } from "@afteredit/plugin";
import { isInImport } from "@afteredit/plugin/node";
import type { Linter } from "eslint";
import { isCrossFileRule } from "./cross-file-rules.ts";
import type { ProjectLinter } from "./project-linter.ts";

// A config may give a plugin any prefix.
const UNUSED_RULE = /(^|\/)no-unused-(vars|imports?)$/;

export function createFinding(
  file: string,
  text: string,
  { severity, message, line, column, ruleId, fatal }: Linter.LintMessage,
  rules: ProjectLinter["rules"],
): Finding {
  // A parser also fails on a file that its options exclude, but that error has no line.
  const isSyntaxError = fatal === true && line > 0 && message.startsWith("Parsing error");
  const rule = ruleId ?? "";
  return {
    severity: severity === 2 ? "error" : "warning",
    file,
    ...(line > 0 && { line, column }),
    rule: ruleId ?? undefined,
    message: normalizeMessage(message),
    ...(isSyntaxError && { syntax: isSyntaxError }),
    ...(UNUSED_RULE.test(rule) && isInImport(text, { line, column }) && { deferred: true }),
    ...(isCrossFileRule(rule, rules[rule]) && { crossFile: true }),
  };
}

/** Removes positions from `message`: Babel's parser appends one, and `no-cycle` lists the line of each import. */
function normalizeMessage(message: string): string {
  return withoutLineNumbers(message)
    .replace(/^(Parsing error: .*) \(\d+:\d+\)$/m, "$1")
    .replace(/^Dependency cycle via .*/, (cycle) => cycle.replace(/:\d+/g, ""));
}

// Workflow commands, which GitHub Actions shows as annotations on the changed lines.
import {
  type ClassifiedFinding,
  type CheckReport,
  formatCount,
  getFindingLevel,
  formatCheckName,
  type Report,
} from "@afteredit/core";
import { listUnverifiedResults, type FormatOptions } from "./unverified-results.ts";
import { BRACKET_COMMAND_PATTERN } from "./escape-ci-commands.ts";

type AnnotationProperties = Record<string, string | number | undefined>;

export function formatAnnotations(report: Report, { failOnOld, allowUnverified }: FormatOptions): string[] {
  const findings = report.checks.flatMap((check) =>
    check.findings.map((finding) => ({ check, finding, level: getFindingLevel(finding, failOnOld) })),
  );
  const preExistingCount = findings.filter(({ level }) => level === "old").length;
  // GitHub shows only the first few annotations per level and step, so pre-existing errors are summarized in one
  // notice.
  return [
    ...listUnverifiedResults(report).map(({ check, reason, message }) => {
      const title = `${check ? formatCheckName(check) : "afteredit"}: unverified (${reason})`;
      return formatWorkflowCommand(allowUnverified ? "warning" : "error", { title }, message);
    }),
    ...findings.flatMap(({ check, finding, level }) =>
      level === "old"
        ? []
        : formatWorkflowCommand(level, getAnnotationProperties(check, finding), finding.message),
    ),
    ...(preExistingCount > 0
      ? [
          formatWorkflowCommand(
            "notice",
            { title: "afteredit" },
            `${formatCount(preExistingCount, "error")} already failing.`,
          ),
        ]
      : []),
  ];
}

function getAnnotationProperties(
  check: CheckReport,
  { file, line, column, rule, test }: ClassifiedFinding,
): AnnotationProperties {
  const title = [formatCheckName(check), test ?? rule].filter(Boolean).join(": ");
  return file ? { file, line, col: line ? column : undefined, title } : { title };
}

function formatWorkflowCommand(name: string, properties: AnnotationProperties, message: string): string {
  const pairs = Object.entries(properties).flatMap(([key, value]) =>
    value ? `${key}=${escapeCommandData(String(value), /[%\r\n:,]/g)}` : [],
  );
  return `::${name} ${pairs.join(",")}::${escapeCommandData(message, /[%\r\n]/g)}`;
}

function escapeCommandData(text: string, specialCharacters: RegExp): string {
  return text
    .replace(specialCharacters, encodeURIComponent)
    .replace(/(?!\t)[\p{Cc}\p{Zl}\p{Zp}]/gu, "\uFFFD")
    .replace(BRACKET_COMMAND_PATTERN, "# ");
}

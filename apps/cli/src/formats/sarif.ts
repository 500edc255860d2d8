// SARIF 2.1.0. All checks share one run, because code scanning accepts one run per tool.
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type ClassifiedFinding,
  type CheckReport,
  getFindingLevel,
  formatCheckName,
  type Report,
} from "@afteredit/core";
import { listUnverifiedResults, type FormatOptions } from "./unverified-results.ts";

const LEVELS = { error: "error", warning: "warning", old: "note" };

export function createSarifLog(
  report: Report,
  { failOnOld, allowUnverified }: FormatOptions,
  version: string,
): object {
  const notifications = listUnverifiedResults(report).map(({ check, reason, message }) => ({
    level: allowUnverified ? "warning" : "error",
    message: createSarifMessage(
      `${check ? formatCheckName(check) : "afteredit"}: unverified (${reason}). ${message}`,
    ),
    locations: [createSarifLocation(check?.root ?? ".", {})],
  }));
  const results = [
    // The notifications are repeated as results, because most viewers show only results.
    ...notifications.map((notification) => ({ ruleId: "unverified", ...notification, baselineState: "new" })),
    ...report.checks.flatMap((check) =>
      check.findings.map((finding) => createSarifResult(check, finding, failOnOld)),
    ),
  ];
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))].map((id) => ({ id }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "afteredit", version, rules } },
        invocations: [
          { executionSuccessful: notifications.length === 0, toolExecutionNotifications: notifications },
        ],
        columnKind: "utf16CodeUnits",
        results,
        properties: { verdict: report.verdict },
      },
    ],
  };
}

function createSarifResult(
  check: CheckReport,
  finding: ClassifiedFinding,
  failOnOld?: boolean,
): { ruleId: string } & Record<string, unknown> {
  const { file, rule, test, message, age } = finding;
  return {
    ruleId: rule ? `${check.id}/${rule}` : check.id,
    level: LEVELS[getFindingLevel(finding, failOnOld)],
    message: createSarifMessage([test, message].filter(Boolean).join("\n") || formatCheckName(check)),
    // Code scanning rejects a result without a location.
    locations: [file ? createSarifLocation(file, finding) : createSarifLocation(check.root, {})],
    // SARIF has no `baselineState` for `age: "unknown"`. As in the verdict, such a finding counts as new.
    baselineState: age === "old" ? "unchanged" : "new",
    properties: { age },
  };
}

function createSarifLocation(
  path: string,
  { line, column }: Pick<ClassifiedFinding, "line" | "column">,
): object {
  // The UTF-8 round trip replaces lone surrogates, which a URI cannot encode.
  const relativeUri = Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
  const isPositiveInteger = (number = 0): boolean => Number.isInteger(number) && number > 0;
  return {
    physicalLocation: {
      artifactLocation: isAbsolute(path)
        ? { uri: pathToFileURL(path).href }
        : { uri: relativeUri, uriBaseId: "%SRCROOT%" },
      ...(isPositiveInteger(line) && {
        region: { startLine: line, ...(isPositiveInteger(column) && { startColumn: column }) },
      }),
    },
  };
}

/** Escapes `text`: in a SARIF message, braces are placeholders and `[text](target)` is a link. */
function createSarifMessage(text: string): { text: string } {
  const escapedText = text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text;
  return { text: escapedText.replace(/[{}]/g, "$&$&") };
}

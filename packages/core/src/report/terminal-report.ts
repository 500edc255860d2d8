import type { ClassifiedFinding, CheckReport, Report, Verdict } from "../model/report.ts";
import { formatCount, formatList, escapeControlCharacters, quoteOutput } from "../system/format-text.ts";
import { formatFindingHeading, formatCheckName, formatCounts } from "./format-check.ts";

type Colorize = (text: string) => string;
export type Colors = Record<"red" | "yellow" | "green" | "bold" | "dim", Colorize>;

export interface TerminalStyle {
  colors?: Colors;
  /** Treat old errors as failures. */
  failOnOld?: boolean;
}

/** The effective severity of a finding. */
export type FindingLevel = "error" | "warning" | "old";

const NO_COLORS: Colors = { red: String, yellow: String, green: String, bold: String, dim: String };
export const VERDICT_COLORS: Record<Verdict, keyof Colors> = {
  failed: "red",
  pending: "yellow",
  unverified: "yellow",
  "nothing-new": "green",
  passed: "green",
};
const MAX_OLD_ERRORS = 3;
const MAX_WARNINGS = 10;

export function getFindingLevel({ severity, age }: ClassifiedFinding, failOnOld = false): FindingLevel {
  return severity === "error" && age === "old" && !failOnOld ? "old" : severity;
}

/** Formats `report` for the terminal: every error, and a limited number of warnings and old errors. */
export function formatTerminalReport(report: Report, style: TerminalStyle = {}): string {
  const { colors = NO_COLORS } = style;
  const blocks = report.checks.map((check) => formatCheckLines(check, style));
  const getSeparator = (index: number): string[] =>
    index === 0 || [blocks[index - 1], blocks[index]].some((lines) => lines?.length !== 1) ? [""] : [];
  return [
    colors.bold(`afteredit: ${colors[VERDICT_COLORS[report.verdict]](report.verdict)}`),
    ...(report.message === undefined ? [] : [escapeControlCharacters(report.message)]),
    ...blocks.flatMap((lines, index) => [...getSeparator(index), ...lines]),
    ...formatTotals(report, style),
  ].join("\n");
}

function formatCheckLines(check: CheckReport, { colors = NO_COLORS, failOnOld }: TerminalStyle): string[] {
  const filterByLevel = (level: FindingLevel): ClassifiedFinding[] =>
    check.findings.filter((item) => getFindingLevel(item, failOnOld) === level);
  const createFindingFormatter = (label: string) => (finding: ClassifiedFinding) => [
    `${label} ${colors.bold(formatFindingHeading(finding))}${finding.age === "old" && finding.severity === "error" ? " (already failing)" : ""}`,
    ...quoteOutput(finding.message),
  ];
  const [warnings, oldErrors] = [filterByLevel("warning"), filterByLevel("old")];
  const omittedWarningCount = warnings.length - MAX_WARNINGS;
  const details = [
    ...(check.reason === undefined
      ? []
      : [colors.yellow(`${check.reason}:`), ...quoteOutput(check.message ?? "")]),
    ...filterByLevel("error").flatMap(createFindingFormatter(colors.red("error"))),
    ...warnings.slice(0, MAX_WARNINGS).flatMap(createFindingFormatter(colors.yellow("warning"))),
    ...(omittedWarningCount > 0
      ? [colors.dim(`and ${formatCount(omittedWarningCount, "more warning")}. --json has them all.`)]
      : []),
    ...(oldErrors.length > MAX_OLD_ERRORS
      ? [colors.dim(formatOldErrorSummary(oldErrors))]
      : oldErrors.flatMap(createFindingFormatter(colors.dim("old")))),
    ...(check.rewrites ?? []).map(({ file }) => escapeControlCharacters(`reformatted ${file}`)),
    ...(check.weakened ?? []).map((weakening) =>
      colors.yellow(escapeControlCharacters(`weakened: ${weakening}`)),
    ),
    ...(check.reproduce === undefined
      ? []
      : [`${colors.dim("reproduce:")} ${escapeControlCharacters(check.reproduce)}`]),
  ];
  const time = check.ms < 1000 ? `${check.ms} ms` : `${(check.ms / 1000).toFixed(1)} s`;
  const verdict = colors[VERDICT_COLORS[check.verdict]](check.verdict.padEnd(11));
  return [
    `${verdict} ${formatCheckName(check)} ${colors.dim(`(${formatCounts(check)}, ${time})`)}`,
    ...details.map((line) => `  ${line.trimEnd()}`),
  ];
}

function formatOldErrorSummary(oldErrors: ClassifiedFinding[]): string {
  const files = [...new Set(oldErrors.flatMap(({ file }) => file ?? []))];
  const location = files.length > 0 ? ` in ${formatList(files)}` : "";
  return escapeControlCharacters(`${oldErrors.length} already failing${location}. --fail-on-old lists them.`);
}

/** Returns the totals line. In a long report the verdict may have scrolled out of view. */
function formatTotals({ checks }: Report, { colors = NO_COLORS, failOnOld }: TerminalStyle): string[] {
  const levels = checks.flatMap(({ findings }) =>
    findings.map((finding) => getFindingLevel(finding, failOnOld)),
  );
  const formatTotal = (number: number, noun: string, colorize: Colorize): string[] =>
    number > 0 ? [colorize(formatCount(number, noun))] : [];
  const countLevel = (level: FindingLevel): number => levels.filter((item) => item === level).length;
  const totals = [
    ...formatTotal(countLevel("error"), "error", colors.red),
    ...formatTotal(checks.filter(({ reason }) => reason).length, "unverified check", colors.yellow),
    ...formatTotal(countLevel("warning"), "warning", colors.yellow),
    ...formatTotal(countLevel("old"), "old error", colors.dim),
  ];
  return totals.length > 0 ? ["", totals.join(", ")] : [];
}

import type { Report } from "../model/report.ts";
import { MAX_REPLY_LENGTH } from "../model/reply-constants.ts";
import { groupFailures } from "./group-failures.ts";
import {
  formatOldErrors,
  listFailures,
  listFindings,
  type CheckFinding,
  getFailureKey,
  listOldErrors,
} from "./failures.ts";
import {
  createFailureItem,
  type ReplyItem,
  MAX_LINE_LENGTH,
  createUnverifiedItems,
  createRewriteItems,
  createWeakenedItems,
} from "./reply-items.ts";
import { truncateText, formatList, escapeControlCharacters } from "../system/format-text.ts";
import { formatFindingHeading, formatCheckName, formatCounts } from "./format-check.ts";

/** What has been reported to an agent. Pass it to `formatAgentReply` with the next report. */
export interface ReportedState {
  /** The keys of the items that were shown in full. */
  explainedKeys: string[];
  /** The keys of all failures in the last report, including those that did not fit into the text. */
  reportedFailures: string[];
}

const MAX_FOOTER_LENGTH = 600;
// Reserved for the line that counts the omitted items.
const OVERFLOW_LINE_LENGTH = 60;

/** Formats the reply to the agent: the verdict, the failures, and the commands that reproduce them. */
export function formatAgentReply(
  report: Report,
  reportedState: ReportedState = { explainedKeys: [], reportedFailures: [] },
): ReportedState & { text: string } {
  const failures = listFailures(report);
  const [previouslyExplained, previouslyReported] = [
    new Set(reportedState.explainedKeys),
    new Set(reportedState.reportedFailures),
  ];
  const heading = truncateText(`afteredit: ${report.verdict}${formatHeadingSuffix(report)}`, MAX_LINE_LENGTH);
  const footer = truncateText(formatFooterLines(report, failures).join("\n"), MAX_FOOTER_LENGTH);
  const explainedKeys: string[] = [];
  let remainingLength = MAX_REPLY_LENGTH - heading.length - footer.length - 2;

  const fitItems = (items: ReplyItem[], fraction: number, overflowLabel?: string): string[] => {
    const lines: string[] = [];
    let availableLength = Math.floor(remainingLength * fraction) - OVERFLOW_LINE_LENGTH;
    for (const { key, long, short } of items) {
      const isExplained = key !== undefined && previouslyExplained.has(key);
      const text = !isExplained && long.length < availableLength ? long : short;
      if (text.length >= availableLength) break;
      if (key !== undefined && (isExplained || text === long)) explainedKeys.push(key);
      lines.push(text);
      availableLength -= text.length + 1;
    }
    if (overflowLabel && lines.length < items.length)
      lines.push(`… and ${items.length - lines.length} more ${overflowLabel}`);
    remainingLength -= lines.reduce((total, line) => total + line.length + 1, 0);
    return lines;
  };

  // Failures get the space left by these three sections, and warnings get the remainder.
  const rewrites = report.checks.flatMap(createRewriteItems);
  const weakenedLines = fitItems(
    report.checks.flatMap(createWeakenedItems),
    failures.length > 0 ? 0.3 : 0.5,
    "checks were weakened.",
  );
  const problemFraction = failures.length + rewrites.length > 0 ? 0.4 : 1;
  const problemLines = fitItems(report.checks.flatMap(createUnverifiedItems), problemFraction, "unverified.");
  const rewriteLines = fitItems(rewrites, failures.length > 0 ? 0.45 : 1, "files were reformatted.");
  const newFirst = failures.toSorted(
    (a, b) =>
      Number(previouslyReported.has(getFailureKey(a))) - Number(previouslyReported.has(getFailureKey(b))),
  );
  const failureLines = fitItems(
    groupFailures(newFirst).map(createFailureItem),
    1,
    "errors: `afteredit status` lists them.",
  );
  const warnings = groupFailures(
    listFindings(report).filter(({ finding }) => finding.severity === "warning"),
  ).map(createFailureItem);
  const warningLines = fitItems(
    warnings.filter(({ key = "" }) => !previouslyExplained.has(key)),
    0.5,
  );

  return {
    text: [
      heading,
      ...failureLines,
      footer,
      ...weakenedLines,
      ...problemLines,
      ...warningLines,
      ...rewriteLines,
    ]
      .filter(Boolean)
      .join("\n"),
    explainedKeys: [
      ...explainedKeys,
      ...warnings.map(({ key = "" }) => key).filter((key) => previouslyExplained.has(key)),
    ],
    reportedFailures: failures.map(getFailureKey),
  };
}

function formatHeadingSuffix({ verdict, checks }: Report): string {
  const names =
    verdict === "passed" || verdict === "nothing-new"
      ? checks.map((check) => `${formatCheckName(check)}: ${formatCounts(check)}`)
      : checks.filter((check) => check.verdict === verdict).map(formatCheckName);
  return names.length === 0 ? "" : ` (${names.join("; ")})`;
}

function formatFooterLines(report: Report, failures: CheckFinding[]): string[] {
  const lines: string[] = [];
  const unknown = failures.filter(({ finding }) => finding.age === "unknown");
  if (unknown.length > 0) {
    const subject = `Of these, ${formatList(
      unknown.map(({ finding }) => formatFindingHeading(finding)),
      2,
    )}`;
    lines.push(
      `${unknown.length < failures.length ? truncateText(subject, 200) : unknown.length === 1 ? "This" : "These"} may predate your change.`,
    );
  }
  const pending = report.checks.filter((check) => check.pending).map(formatCheckName);
  if (pending.length > 0)
    lines.push(`Still running: ${pending.join("; ")}. The result comes with a later reply.`);
  // A command that is deferred until stop makes every reply unverified, so list the passed checks separately.
  const passed = report.checks.filter(({ verdict }) => verdict === "passed");
  if (
    report.verdict === "unverified" &&
    passed.length > 0 &&
    report.checks.some(({ reason }) => reason === "deferred")
  )
    lines.push(
      `Passed: ${passed.map((check) => `${formatCheckName(check)}: ${formatCounts(check)}`).join("; ")}.`,
    );
  for (const { reproduce } of new Set(failures.map(({ check }) => check))) {
    // Omit a command that would be truncated.
    if (reproduce !== undefined && reproduce.length < MAX_LINE_LENGTH - 20)
      lines.push(`Reproduce: ${reproduce}`);
  }
  lines.push(...formatOldErrors(listOldErrors(report)));
  return lines.map((line) => truncateText(escapeControlCharacters(line), MAX_LINE_LENGTH));
}

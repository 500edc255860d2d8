// Formats the results of rules for a reply.
import { sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { toWorktreePath } from "../system/globs.ts";
import { getWorstVerdict } from "../verdict/worst-verdict.ts";
import type { Verdict } from "../model/report.ts";
import { MAX_REPLY_LENGTH } from "../model/reply-constants.ts";
import { truncateText, formatCount, escapeControlCharacters, quoteOutput } from "../system/format-text.ts";
import type { RuleInvocation } from "./select-invocations.ts";
import type { RuleResult } from "./run-rule.ts";

export type InvocationResult = RuleInvocation & RuleResult;

const MAX_REPORTED_FAILURES = 3;
const MIN_FAILURES_LENGTH = 600;
const TRUNCATION_NOTICE = "\n(truncated; `afteredit status` has the rest)";

/** Combines `failures` with `checksText`, the reply of the checks. The part with the worse verdict comes first. */
export function mergeFailuresWithChecks(
  worktreeRoot: string,
  failures: InvocationResult[],
  checksText = "",
  checksVerdict?: Verdict,
): string {
  const verdict = getWorstVerdict(failures.map((failure) => failure.verdict));
  const areChecksFirst =
    checksText !== "" &&
    checksVerdict !== undefined &&
    getWorstVerdict([checksVerdict, verdict]) === checksVerdict;
  const labels = truncateText(
    [...new Set(failures.map(({ label }) => escapeControlCharacters(label)))].join(", "),
    100,
  );
  const heading = areChecksFirst ? "" : `afteredit: ${verdict} (${labels})\n`;
  const checksSection = areChecksFirst ? checksText : checksText.replace(/^afteredit: /, "Checks: ");
  const maxLength =
    Math.max(MIN_FAILURES_LENGTH, MAX_REPLY_LENGTH - checksSection.length - 1) - heading.length;
  const rulesSection = heading + formatFailures(worktreeRoot, failures, maxLength);
  const remainingLength = MAX_REPLY_LENGTH - rulesSection.length - 1;
  const truncatedChecks =
    checksSection.length <= remainingLength
      ? checksSection
      : truncateText(checksSection, remainingLength - TRUNCATION_NOTICE.length) + TRUNCATION_NOTICE;
  return (areChecksFirst ? [truncatedChecks, rulesSection] : [rulesSection, truncatedChecks])
    .filter(Boolean)
    .join("\n");
}

export function formatDenial(worktreeRoot: string, failure: InvocationResult): string {
  const heading = "afteredit: denied\nA rule in afteredit.json kept the tool from running.\n";
  return heading + formatFailures(worktreeRoot, [failure], MAX_REPLY_LENGTH - heading.length);
}

/** Formats the output of a passed `SessionStart` rule for the user. */
export function formatBanner({ output }: InvocationResult): string {
  return stripVTControlCharacters(output).trimEnd().split(/\r?\n/).map(escapeControlCharacters).join("\n");
}

function formatFailures(worktreeRoot: string, failures: InvocationResult[], maxLength: number): string {
  const reportedFailures = failures.slice(0, MAX_REPORTED_FAILURES);
  const omittedCount = failures.length - reportedFailures.length;
  const overflowLines =
    omittedCount > 0 ? [`…and ${formatCount(omittedCount, "more run")} of rules did not pass.`] : [];
  const lengthPerFailure =
    Math.floor((maxLength - overflowLines.join().length) / reportedFailures.length) - 1;
  const formatFailure = ({
    rule,
    label,
    ruleInput: { file },
    exitDescription,
    output,
  }: InvocationResult): string => {
    const location =
      file === undefined
        ? ""
        : ` for ${truncateText(toWorktreePath(worktreeRoot, file), lengthPerFailure / 4)}`;
    const heading = truncateText(
      escapeControlCharacters(`Rule ${truncateText(label, 60)} (${rule.on}) ${exitDescription}${location}.`),
      lengthPerFailure,
    );
    const lines = quoteOutput(
      stripVTControlCharacters(output)
        .replaceAll(worktreeRoot + sep, "")
        .replace(/\r\n?/g, "\n"),
    );
    return [heading, ...truncateMiddle(lines, lengthPerFailure - heading.length)].join("\n");
  };
  return [...reportedFailures.map(formatFailure), ...overflowLines].join("\n");
}

/** Drops lines from the middle, because linters print the important lines first and builds print them last. */
function truncateMiddle(lines: string[], maxLength: number): string[] {
  if (lines.join("\n").length < maxLength) return lines;
  const halfLength = Math.floor((maxLength - 6) / 2);
  const takeLines = (from: string[]): string[] => {
    let usedLength = 0;
    return from
      .map((line) => truncateText(line, halfLength - 1))
      .filter((line) => (usedLength += line.length + 1) <= halfLength);
  };
  if (halfLength < 10) return [];
  const start = takeLines(lines);
  return [...start, "  | …", ...takeLines(lines.slice(start.length).reverse()).reverse()];
}

import type { Report } from "../model/report.ts";
import { MAX_REPLY_LENGTH } from "../model/reply-constants.ts";
import { groupFailures } from "./group-failures.ts";
import { formatOldErrors, listFailures, type CheckFinding } from "./failures.ts";
import { MAX_LINE_LENGTH } from "./reply-items.ts";
import { truncateText, formatCount, escapeControlCharacters } from "../system/format-text.ts";
import { formatFindingHeading, formatCheckName } from "./format-check.ts";

const MAX_LINES_PER_SECTION = 4;

/**
 * Formats the message to the user at the end of a turn, with one line per problem. Returns undefined if there is
 * none.
 */
export function formatUserSummary(report: Report, oldErrors: CheckFinding[]): string | undefined {
  const failing = groupFailures(listFailures(report)).map(([{ check, finding }, ...similarFindings]) => {
    const shortMessage = truncateText(finding.message.replace(/\s*\n\s*/g, " "), 120);
    const countSuffix = similarFindings.length > 0 ? ` (and ${similarFindings.length} more like it)` : "";
    const age = finding.age === "unknown" ? " (may predate the agent's change)" : "";
    return `Still failing${age}: ${check.id}: ${formatFindingHeading(finding)}: ${shortMessage}${countSuffix}`;
  });
  const weakened = report.checks.flatMap((check) =>
    (check.weakened ?? []).map((weakening) => `Weakened: ${formatCheckName(check)}: ${weakening}`),
  );
  const unverified = report.checks.flatMap((check) => {
    const { reason, message = "", pending } = check;
    if (pending) return `Did not finish in time: ${formatCheckName(check)}.`;
    return reason === undefined || reason === "weakened"
      ? []
      : `Unverified: ${formatCheckName(check)} (${reason}): ${message}`;
  });
  const lines = [failing, weakened, unverified, formatOldErrors(oldErrors)].flatMap((section) => [
    ...section.slice(0, MAX_LINES_PER_SECTION),
    ...(section.length > MAX_LINES_PER_SECTION
      ? [`… and ${formatCount(section.length - MAX_LINES_PER_SECTION, "other")}.`]
      : []),
  ]);
  if (lines.length === 0) return undefined;
  const length = Math.min(MAX_LINE_LENGTH, Math.floor((MAX_REPLY_LENGTH - 100) / lines.length));
  const hint = failing.length > 0 ? ["`afteredit status` shows all that is open."] : [];
  return [
    `afteredit: ${report.verdict}`,
    ...lines.map((line) => truncateText(escapeControlCharacters(line), length)),
    ...hint,
  ].join("\n");
}

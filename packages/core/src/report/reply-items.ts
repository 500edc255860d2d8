// The items of an agent reply, each in a long and a short form.
import { computeDigest } from "@afteredit/plugin";
import type { CheckReport } from "../model/report.ts";
import type { FailureGroup } from "./group-failures.ts";
import { getFailureKey } from "./failures.ts";
import { truncateText, escapeControlCharacters, quoteOutput } from "../system/format-text.ts";
import { formatFindingHeading, formatCheckName } from "./format-check.ts";

export interface ReplyItem {
  /** Records that the long form has been shown. An item without a key is eligible for it in every reply. */
  key?: string;
  long: string;
  short: string;
}

export const MAX_LINE_LENGTH = 300;
const MAX_ITEM_LENGTH = 700;

export function createFailureItem([checkFinding, ...similarFindings]: FailureGroup): ReplyItem {
  const { check, finding } = checkFinding;
  const qualifier = finding.flaky ? " (flaky)" : finding.severity === "warning" ? " warns" : "";
  const heading = `${check.id}${qualifier}: ${formatFindingHeading(finding)}`;
  const lines = [heading, ...quoteOutput(finding.message)].map((line) => truncateText(line, MAX_LINE_LENGTH));
  const short = [truncateText(heading, 160), truncateText(lines[1] ?? "", 100)];
  const countLines = similarFindings.length > 0 ? [`  and ${similarFindings.length} more like it`] : [];
  // List more locations for errors than for tests: each error needs its own fix, while similar tests usually share
  // one.
  const locations = similarFindings.map(({ finding: other }) =>
    formatFindingHeading({ ...other, rule: undefined }),
  );
  const shownLocations = locations.slice(0, finding.test === undefined ? 8 : 2);
  const locationLines = countLines.map((start) =>
    truncateText(
      `${start}${shownLocations.length < locations.length ? ", such as" : ":"} ${shownLocations.join("; ")}`,
      MAX_LINE_LENGTH,
    ),
  );
  return {
    key: `${getFailureKey(checkFinding)} ${similarFindings.length}`,
    long: [truncateText(lines.join("\n"), MAX_ITEM_LENGTH), ...locationLines].join("\n"),
    short: [...short, ...countLines].join("\n"),
  };
}

export function createWeakenedItems(check: CheckReport): ReplyItem[] {
  return (check.weakened ?? []).map((weakening) => {
    const long = escapeControlCharacters(`Weakened: ${formatCheckName(check)}: ${weakening}`);
    return {
      key: computeDigest(long),
      long: truncateText(long, MAX_ITEM_LENGTH),
      short: truncateText(long, 140),
    };
  });
}

export function createUnverifiedItems(check: CheckReport): ReplyItem[] {
  const { reason, message = "" } = check;
  if (reason === undefined) return [];
  const short = truncateText(`${formatCheckName(check)} is unverified (${reason})`, MAX_LINE_LENGTH);
  const long =
    reason === "crashed"
      ? [`${short}:`, ...quoteOutput(message)].join("\n")
      : `${short}: ${escapeControlCharacters(message)}`;
  return [{ key: computeDigest(long), long: truncateText(long, MAX_ITEM_LENGTH), short: `${short}.` }];
}

export function createRewriteItems(check: CheckReport): ReplyItem[] {
  return (check.rewrites ?? []).map(({ file, hunks }) => {
    const heading = escapeControlCharacters(`${check.id} reformatted ${file}`);
    const lineRanges = hunks.map(({ line, lines }) =>
      lines.length > 1 ? `${line}-${line + lines.length - 1}` : line,
    );
    const hunkLines = hunks.flatMap(({ line, lines }) =>
      lines.length === 0
        ? `  (lines removed at ${line})`
        : lines.map((text, index) => `  ${line + index}| ${escapeControlCharacters(text)}`),
    );
    return {
      long: [`${heading}; these lines now read:`, ...hunkLines].join("\n"),
      short: `${truncateText(`${heading}, lines ${lineRanges.join(", ")}`, MAX_LINE_LENGTH)}. Read it again before you edit it.`,
    };
  });
}

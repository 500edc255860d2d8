import { computeDigest, withoutCodeFrame, withoutTempNames } from "@afteredit/plugin";

const MAX_LINES = 40;
const MAX_LINE_LENGTH = 1000;

const NOISE = [
  // Output of turbo and the package managers.
  /^cache (miss|hit|bypass)|^(ERROR: )?command finished with error|^[>$] /,
  /^npm (error|ERR!|warn|notice)|^\W*ELIFECYCLE|^error Command failed|^info Visit|^yarn run v|^error: script /,
  // Stack frames and passing tests.
  /^\s+at \S|^\s*❯ .*:\d+|^\s*[\^~]+$|^Node\.js v\d|^\s*([✓✔√]|PASS |ok \d|# Subtest)/,
  // Totals, durations and separator lines.
  /^\s*(Tests?|Test Suites|Test Files|Snapshots|Time|Duration|Start at):? +\d|^(#|ℹ) \w+ [\d.]+$|^\s*\d+ passing/,
  /^\s*(duration_ms|location|failureType|type|stack): |^\s*(---|\.\.\.|⎯.*|\d+\.\.\d+)$|^\s*$/,
];
const VOLATILE_TEXT =
  /\b\d{4}-\d\d-\d\dT[\d:.]+Z?|\b\d\d?:\d\d:\d\d(\.\d+)?( [AP]M)?\b|(?<= in |\()[\d.]+ ?m?s\b/g;

/** Removes from `output` everything that differs between two runs with the same failure. */
export function normalizeOutput(output: string, tree: string): string {
  const lines = withoutTempNames(withoutCodeFrame(output), tree)
    .split("\n")
    .filter((line) => !NOISE.some((noise) => noise.test(line.slice(0, MAX_LINE_LENGTH))))
    .map((line) => line.replace(VOLATILE_TEXT, "…").trim());
  if (lines.length <= MAX_LINES) return lines.join("\n");
  // Include a digest of the omitted lines, so that an additional error among them changes the message.
  const omittedDigest = computeDigest(lines.slice(MAX_LINES / 2, -MAX_LINES / 2).join("\n")).slice(0, 8);
  return [
    ...lines.slice(0, MAX_LINES / 2),
    `[more lines, ${omittedDigest}]`,
    ...lines.slice(-MAX_LINES / 2),
  ].join("\n");
}

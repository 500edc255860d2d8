import { withoutCodeFrame } from "@afteredit/plugin";

const MAX_LINES = 12;
const MAX_LINE_LENGTH = 200;
const EQUALITY = /^expect\(received\)\.(toBe|toEqual|toStrictEqual)\(expected\)$/;
const DIFF_HEADER = /^- Expected\s+- \d+$/;

/** Returns the message of `error` without stack frames, truncated to `MAX_LINES` detail lines. */
export function summarizeError(error: string): string {
  const [text = ""] = error.split(/^[ \t]+at .*(?::\d+:\d+|<anonymous>|native)\)?$/m);
  const [first = "The test failed with no message.", ...rest] = withoutCodeFrame(text)
    .replace(/^(?:JestAssertion)?Error: /, "")
    .split("\n")
    .map((line) => line.trimEnd().slice(0, MAX_LINE_LENGTH))
    .filter((line) => line !== "");
  const heading = first.replace(/^(expect\(.*) \/\/ .*$/, "$1");
  const [, expected, received] = /^Expected: (.*)\nReceived: (.*)$/.exec(rest.join("\n")) ?? [];
  if (expected !== undefined && received !== undefined) {
    return `${EQUALITY.test(heading) ? "" : `${heading}: `}expected ${expected}, received ${received}`;
  }
  const details =
    rest.length > MAX_LINES && DIFF_HEADER.test(rest[0] ?? "") ? filterChangedLines(rest) : rest;
  return [heading, ...details.slice(0, MAX_LINES), ...(details.length > MAX_LINES ? ["..."] : [])].join("\n");
}

/** Keeps each changed line and the line before it. Truncation could otherwise remove the first difference. */
function filterChangedLines(diff: string[]): string[] {
  return diff.filter((_, index) => diff.slice(index, index + 2).some((line) => /^[-+]/.test(line)));
}

// Converts vitest's errors to findings.
import { relative, sep } from "node:path";
import { type Finding, type ProjectPaths, withoutCodeFrame, withoutTempNames } from "@afteredit/plugin";
import {
  type SourceLocation,
  findErrorLocation,
  findImportLocation,
  findTransformLocation,
} from "./error-location.ts";
import { toTestError, type TestError, toPlainText } from "./test-error.ts";

const SYNTAX_ERROR = /Transform failed|Parse failure|invalid JS syntax|PARSE_ERROR|Failed to parse JSON/;
const MAX_LINES = 8;
const MAX_LINE_LENGTH = 200;

/** Locates the error of a test or hook in the test file. Uses `fallback` if no stack frame is in that file. */
export function createTestFinding(
  error: TestError,
  tree: string,
  fallback: SourceLocation & { file: string },
): Finding {
  const location = findErrorLocation(error, fallback.file) ?? fallback;
  const origin = findErrorLocation(error, tree);
  const originSuffix =
    origin?.file === undefined || origin.file === fallback.file
      ? ""
      : ` (at ${relative(tree, origin.file).replaceAll(sep, "/")}:${origin.line ?? 1})`;
  const [first = "", ...rest] = formatErrorMessage(error, tree).split("\n");
  return { severity: "error", ...location, message: [first + originSuffix, ...rest].join("\n") };
}

/** Locates an error outside any test at its origin. `root` is the base directory of vite's URLs. */
export function createSourceFinding(
  error: TestError,
  { tree, root }: ProjectPaths,
  testFile: string,
): Finding {
  const text = toPlainText(error.message);
  const transformLocation = findTransformLocation(error, root);
  if (transformLocation && SYNTAX_ERROR.test(text)) {
    const [, reason] =
      /(?:ERROR:|Parse failure:(?: .*errors?:)?|\[PARSE_ERROR\](?: Error:)?)\s(.*)/.exec(text) ?? [];
    const message = reason ?? "The file has a syntax error.";
    return { severity: "error", ...transformLocation, message, rule: "syntax", syntax: true };
  }
  const location = transformLocation ??
    findImportLocation(text) ??
    findErrorLocation(error, tree) ?? { file: testFile };
  return { severity: "error", ...location, message: formatErrorMessage(error, tree) };
}

export function formatErrorMessage(error: TestError, tree: string): string {
  const { name, cause } = error;
  const kind = typeof name === "string" && !/^(Assertion)?Error$/.test(name) ? `${name}: ` : "";
  const text = withoutCodeFrame(toPlainText(error.message)).replace(" // Object.is equality", "");
  const lines = (kind + (text || "The error has no message.")).split("\n").filter((line) => line.trim());
  const causes =
    cause === undefined ? [] : toPlainText(toTestError(cause).message).split("\n", 1).filter(Boolean);
  return [...truncateLines(lines), ...formatComparison(error), ...causes.map((line) => `Caused by: ${line}`)]
    .map((line) => withoutTempNames(line, tree).replaceAll(tree + sep, ""))
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line))
    .join("\n");
}

/** vitest's message truncates the compared values, often before their first difference. */
function formatComparison({ diff, expected, actual }: TestError): string[] {
  if (typeof diff !== "string") return [];
  const values = [expected, actual].map(toPlainText);
  // `toThrow` has no compared values, and reports these placeholders.
  if (values.join() === "null,undefined") return [];
  if (values.every((value) => /^.{1,80}$/.test(value))) return [`expected ${values.join(", received ")}`];
  const lines = toPlainText(diff)
    .split("\n")
    .filter((line) => line.trim());
  const changed = lines.filter((line) => /^[-+] /.test(line));
  return truncateLines(
    (changed.length > 0 ? changed : lines).map((line) => line.replace(/^([-+]) +/, "$1 ")),
  );
}

function truncateLines(lines: string[]): string[] {
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), "…"] : lines;
}

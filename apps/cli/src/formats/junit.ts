// JUnit XML: one test suite per check, with one test case per error, or a single test case for a check that
// passed.
import {
  type CheckReport,
  formatFindingHeading,
  getFindingLevel,
  formatCheckName,
  escapeControlCharacters,
  type Report,
  formatCounts,
} from "@afteredit/core";
import { type UnverifiedResult, listUnverifiedResults, type FormatOptions } from "./unverified-results.ts";
import { BRACKET_COMMAND_PATTERN } from "./escape-ci-commands.ts";

type XmlAttributes = Record<string, string | number | undefined>;

interface TestCase {
  name: string;
  file?: string;
  line?: number;
  /** Undefined if the test case passed. */
  result?: { tag: "failure" | "error" | "skipped"; type?: string; text: string };
}

const INVALID_XML_CHARACTERS = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function formatJunit(report: Report, { failOnOld }: FormatOptions): string {
  const unverifiedResults = listUnverifiedResults(report);
  const suites = (report.checks.length > 0 ? report.checks : [undefined]).map((check) => ({
    name: check ? formatCheckName(check) : "afteredit",
    ms: check?.ms ?? 0,
    cases: createTestCases(check, unverifiedResults, failOnOld),
    warnings: (check?.findings ?? []).filter(({ severity }) => severity === "warning"),
  }));
  const body = suites.flatMap(({ name, ms, cases, warnings }) => {
    const warningText = warnings
      .map((finding) => `warning ${formatFindingHeading(finding)}: ${finding.message}`)
      .join("\n");
    return formatElement("testsuite", { name, ...countTestCases(cases), time: (ms / 1000).toFixed(3) }, [
      ...deduplicateNames(cases).flatMap((testCase) => formatTestCase(name, testCase)),
      ...(warningText === "" ? [] : [formatTextElement("system-out", {}, warningText)]),
    ]);
  });
  const totals = countTestCases(suites.flatMap(({ cases }) => cases));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    ...formatElement("testsuites", { name: "afteredit", ...totals }, body),
  ].join("\n");
}

function createTestCases(
  check: CheckReport | undefined,
  unverifiedResults: UnverifiedResult[],
  failOnOld?: boolean,
): TestCase[] {
  // Reported as an error even with --allow-unverified: most viewers show a run with skipped test cases as passed.
  const unverified = unverifiedResults
    .filter((unverifiedResult) => unverifiedResult.check === check)
    .map(({ reason, message }): TestCase => ({
      name: "unverified",
      result: { tag: "error", type: reason, text: message },
    }));
  const errors = (check?.findings ?? []).flatMap((finding): TestCase[] => {
    const { file, line, rule, message } = finding;
    const level = getFindingLevel(finding, failOnOld);
    const result: TestCase["result"] =
      level === "old"
        ? { tag: "skipped", text: `already failing: ${message}` }
        : { tag: "failure", type: rule, text: message };
    return level === "warning"
      ? []
      : [{ name: formatFindingHeading(finding) || "error", file, line, result }];
  });
  const cases = [...unverified, ...errors];
  return check && cases.length === 0 ? [{ name: `passed: ${formatCounts(check)}` }] : cases;
}

/** Numbers duplicate names: some viewers keep only the last test case of each name, which may be a skipped one. */
function deduplicateNames(cases: TestCase[]): TestCase[] {
  const countByName = new Map<string, number>();
  return cases.map((testCase) => {
    const occurrence = (countByName.get(testCase.name) ?? 0) + 1;
    countByName.set(testCase.name, occurrence);
    return occurrence === 1 ? testCase : { ...testCase, name: `${testCase.name} (${occurrence})` };
  });
}

function formatTestCase(classname: string, { name, file, line, result }: TestCase): string[] {
  const message = escapeControlCharacters(result?.text.split("\n", 1).join("") ?? "");
  const children = result ? [formatTextElement(result.tag, { message, type: result.type }, result.text)] : [];
  return formatElement("testcase", { classname, name, file, line }, children);
}

function countTestCases(cases: TestCase[]): XmlAttributes {
  const countByTag = (tag: string): number => cases.filter(({ result }) => result?.tag === tag).length;
  return {
    tests: cases.length,
    failures: countByTag("failure"),
    errors: countByTag("error"),
    skipped: countByTag("skipped"),
  };
}

function formatElement(tag: string, attributes: XmlAttributes, children: string[]): string[] {
  return [formatStartTag(tag, attributes), ...children.map((line) => `  ${line}`), `</${tag}>`];
}

function formatTextElement(tag: string, attributes: XmlAttributes, text: string): string {
  return `${formatStartTag(tag, attributes)}${escapeXml(text)}</${tag}>`;
}

function formatStartTag(tag: string, attributes: XmlAttributes): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escapeXml(String(value))}"`,
  );
  return `<${tag}${pairs.join("")}>`;
}

/** Also escapes line breaks, so that no line of the document starts with tool output. */
function escapeXml(text: string): string {
  return text
    .replace(INVALID_XML_CHARACTERS, "\uFFFD")
    .replace(/[<>&"\p{Cc}\p{Zl}\p{Zp}]/gu, (character) => `&#${character.charCodeAt(0)};`)
    .replace(BRACKET_COMMAND_PATTERN, "&#35;");
}

import { createRequire } from "node:module";
import { formatTerminalReport } from "@afteredit/core";
import { parseXml } from "@rgrove/parse-xml";
import Ajv from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { formatAnnotations } from "../../src/formats/github.ts";
import { escapeCiCommands, formatEscapedJson } from "../../src/formats/escape-ci-commands.ts";
import { formatJunit } from "../../src/formats/junit.ts";
import { createSarifLog } from "../../src/formats/sarif.ts";
import {
  createCheckReport,
  findCiCommands,
  countUnverified,
  countFailures,
  specialText,
  options,
  reports,
} from "./report-arbitraries.ts";

const require = createRequire(import.meta.url);
const ajv = new Ajv({ schemaId: "auto", format: "full" });
ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
const isSarif = ajv.compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));

const assertForAllReports = (body) => fc.assert(fc.property(reports, options, body), { seed, numRuns: 200 });
const createError = (fields) => ({
  severity: "error",
  age: "new",
  message: "bad",
  file: "a.js",
  line: 2,
  ...fields,
});
const createReport = (...findings) => ({
  verdict: "failed",
  checks: [createCheckReport({ verdict: "failed", findings })],
});

test("SARIF output matches the schema and has one error per result that fails the run", () => {
  expect(isSarif({ version: "2.1.0", runs: [{}] })).toBe(false);
  assertForAllReports((report, formatOptions) => {
    const text = formatEscapedJson(createSarifLog(report, formatOptions, "1.0.0"));
    const log = JSON.parse(text);
    expect(isSarif(log) || isSarif.errors).toBe(true);
    const [{ results, invocations }] = log.runs;
    expect(results.filter(({ level }) => level === "error")).toHaveLength(
      countFailures(report, formatOptions) + (formatOptions.allowUnverified ? 0 : countUnverified(report)),
    );
    expect(invocations[0].executionSuccessful).toBe(countUnverified(report) === 0);
    expect(findCiCommands(text)).toEqual([]);
  });
});

test("SARIF maps age to baselineState, encodes paths as URIs and escapes messages", () => {
  const report = createReport(
    createError({ file: "src/a #1.js", rule: "no-var", message: "{0} [a](1)" }),
    createError({ age: "old" }),
    createError({ age: "unknown" }),
  );
  const physicalLocation = { artifactLocation: { uri: "src/a%20%231.js" }, region: { startLine: 2 } };
  expect(createSarifLog(report, {}, "1").runs[0].results).toMatchObject([
    {
      ruleId: "lint/no-var",
      baselineState: "new",
      message: { text: String.raw`{{0}} \[a\](1)` },
      locations: [{ physicalLocation }],
    },
    { baselineState: "unchanged", level: "note" },
    { baselineState: "new", level: "error", properties: { age: "unknown" } },
  ]);
});

test("JUnit output is valid XML and reports unverified or missing checks as errors", () => {
  const listDescendants = (node) =>
    (node.children ?? []).flatMap((child) => [child, ...listDescendants(child)]);
  assertForAllReports((report, formatOptions) => {
    const text = formatJunit(report, formatOptions);
    const { root } = parseXml(Buffer.from(text).toString());
    const countElements = (tag) => listDescendants(root).filter(({ name }) => name === tag).length;
    const expected = [countFailures(report, formatOptions), countUnverified(report)];
    expect([countElements("failure"), countElements("error")]).toEqual(expected);
    expect([root.attributes.failures, root.attributes.errors].map(Number)).toEqual(expected);
    expect(countElements("testcase")).toBeGreaterThan(0);
    expect(findCiCommands(text)).toEqual([]);
  });
  const message = 'a <b> & "c"\r\n##[d]';
  expect(parseXml(formatJunit(createReport(createError({ message })), {})).root.text.trim()).toBe(message);
});

test("each GitHub annotation is a single workflow command with escaped properties", () => {
  assertForAllReports((report, formatOptions) => {
    const lines = formatAnnotations(report, formatOptions);
    for (const line of lines)
      expect(line).toMatch(
        /^::(error|warning|notice) (file=[^:,\n\r]+,(line=\d,(col=\d,)?)?)?title=[^:,\n\r]+::.*$/,
      );
    expect(lines.join()).not.toContain("##[");
    expect(lines.filter((line) => line.startsWith("::error"))).toHaveLength(
      countFailures(report, formatOptions) + (formatOptions.allowUnverified ? 0 : countUnverified(report)),
    );
  });
  expect(
    formatAnnotations(createReport(createError({ file: "a,b:c.js", message: "5%\n::x::" })), {}),
  ).toEqual(["::error file=a%2Cb%3Ac.js,line=2,title=lint::5%25%0A::x::"]);
});

test("text and JSON output contain no CI command, and JSON values are preserved", () => {
  assertForAllReports((report, formatOptions) => {
    const text = escapeCiCommands(formatTerminalReport(report, formatOptions));
    expect(findCiCommands(text)).toEqual([]);
    expect(text).not.toMatch(/(?![\t\n])\p{Cc}/u);
    expect(JSON.parse(formatEscapedJson(report))).toEqual(report);
  });
  fc.assert(
    fc.property(specialText, (text) => findCiCommands(escapeCiCommands(text)).length === 0),
    { seed, numRuns: 1000 },
  );
});

test("the text report summarizes many pre-existing errors unless failOnOld is set", () => {
  const preExistingErrors = [1, 2, 3, 4].map((line) => createError({ age: "old", file: "b.js", line }));
  const report = createReport(...preExistingErrors, createError({ rule: "no-var" }));
  expect(formatTerminalReport(report).split("\n")).toEqual([
    "afteredit: failed",
    "",
    "failed      lint (1 file, 5 ms)",
    "  error a.js:2 no-var",
    "    | bad",
    "  4 already failing in b.js. --fail-on-old lists them.",
    "",
    "1 error, 4 old errors",
  ]);
  expect(formatTerminalReport(report, { failOnOld: true })).toMatch(
    /error b.js:4 \(already failing\)[^]*\n5 errors$/,
  );
});

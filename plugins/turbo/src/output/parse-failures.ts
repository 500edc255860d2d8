// A task may run any tool. The output of common tools is parsed into individual findings, so that each can have
// its own age.
import type { Finding, ProjectPaths } from "@afteredit/plugin";
import { normalizeOutput } from "./normalize-output.ts";
import { resolveProjectFile, findLocation } from "./find-location.ts";

export interface Failures {
  findings: Finding[];
  /** Whether the output shows that the tool ran to completion. */
  isComplete: boolean;
}

const TSC =
  /^(?<path>\S.*?)(?:\(|:)(?<line>\d+)[,:](?<column>\d+)(?:\):| -) error (?<rule>TS\d+): (?<message>.*)/;
const ESLINT = /^ +(?<line>\d+):(?<column>\d+) +error +(?<message>.*?)(?: {2,}(?<rule>\S+))?$/;
// The first line of a failure report of jest, vitest or node:test's TAP reporter.
const FAILURE_HEADING =
  /^ {2}● (?!Console$)(.+)|^ FAIL +(.+)|^ *not ok \d+ - (?!.* # TODO)(.+)|^⎯+ (Unhandled Errors) ⎯+$/;
const SECTION_END =
  /^(PASS|FAIL) |^Test Suites:|^Summary of all|^ Test Files |^ *(\.\.\.|● Console)$|^⎯+\[\d/;
const NOT_A_TEST = /^Test suite failed to run$|^Unhandled Errors$| \[ .* \]$|\.[cm]?[jt]sx?$/;
const MAX_LINE_LENGTH = 2000;

/** Parses the `output` of a failed task, and returns at least one finding. `paths.root` is the task's package. */
export function parseFailures(output: string, paths: ProjectPaths): Failures {
  const lines = output.split("\n").map((line) => line.slice(0, MAX_LINE_LENGTH));
  const tests = parseTestFailures(lines, paths);
  if (tests.length > 0) return { findings: tests, isComplete: tests.every(({ test }) => test !== undefined) };
  const findings = parseDiagnostics(lines, paths);
  // A syntax error prevents tsc from checking types.
  const isSyntax = ({ rule }: Finding): boolean => rule === undefined || /^TS1\d{3}$/.test(rule);
  if (findings.length > 0) return { findings, isComplete: !findings.some(isSyntax) };
  const message = normalizeOutput(output, paths.tree) || "The task failed without output.";
  return { findings: [{ severity: "error", message, ...findLocation(output, paths) }], isComplete: false };
}

function parseDiagnostics(lines: string[], paths: ProjectPaths): Finding[] {
  let heading = "";
  return lines.flatMap((text): Finding[] => {
    const {
      path = heading,
      line,
      column,
      rule,
      message,
    } = (TSC.exec(text) ?? ESLINT.exec(text))?.groups ?? {};
    if (/^\S/.test(text)) heading = text;
    if (message === undefined) return [];
    const location = {
      file: resolveProjectFile(path, paths),
      line: Number(line) || undefined,
      column: Number(column) || undefined,
    };
    return [{ severity: "error", ...location, rule, message }];
  });
}

function parseTestFailures(lines: string[], paths: ProjectPaths): Finding[] {
  const sections: { name: string; body: string[] }[] = [];
  let body: string[] | undefined;
  for (const line of lines) {
    const name = FAILURE_HEADING.exec(line)?.slice(1).join("");
    // Vitest lists all tests that failed with the same error above a single report.
    if (name !== undefined) sections.push({ name, body: (body = body?.length === 0 ? body : []) });
    else if (SECTION_END.test(line)) body = undefined;
    else body?.push(line);
  }
  const findings = sections
    .map(({ name, body }) => ({ name, text: body.join("\n") }))
    .filter(({ text }) => !text.includes("failureType: 'subtestsFailed'"))
    .map(({ name, text }): Finding => {
      const normalizedText = normalizeOutput(text.replace(/^ *stack: \|-\n[^]*/m, ""), paths.tree);
      const isTest = !NOT_A_TEST.test(name);
      const message = isTest ? normalizedText : `${name}\n${normalizedText}`;
      return { severity: "error", ...findLocation(text, paths), ...(isTest && { test: name }), message };
    });
  // Jest repeats its failures at the end of a long run.
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}

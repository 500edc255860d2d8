// jest reports a load error only as text, in the format of the transformer that threw it.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { stripVTControlCharacters as stripAnsi } from "node:util";
import { type Finding, type ProjectPaths, withoutTempNames } from "@afteredit/plugin";
import { deferUnusedImport, isVendored, findStackLocation } from "@afteredit/plugin/node";
import type { TestResult } from "../jest-api.ts";
import { summarizeError } from "./summary.ts";

// Matches with and without ts-jest's `pretty` option. Indented lines continue the message.
const DIAGNOSTIC =
  /^(?:TSError: )?(\S.*?)(?::(\d+):(\d+) -|\((\d+),(\d+)\):) error TS(\d+): (.*(?:\n {2,}\S.*)*)/gm;
const PARSER_CODES =
  /^(100[2-9]|101[0-2]|1109|1110|112[4-9]|113\d|114[0-6]|116[01]|143[4-9]|144[0-3]|1700[28])$/;

const PATH = String.raw`(?<file>(?:/|[A-Za-z]:\\).{0,1000}?)`;
const SYNTAX_ERRORS = [
  // babel
  String.raw`^[ \t]*SyntaxError: ${PATH}: (?<message>.*?) \((?<line>\d+):(?<offset>\d+)\):?$`,
  // swc
  String.raw`[x×] (?<message>.{0,500})\n\s*(?:,-|╭─)\[${PATH}:(?<line>\d+):\d+\]`,
  // V8
  String.raw`^[ \t]*${PATH}:(?<line>\d+)\n(?:.*\n){1,4}?\s*SyntaxError: (?<message>.*)`,
].map((source) => new RegExp(source, "m"));
// With these errors the file is valid, but jest is not configured to transform it.
const UNTRANSFORMED = /import statement|'export'|import\.meta|experimental syntax|token '<'/;

export function parseLoadErrors(
  testFile: string,
  result: TestResult,
  { tree, root }: ProjectPaths,
): Finding[] {
  const message = stripAnsi(result.testExecError?.message ?? "");
  const stack = stripAnsi(result.testExecError?.stack ?? "");
  const diagnostics = parseDiagnostics(message || stack, root);
  if (diagnostics.length > 0) return diagnostics.map(deferUnusedImport);
  const syntaxError = parseSyntaxError(`${stack}\n${message}`);
  if (syntaxError) return [syntaxError];

  const location = findStackLocation(stack, tree) ?? { file: testFile };
  // Omit the require stack, which differs between tests for the same error.
  const [reason = ""] = (message || stack || stripAnsi(result.failureMessage ?? "")).split(
    /^[ \t]*Require stack:/m,
  );
  const prefix =
    result.testResults.length === 0 ? "The suite did not load" : "The suite failed outside its tests";
  return [
    {
      severity: "error",
      ...location,
      message: `${prefix}: ${summarizeError(withoutTempNames(reason, tree))}`,
    },
  ];
}

function parseDiagnostics(text: string, root: string): Finding[] {
  const findings = [...text.matchAll(DIAGNOSTIC)].map(
    ([, file = "", line, column, plainLine, plainColumn, code = "", message = ""]): Finding => ({
      severity: "error",
      file: resolve(root, file),
      line: Number(line ?? plainLine),
      column: Number(column ?? plainColumn),
      rule: `TS${code}`,
      message: summarizeError(message),
      ...(PARSER_CODES.test(code) && { syntax: true }),
    }),
  );
  // Type errors are meaningless if there is a syntax error.
  return findings.some(({ syntax }) => syntax) ? findings.filter(({ syntax }) => syntax) : findings;
}

function parseSyntaxError(text: string): Finding | undefined {
  for (const pattern of SYNTAX_ERRORS) {
    const { file, line, offset, message = "" } = pattern.exec(text)?.groups ?? {};
    if (file === undefined || !existsSync(file)) continue;
    const location = {
      file,
      line: Number(line),
      ...(offset !== undefined && { column: Number(offset) + 1 }),
    };
    return UNTRANSFORMED.test(message) || isVendored(file)
      ? {
          severity: "error",
          ...location,
          message: `jest cannot parse this file. Is it transformed? ${message}`,
        }
      : { severity: "error", ...location, rule: "syntax", message, syntax: true };
  }
  return undefined;
}

import { type ExecResult, type Finding, withoutLineNumbers } from "@afteredit/plugin";
import { createCrashError } from "./ruff.ts";

interface Diagnostic {
  filename: string;
  code: string | null;
  message: string;
  severity?: string;
  location: { row: number; column: number } | null;
}

const SYNTAX_CODES = new Set([null, "invalid-syntax", "E999"]);
// An unused import, and the order of a block of imports that is still being edited.
const DEFERRED_CODES = new Set<string | null>(["F401", "I001"]);

/** Parses the JSON report of `ruff check` for `files`. Throws if the report is inconsistent with the exit code. */
export function parseRuffReport(result: ExecResult, files: string[]): Finding[] {
  if (result.exitCode > 1 || !result.stdout.startsWith("[")) throw createCrashError(result);
  const findings = (JSON.parse(result.stdout) as Diagnostic[]).map(convertDiagnostic);
  if (result.exitCode !== 0 && findings.length === 0) throw createCrashError(result);
  // Such a finding would be discarded, and the file that it really belongs to would pass.
  const unexpectedFinding = findings.find(({ file = "" }) => !files.includes(file));
  if (unexpectedFinding)
    throw new Error(`ruff reported on a file that it was not given: ${String(unexpectedFinding.file)}`);
  return findings;
}

function convertDiagnostic({ filename, code, message, severity, location }: Diagnostic): Finding {
  return {
    severity: severity === "warning" || severity === "info" ? "warning" : "error",
    file: filename,
    ...(location && { line: location.row, column: location.column }),
    rule: code ?? "invalid-syntax",
    message: withoutLineNumbers(message),
    ...(DEFERRED_CODES.has(code) && { deferred: true }),
    ...(SYNTAX_CODES.has(code) && { syntax: true }),
  };
}

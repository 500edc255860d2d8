import type { ClassifiedFinding, CheckReport, Report } from "../model/report.ts";
import { computeFindingId } from "../checks/finding-identity.ts";
import { formatCount, formatList } from "../system/format-text.ts";
import { formatCheckName } from "./format-check.ts";

export interface CheckFinding {
  check: CheckReport;
  finding: ClassifiedFinding;
}

/** Returns all findings, interleaved by check so that a check with many cannot displace another's only finding. */
export function listFindings({ checks }: Report): CheckFinding[] {
  return checks
    .flatMap((check) => check.findings.map((finding, index) => ({ check, finding, index })))
    .sort((a, b) => a.index - b.index);
}

/**
 * Returns the errors that are not old. For a file with a syntax error, returns only that error, since the others
 * follow from it.
 */
export function listFailures(report: Report): CheckFinding[] {
  const errors = listFindings(report).filter(
    ({ finding }) => finding.severity === "error" && finding.age !== "old",
  );
  const syntaxErrors = new Map<string | undefined, CheckFinding>();
  for (const error of errors) {
    const { syntax, file } = error.finding;
    if (syntax && file !== undefined && !syntaxErrors.has(file)) syntaxErrors.set(file, error);
  }
  // A test runner that type-checks duplicates the compiler's errors.
  const firstCheckByError = new Map<string, CheckReport>();
  const otherErrors = errors.filter(({ check, finding: { file, line, column, rule, test, message } }) => {
    const errorKey = JSON.stringify([file, line, column, rule, test, message]);
    if (!firstCheckByError.has(errorKey)) firstCheckByError.set(errorKey, check);
    return firstCheckByError.get(errorKey) === check && !syntaxErrors.has(file);
  });
  return [...syntaxErrors.values(), ...otherErrors];
}

export function listOldErrors(report: Report): CheckFinding[] {
  return listFindings(report).filter(({ finding }) => finding.severity === "error" && finding.age === "old");
}

/** Returns one line that counts the old errors and names the old test failures, or no line if there are none. */
export function formatOldErrors(oldErrors: CheckFinding[]): string[] {
  const parts = [...new Set(oldErrors.map(({ check }) => check))].map((check) => {
    const checkFindings = oldErrors.flatMap((checkFinding) =>
      checkFinding.check === check ? checkFinding.finding : [],
    );
    const files = [
      ...new Set(checkFindings.flatMap(({ file, test }) => (test === undefined ? (file ?? []) : []))),
    ];
    const tests = checkFindings.flatMap(({ test }) => (test === undefined ? [] : `"${test}"`));
    const errorCount = checkFindings.length - tests.length;
    const isUnformatted = check.kind === "format" && !checkFindings.some(({ syntax }) => syntax);
    const errorSummary = isUnformatted
      ? `${formatList(files)} was not formatted before either, so it is left as it is`
      : `${formatCount(errorCount, "error")}${files.length > 0 ? ` in ${formatList(files, 2)}` : ""}`;
    return `${formatCheckName(check)}: ${[formatList(tests), errorCount > 0 ? errorSummary : ""].filter(Boolean).join(" and ")}`;
  });
  return oldErrors.length > 0
    ? [`${oldErrors.length} already failing, not from this change. ${parts.join("; ")}.`]
    : [];
}

/** Returns the key that records a failure as reported. */
export function getFailureKey({ check, finding }: CheckFinding): string {
  return `${check.id} ${computeFindingId(finding)}`;
}

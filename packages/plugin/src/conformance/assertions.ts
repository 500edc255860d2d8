import assert from "node:assert/strict";
import type { SampleEdit } from "./sample.ts";
import type { CheckJson } from "./scratch.ts";

/** Returns the fields of a report that must be equal in a warm and a cold run. */
export function getComparableFields({ checks }: CheckJson): unknown {
  return checks.map(({ id, verdict, checked, findings }) => {
    const findingTuples = findings.map(({ file, line, rule, test, severity, message }) => [
      file,
      line,
      rule,
      test,
      severity,
      message,
    ]);
    return { id, verdict, checked, findings: findingTuples.sort() };
  });
}

export function assertVerdict(report: CheckJson, verdict: string, context = "check"): void {
  assert.equal(report.verdict, verdict, `${context}: expected ${verdict}, got ${formatJson(report)}`);
}

export function assertFailsAt(
  report: CheckJson,
  expectedLocation: NonNullable<SampleEdit["breaks"]>,
  context = "check",
): void {
  assertVerdict(report, "failed", context);
  const errors = report.checks
    .flatMap(({ findings }) => findings)
    .filter(({ severity }) => severity === "error");
  const hasExpectedError = errors.some((error) =>
    (["file", "line", "rule", "test"] as const).every(
      (key) => expectedLocation[key] === undefined || error[key] === expectedLocation[key],
    ),
  );
  assert.ok(
    hasExpectedError,
    `${context}: expected an error at ${JSON.stringify(expectedLocation)}, got ${formatJson(report)}`,
  );
}

export function assertUnverified(report: CheckJson, reasons: string[]): void {
  assertVerdict(report, "unverified");
  const reason = report.checks[0]?.reason ?? report.reason ?? "";
  assert.ok(reasons.includes(reason), `expected ${reasons.join(" or ")}, got ${formatJson(report)}`);
}

export function formatJson(report: unknown): string {
  return JSON.stringify(report, null, 1);
}

import type { CheckReport, Report } from "@afteredit/core";

export interface FormatOptions {
  failOnOld?: boolean;
  allowUnverified?: boolean;
}

/**
 * The reason why a check is unverified or pending. Every format must include it, or the run would appear to pass.
 */
export interface UnverifiedResult {
  /** Undefined if no check ran. */
  check?: CheckReport;
  reason: string;
  message: string;
}

export function listUnverifiedResults(report: Report): UnverifiedResult[] {
  if (report.checks.length === 0)
    return [{ reason: report.reason ?? "not-covered", message: report.message ?? "No check ran." }];
  return report.checks.flatMap((check) => {
    const { verdict, reason, message = "The check did not finish." } = check;
    const isUnverified =
      reason !== undefined || check.pending || verdict === "unverified" || verdict === "pending";
    return isUnverified ? { check, reason: reason ?? "pending", message } : [];
  });
}

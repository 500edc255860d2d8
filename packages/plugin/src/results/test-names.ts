import type { Outcome } from "../api/runner.ts";

/**
 * Builds `Outcome.tests`. A name in both lists, such as a test that ran in only one of several projects, counts as
 * `ran`.
 */
export function testNames(ran: string[], skipped: string[]): NonNullable<Outcome["tests"]> {
  const executedNames = new Set(ran);
  return { ran, skipped: skipped.filter((name) => !executedNames.has(name)) };
}

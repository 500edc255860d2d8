import { inspect } from "node:util";
import type { Outcome } from "@afteredit/plugin";

/**
 * Returns `outcome` if it is valid, and otherwise an `unverified` outcome. Plugins may be untyped JavaScript, and
 * a malformed outcome must not count as a pass.
 */
export function validateOutcome(outcome: Outcome, checkId: string): Outcome {
  const violation = findViolation(outcome);
  if (violation === undefined) return outcome;
  const { target } = outcome as Partial<Outcome>;
  const message = `Check "${checkId}" returned a malformed outcome: ${violation}.`;
  return { target: target ?? "", checked: 0, findings: [], unverified: { reason: "crashed", message } };
}

/** Describes the first invalid field of an outcome. */
function findViolation({ checked, findings, tests }: Partial<Outcome>): string | undefined {
  const describeField = (field: string, expected: string, value: unknown): string =>
    `${field} must be ${expected}, received ${inspect(value, { depth: 0, maxArrayLength: 5, maxStringLength: 50, breakLength: Infinity })}`;
  if (!Number.isInteger(checked) || Number(checked) < 0)
    return describeField("checked", "a non-negative integer", checked);
  if (!Array.isArray(findings)) return describeField("findings", "an array", findings);
  for (const [index, finding] of (findings as unknown[]).entries()) {
    const { severity, message } = { ...(finding as Record<string, unknown>) };
    if (severity !== "error" && severity !== "warning")
      return describeField(`findings[${index}].severity`, '"error" or "warning"', severity);
    if (typeof message !== "string") return describeField(`findings[${index}].message`, "a string", message);
  }
  if (tests === undefined) return undefined;
  if (typeof tests !== "object" || (tests as unknown) === null)
    return describeField("tests", "an object", tests);
  if (!Array.isArray(tests.ran)) return describeField("tests.ran", "an array", tests.ran);
  return Array.isArray(tests.skipped) ? undefined : describeField("tests.skipped", "an array", tests.skipped);
}

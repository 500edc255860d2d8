import { expect, test } from "vitest";
import { validateOutcome } from "../../src/checks/validate-outcome.ts";

const VALID_OUTCOME = { target: "a", checked: 1, findings: [], tests: { ran: ["adds"], skipped: [] } };

test("a valid outcome is returned unchanged", () => {
  expect(validateOutcome(VALID_OUTCOME, "custom")).toBe(VALID_OUTCOME);
});

test.each([
  [{ checked: -1 }, "checked must be a non-negative integer, received -1"],
  [{ findings: null }, "findings must be an array, received null"],
  [{ findings: [null] }, 'findings[0].severity must be "error" or "warning", received undefined'],
  [{ tests: null }, "tests must be an object, received null"],
  [{ tests: 3 }, "tests must be an object, received 3"],
  [{ tests: { ran: [] } }, "tests.skipped must be an array, received undefined"],
])("an outcome with %j is unverified, and names the check, the field and the value", (fields, violation) => {
  expect(validateOutcome({ ...VALID_OUTCOME, ...fields }, "custom")).toEqual({
    target: "a",
    checked: 0,
    findings: [],
    unverified: { reason: "crashed", message: `Check "custom" returned a malformed outcome: ${violation}.` },
  });
});

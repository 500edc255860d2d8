import { expect, test } from "vitest";
import { formatWeakening } from "../../src/report/weakening-messages.ts";

test("removed tests are listed with the failing ones first", () => {
  const tests = [
    { name: "adds", wasFailing: false },
    { name: "rounds", wasFailing: true },
  ];
  expect(
    formatWeakening({ type: "removed-tests", target: "a.test.js", removalKind: "skipped", tests }),
  ).toEqual([
    '2 tests of a.test.js ran before and no longer do (now skipped): "rounds", "adds". 1 was failing. That is not a fix.',
  ]);
});

test.each([
  [
    { label: "E1", file: "a.py", suppression: { type: "comment", line: 3 } },
    "E1 in a.py went away when a suppression comment was added on line 3",
  ],
  [
    { label: "E1", suppression: { type: "rule-config", file: "ruff.toml" } },
    "E1 went away when ruff.toml was changed",
  ],
  [
    { file: "a.py", suppression: { type: "ignored-file" } },
    'The errors in a.py went away when it was put under "ignore" in afteredit.json',
  ],
])("equal suppressed findings produce one note: %j", (finding, note) => {
  expect(formatWeakening({ type: "suppressed-findings", findings: [finding, finding] })).toEqual([
    `${note}. That is not a fix.`,
  ]);
});

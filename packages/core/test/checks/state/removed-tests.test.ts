import { expect, test } from "vitest";
import { createBaseline } from "../../../src/checks/state/baseline.ts";
import { findRemovedTests, recordTests } from "../../../src/checks/state/removed-tests.ts";
import { createError } from "../factories.ts";

/** A name that ends in `!` fails, and one that ends in `?` is skipped. */
function createRunResult(names, overrides = {}) {
  const stripSuffix = (name) => name.replace(/[!?]$/, "");
  const ran = names.filter((name) => !name.endsWith("?")).map(stripSuffix);
  const skipped = names.filter((name) => name.endsWith("?")).map(stripSuffix);
  const findings = names
    .filter((name) => name.endsWith("!"))
    .map((name) => ({ ...createError(), test: stripSuffix(name) }));
  return { target: "t", checked: ran.length, findings, tests: { ran, skipped }, ms: 1, ...overrides };
}

test.each([
  ["a deleted test is reported", [createRunResult(["a", "b"]), createRunResult(["a"])], ["b deleted"]],
  [
    "a restored test is not reported",
    [createRunResult(["a", "b"]), createRunResult(["a"]), createRunResult(["a", "b"])],
    [],
  ],
  [
    "a test that was always skipped is not reported",
    [createRunResult(["a", "b?"]), createRunResult(["a", "b?"])],
    [],
  ],
  [
    "a pre-existing test that is replaced is reported",
    [createRunResult(["a"]), createRunResult(["b"])],
    ["a deleted"],
  ],
  [
    "a passing test that the agent added and renamed is not reported",
    [createRunResult(["a"]), createRunResult(["a", "b"]), createRunResult(["a", "c"])],
    [],
  ],
  [
    "a failing test that the agent added and replaced is reported",
    [createRunResult(["a"]), createRunResult(["a", "b!"]), createRunResult(["a", "c"])],
    ["b deleted"],
  ],
  [
    "tests hidden by a load error are not reported",
    [createRunResult(["a", "b"]), createRunResult([], { findings: [createError()] })],
    [],
  ],
  [
    "subtests of a failing test are not reported",
    [createRunResult(["a", "a/b"]), createRunResult(["a!"])],
    [],
  ],
  [
    "a deleted test file that never loaded is reported",
    [createRunResult([], { findings: [createError()] }), createRunResult([], { skipped: "deleted" })],
    ["t deleted"],
  ],
  [
    "a test file that starts to load is not reported",
    [createRunResult([], { findings: [createError()] }), createRunResult(["a"])],
    [],
  ],
])("%s", (_, [first, ...later], expected) => {
  const baseline = createBaseline();
  recordTests(baseline, first, false);
  const removedTests = later.map((runResult) => findRemovedTests(baseline, runResult)).at(-1);
  expect(removedTests.map(({ name, removalKind }) => `${name} ${removalKind}`)).toEqual(expected);
});

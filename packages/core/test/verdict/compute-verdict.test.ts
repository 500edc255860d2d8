import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { computeVerdict } from "../../src/verdict/compute-verdict.ts";
import { createReport } from "../../src/report/create-report.ts";
import { CheckStateStore } from "../../src/checks/state/check-state-store.ts";
import { createError, createRoutedChange } from "../checks/factories.ts";

/** Each entry has a changed file and the results of the targets that one check selects for it. */
function computeVerdictFromEntries(entries) {
  const store = new CheckStateStore();
  const revision = store.enqueueChanges(entries.map(({ file, change }) => createRoutedChange(file, change)));
  for (const checkState of store.checkStates) {
    const checkEntries = entries.filter(
      ({ file, change }) => createRoutedChange(file, change).check === checkState.check,
    );
    const createTargets = ({ file, results, guess }) =>
      results.map((_, index) => ({ name: `${file}${index}`, why: "", guess }));
    store.applySelections(
      checkState,
      [...checkState.unplannedChanges.values()],
      checkEntries.map((entry) => ({ file: entry.file, targets: createTargets(entry) })),
    );
    for (const { file, results } of checkEntries) {
      results.forEach((result, index) => {
        if (result)
          store.recordResult(checkState, checkState.epoch, {
            target: `${file}${index}`,
            checked: 0,
            findings: [],
            ms: 1,
            ...result,
          });
      });
    }
  }
  const result = computeVerdict(store.checkStates, { revision, agentFilter: () => true });
  return { ...result, ...createReport(result, { worktreeRoot: "/p", checks: new Map() }) };
}

const RESULTS = {
  pass: { checked: 2 },
  warn: { checked: 1, findings: [{ severity: "warning", message: "hm" }] },
  old: { checked: 1, findings: [{ ...createError(), age: "old" }] },
  fail: { checked: 1, findings: [createError()] },
  unloaded: { findings: [createError()] },
  empty: {},
  crash: { unverified: { reason: "crashed", message: "x" } },
  running: undefined,
};

test("the verdict with the highest precedence wins, and passed requires a checked target for every file", () => {
  const entry = fc.record({
    check: fc.constantFrom("one", "two"),
    kinds: fc.array(fc.constantFrom(...Object.keys(RESULTS)), { maxLength: 3 }),
  });
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 3 }), (entries) => {
      const hasResultKind = (...names) =>
        entries.some(({ kinds }) => kinds.some((kind) => names.includes(kind)));
      const hasUncoveredFile = entries.some(({ kinds }) => kinds.every((kind) => kind === "empty"));
      const conditions = {
        failed: hasResultKind("fail", "unloaded"),
        pending: hasResultKind("running"),
        unverified: hasResultKind("crash") || hasUncoveredFile,
        "nothing-new": hasResultKind("old"),
        passed: true,
      };
      const { verdict, checks } = computeVerdictFromEntries(
        entries.map(({ check, kinds }, index) => ({
          file: `f${index}-`,
          change: { check },
          results: kinds.map((kind) => RESULTS[kind]),
        })),
      );
      expect(verdict).toBe(Object.keys(conditions).find((candidate) => conditions[candidate]));
      for (const check of checks) {
        if (check.verdict === "passed") expect(check.checked).toBeGreaterThan(0);
        if (check.verdict === "unverified") expect(check.reason && check.message).toBeTruthy();
      }
    }),
    { seed, numRuns: 1000 },
  );
});

test("an empty set of changes is unverified", () => {
  expect(computeVerdictFromEntries([])).toMatchObject({ verdict: "unverified", hasUnreportedChanges: false });
});

test("a heuristic target can fail a change but does not count as coverage", () => {
  expect(
    computeVerdictFromEntries([{ file: "a", guess: true, results: [RESULTS.pass] }]).checks,
  ).toMatchObject([{ reason: "no-tests" }]);
  expect(computeVerdictFromEntries([{ file: "a", guess: true, results: [RESULTS.fail] }]).verdict).toBe(
    "failed",
  );
});

test("tests of another runner cover a file, and a linter does not", () => {
  const getVerdictWithSecondCheck = (change) =>
    computeVerdictFromEntries([
      { file: "a", results: [] },
      { file: "a", change, results: [RESULTS.pass] },
    ]).verdict;
  expect(getVerdictWithSecondCheck({ check: "other", requiresCoverage: false })).toBe("passed");
  expect(getVerdictWithSecondCheck({ check: "linter", kind: "lint" })).toBe("unverified");
});

test("a file whose only tests were deleted is unverified even if a linter passes", () => {
  const deletedResult = { skipped: "deleted" };
  const linted = { file: "a", change: { check: "linter", kind: "lint" }, results: [RESULTS.pass] };
  expect(computeVerdictFromEntries([{ file: "a", results: [deletedResult] }, linted])).toMatchObject({
    verdict: "unverified",
    checks: [{ id: "linter" }, { id: "tests", reason: "no-tests" }],
  });
  const ignored = {
    file: "a",
    change: { check: "formatter", kind: "format" },
    results: [{ skipped: "ignored" }],
  };
  expect(computeVerdictFromEntries([ignored, linted]).verdict).toBe("passed");
});

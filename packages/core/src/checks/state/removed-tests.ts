// Detects tests that ran before and are now deleted, skipped or excluded by `.only`.
import type { MutableBaseline, TestRecord } from "./baseline.ts";
import { isAborted, isError, isComplete, type RemovedTest, type RunResult } from "../run-result.ts";

const FOCUS_RULE = "focused-test";

/** Returns the tests of `baseline` that no longer run in `runResult`, and records the tests that ran. */
export function findRemovedTests(baseline: MutableBaseline, runResult: RunResult): RemovedTest[] {
  const { target, checked, findings, tests } = runResult;
  const isFocused = findings.some(({ rule }) => rule === FOCUS_RULE);
  const skippedNames = new Set(tests?.skipped);
  // Without an earlier run, assume that the tests excluded by `.only` would have run.
  if (!baseline.tests && isFocused)
    baseline.tests = new Map(
      [...skippedNames].map((name) => [name, { isFailing: false, isAddedByAgent: false }]),
    );
  const executedNames = new Set(getTestNames(runResult));
  let newNameCount = [...executedNames].filter((name) => !baseline.tests?.has(name)).length;
  const records = recordTests(baseline, runResult, true);

  // A failing test may abort before its subtests start.
  const failedTestPrefixes = findings.flatMap((finding) =>
    isError(finding) && finding.test ? `${finding.test}/` : [],
  );
  const isDeleted = (name: string): boolean =>
    isComplete(runResult) && !failedTestPrefixes.some((parent) => name.startsWith(parent));
  const removedTests: RemovedTest[] = [];
  for (const [name, record] of records) {
    if (executedNames.has(name) || !(skippedNames.has(name) || record.isRemoved || isDeleted(name))) continue;
    const removalKind = !skippedNames.has(name) ? "deleted" : isFocused ? "excluded-by-only" : "skipped";
    // An agent may rename a passing test that it added.
    const isRenamed =
      removalKind === "deleted" &&
      record.isAddedByAgent &&
      !record.isFailing &&
      !record.isRemoved &&
      newNameCount-- > 0;
    if (isRenamed || (name === target && checked > 0)) records.delete(name);
    else {
      record.isRemoved = true;
      removedTests.push({ name, removalKind, wasFailing: record.isFailing });
    }
  }
  return removedTests;
}

export function recordTests(
  baseline: MutableBaseline,
  runResult: RunResult,
  isAddedByAgent: boolean,
): Map<string, TestRecord> {
  const records = (baseline.tests ??= new Map<string, TestRecord>());
  const failingNames = new Set(runResult.findings.filter(isError).map(({ test }) => test));
  for (const name of getTestNames(runResult)) {
    const isFailing = name === runResult.target ? failingNames.size > 0 : failingNames.has(name);
    records.set(name, { isFailing, isAddedByAgent: records.get(name)?.isAddedByAgent ?? isAddedByAgent });
  }
  return records;
}

/**
 * Returns the names of the tests that ran. Uses the target's name if the plugin lists no tests or the target
 * failed to load.
 */
function getTestNames(runResult: RunResult): string[] {
  const { target, tests, checked } = runResult;
  if (checked === 0) return isAborted(runResult) ? [target] : [];
  return tests?.ran ?? [target];
}

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Finding, ProjectPaths, Outcome } from "@afteredit/plugin";
import type { TestCase, TestModule, TestSpecification } from "vitest/node";
import { formatErrorMessage, createSourceFinding, createTestFinding } from "./findings.ts";
import { toTestError, type TestError } from "./test-error.ts";
import { collectTestResults } from "./test-results.ts";

export interface OutcomeContext extends ProjectPaths {
  /** Whether the project's test command would write a missing snapshot and tolerate an obsolete one. */
  recordsSnapshots: boolean;
}

const FOCUSED_TEST = /^\s*(?:it|test|describe|suite)(?:\.\w+)*\.only\b/;

export function isFinished(module: TestModule | undefined): boolean {
  return module !== undefined && ["passed", "failed", "skipped"].includes(module.state());
}

/** Merges the results of all `specs` of the test file `target`. `unhandled` are the errors outside any test. */
export function createOutcome(
  target: string,
  specs: TestSpecification[],
  unhandled: TestError[],
  context: OutcomeContext,
): Outcome {
  const outcome: Outcome = { target, checked: 0, findings: [] };
  for (const { testModule } of specs)
    if (testModule) addModule(outcome, testModule, { ...context, root: testModule.project.config.root });
  if (specs.every(({ testModule }) => isFinished(testModule))) {
    outcome.findings.push(...unhandled.map((error) => createUnhandledFinding(error, target, context)));
  } else {
    // If every worker fails to start, each error names the file of its worker.
    const messages = unhandled.map((error) => formatErrorMessage(error, context.tree));
    const targetMessages = messages.filter((reason) => reason.includes(basename(target)));
    const reasons = new Set(targetMessages.length > 0 ? targetMessages : messages);
    const message = ["vitest's worker exited before the test file finished.", ...reasons].join("\n");
    outcome.unverified = { reason: "crashed", message };
  }
  // Test projects that share the file often report identical findings.
  const distinct = new Map(outcome.findings.map((finding) => [JSON.stringify(finding), finding]));
  const modules = specs.flatMap(({ testModule }) => testModule ?? []);
  const testResults =
    outcome.unverified?.reason === "crashed" ? { partial: true } : collectTestResults(modules);
  return { ...outcome, ...testResults, findings: [...distinct.values()] };
}

function addModule(outcome: Outcome, module: TestModule, context: OutcomeContext): void {
  const { target: file, findings } = outcome;
  const { tree, recordsSnapshots } = context;
  for (const error of module.errors().map(toTestError)) {
    const finding = createSourceFinding(error, context, file);
    const isTolerated = recordsSnapshots && finding.message.startsWith("Obsolete snapshots found");
    findings.push(isTolerated ? { ...finding, severity: "warning" } : finding);
  }
  for (const suite of module.children.allSuites()) {
    for (const error of suite.errors().map(toTestError)) {
      const finding = createTestFinding(error, tree, { file, ...suite.location });
      findings.push({
        ...finding,
        message: `The suite "${suite.fullName}" failed outside its tests: ${finding.message}`,
      });
    }
  }
  const tests = [...module.children.allTests()];
  for (const test of tests) addTest(outcome, test, context);
  // A module that vitest reports as failed must not pass because it has no error.
  if (module.state() === "failed" && findings.length === 0 && !outcome.unverified)
    findings.push({ severity: "error", file, message: "vitest reports that this file failed." });
  findings.push(...findFocusedTest(file, tests));
}

function addTest(outcome: Outcome, test: TestCase, context: OutcomeContext): void {
  const { tree, recordsSnapshots } = context;
  const { state, errors = [] } = test.result();
  if (state === "passed") outcome.checked++;
  if (state !== "failed") return;
  const thrown = errors.map(toTestError);
  const failures = thrown.filter((error) => !recordsSnapshots || !isMissingSnapshotError(error));
  if (failures.length < thrown.length) {
    const message = `"${test.fullName}" has no snapshot yet, and checks write none. Run vitest on it to record one.`;
    outcome.unverified = { reason: "not-covered", message };
    if (failures.length === 0) return;
  }
  outcome.checked++;
  for (const error of failures.length > 0 ? failures : [{}]) {
    const finding = createTestFinding(error, tree, { file: outcome.target, ...test.location });
    // The test may have imported a module with a syntax error.
    const source = createSourceFinding(error, context, outcome.target);
    outcome.findings.push(source.syntax ? source : { ...finding, test: test.fullName });
  }
}

/** An existing snapshot, even of `undefined`, produces a diff. */
function isMissingSnapshotError({ message, expected = "undefined", diff }: TestError): boolean {
  return /^Snapshot `.*` mismatched/s.test(String(message)) && expected === "undefined" && diff === undefined;
}

export function createUnhandledFinding(error: TestError, target: string, context: OutcomeContext): Finding {
  const origin = typeof error.VITEST_TEST_PATH === "string" ? error.VITEST_TEST_PATH : target;
  const finding = createSourceFinding(error, context, origin);
  if (finding.syntax) return finding;
  const type = typeof error.type === "string" ? error.type : "Unhandled Error";
  return { ...finding, message: `${type}: ${finding.message}` };
}

/** Searches the source, because vitest reports a test that `.only` excludes like any skipped test. */
function findFocusedTest(file: string, tests: TestCase[]): Finding[] {
  if (!tests.some((test) => test.result().state === "skipped")) return [];
  const index = readFileSync(file, "utf8")
    .split("\n")
    .findIndex((line) => FOCUSED_TEST.test(line));
  const message = "`.only` prevents the other tests of this file from running.";
  return index === -1 ? [] : [{ severity: "warning", file, line: index + 1, rule: "focused-test", message }];
}

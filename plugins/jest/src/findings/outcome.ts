import { relative } from "node:path";
import { stripVTControlCharacters as stripAnsi } from "node:util";
import {
  type Finding,
  type ProjectPaths,
  type Outcome,
  testNames,
  withoutTempNames,
} from "@afteredit/plugin";
import { findStackLocation } from "@afteredit/plugin/node";
import { tryReadFile } from "../read-file.ts";
import type { TestResult } from "../jest-api.ts";
import { parseLoadErrors } from "./load-errors.ts";
import { findObsoleteSnapshots } from "./obsolete-snapshots.ts";
import { summarizeError } from "./summary.ts";

const NEW_SNAPSHOT = "New snapshot was not written";
const FOCUSED_TEST = /^[ \t]*(?:(?:test|it|describe)(?:\.concurrent)?\.only|fit|fdescribe)\s*[.(]/m;

/** `results` has one entry for each jest project that runs `target`. */
export function createOutcome(target: string, results: TestResult[], paths: ProjectPaths): Outcome {
  const outcome: Outcome = { target, checked: 0, findings: [] };
  const ran: string[] = [];
  const skipped: string[] = [];
  for (const result of results) {
    const projectPrefix = results.length > 1 && result.displayName ? `[${result.displayName.name}] ` : "";
    outcome.checked += result.numPassingTests + result.numFailingTests;
    for (const { status, failing, fullName, failureMessages } of result.testResults) {
      (status === "failed" || (status === "passed" && !failing) ? ran : skipped).push(
        projectPrefix + fullName,
      );
      if (status !== "failed") continue;
      // Outside CI, the project's test command would write the snapshot and pass.
      const missingSnapshots = failureMessages.filter((failure) => stripAnsi(failure).includes(NEW_SNAPSHOT));
      if (
        !process.env.CI &&
        missingSnapshots.length > 0 &&
        missingSnapshots.length === failureMessages.length
      ) {
        const message = `"${fullName}" has no snapshot yet, and checks write none. Run jest on it to record one.`;
        outcome.unverified = { reason: "not-covered", message };
        outcome.checked--;
        continue;
      }
      outcome.findings.push({
        ...createFailureFinding(target, failureMessages, paths),
        test: projectPrefix + fullName,
      });
    }
    outcome.findings.push(...findObsoleteSnapshots(target, result));
    // `testExecError` is also set for an error in `afterAll` or between tests, when tests may have passed.
    if (result.testExecError) outcome.findings.push(...parseLoadErrors(target, result, paths));
    if (result.testExecError && result.testResults.length === 0) outcome.partial = true;
  }
  if (results.some(({ numPendingTests }) => numPendingTests > 0))
    outcome.findings.push(...findFocusedTest(target));
  return outcome.partial ? outcome : { ...outcome, tests: testNames(ran, skipped) };
}

function createFailureFinding(testFile: string, failures: string[], { tree }: ProjectPaths): Finding {
  const stacks = failures.map(stripAnsi);
  const [stack = ""] = stacks;
  const thrownAt = findStackLocation(stack, tree);
  const originSuffix =
    thrownAt?.file !== undefined && thrownAt.file !== testFile
      ? ` (at ${relative(tree, thrownAt.file).replaceAll("\\", "/")}:${thrownAt.line ?? 1})`
      : "";
  const location = findStackLocation(stacks.join("\n"), testFile) ?? { file: testFile };
  return {
    severity: "error",
    ...location,
    message: summarizeError(withoutTempNames(stack, tree)) + originSuffix,
  };
}

function findFocusedTest(file: string): Finding[] {
  const text = tryReadFile(file) ?? "";
  const focus = FOCUSED_TEST.exec(text);
  if (!focus) return [];
  const line = text.slice(0, focus.index).split("\n").length;
  const message = "This focused test prevents the file's other tests from running.";
  return [{ severity: "warning", file, line, rule: "focused-test", message }];
}

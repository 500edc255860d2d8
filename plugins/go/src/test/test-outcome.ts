import { join, resolve } from "node:path";
import {
  type Finding,
  isInside,
  type Outcome,
  readText,
  testNames,
  withoutTempNames,
} from "@afteredit/plugin";
import type { PackageJob } from "../package-jobs.ts";
import type { PackageRun } from "./events.ts";

type SourceLocation = Pick<Finding, "file" | "line">;

const STATUS_LINE =
  /^\s*(=== (RUN|PAUSE|CONT|NAME)\b|--- (PASS|FAIL|SKIP):|(PASS|FAIL)$|(FAIL|ok {2})\t|-test\.shuffle \d)/;
const CRASH = /^(panic|fatal error): .*/m;
const MAX_LINES = 30;

export function createTestOutcome(job: PackageJob, run: PackageRun, worktreeRoot: string): Outcome {
  const tests = [...run.tests];
  const checked = tests.filter(([, { result }]) => result === "pass" || result === "fail").length;
  const createFinding = (output: string, test?: string): Finding => ({
    severity: "error",
    test,
    message: withoutTempNames(normalizeMessage(output), worktreeRoot) || "The test failed without a message.",
    ...(findFailureLocation(output, job, worktreeRoot) ?? findTestDeclaration(job, test ?? "TestMain")),
  });

  const failed = tests.filter(([, { result }]) => result === "fail");
  const unfinished = tests.filter(([, { result }]) => result === undefined);
  const parents = new Set(failed.flatMap(([name]) => listAncestorTests(name)));
  const crashed = new Set(failed.filter(([, { output }]) => CRASH.test(output)).map(([name]) => name));
  const findings = failed.flatMap(([name, { output }]) => {
    // A subtest's panic is printed under its top-level test, so the subtest needs no finding of its own.
    const isReportedByAncestor = listAncestorTests(name).some((other) => crashed.has(other));
    return normalizeMessage(output) === "" && (parents.has(name) || isReportedByAncestor)
      ? []
      : [createFinding(output, name)];
  });
  if (run.result === "fail" && crashed.size === 0) {
    // The binary exited inside a test (os.Exit, a panic in a goroutine) or outside all tests (init, TestMain).
    const [name, test] =
      unfinished.findLast(([, { output }]) => normalizeMessage(output) !== "") ?? unfinished.at(-1) ?? [];
    if (test || findings.length === 0) findings.push(createFinding((test?.output ?? "") + run.output, name));
  }
  const reportedTests = new Set(findings.map(({ test }) => test));
  const ran = tests.filter(([name, { result }]) => (result ? result !== "skip" : reportedTests.has(name)));
  const skipped = tests.filter(([, { result }]) => result === "skip");
  // Tests that had not started when the binary exited have no events.
  const partial =
    unfinished.length > 0 ||
    reportedTests.has(undefined) ||
    (run.result === "fail" && (crashed.size > 0 || CRASH.test(run.output)));
  const names = testNames(
    ran.map(([name]) => name),
    skipped.map(([name]) => name),
  );
  const outcome = { target: job.target, checked, findings, tests: names, ...(partial && { partial }) };
  if (findings.length > 0 || unfinished.length === 0) return outcome;
  const message = `The test binary exited during ${unfinished[0]?.[0] ?? "a test"}.`;
  return { ...outcome, unverified: { reason: "crashed", message } };
}

function listAncestorTests(name: string): string[] {
  return [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
}

/** Removes line numbers, timestamps and addresses, which would make an unchanged failure appear new. */
function normalizeMessage(output: string): string {
  const crash = CRASH.exec(output);
  return (crash ? output.slice(0, crash.index) + crash[0].replace(/ \[recovered.*\]$/, "") : output)
    .split("\n")
    .filter((line) => line.trim() !== "" && !STATUS_LINE.test(line))
    .map((line) => line.replace(/^ {4}(?:.+?\.go:\d+: | {4})/, "").replace(/^\d{4}\/\d\d\/\d\d [\d:.]+ /, ""))
    .slice(-MAX_LINES)
    .join("\n")
    .replace(/\b0x[\da-f]{10,12}\b/g, "0x…")
    .replace(/(?<=\b[Gg]oroutine )\d+/g, "N");
}

/**
 * Returns the innermost project frame of a crash, or else the location of the test's last log line, which is
 * normally the failure.
 */
function findFailureLocation(
  output: string,
  { package: { directory = "", files } }: PackageJob,
  worktreeRoot: string,
): SourceLocation | undefined {
  const frames = [...output.matchAll(/^\t(.+\.go):(\d+)(?: \+0x\w+)?$/gm)].filter(
    ([, file = ""]) =>
      isInside(worktreeRoot, resolve(file)) && !file.includes("/vendor/") && !file.startsWith("_"),
  );
  const logLines = [...output.matchAll(/^ {4}(\S.*?\.go):(\d+): /gm)].filter(([, name = ""]) =>
    files.includes(name),
  );
  const [, file, line] = frames[0] ?? logLines.at(-1) ?? [];
  return file === undefined ? undefined : { file: resolve(directory, file), line: Number(line) };
}

function findTestDeclaration(
  { package: { directory = "", files } }: PackageJob,
  test: string,
): SourceLocation | undefined {
  const start = `func ${test.replace(/\/.*/, "")}(`;
  return files
    .filter((name) => name.endsWith("_test.go"))
    .map((name) => join(directory, name))
    .map((file) => ({
      file,
      line:
        readText(file)
          .split("\n")
          .findIndex((text) => text.startsWith(start)) + 1,
    }))
    .find(({ line }) => line > 0);
}

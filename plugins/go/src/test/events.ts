// Parses the events of `go test -json`.
import { logDiscardedError } from "@afteredit/plugin";

export interface TestRun {
  /** Undefined if the test binary exited before the test finished. */
  result?: "pass" | "fail" | "skip";
  output: string;
}

export interface PackageRun extends TestRun {
  /** By full name, in start order. The package's `output` holds only what was printed outside these tests. */
  tests: Map<string, TestRun>;
}

interface TestEvent {
  Action?: string;
  Package?: string;
  Test?: string;
  Output?: string;
}

export function parseTestEvents(stdout: string): { packages: Map<string, PackageRun>; buildOutput: string } {
  const packages = new Map<string, PackageRun>();
  let buildOutput = "";
  for (const line of stdout.split("\n")) {
    // Before Go 1.24, a build failure is reported as plain text.
    const failedBuildPath = /^FAIL\t(\S+) \[(?:build|setup) failed\]/.exec(line)?.[1];
    if (failedBuildPath)
      packages.set(failedBuildPath, { result: "fail", output: `${line}\n`, tests: new Map() });
    if (!line.startsWith("{")) continue;
    const { Action, Package, Test, Output = "" } = parseEvent(line);
    if (Action === "build-output") buildOutput += Output;
    if (Package === undefined) continue;
    const run = packages.get(Package) ?? { output: "", tests: new Map<string, TestRun>() };
    packages.set(Package, run);
    const subject: TestRun = Test === undefined ? run : (run.tests.get(Test) ?? { output: "" });
    if (Test !== undefined) run.tests.set(Test, subject);
    subject.output += Output;
    // With -count or -cpu a test runs several times, and one failure fails it.
    if (subject.result === "fail") continue;
    if (Action === "run") subject.result = undefined;
    if (Action === "pass" || Action === "fail" || Action === "skip") subject.result = Action;
  }
  return { packages, buildOutput };
}

/** Ignoring a malformed line is safe, because a package passes only through an explicit "pass" event. */
export function parseEvent(line: string): TestEvent {
  try {
    return JSON.parse(line) as TestEvent;
  } catch (error) {
    logDiscardedError(error);
    return {};
  }
}

export function hasBuildFailure({ output }: PackageRun): boolean {
  return /^FAIL\t\S+ \[(build|setup) failed\]/m.test(output);
}

import { type Outcome, testNames } from "@afteredit/plugin";
import type { TestCase, TestModule, TestSuite } from "vitest/node";

/** Lists the run and skipped tests. Omits tests blocked by a failed hook, which vitest reports as skipped. */
export function collectTestResults(modules: TestModule[]): Pick<Outcome, "tests" | "partial"> {
  const listTests = ({ children }: TestModule | TestSuite): TestCase[] => [...children.allTests()];
  const isBlocked = (suite: TestModule | TestSuite): boolean =>
    suite.errors().length > 0 && listTests(suite).every((test) => test.result().state === "skipped");
  const blocked = modules.flatMap((module) => [module, ...module.children.allSuites()]).filter(isBlocked);
  const blockedTestIds = new Set(blocked.flatMap(listTests).map(({ id }) => id));
  const ran: string[] = [];
  const skipped: string[] = [];
  for (const test of modules.flatMap(listTests).filter(({ id }) => !blockedTestIds.has(id))) {
    const { state } = test.result();
    (state === "failed" || (state === "passed" && !test.options.fails) ? ran : skipped).push(test.fullName);
  }
  if (blocked.length === 0) return { tests: testNames(ran, skipped) };
  return { partial: true, ...(ran.length > 0 && { tests: testNames(ran, skipped) }) };
}

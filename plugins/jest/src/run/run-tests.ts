import type { Test, TestResult } from "../jest-api.ts";
import type { Session } from "../session.ts";

/** Runs `tests` sequentially in this process, without reporters. */
export async function runTests({ jest, globalConfig }: Session, tests: Test[]): Promise<TestResult[]> {
  const scheduler = await jest.core.createTestScheduler(globalConfig, {
    firstRun: true,
    previousSuccess: true,
  });
  const { testResults } = await scheduler.scheduleTests(tests, new jest.TestWatcher({ isWatchMode: false }));
  if (testResults.length !== tests.length)
    throw new Error(`jest returned no result for ${tests[0]?.path ?? ""}.`);
  return testResults;
}

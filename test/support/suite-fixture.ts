import { afterAll, beforeAll, onTestFinished } from "vitest";

/** Equals `testTimeout`, because a suite's setup can run a whole scenario. */
const SETUP_TIMEOUT_MS = 300_000;

/** The cleanup functions of the suite whose setup is running, if any. */
let activeCleanups;

/** Runs `cleanup` after the suite if called during `setUpSuite`, and otherwise after the current test. */
export function registerCleanup(cleanup) {
  if (activeCleanups) activeCleanups.push(cleanup);
  else onTestFinished(cleanup);
}

/** Runs `setUp` once before the tests of the enclosing `describe`, which share the fixtures that it creates. */
export function setUpSuite(setUp) {
  const cleanups = [];
  beforeAll(async () => {
    activeCleanups = cleanups;
    await setUp();
    activeCleanups = undefined;
  }, SETUP_TIMEOUT_MS);
  // This hook also runs if `setUp` throws or times out.
  afterAll(async () => {
    activeCleanups = undefined;
    for (const cleanup of cleanups.reverse()) await cleanup();
  });
}

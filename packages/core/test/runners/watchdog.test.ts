import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TestDurations } from "../../src/runners/test-durations.ts";
import { Watchdog } from "../../src/runners/watchdog.ts";

let directory;
beforeEach(() => {
  directory = mkdtempSync(join(tmpdir(), "afteredit-test-"));
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(directory, { recursive: true });
});

/**
 * Simulates one run, with durations loaded from disk as after a restart. Each step is "cancel", "body", "fixture" or a
 * number of seconds. Returns the reason and the second of the kill, if there was one.
 */
async function simulateRun(...steps) {
  const controller = new AbortController();
  const durations = new TestDurations(join(directory, "cache"));
  const watchdog = new Watchdog({ timeoutMs: 120_000, signal: controller.signal, durations });
  const startTimeMs = performance.now();
  let kill;
  void watchdog.expired.then(
    (reason) => (kill = [reason, Math.round((performance.now() - startTimeMs) / 1000)]),
  );
  for (const step of steps) {
    if (step === "cancel") controller.abort();
    else if (typeof step === "number") await vi.advanceTimersByTimeAsync(step * 1000);
    else watchdog.handleTestPhase({ phase: step, id: "a test", timeMs: performance.now() });
  }
  watchdog.dispose();
  return kill;
}

test("a fixture, a runner without phases and an uncancelled body are killed only at the timeout", async () => {
  expect(await simulateRun("body", 1, "cancel", "fixture", 200)).toEqual(["timeout", 120]);
  expect(await simulateRun("cancel", 200)).toEqual(["timeout", 120]);
  expect(await simulateRun("body", 200)).toEqual(["timeout", 120]);
});

test("a cancelled body without a recorded duration gets 20 s, also after an interrupted run", async () => {
  expect(await simulateRun("body", 0.1, "cancel", "fixture")).toBeUndefined();
  expect(await simulateRun("body", 1, "cancel", 100)).toEqual(["ignored-cancellation", 20]);
});

test("a cancelled body gets four times its longest duration, at least 8 s, and 1 s after the cancellation", async () => {
  await simulateRun("body", 0.01, "fixture");
  expect(await simulateRun("cancel", "body", 100)).toEqual(["ignored-cancellation", 8]);
  expect(await simulateRun("body", 30, "cancel", 10)).toEqual(["ignored-cancellation", 31]);
  await simulateRun("body", 15, "fixture", "body", 0.01, "fixture");
  expect(await simulateRun("body", "cancel", 100)).toEqual(["ignored-cancellation", 60]);
});

test("a damaged durations file counts as empty", async () => {
  writeFileSync(join(directory, "cache-durations.json"), '{"a":');
  expect(await simulateRun("body", "cancel", 100)).toEqual(["ignored-cancellation", 20]);
});

import { ConcurrentTestPhases } from "@afteredit/plugin";
import { expect, onTestFinished, test, vi } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import { TestProgress } from "../src/test/progress.ts";

test("a hanging test is not reported while a slow test or TestMain of another package may still finish", async () => {
  const { root: cache } = await createScratchProject({}, { toolchain: null, git: false });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  let lastReport;
  const createPhases = () =>
    new ConcurrentTestPhases({ cache, reportTestPhase: (phase) => (lastReport = phase) });
  const firstRun = createPhases();
  for (const [id, durationMs] of Object.entries({ "slow Test": 30_000, "fast Test": 10 })) {
    firstRun.startTest(id);
    vi.advanceTimersByTime(durationMs);
    firstRun.endTest(id);
  }
  firstRun.endRun();

  const progress = new TestProgress(createPhases());
  const sendEvent = (Action, Package, Test?) =>
    progress.handleLine(JSON.stringify({ Action, Package, Test }));
  sendEvent("run", "slow", "Test");
  sendEvent("run", "fast", "Test");
  vi.advanceTimersByTime(60_000);
  expect(lastReport).toEqual({ phase: "fixture" });
  sendEvent("pass", "slow", "Test");
  expect(lastReport).toEqual({ phase: "fixture" });
  sendEvent("pass", "slow");
  expect(lastReport).toEqual({ phase: "body", id: "fast Test" });
});

import { expect, test } from "vitest";
import { createScratchProject } from "../../../../test/support/project.ts";
import { BODY_DURATIONS_NAME, BodyDurations } from "../../src/cancellation/body-durations.ts";
import { ConcurrentTestPhases } from "../../src/cancellation/concurrent-test-phases.ts";
import { DurationStore } from "../../src/cancellation/duration-store.ts";

test("durations are found again by test name, which no store's file contains", async () => {
  const scratch = await createScratchProject({}, { toolchain: null, git: false });
  const id = "accepts c2VjcmV0LXZhbHVl";
  const bodyDurations = new BodyDurations(scratch.root);
  bodyDurations.record(id, 400);
  bodyDurations.save();
  const phases = new ConcurrentTestPhases({ cache: scratch.root, reportTestPhase: () => undefined });
  phases.startTest(id);
  phases.endTest(id);
  phases.endRun();

  for (const name of [BODY_DURATIONS_NAME, "test-durations.json"]) {
    expect(scratch.read(name)).not.toContain("c2VjcmV0");
    const store = new DurationStore(scratch.path(name));
    expect([store.getLongestMs(id), store.getLongestMs("another test")]).toEqual([1000, undefined]);
  }
});

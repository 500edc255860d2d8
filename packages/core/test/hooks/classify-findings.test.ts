import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { listAges, HookFixture } from "./hook-fixture.ts";

async function startSession(files = {}, config = {}) {
  const fixture = new HookFixture(
    { "a.src": [], "b.src": [], "c.src": [], ...files },
    { budget: 100, baseline: 100, ...config },
  );
  onTestFinished(() => fixture.remove());
  await fixture.send("prompt");
  return fixture;
}

async function editByShell(fixture, file, errors, sender = {}) {
  await fixture.send("before-tool", { file: true, ...sender });
  fixture.write(file, errors);
  return fixture.send("after-tools", { file: true, ...sender });
}

test("without a baseline run an error is unknown, and an error added later is new", async () => {
  const fixture = await startSession({ "c.src": ["x"] });
  const first = await editByShell(fixture, "c.src", ["x"]);
  expect(first.toAgent).toContain("This may predate your change.");
  expect(listAges(await fixture.edit("c.src", ["x", "y"]))).toEqual(["x unknown", "y new"]);
});

test("an old error that the agent fixed is new when it recurs", async () => {
  const fixture = await startSession({ "c.src": ["x"] });
  expect((await fixture.edit("c.src", [])).report.verdict).toBe("passed");
  expect(listAges(await fixture.edit("c.src", ["x"]))).toEqual(["x new"]);
});

test("a target that already failed to load is unverified, and the errors that this masked are unknown", async () => {
  const fixture = await startSession({ "a.src": ["x!"], "b.src": ["y"] });
  expect((await fixture.edit("b.src", ["y"])).report).toMatchObject({
    verdict: "unverified",
    checks: [{ reason: "not-covered" }],
  });
  expect(listAges(await fixture.edit("a.src", []))).toEqual(["y unknown"]);
});

test("a baseline run is discarded if a file changes during it", async () => {
  const fixture = await startSession();
  const barrier = vi.spyOn(globalThis, "runBarrier");
  fixture.slow = true;
  const preToolCall = fixture.send("before-tool", { file: "b.src" });
  await vi.waitUntil(() => barrier.mock.calls.length > 0, { timeout: 60_000 });
  fixture.write("a.src", ["x"]);
  await fixture.releaseUntilSettled(preToolCall);
  fixture.slow = false;
  fixture.write("b.src", []);
  expect(listAges(await fixture.send("after-tools", { file: "b.src" }))).toEqual(["x unknown"]);
});

test("a baseline run that times out is cancelled, and the edit proceeds", async () => {
  const fixture = await startSession({ "c.src": ["x"] }, { baseline: 0.01 });
  fixture.slow = true;
  await fixture.send("before-tool", { file: "c.src" });
  fixture.slow = false;
  fixture.write("c.src", ["x"]);
  expect(listAges(await fixture.send("after-tools", { file: "c.src" }))).toEqual(["x unknown"]);
});

test("an error that the user adds between prompts is old, and the agent's error stays new", async () => {
  const fixture = await startSession({ "a.src": ["x"] });
  await fixture.edit("b.src", ["y"]);
  await fixture.send("stop");
  fixture.write("a.src", ["x", "z"]);
  await fixture.send("prompt");
  expect(listAges(await editByShell(fixture, "b.src", ["y"]))).toEqual(["x old", "y new", "z old"]);
});

test("each subagent receives the results of its own changes, and the main agent receives all at stop", async () => {
  const fixture = await startSession();
  expect(listAges(await fixture.edit("a.src", ["x"], { agent: "one" }))).toEqual(["x new"]);
  expect((await fixture.edit("c.src", [], { agent: "two" })).toAgent).toBe(
    "afteredit: passed (faults: 1 test)",
  );
  expect(listAges(await fixture.edit("b.src", ["y"], { agent: "two" }))).toEqual(["x old", "y new"]);
  expect(listAges(await fixture.send("stop"))).toEqual(["x new", "y new"]);
});

test("a change that another agent's hook detects first is still reported to its author", async () => {
  const fixture = await startSession();
  await fixture.send("before-tool", { file: true, agent: "one" });
  fixture.write("a.src", ["x"]);
  expect((await fixture.edit("c.src", [], { agent: "two" })).report.verdict).toBe("passed");
  expect((await fixture.send("after-tools", { file: true, agent: "one" })).report.verdict).toBe("failed");
});

test("a failure from an earlier session is old in the next session", async () => {
  const fixture = await startSession();
  await fixture.edit("a.src", ["x"]);
  await fixture.send("session-end");
  await fixture.send("prompt", { session: "next" });
  expect((await fixture.edit("c.src", [], { session: "next" })).report.verdict).toBe("passed");
  expect(listAges(await fixture.edit("b.src", [], { session: "next" }))).toEqual(["x old"]);
});

test("a burst of edits merges into one run and one verdict", async () => {
  const fixture = await startSession({}, { budget: 0, baseline: 0 });
  fixture.slow = true;
  for (const error of ["x", "y", "z"])
    expect((await fixture.edit("c.src", [error])).report.verdict).toBe("pending");
  const lateReply = await fixture.releaseUntilSettled(
    vi.waitUntil(async () => (await fixture.send("after-tools")).toAgent, { timeout: 60_000 }),
  );
  expect(lateReply).toMatch(/^afteredit: failed.*\n.*c\.src\n {2}\| z\n/);
  expect((await fixture.send("after-tools")).toAgent).toBeUndefined();
});

test("a failure that was reported before its rerun passed is corrected exactly once", async () => {
  const fixture = await startSession({}, { budget: 0, baseline: 0 });
  const waitForReply = () =>
    vi.waitUntil(async () => (await fixture.send("after-tools")).toAgent, { timeout: 60_000 });
  let barrierCount = 0;
  let releaseRerun;
  const rerun = new Promise((resolve) => (releaseRerun = resolve));
  globalThis.runBarrier = (_, outcome) => ++barrierCount === 4 && rerun.then(() => (outcome.findings = []));
  const { report } = await fixture.edit("c.src", ["x"]);
  if (report.verdict === "pending") expect(await waitForReply()).toMatch(/^afteredit: failed/);
  releaseRerun();
  expect(await waitForReply()).toMatch(/^afteredit: unverified[^]*\(flaky\)/);
  expect((await fixture.send("after-tools")).toAgent).toBeUndefined();
});

test.for([
  { runMs: 1000, shouldWait: true },
  { runMs: 20_000, shouldWait: false },
])(
  "a reply waits for a rerun only if it can finish before the deadline: $runMs ms",
  async ({ runMs, shouldWait }) => {
    const fixture = await startSession();
    // Fake timers never fire, and the clock advances by `runMs` over the two barriers of each run.
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    onTestFinished(() => vi.useRealTimers());
    let barrierCount = 0;
    performance.now = () => (barrierCount * runMs) / 2;
    // The baseline run and the first run pass four barriers.
    globalThis.runBarrier = () => ++barrierCount === 5 && (shouldWait ? sleep(200) : replied);
    // The rerun ends at the sixth barrier. A reply that does not wait may come before it starts.
    const replied = fixture.edit("c.src", ["x"]).then(({ report }) => [report.verdict, barrierCount === 6]);
    expect(await replied).toEqual(["failed", shouldWait]);
  },
);

test("a run is discarded if the agent's edit was temporarily reverted during it, as by git stash", async () => {
  const fixture = await startSession({}, { baseline: 0 });
  const file = join(fixture.root, "c.src");
  let [barrierCount, stashedContent] = [0];
  globalThis.runBarrier = async () => {
    // File timestamps have a coarse resolution.
    await sleep(20);
    if (++barrierCount === 1) stashedContent = readFileSync(file);
    if (barrierCount <= 2) writeFileSync(file, barrierCount === 1 ? "" : stashedContent);
  };
  expect((await fixture.edit("c.src", ["x"])).report.verdict).toBe("failed");
});

test("a test that always writes an edited file runs exactly twice", async () => {
  const fixture = await startSession({}, { baseline: 0 });
  const file = join(fixture.root, "c.src");
  let barrierCount = 0;
  globalThis.runBarrier = () =>
    ++barrierCount % 2 && sleep(20).then(() => writeFileSync(file, readFileSync(file)));
  expect([(await fixture.edit("c.src", [])).report.verdict, barrierCount]).toEqual(["passed", 4]);
});

test("a result from a temporarily reverted edit is discarded even if the run is then cancelled", async () => {
  const fixture = await startSession({}, { baseline: 0, budget: 0 });
  const file = join(fixture.root, "a.src");
  const runs = [];
  let [barrierCount, stashedContent] = [0];
  globalThis.runBarrier = async (signal, outcome) => {
    await sleep(20);
    if (outcome) runs.push([outcome.target, outcome.findings.length]);
    if (++barrierCount === 1) stashedContent = readFileSync(file);
    if (barrierCount <= 2) writeFileSync(file, barrierCount === 1 ? "" : stashedContent);
    if (barrierCount === 3 && !signal.aborted) await once(signal, "abort");
  };
  await fixture.edit("a.src", ["x"]);
  await vi.waitUntil(() => barrierCount === 3, { timeout: 60_000 });
  await fixture.send("before-tool", { file: true });
  await fixture.send("after-tools", { file: true });
  await fixture.send("stop");
  expect(runs[0]).toEqual(["t1", 0]);
  expect(runs).toContainEqual(["t1", 1]);
});

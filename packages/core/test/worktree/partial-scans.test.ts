// An edit that names its file gets a partial scan. That must neither miss a change nor misclassify a finding.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { ChangeDetector } from "../../src/worktree/change-detector.ts";
import { HistoryFixture } from "../history/history-fixture.ts";

globalThis.runBarrier = () => {};

/** One target reads a.src, another a.src and b.src, and a third c.src. Each non-empty line in them is an error. */
async function createFixture(files = {}, config = {}) {
  const plugins = [join(import.meta.dirname, "../hooks/fake-runner-plugin.mjs")];
  const fixture = new HistoryFixture(
    { "a.src": "", "b.src": "", "c.src": "", ...files },
    { config: { plugins, baseline: 100, ...config } },
  );
  // Let the files age: one whose ctime is close to the last full scan counts as written after it.
  await sleep(30);
  await fixture.prompt();
  return fixture;
}

const UNKNOWN_BASELINE_PATTERN = /may predate your change/;

test("edits, new files, ignored files and failed edits need no full scan, and can be undone", async () => {
  const fixture = await createFixture({ ".gitignore": "c.src\n" });
  const before = fixture.snapshotTree();
  const scanFiles = vi.spyOn(ChangeDetector.prototype, "scanFiles");
  onTestFinished(() => scanFiles.mockRestore());
  expect((await fixture.edit("a.src", "\n")).toAgent).toMatch(/^afteredit: passed/);
  expect((await fixture.edit("a.src", "\n\n")).toAgent).toMatch(/^afteredit: passed/);
  expect((await fixture.edit("c.src", "\n")).toAgent).toMatch(/^afteredit: passed/);
  expect((await fixture.use(fixture.editTool("b.src"), () => {})).toAgent).toBeUndefined();
  await fixture.edit("notes/new.txt", "new");
  const scanKinds = scanFiles.mock.settledResults.map(({ value }) => ("files" in value ? "partial" : "full"));
  expect(new Set(scanKinds)).toEqual(new Set(["partial"]));

  expect((await fixture.shell("true")).toAgent).toBeUndefined();
  expect((await fixture.shell("echo fault > c.src")).toAgent).toMatch(/^afteredit: failed/);
  expect(await fixture.steps()).toEqual([["a.src"], ["a.src"], ["c.src"], ["notes/new.txt"], ["c.src"]]);
  await fixture.undo(1);
  expect(fixture.snapshotTree()).toEqual(before);
});

test("an error is classified as new only if a full scan finds no other change", async () => {
  const fixture = await createFixture();
  const agentReply = (await fixture.edit("c.src", "own\n")).toAgent;
  expect(agentReply).toMatch(/^afteredit: failed/);
  expect(agentReply).not.toMatch(UNKNOWN_BASELINE_PATTERN);
  await fixture.edit("c.src", "");
  await fixture.edit("a.src", "\n");

  fixture.write({ "b.src": "users\n" });
  fixture.sh("git commit -qm mine b.src");
  expect((await fixture.edit("a.src", "\n\n")).toAgent).toMatch(UNKNOWN_BASELINE_PATTERN);
  expect((await fixture.steps()).flat()).not.toContain("b.src");
});

test("a late error is also classified after a full scan, even across a restart", async () => {
  const fixture = await createFixture({}, { budget: 0 });
  await fixture.edit("a.src", "\n");
  await fixture.workspace.scheduler.waitForResults(100_000);
  await fixture.send("after-tools");
  fixture.write({ "b.src": "users\n" });
  await fixture.edit("a.src", "\n\n");
  await fixture.workspace.scheduler.waitForResults(100_000);
  await fixture.workspace.saveState();
  await fixture.history.waitForDeferredTasks();
  fixture.restart();
  expect((await fixture.send("stop")).toAgent).toMatch(UNKNOWN_BASELINE_PATTERN);
});

test("an error that a background process caused before the baseline run is not pre-existing", async () => {
  const fixture = await createFixture();
  fixture.write({ "b.src": "background\n" });
  expect((await fixture.edit("a.src", "\n")).toAgent).toMatch(/^afteredit: failed/);
});

test.each(["stop", "shell"])(
  "a change that no partial scan detected is checked at the next %s, and belongs to no step",
  async (next) => {
    const fixture = await createFixture();
    fixture.write({ "c.src": "background\n" });
    expect((await fixture.edit("a.src", "\n")).toAgent).toMatch(/^afteredit: passed/);
    const { toAgent } = await (next === "stop" ? fixture.send("stop") : fixture.shell("true"));
    expect(toAgent).toMatch(/^afteredit: failed.*background/s);
    expect(await fixture.steps()).toEqual([["a.src"]]);
  },
);

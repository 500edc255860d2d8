// Cancels a scripted test runner at seeded moments, in every way that the core can.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { createDispatcher, createWorkspace } from "../../src/create-workspace.ts";
import { CANCEL_GRACE_MS } from "../../src/runners/supervisor.ts";

const ACTION_COUNT = Number(process.env.RUNS ?? 70);
const PLUGIN = `export default { name: "scripted", checks: [
  { id: "scripted", kind: "test", files: ["*.src"], start: (project) => globalThis.startScriptedRunner(project) },
] };`;

test("every setup is paired with its teardown, before a shell command starts or the workspace closes", async () => {
  const samples = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 2 * ACTION_COUNT + 500 });
  const runnerSamples = samples.splice(0, 500);
  let runnerSampleIndex = 0;
  const nextRunnerFraction = () => runnerSamples[runnerSampleIndex++ % runnerSamples.length] / 1000;
  const baseDirectory = realpathSync(mkdtempSync(join(tmpdir(), "afteredit-test-")));
  const worktreeRoot = join(baseDirectory, "tree");
  const settingsFile = join(worktreeRoot, "settings.ini");
  mkdirSync(worktreeRoot);
  writeFileSync(join(baseDirectory, "plugin.mjs"), PLUGIN);
  writeFileSync(
    join(worktreeRoot, "afteredit.json"),
    JSON.stringify({ plugins: [join(baseDirectory, "plugin.mjs")], budget: 0, baseline: 0.02 }),
  );
  let expectedSettings = "the user's work";
  writeFileSync(settingsFile, expectedSettings);

  const events = [];
  let cancelledTestCount = 0;
  const sleepRandomly = () => sleep(nextRunnerFraction() * 15);
  globalThis.startScriptedRunner = (project) => {
    let hasGlobalSetup = false;
    return {
      select: (changes) =>
        changes.map(({ file }) => ({ file, targets: ["a", "b"].map((name) => ({ name, why: "" })) })),
      async *run(targets, signal) {
        if (!hasGlobalSetup) events.push("[");
        hasGlobalSetup = true;
        for (const target of targets) {
          if (signal.aborted) return;
          events.push("(");
          const original = readFileSync(settingsFile);
          writeFileSync(settingsFile, "fixture");
          project.reportTestPhase({ phase: "body", id: target });
          await sleepRandomly();
          project.reportTestPhase({ phase: "fixture" });
          await sleepRandomly();
          if (signal.aborted && cancelledTestCount++ % 8 === 0) await sleep(CANCEL_GRACE_MS + 200);
          writeFileSync(settingsFile, original);
          events.push(")");
          yield { target, checked: 1, findings: [] };
        }
        if (nextRunnerFraction() < 0.3) project.retire();
      },
      async stop() {
        await sleepRandomly();
        if (hasGlobalSetup) events.push("]");
      },
    };
  };

  const options = {
    worktreeRoot,
    stateDirectory: join(baseDirectory, "state"),
    catalog: {},
    workerEntry: "",
    isServer: true,
  };
  let workspace = createWorkspace(options);
  let dispatcher = createDispatcher(workspace);
  onTestFinished(async () => {
    await workspace.close();
    rmSync(baseDirectory, { recursive: true, maxRetries: 3 });
  });
  const userNotices = [];
  const sendEvent = async (type, tool = {}) => {
    const event = {
      type,
      host: "test",
      cwd: worktreeRoot,
      session: "s",
      agent: "",
      calls: [],
      writes: [],
      mayWriteAnywhere: false,
      ...tool,
    };
    userNotices.push((await dispatcher.handle(event, {}, new AbortController().signal)).toUser);
  };
  const useTool = async (tool, action) => {
    await sendEvent("before-tool", tool);
    action();
    await sendEvent("after-tools", tool);
  };
  const expectSettings = () => expect(readFileSync(settingsFile, "utf8")).toBe(expectedSettings);
  const editSource = (index) => {
    const file = join(worktreeRoot, `${index % 3}.src`);
    return useTool({ writes: [{ file }] }, () => writeFileSync(file, String(index)));
  };
  const closeWorkspace = async () => {
    await workspace.close();
    expectSettings();
    expect(events.join("")).toMatch(/^(\[(\(\))*\])*$/);
  };
  const actions = [
    editSource,
    editSource,
    editSource,
    (index) =>
      useTool({ mayWriteAnywhere: true, calls: [{ name: "Bash", writes: [], command: "./script" }] }, () => {
        expectSettings();
        writeFileSync(settingsFile, (expectedSettings = `version ${index}`));
      }),
    () => sendEvent("prompt"),
    () => sendEvent("session-end"),
    () => workspace.scheduler.pause().then(expectSettings),
    async () => {
      await closeWorkspace();
      await workspace.saveState();
      workspace = createWorkspace(options);
      dispatcher = createDispatcher(workspace);
    },
  ];
  await sendEvent("prompt");
  for (let index = 0; index < ACTION_COUNT; index++) {
    await actions[samples.pop() % actions.length](index);
    await sleep(samples.pop() % 20);
  }
  await sendEvent("stop");
  await closeWorkspace();
  expect(cancelledTestCount).toBeGreaterThan(0);
  expect(userNotices.filter((text) => /killed|settings\.ini/.test(text ?? ""))).toEqual([]);
});

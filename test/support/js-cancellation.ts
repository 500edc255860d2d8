// The cancellation tests that jest and vitest share. They drive a real worker that nothing kills.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { expect, onTestFinished } from "vitest";
import { createForkTransport, WorkerExecutor } from "../../packages/core/src/runners/worker-executor.ts";
import { waitUntil } from "./processes.ts";
import { createScratchProject } from "./project.ts";
import { getPluginPath, REPO_ROOT } from "./repo.ts";
import { seed } from "./seed.ts";

// Appends an event to ../events. The event whose index is in ../pause blocks until the cancellation has arrived.
const RECORDER = `const fs = require("fs");
const getPath = (name) => require("path").join(__dirname, "../../..", name);
const block = (exports.block = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5));
const sleep = (exports.sleep = () => new Promise((resolve) => setTimeout(resolve, 5)));
function append(event) {
  fs.appendFileSync(getPath("events"), event + "\\n");
  const eventIndex = fs.readFileSync(getPath("events"), "utf8").split("\\n").length - 2;
  const { index, resumeFile } = JSON.parse(fs.readFileSync(getPath("pause"), "utf8"));
  return () => eventIndex === index && !fs.existsSync(resumeFile);
}
exports.recordSync = (event) => {
  for (const isPaused = append(event); isPaused(); ) block();
};
exports.record = async (event) => {
  for (const isPaused = append(event); isPaused(); ) await sleep();
};
exports.setUp = async (name) => (await exports.record("setup " + name), await sleep(), exports.record("ready " + name));
exports.tearDown = async (name) => (await sleep(), exports.record("teardown " + name));
exports.getMode = () => fs.readFileSync(getPath("mode"), "utf8");`;

/** By tool: the files of a project that uses it with `options` and global test functions. */
export const CONFIG_FILES = {
  jest: (options = {}) => ({ "package.json": JSON.stringify({ scripts: { test: "jest" }, jest: options }) }),
  vitest: (options = {}) => ({
    "package.json": JSON.stringify({ scripts: { test: "vitest run" } }),
    "vitest.config.mjs": `export default ${JSON.stringify({ test: { globals: true, ...options } })};`,
  }),
};

/** A scratch project with the package "recorder", and a worker for `tool` that is replaced when it retires. */
export async function createCancellationFixture(tool, toolchain, files) {
  const scratch = await createScratchProject(
    { "node_modules/recorder/index.js": RECORDER, "node_modules/recorder/package.json": "{}", ...files },
    { toolchain, git: false },
  );
  const [cache, backupDirectory] = [scratch.path("../cache"), scratch.path("../backups")];
  // vitest's workers learn of the cancellation through this file; jest's worker has the message once it is sent.
  const resumeFile = tool === "vitest" ? join(cache, "run-cancelled") : scratch.path("../resume");
  const phases = [];
  let host;
  const stopHost = async () => {
    await host?.stop();
    host = undefined;
  };
  onTestFinished(() => host?.kill());

  async function call(request, signal) {
    const { root } = scratch;
    const pluginUrl = pathToFileURL(getPluginPath(tool)).href;
    const spec = {
      pluginUrl,
      check: tool,
      worktreeRoot: root,
      root,
      cache,
      backupDirectory,
      steps: [],
      timeoutMs: 300_000,
      processTag: randomUUID(),
    };
    host ??= new WorkerExecutor(
      createForkTransport(join(REPO_ROOT, "dist/worker.mjs"), spec, {
        ...scratch.env,
        AFTEREDIT_RUNNER: spec.processTag,
      }),
      spec,
    );
    const outcomes = [];
    const response = await host.call(request, signal, {
      onOutcome: (outcome) => outcomes.push(outcome),
      onTestPhase: (phase) => phases.push(phase),
    });
    const events = readEvents();
    expect(response.problem).toBeUndefined();
    if (response.needsRestart) await stopHost();
    return { outcomes, events };
  }
  const readEvents = () =>
    existsSync(scratch.path("../events")) ? scratch.read("../events").split("\n").slice(0, -1) : [];

  return {
    scratch,
    phases,
    warm: () => call({ method: "warm" }, new AbortController().signal),
    /** Cancels at the event `pauseIndex`, or else at the event `cancelEvent`. Returns the events up to the response. */
    async run(targets, { pauseIndex = -1, cancelEvent = undefined, mode = "" } = {}) {
      const pause = JSON.stringify({ index: pauseIndex, resumeFile });
      scratch.write({ "../events": "", "../resume": null, "../pause": pause, "../mode": mode });
      const controller = new AbortController();
      const result = call(
        { method: "run", targets: targets.map((target) => scratch.path(target)) },
        controller.signal,
      );
      if (pauseIndex >= 0 || cancelEvent) {
        await Promise.race([
          result,
          waitUntil(() =>
            cancelEvent ? readEvents().includes(cancelEvent) : readEvents().length > pauseIndex,
          ),
        ]);
        controller.abort();
        scratch.write({ "../resume": "" });
      }
      return result;
    },
  };
}

export function expectPairedEvents(events) {
  const listNames = (kind) =>
    events.flatMap((event) => (event.startsWith(`${kind} `) ? event.slice(kind.length + 1) : [])).sort();
  expect(listNames("teardown"), events.join("\n")).toEqual(listNames("setup"));
  expect(listNames("ready"), events.join("\n")).toEqual(listNames("setup"));
}

/** Cancels `runCount` runs at seeded events. The first event of each test must be "setup each". */
export async function expectTeardownAtRandomEvents(fixture, targets, runCount) {
  expect((await fixture.warm()).events).toEqual([]);
  const complete = await fixture.run(targets);
  expect(complete.outcomes.flatMap(({ findings, unverified = [] }) => [findings, unverified].flat())).toEqual(
    [],
  );
  expect(complete.events).toContain("setup each");
  expectPairedEvents(complete.events);
  const indexes = fc.sample(fc.noBias(fc.nat(complete.events.length - 1)), { seed, numRuns: runCount });
  for (const pauseIndex of indexes) {
    const { events } = await fixture.run(targets, { pauseIndex });
    expectPairedEvents(events);
    expect(events.slice(pauseIndex + 1), events.join("\n")).not.toContain("setup each");
  }
}

/** Bodies that never end. They block with `Atomics.wait` to use no processor time. */
export const INFINITE_BODIES = {
  "a synchronous loop": "while (true) block();",
  "a loop after an await": "await sleep(); for (;;) { block(); }",
  "a loop of microtasks": "do { block(); await null; } while (true);",
  "a loop of timers": "while (true) await sleep();",
  "a promise that never settles": "await new Promise(() => {});",
};

/** `header` imports the test functions and the recorder's exports. */
export function formatInfiniteTestFile(header) {
  const branches = Object.entries(INFINITE_BODIES).map(
    ([mode, code]) => `if (getMode() === "${mode}") { ${code} }`,
  );
  return `${header}
    afterEach(() => record("afterEach"));
    afterAll(() => record("afterAll"));
    test("infinite", async () => {
      try {
        recordSync("body");
        ${branches.join("\n")}
      } finally {
        for (let index = 0; index < 3; index++) await sleep();
        await record("finally");
      }
    }, 600_000);
    test("next", () => record("next"));`;
}

/** `target` holds the result of `formatInfiniteTestFile`. */
export async function expectInterruptedBodies(fixture, target, modes) {
  const completeEvents = ["body", "finally", "afterEach", "next", "afterEach", "afterAll"];
  expect((await fixture.run([target])).events).toEqual(completeEvents);
  for (const mode of modes) {
    const { events } = await fixture.run([target], { mode, cancelEvent: "body" });
    expect(events, mode).toEqual([
      "body",
      ...(mode.includes("loop") ? ["finally"] : []),
      "afterEach",
      "afterAll",
    ]);
  }
  expect((await fixture.run([target])).events).toEqual(completeEvents);
}

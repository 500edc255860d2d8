import { describe, expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import {
  createCancellationFixture,
  expectInterruptedBodies,
  expectTeardownAtRandomEvents,
  formatInfiniteTestFile,
  INFINITE_BODIES,
} from "../../../test/support/js-cancellation.ts";
import { waitUntil } from "../../../test/support/processes.ts";
import { isThorough, selectVariants } from "../../../test/support/thorough.ts";
import { formatManifest, plugin } from "./samples.ts";
import { startProject } from "./fixtures.ts";

const HEADER = 'const { block, getMode, record, recordSync, setUp, sleep, tearDown } = require("recorder");';

const TEST_WITH_HOOKS = `${HEADER}
  beforeAll(() => setUp("all"));
  afterAll(() => tearDown("all"));
  beforeEach(() => setUp("each"));
  afterEach(() => tearDown("each"));
  test("first", async () => (await setUp("body"), tearDown("body")));
  describe("nested", () => {
    recordSync("setup collection");
    recordSync("ready collection");
    afterAll(() => tearDown("collection"));
    test("second", (done) => void setUp("callback").then(() => tearDown("callback")).then(done));
  });`;

const HOOK_FILES = {
  "package.json": formatManifest({
    jest: {
      globalSetup: "./global-setup.js",
      globalTeardown: "./global-teardown.js",
      testEnvironment: "./environment.js",
      setupFilesAfterEnv: ["./setup.js"],
    },
  }),
  "global-setup.js": 'module.exports = () => require("./recorder").setUp("global");',
  "global-teardown.js": 'module.exports = () => require("./recorder").tearDown("global");',
  // An installed package in the global setup would restart the worker after each run.
  "recorder.js": `const file = require.resolve("recorder");
    new Function("exports", "require", "__dirname", require("fs").readFileSync(file, "utf8"))(exports, require, require("path").dirname(file));`,
  "environment.js": `${HEADER}
    const resolveFrom = (name, from) => require.resolve(name, { paths: [require("path").dirname(from)] });
    const file = ["@jest/core", "jest-config", "jest-environment-node"].reduce((from, name) => resolveFrom(name, from), require.resolve("jest"));
    module.exports = class extends require(file).TestEnvironment {
      async setup() { await super.setup(); await setUp("environment"); }
      async teardown() { await tearDown("environment"); await super.teardown(); }
    };`,
  "setup.js": `${HEADER} recordSync("setup file"); recordSync("ready file"); afterAll(() => tearDown("file"));`,
  "a.test.js": TEST_WITH_HOOKS,
  "b.test.js": TEST_WITH_HOOKS,
};

describe.for(selectVariants(["current", "previous"]))("jest (%s)", (toolchain) => {
  const createFixture = (files) =>
    createCancellationFixture("jest", toolchain, { "package.json": formatManifest(), ...files });

  test("pairs every setup with its teardown when cancelled at random events", async () => {
    await expectTeardownAtRandomEvents(
      await createFixture(HOOK_FILES),
      ["a.test.js", "b.test.js"],
      isThorough ? 60 : 8,
    );
  });

  test("interrupts a body that never ends, and runs its teardown", async () => {
    const fixture = await createFixture({ "a.test.js": formatInfiniteTestFile(HEADER) });
    const modes = Object.keys(INFINITE_BODIES);
    await expectInterruptedBodies(fixture, "a.test.js", modes);
    const testFile = fixture.scratch.path("a.test.js");
    expect(fixture.phases.slice(0, 4).map(({ phase, id }) => id ?? phase)).toEqual([
      testFile,
      "fixture",
      `${testFile} > infinite`,
      "fixture",
    ]);
  });

  test("starts no further synchronous or concurrent test, and awaits the concurrent tests that have started", async () => {
    const fixture = await createFixture({
      "package.json": formatManifest({ jest: { maxConcurrency: 1 } }),
      "sync.test.js": `${HEADER} test.each(["a", "b"])("%s", (name) => recordSync(name));`,
      "concurrent.test.js": `${HEADER}
        afterAll(() => recordSync("afterAll"));
        test.concurrent.each(["a", "b"])("%s", async (name) => (recordSync(name), await sleep(), record("end")));`,
    });
    expect((await fixture.run(["sync.test.js"], { pauseIndex: 0 })).events).toEqual(["a"]);
    expect((await fixture.run(["concurrent.test.js"], { pauseIndex: 0 })).events).toEqual([
      "a",
      "end",
      "afterAll",
    ]);
  });
});

test("the tests that a cancelled run skipped are run afterwards, in the same worker", async () => {
  const { scratch, getWorkerPid } = await startProject({
    "afteredit.json": JSON.stringify({ plugins: [plugin], budget: 0.1, baseline: 0 }),
    "lib.js": "exports.get = (callback) => {\n  callback();\n};\n",
    "other.js": "",
    "a.test.js": `const fs = require("fs");
      const { get } = require("./lib");
      require("./other");
      // An interruption is no failure of this test, so the cancelled file has no finding.
      test.failing("first", (done) => {
        get(() => {});
        if (fs.readFileSync("../mode", "utf8") !== "hang") return done("expected failure");
        fs.writeFileSync("../mode", "hanging");
      }, 600_000);
      test("second", (done) => void get(done));`,
    "../mode": "",
  });
  const agent = await new Agent(scratch).start();
  await agent.edit("lib.js", "callback();", "callback(null);");
  await agent.stop();
  scratch.write({ "../mode": "hang" });
  await agent.edit("lib.js", "callback(null);", 'callback(new Error("broken"));');
  await waitUntil(() => scratch.read("../mode") === "hanging");
  const pid = await getWorkerPid();
  await agent.write("other.js", "// A comment.\n");
  expect(await agent.stop()).toMatchObject({ decision: "block", reason: expect.stringContaining("broken") });
  expect(await getWorkerPid()).toBe(pid);
});

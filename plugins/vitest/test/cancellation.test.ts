import { describe, expect, test } from "vitest";
import {
  createCancellationFixture,
  expectInterruptedBodies,
  expectPairedEvents,
  expectTeardownAtRandomEvents,
  formatInfiniteTestFile,
  INFINITE_BODIES,
} from "../../../test/support/js-cancellation.ts";
import { waitUntil } from "../../../test/support/processes.ts";
import { isThorough } from "../../../test/support/thorough.ts";

const RECORDER = `import recorder from "recorder";
  const { block, getMode, record, recordSync, setUp, sleep, tearDown } = recorder;`;
const HEADER = `import { afterAll, afterEach, beforeAll, beforeEach, describe, onTestFinished, test } from "vitest";
  ${RECORDER}`;

const TEST_WITH_HOOKS = `${HEADER}
  const createFixture = (name) => async ({}, use) => (await setUp(name), await use(name), tearDown(name));
  const it = test.extend({ perTest: createFixture("fixture"), perFile: [createFixture("file fixture"), { scope: "file" }] });
  beforeAll(async () => (await setUp("all"), () => tearDown("all")));
  beforeEach(async () => (await setUp("each"), () => tearDown("each")));
  it("first", async ({ perTest, perFile }) => {
    if (perTest !== "fixture" || perFile !== "file fixture") throw new Error("A fixture is missing.");
    onTestFinished(() => tearDown("body"));
    await setUp("body");
  });
  describe("nested", () => {
    recordSync("setup collection");
    recordSync("ready collection");
    afterAll(() => tearDown("collection"));
    test("second", { repeats: 1 }, async () => (await setUp("body"), tearDown("body")));
  });`;

const HOOK_FILES = {
  "global-setup.js": `${RECORDER} export default async () => (await setUp("global"), () => tearDown("global"));`,
  "environment.js": `${RECORDER}
    export default {
      name: "custom",
      viteEnvironment: "ssr",
      setup: async () => (await setUp("environment"), { teardown: () => tearDown("environment") }),
    };`,
  "setup.js": `${HEADER} await setUp("file"); afterAll(() => tearDown("file"));`,
  "a.test.js": TEST_WITH_HOOKS,
  "b.test.js": TEST_WITH_HOOKS,
};

function createFixture({ toolchain = "current", ...options }, files) {
  return createCancellationFixture("vitest", toolchain, {
    "package.json": '{ "type": "module" }',
    "vitest.config.js": `export default ${JSON.stringify({ test: { maxWorkers: 1, ...options } })};`,
    ...files,
  });
}

const CONFIGURATIONS = [
  { toolchain: "current", pool: "forks", isolate: true },
  { toolchain: "previous", pool: "threads", isolate: false },
  { toolchain: "current", pool: "threads", isolate: false },
  { toolchain: "previous", pool: "forks", isolate: true },
  { toolchain: "current", pool: "forks", isolate: false },
  { toolchain: "current", pool: "threads", isolate: true },
  { toolchain: "previous", pool: "forks", isolate: false },
  { toolchain: "previous", pool: "threads", isolate: true },
].slice(0, isThorough ? undefined : 2);

describe.for(CONFIGURATIONS)("vitest ($toolchain, $pool, isolate: $isolate)", (configuration) => {
  const isDefault = configuration === CONFIGURATIONS[0];

  test("pairs every setup with its teardown when cancelled at random events", async () => {
    const modeKey = configuration.toolchain === "current" ? "viteEnvironment" : "transformMode";
    const fixture = await createFixture(
      {
        ...configuration,
        environment: "./environment.js",
        setupFiles: ["./setup.js"],
        globalSetup: isDefault ? ["./global-setup.js"] : [],
      },
      { ...HOOK_FILES, "environment.js": HOOK_FILES["environment.js"].replace("viteEnvironment", modeKey) },
    );
    await expectTeardownAtRandomEvents(fixture, ["a.test.js", "b.test.js"], isThorough ? 12 : 4);
  });

  test("interrupts a body that never ends, and runs its teardown", async () => {
    const fixture = await createFixture(configuration, { "a.test.js": formatInfiniteTestFile(HEADER) });
    const modes = Object.keys(INFINITE_BODIES);
    await expectInterruptedBodies(
      fixture,
      "a.test.js",
      isThorough && isDefault ? modes : [modes[0], modes.at(isDefault ? -1 : -2)],
    );
  });
});

test("does not count a fixture's setup as part of the body, also with the project's own runner", async () => {
  const fixture = await createFixture(
    { runner: "./runner.ts" },
    {
      "runner.ts": `import { TestRunner } from "vitest"; ${RECORDER}
        export default class extends TestRunner { onAfterRunFiles(): void { super.onAfterRunFiles(); recordSync("runner"); } }`,
      "a.test.js": `${HEADER}
        test.extend({
          async slow({}, use) {
            await record("setup fixture");
            // Longer than the limit of a body that took under a second.
            if (getMode() === "slow") for (let index = 0; index < 800; index++) await sleep();
            await record("ready fixture");
            await use(1);
            await tearDown("fixture");
          },
        })("a", ({ slow }) => {}, 600_000);`,
    },
  );
  await fixture.run(["a.test.js"]);
  const { events } = await fixture.run(["a.test.js"], { mode: "slow", pauseIndex: 0 });
  expect(events).toEqual(["setup fixture", "ready fixture", "teardown fixture", "runner"]);
});

test("reports each kind of test as a body, and keeps its source location", async () => {
  const fixture = await createFixture(
    { testTimeout: 10 },
    {
      "a.test.js": `${HEADER}
        describe("suite", (it) => it("parameter", () => {}));
        describe("outer", () => describe("inner", () => test.extend({ value: 1 }).for([1])("for", (_, { value }) => {})));
        test.extend({ value: 1 }).each([1])("timeout", () => new Promise(() => {}));`,
    },
  );
  const { outcomes } = await fixture.run(["a.test.js"]);
  expect(outcomes[0].findings).toContainEqual(expect.objectContaining({ test: "timeout", line: 6 }));
  expect(fixture.phases.flatMap(({ id }) => id?.split("a.test.js > ")[1] ?? [])).toEqual([
    "suite > parameter",
    "outer > inner > for",
    "timeout",
  ]);
});

test("runs the global teardown before it reports a body that cannot be interrupted", async () => {
  const fixture = await createFixture(
    { globalSetup: ["./global-setup.js"] },
    {
      "global-setup.js": HOOK_FILES["global-setup.js"],
      "a.test.js": `${HEADER}
        test("a", () => {
          recordSync("body");
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, getMode() ? Infinity : 0);
        });`,
    },
  );
  await fixture.run(["a.test.js"]);
  fixture.phases.length = 0;
  // The response never comes: the core would kill this worker.
  fixture.run(["a.test.js"], { mode: "block", cancelEvent: "body" }).catch(() => undefined);
  await waitUntil(() => fixture.scratch.read("../events").includes("teardown global"));
  await waitUntil(() => fixture.phases.at(-1)?.id?.endsWith("a.test.js > a"));
  expectPairedEvents(fixture.scratch.read("../events").split("\n"));
});

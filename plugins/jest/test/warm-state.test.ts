import { utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { TEST_GLOBALS, formatTsconfig } from "./samples.ts";
import { createExpectedFailure, PASSED, startProject } from "./fixtures.ts";
import { selectVariants } from "../../../test/support/thorough.ts";
import { setUpSuite } from "../../../test/support/suite-fixture.ts";

describe("a run leaks no state into the next run", () => {
  let scratch, check, getWorkerPid, firstReport, firstPid;
  const checkTest = (name) => check({}, [`${name}.test.js`]);
  const setGenerated = (text) => {
    scratch.write({ "generated.js": text });
    utimesSync(scratch.path("generated.js"), 1, 1);
  };

  setUpSuite(async () => {
    ({ scratch, check, getWorkerPid } = await startProject({
      ".gitignore": "node_modules\ngenerated.js\n",
      "generated.js": "module.exports = 1;",
      "generated.test.js": 'test("a", () => expect(require("./generated")).toBe(1));',
      "patch.test.js": `const os = require("os"), { Socket } = require("net");
      test("a", () => {
        expect([os.leaked, Socket.prototype.leaked]).toEqual([undefined, undefined]);
        os.leaked = 1;
        Socket.prototype.leaked = () => {};
      });`,
      // A socket file simulates a port. Its path is free again only after the process that holds it exits.
      "server.test.js": `const net = require("net"), path = require("os").tmpdir() + "/" + process.pid;
      test("a", (done) => void net.createServer().on("error", done).listen(path, done).unref());`,
      "timer.test.js": 'test("a", () => void setInterval(() => {}, 1000));',
    }));
    setGenerated("module.exports = 1;");
    firstReport = await checkTest("generated");
    firstPid = await getWorkerPid();
  });

  test("a git-ignored module is reloaded, even with the same size and mtime", async () => {
    expect(firstReport).toMatchObject(PASSED);
    setGenerated("module.exports = 2;");
    expect(await checkTest("generated")).toMatchObject(
      createExpectedFailure({ message: "expected 1, received 2" }),
    );
  });

  test("patched built-in modules are restored in the same worker", async () => {
    for (const name of ["patch", "patch"]) expect(await checkTest(name)).toMatchObject(PASSED);
    expect(await getWorkerPid()).toBe(firstPid);
  });

  test("a leaked server does not keep its address", async () => {
    for (const name of ["server", "server", "patch"]) expect(await checkTest(name)).toMatchObject(PASSED);
  });

  test("a leaked timer replaces the worker", async () => {
    const previousPid = await getWorkerPid();
    for (const name of ["timer", "patch"]) expect(await checkTest(name)).toMatchObject(PASSED);
    expect(await getWorkerPid()).not.toBe(previousPid);
  });
});

test("an AsyncLocalStorage that a test entered is disabled before later runs", async () => {
  const { check } = await startProject({
    "a.test.js": `const { AsyncLocalStorage } = require("async_hooks");
      test("a", () => {
        // Properties at this depth of a core module are not restored.
        const storages = (require("util").inspect.styles.kept ??= []);
        expect(storages.filter((storage) => storage.enabled)).toEqual([]);
        storages[storages.push(new AsyncLocalStorage()) - 1].enterWith(1);
        expect(storages.length).toBe(require("./run"));
      });`,
  });
  for (const run of [1, 2])
    expect(await check({ "run.js": `module.exports = ${run};` })).toMatchObject(PASSED);
});

test("the global setup is reloaded for each run, and a failing global teardown is unverified", async () => {
  const formatSetup = (step) =>
    `let runs = 0;\nmodule.exports = () => { process.env.RUNS = (process.env.RUNS ?? "") + (runs += ${step}); };`;
  const { check } = await startProject({
    "jest.config.js": 'module.exports = { globalSetup: "./up.js", globalTeardown: "./down.js" };',
    "up.js": formatSetup(1),
    "down.js": "module.exports = () => {};",
    "a.test.js": 'test("a", () => expect(process.env.RUNS).toBe("1"));',
  });
  expect(await check({}, ["a.test.js"])).toMatchObject(PASSED);
  expect(await check({}, ["a.test.js"])).toMatchObject(PASSED);
  expect(await check({ "up.js": formatSetup(2) })).toMatchObject(
    createExpectedFailure({ file: "a.test.js" }),
  );
  expect(
    await check({
      "up.js": formatSetup(1),
      "down.js": 'module.exports = () => { throw new Error("stuck"); };',
    }),
  ).toMatchObject({
    verdict: "unverified",
    message: expect.stringContaining("stuck"),
  });
});

test("ts-jest rechecks only the files that an edit can affect", async () => {
  const spy = `exports.name = "spy";
    exports.version = 1;
    exports.factory = () => () => (file) => {
      require("fs").appendFileSync("compiled.log", require("path").basename(file.fileName) + " ");
      return file;
    };`;
  const { scratch, check, getWorkerPid } = await startProject({
    ".gitignore": "node_modules\n*.log\ngenerated.ts\n",
    "jest.config.js": `module.exports = {
      transform: { "\\\\.ts$": ["ts-jest", { astTransformers: { before: ["./spy.js"] } }] },
      setupFiles: ["./setup.ts"],
    };`,
    "spy.js": spy,
    "tsconfig.json": JSON.stringify({
      ...JSON.parse(formatTsconfig({ paths: { "@/*": ["./src/*"], "@net": ["./src/net.ts"] } })),
      include: ["src"],
    }),
    "setup.ts": "declare global { var FEE: number }\nglobalThis.FEE = 1;\nexport {};",
    "src/test.d.ts": TEST_GLOBALS,
    "src/unit.ts": 'export type Unit = "kg";',
    "src/generated.ts": "export const enum Tare { Box = 1 }",
    "src/net.ts": "export function net(): number { return 1; }\nexport const inferred = () => 1;",
    "src/a.test.ts": `import type { Unit } from "@/unit";
      import { Tare } from "./generated";
      import { inferred, net } from "./net";
      export const unit: Unit = "kg";
      test("a", () => expect(net() * inferred() * Tare.Box * FEE).toBe(1));`,
  });
  const createNetEdit = (body, inferred) => ({
    "src/net.ts": `export function net(): number { return ${body}; }\nexport const inferred = () => ${inferred};`,
    "compiled.log": "",
  });
  const checkNet = (...parts) => check(createNetEdit(...parts), ["src/net.ts"]);

  expect(await check({}, ["src/net.ts"])).toMatchObject(PASSED);
  const pid = await getWorkerPid();
  expect(await checkNet("2", "1")).toMatchObject(
    createExpectedFailure({ message: "expected 1, received 2" }),
  );
  expect(scratch.read("compiled.log")).toBe("net.ts ");
  expect(await checkNet("1", '"1"')).toMatchObject(
    createExpectedFailure({ file: "src/a.test.ts", rule: "TS2363" }),
  );
  expect(await checkNet("(", "1")).toMatchObject(
    createExpectedFailure({ file: "src/net.ts", line: 1, syntax: true }),
  );
  // The setup file now comes from the cache, and must still declare its global for the test.
  expect(await checkNet("1", "1 * 1")).toMatchObject(PASSED);
  expect(
    await check({ "src/generated.ts": "export const enum Tare { Box = 3 }" }, ["src/net.ts"]),
  ).toMatchObject(createExpectedFailure({ message: "expected 1, received 3" }));
  expect(await check({ "src/unit.ts": 'export type Unit = "lb";' })).toMatchObject(
    createExpectedFailure({ line: 4, rule: "TS2322" }),
  );
  expect(await getWorkerPid()).toBe(pid);
});

test.for(selectVariants(["current", "previous"]))(
  "a cached script behaves like a newly compiled one in each sandbox: %s",
  async (toolchain) => {
    const formatTestFile = (name) => `const shared = require("./shared");
    test("${name}", async () => {
      expect([shared.next(), shared.list instanceof Array, (await shared.load()).seen.push(1)]).toEqual([1, true, 1]);
      if (require("./flag")) shared.fail();
    });`;
    const { check } = await startProject(
      {
        "package.json": JSON.stringify({
          scripts: { test: "NODE_OPTIONS=--experimental-vm-modules jest" },
          jest: { transform: {} },
        }),
        "shared.js": `let count = 0; exports.next = () => ++count; exports.list = [];
exports.load = () => import("./state.mjs");
exports.fail = () => { throw new Error("here"); }; // No line break follows.`,
        "state.mjs": "export const seen = [];",
        "flag.js": "module.exports = false;",
        "a.test.js": formatTestFile("a"),
        "b.test.js": formatTestFile("b"),
      },
      toolchain,
    );
    for (const run of [1, 2]) expect(await check({}, ["shared.js"]), `run ${run}`).toMatchObject(PASSED);
    expect((await check({ "flag.js": "module.exports = true;" })).findings[0].message).toBe(
      "here (at shared.js:3)",
    );
    for (const run of [1, 2])
      expect((await check({ "flag.js": "}); (function () {" })).verdict, `run ${run}`).toBe("failed");
  },
);

test("reusing the ts-jest program for a rerun causes no false pass, then or after the next edit", async () => {
  const { check } = await startProject({
    "jest.config.js": 'module.exports = { preset: "ts-jest" };',
    "tsconfig.json": formatTsconfig({}),
    "test.d.ts": `${TEST_GLOBALS}\ndeclare const require: (name: string) => any;`,
    "unit.ts": 'export type Unit = "kg";',
    "a.test.ts": `import type { Unit } from "./unit";
      export const unit: Unit = "kg";
      test("a", () => {
        const ranBefore = require("fs").existsSync("../ran");
        require("fs").writeFileSync("../ran", "");
        expect(ranBefore).toBe(true);
      });`,
  });
  expect(await check({}, ["unit.ts"])).toMatchObject({ verdict: "unverified", findings: [{ test: "a" }] });
  expect(await check({ "unit.ts": 'export type Unit = "lb";' })).toMatchObject(
    createExpectedFailure({ rule: "TS2322" }),
  );
});

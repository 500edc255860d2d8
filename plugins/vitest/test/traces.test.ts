import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { createBaselineConfig } from "../../../test/support/baseline-scenario.ts";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { expectRerunOnMovedLines, expectReuseOfUnaffectedTests } from "../../../test/support/result-reuse.ts";
import { selectVariants } from "../../../test/support/thorough.ts";

const createConfigFiles = (options) => ({
  "package.json": JSON.stringify({ type: "module" }),
  "vitest.config.mjs": `export default { test: ${JSON.stringify({ globals: true, ...options })} };\n`,
});

test("only the tests that execute changed code run again", () =>
  expectReuseOfUnaffectedTests("vitest", createConfigFiles({})));

test.for(selectVariants(["node", "jsdom"]))(
  "in %s, a comment edit reruns a test that reads a stack trace",
  (environment) => expectRerunOnMovedLines("vitest", createConfigFiles({ environment })),
);

test.each([
  ["current", { pool: "threads" }, true],
  ["previous", {}, true],
  ["current", { isolate: false }, undefined],
])("with the %s vitest and %j, reuse is %s", async (toolchain, options, reused) => {
  const createLibrary = (used, unused) => ({
    "lib.js": `export function a() {\n  return ${used};\n}\nexport function b() {\n  return ${unused};\n}\n`,
  });
  const scratch = await createScratchProject(
    {
      ...createConfigFiles(options),
      ...createLibrary(1, 1),
      "a.test.js": 'import { a } from "./lib.js";\ntest("a", () => expect(a()).toBe(1));\n',
    },
    { toolchain, git: false },
  );
  const steps = [{}, createLibrary(1, 2), createLibrary(2, 2)].map((write) => ({
    write,
    run: ["a.test.js"],
    reuse: true,
  }));
  const [, [harmless], [broken]] = await driveRunner(scratch, "vitest", steps);
  expect([harmless.reused, harmless.checked, harmless.findings]).toEqual([reused, 1, []]);
  expect(broken.findings).toMatchObject([{ test: "a", line: 2 }]);
});

test("a test that opens a connection is never reused, since its peer may have changed", async () => {
  const scratch = await createScratchProject(
    {
      ...createConfigFiles({}),
      "a.test.js": `import { once } from "node:events";
import { connect, createServer } from "node:net";
test("connects", async () => {
  const server = createServer((socket) => socket.end()).listen(0, "127.0.0.1");
  await once(server, "listening");
  await once(connect(server.address().port, "127.0.0.1").resume(), "close");
  server.close();
});`,
    },
    { git: false },
  );
  const step = { run: ["a.test.js"], reuse: true };
  const [, [rerun]] = await driveRunner(scratch, "vitest", [step, step]);
  expect([rerun.reused, rerun.checked, rerun.findings]).toEqual([undefined, 1, []]);
});

test("the reply reports reused tests, and a new session or `check` runs them", async () => {
  const scratch = await createScratchProject({
    ...createBaselineConfig("vitest"),
    ...createConfigFiles({}),
    "lib.js": "// One.\nexport const one = 1;\n",
    // The result depends on a file outside the project.
    "a.test.js": `import { existsSync } from "node:fs";
import { one } from "./lib.js";
test("is up", () => expect(existsSync("../down")).toBe(one !== 1));`,
  });
  const first = await new Agent(scratch).start();
  expect(await first.edit("lib.js", "One", "Uno")).toBe(
    "afteredit: passed (vitest: 1 test, all not rerun as they execute no changed code)",
  );
  expect((await scratch.check(["lib.js"])).checks[0]).not.toHaveProperty("reused");
  await first.stop();

  scratch.write({ "../down": "" });
  const second = await new Agent(scratch).start();
  expect(await second.edit("lib.js", "Uno", "Eins")).toMatch(/^afteredit: nothing-new/);
});

import { expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { expectRerunOnMovedLines, expectReuseOfUnaffectedTests } from "../../../test/support/result-reuse.ts";
import { selectVariants } from "../../../test/support/thorough.ts";

const json = JSON.stringify;

const BABEL = {
  "package.json": json({ jest: {} }),
  "babel.config.json": json({
    presets: [["@babel/preset-env", { targets: { node: "current" } }], "@babel/preset-typescript"],
  }),
};

test("only the tests that execute changed code run again", () =>
  expectReuseOfUnaffectedTests("jest", BABEL, { toolchain: "previous" }));

test.for(selectVariants(["current", "previous"]))(
  "with the %s jest, a comment edit reruns a test that reads a stack trace",
  (toolchain) => expectRerunOnMovedLines("jest", BABEL, toolchain),
);

test("ts-jest type-checks a test whose result is reused", () =>
  expectReuseOfUnaffectedTests(
    "jest",
    {
      "package.json": json({ jest: { preset: "ts-jest" } }),
      "tsconfig.json": json({
        compilerOptions: {
          target: "es2022",
          module: "commonjs",
          skipLibCheck: true,
          types: ["jest", "node"],
          rootDir: ".",
        },
      }),
    },
    { checksTypes: true },
  ));

test.for([
  ["reads", 'require("fs").readFileSync("lib.js", "utf8")', true],
  ["has a process read", 'require("child_process").execSync("cat lib.js", { encoding: "utf8" })', undefined],
])("an edit reruns a test whose global setup %s the file", async ([, text, reused]) => {
  const formatLibrary = (seed) => `exports.seed = () => {\n  return "${seed}";\n};\nexports.one = 1;\n`;
  const scratch = await createScratchProject(
    {
      "package.json": json({ jest: { globalSetup: "./up.js" } }),
      "up.js": `module.exports = () => { process.env.BUILT = ${text}; };`,
      "lib.js": formatLibrary("good"),
      "a.test.js": 'test("a", () => expect(require("./lib").one + process.env.BUILT).toContain("good"));',
    },
    { git: false },
  );
  const step = { run: ["a.test.js"], reuse: true };
  const [, [rerun], [edited]] = await driveRunner(scratch, "jest", [
    step,
    step,
    { ...step, write: { "lib.js": formatLibrary("bad") } },
  ]);
  expect(rerun.reused).toBe(reused);
  expect(edited.findings).toHaveLength(1);
});

test("restarts the worker after a cancelled run whose global teardown failed", async () => {
  const passing = 'test("a", () => expect(1).toBe(1));';
  const scratch = await createScratchProject(
    {
      "package.json": json({ jest: { globalTeardown: "./down.js" } }),
      "down.js": 'module.exports = () => require("fs").readFileSync("needed.txt");',
      "needed.txt": "",
      "a.test.js": passing,
      "b.test.js": passing,
    },
    { git: false },
  );
  const step = { cancel: ["a.test.js", "b.test.js"] };
  const results = await driveRunner(scratch, "jest", [step, { ...step, write: { "needed.txt": null } }]);
  expect(results).toEqual([[{ retired: false }], [{ retired: true }]]);
});

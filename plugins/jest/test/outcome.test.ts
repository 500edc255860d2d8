import { expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { formatManifest, TEST_GLOBALS, formatTsconfig } from "./samples.ts";

const TESTS = `const fs = require("fs");
describe("cart", () => {
  test.only("adds", () => {});
  test.only("throws", () => expect(() => { throw new Error("this"); }).toThrow("that"));
  test.only("reads", () => { fs.readFileSync(require("os").tmpdir() + "/run-" + process.hrtime.bigint()); });
  test("excluded", () => {});
  test.only.failing("known", () => expect(1).toBe(2));
  test.todo("later");
});`;

test("outcomes list run and skipped tests, and their messages do not depend on line numbers", async () => {
  const scratch = await createScratchProject(
    {
      "package.json": formatManifest({ jest: { transform: {} } }),
      "a.test.js": TESTS,
      "broken.test.js": 'require("./missing");',
      "off.test.js": 'test.skip("a", () => {});',
    },
    { git: false },
  );
  const [first, [moved]] = await driveRunner(scratch, "jest", [
    { run: ["a.test.js", "broken.test.js", "off.test.js", "gone.test.js"] },
    { write: { "a.test.js": `\n\n${TESTS}` }, run: ["a.test.js"] },
  ]);
  expect(first).toMatchObject([
    {
      findings: [
        { test: "cart throws", message: expect.stringMatching(/"that"\n.*"this"$/) },
        { test: "cart reads" },
        { rule: "focused-test" },
      ],
      tests: {
        ran: ["cart adds", "cart throws", "cart reads"],
        skipped: ["cart excluded", "cart known", "cart later"],
      },
    },
    { partial: true, findings: [expect.not.objectContaining({ test: expect.anything() })] },
    { checked: 0, tests: { ran: [], skipped: ["a"] } },
    { skipped: expect.any(String) },
  ]);
  expect(moved.findings).toEqual(
    first[0].findings.map((finding) => ({ ...finding, line: finding.line + 2 })),
  );
});

test("of ts-jest's diagnostics, only an unused import is deferred", async () => {
  const files = {
    "package.json": formatManifest({ jest: { preset: "ts-jest" } }),
    "tsconfig.json": formatTsconfig({ noUnusedLocals: true }),
    "globals.d.ts": TEST_GLOBALS,
    "lib.ts": "export const a = 1;",
    "a.test.ts": 'import { a } from "./lib";\nconst b = 1;\ntest("a", () => {});',
  };
  const [[outcome]] = await driveRunner(await createScratchProject(files, { git: false }), "jest", [
    { run: ["a.test.ts"] },
  ]);
  expect(outcome.partial).toBe(true);
  expect(outcome.findings.map(({ rule, deferred }) => [rule, deferred])).toEqual([
    ["TS6133", true],
    ["TS6133", undefined],
  ]);
});

import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import { seed } from "../../../test/support/seed.ts";
import { parseFailures } from "../src/output/parse-failures.ts";
import { normalizeOutput } from "../src/output/normalize-output.ts";
import { parseTestCount } from "../src/output/test-count.ts";

const SUITE = `test("adds", () => expect(1 + 1).toBe(3));
test("passes", () => {});
test("halves", () => expect(4 / 2).toBe(1));
`;
const createExpectedFindings = (prefix) => [
  { file: "a.test.js", line: 1, test: `${prefix}adds`, message: expect.stringContaining("3") },
  { file: "a.test.js", line: 3, test: `${prefix}halves` },
];

test.each([
  ["jest/bin/jest.js", { "a.test.js": SUITE }, createExpectedFindings(""), 3],
  ["vitest/vitest.mjs run --globals", { "a.test.js": SUITE }, createExpectedFindings("a.test.js > "), 3],
  [
    "typescript/bin/tsc --noEmit --lib es5 a.ts",
    { "a.ts": '\nconst a: number = "";\n' },
    [{ file: "a.ts", line: 2, rule: "TS2322" }],
  ],
  [
    "eslint/bin/eslint.js --no-config-lookup --rule no-var:2 a.js",
    { "a.js": "\nvar a;\n" },
    [{ file: "a.js", line: 2, rule: "no-var" }],
  ],
])("the output of %s is parsed into individual findings", async (command, files, expected, count?) => {
  const scratch = await createScratchProject({ "package.json": "{}", ...files }, { git: false });
  const { stdout, stderr } = await scratch.run(["sh", "-c", `node node_modules/${command} 2>&1`]);
  const output = stripVTControlCharacters(stdout + stderr);
  const { findings, isComplete } = parseFailures(output, { tree: scratch.root, root: scratch.root });
  expect(findings).toMatchObject(expected.map((item) => ({ ...item, file: scratch.path(item.file) })));
  expect(findings.map(({ message }) => message).join()).not.toMatch(/\d \||\d ?ms|a\.test\.js:\d/);
  expect([isComplete, parseTestCount(output)]).toEqual([true, count]);
});

test.each([
  ["No tests found, exiting with code 0", 0],
  ["No test files found, exiting with code 1", "none"],
  ["Tests:       2 skipped, 2 total", 0],
  ["      Tests  2 skipped (2)", 0],
  ["  0 passing (1ms)", 0],
  ["ℹ pass 0\nℹ fail 0", 0],
  ["No tests found\n  4 passing (9ms)\n  1 failing", 5],
  ["all good", undefined],
])("%j counts as %s tests", (output, count) => expect(parseTestCount(output)).toBe(count));

test("normalization removes volatile text, and distinguishes errors in a long output", () => {
  const normalizeRun = (ms, errors) =>
    normalizeOutput(
      [`cache miss, executing ${ms}`, `12:00:${ms} start`, ...errors, `Failed in ${ms}ms`].join("\n"),
      "/tree",
    );
  const errors = Array.from({ length: 99 }, (_, index) => `error ${index}`);
  expect(normalizeRun(10, errors)).toBe(normalizeRun(20, errors));
  expect(normalizeRun(10, errors)).not.toBe(normalizeRun(10, errors.with(50, "another")));
  expect(normalizeOutput("expected 10ms", "/tree")).toBe("expected 10ms");
});

test("a failed task always has a finding, and no finding is outside the work tree", () => {
  const paths = { tree: import.meta.dirname, root: import.meta.dirname };
  const line = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(
      "  ● a",
      " FAIL  a",
      "not ok 1 - a",
      "  ...",
      "  1:1  error  a  b",
      "monorepo.ts:0",
      "a\0.js:1",
    ),
    fc.constantFrom(
      "../README.md:1",
      "../README.md(1,1): error TS2: a",
      "    at file://host/a.js:1:1",
      "monorepo.ts:1",
    ),
  );
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const { findings } = parseFailures(lines.join("\n"), paths);
      expect(findings.length).toBeGreaterThan(0);
      for (const { file } of findings) expect([undefined, join(paths.tree, "monorepo.ts")]).toContain(file);
    }),
    { seed },
  );
});

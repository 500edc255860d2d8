// Shared tests of which results a JavaScript test runner may reuse after an edit, and which it must rerun.
import { expect } from "vitest";
import { driveRunner } from "./runner-driver.ts";
import { createScratchProject } from "./project.ts";

const MATH = `export const BASE: number = 1;
export function add(a: number, b: number): number {
  return a + b;
}
export function double(a: number): number {
  return a * 2;
}
export function shown(): string {
  return "text";
}
export function unused(): number {
  return 0;
}
`;

const formatTestFile = (imports, body) => `${imports}\ntest("works", () => {\n  ${body};\n});\n`;
const FROM_INDEX = 'import * as lib from "./src/index";';

const FILES = {
  "src/math.ts": MATH,
  "src/types.ts": "export interface Pair { a: number }\n",
  "src/index.ts": 'import type { Pair } from "./types";\nexport * from "./math";\nexport type Both = Pair;\n',
  "data.txt": "2",
  "add.test.ts": formatTestFile(FROM_INDEX, "expect(lib.add(lib.BASE, 2)).toBe(3)"),
  "double.test.ts": formatTestFile(
    `${FROM_INDEX}\nimport { readFileSync } from "node:fs";`,
    'expect(lib.double(Number(readFileSync(["data", "txt"].join("."), "utf8")))).toBe(4)',
  ),
  "text.test.ts": formatTestFile(
    FROM_INDEX,
    String.raw`expect(String(lib.shown)).toMatch(/\{\s+return "text";/)`,
  ),
  "spawn.test.ts": formatTestFile(
    `${FROM_INDEX}\nimport { execSync } from "node:child_process";`,
    'expect(String(execSync("grep -c export src/math.ts"))).toBe(`${4 + lib.BASE}\\n`)',
  ),
};

const editMath = (from, to) => ({ "src/math.ts": MATH.replace(from, to) });
const ALL_TESTS = ["add", "double", "text"];

/** Each step is `[title, files to write, tests that must run, tests that must fail, reuse mode]`. */
const createSteps = (checksTypes) => [
  [
    "a comment and a type",
    editMath("export function add(a: number", "// Sums.\nexport function add(a: any"),
    [],
  ],
  ["a types-only file", { "src/types.ts": "export interface Pair { b: string }\n" }, []],
  ["a function that is never called", editMath("return 0", "return 1"), []],
  ["one function", editMath("a + b", "a - b"), ["add"], ["add"]],
  ["the fix of that function", editMath("", ""), ["add"]],
  ["a function whose source text is read", editMath('"text"', '"other"'), ["text"], ["text"]],
  ["the fix of that source text", editMath("", ""), ["text"]],
  [
    "a type that one test violates",
    editMath("b: number", "b: 1"),
    ...(checksTypes ? [["add"], ["add"]] : [[]]),
  ],
  ["the top level", editMath("= 1;", "= 2 - 1;"), ALL_TESTS],
  ["a data file with a computed name", { "data.txt": "3" }, ["double"], ["double"], "unannounced"],
  [
    "a syntax error in code that is never executed",
    { ...editMath("return 0", "return 0 +"), "data.txt": "2" },
    ALL_TESTS,
    ALL_TESTS,
  ],
  ["the fix of the syntax error", editMath("", ""), ALL_TESTS],
  ["a new file that shadows an import", { "src/math.js": "throw new Error();\n" }, ALL_TESTS, ALL_TESTS],
];

const LINE_READERS = {
  stack: "() => {\n  return Number(/stack.js:(\\d+)/.exec(new Error().stack)[1]);\n}",
  sites: `() => {
  const [usual, own] = [Error.prepareStackTrace, (_, sites) => sites];
  Error.prepareStackTrace = own;
  const line = Error.prepareStackTrace === own && new Error().stack[0].getLineNumber();
  Error.prepareStackTrace = usual;
  return line;
}`,
  lasting: `(Error.prepareStackTrace = (error, sites) => [error, ...sites].join("\\n"), () => {
  return Number(/lasting.js:(\\d+)/.exec(new Error().stack)[1]);
})`,
  thrown: "() => {\n  throw new Error();\n}",
};

/**
 * Asserts that tests that read a line number from a stack trace rerun when the line moves. Three tests do so. The
 * fourth only catches the error, and is reused.
 */
export async function expectRerunOnMovedLines(id, config, toolchain = "current") {
  const createSources = (header) =>
    Object.fromEntries(
      Object.entries(LINE_READERS).map(([name, code]) => [
        `${name}.js`,
        `${header}export const place = ${code};\n`,
      ]),
    );
  const tests = Object.entries({
    stack: "expect(place()).toBe(2)",
    sites: "expect(place()).toBeGreaterThan(0)",
    lasting: "expect(place()).toBeGreaterThan(0)",
    thrown: "try { place(); } catch (error) { expect(error.message).toBe(''); }",
  }).map(([name, body]) => [
    `${name}.test.js`,
    formatTestFile(`import { place } from "./${name}.js";`, body),
  ]);
  const scratch = await createScratchProject(
    { ...config, ...createSources(""), ...Object.fromEntries(tests) },
    { toolchain, git: false },
  );
  const run = tests.map(([file]) => file);
  const [, unchanged, moved] = await driveRunner(scratch, id, [
    { run, reuse: true },
    { run, reuse: true },
    { write: createSources("// Above.\n"), run, reuse: true },
  ]);
  expect(unchanged.map(({ reused }) => reused)).toEqual([true, true, undefined, true]);
  expect(moved.map(({ reused, findings }) => [reused, findings.length])).toEqual([
    [undefined, 1],
    [undefined, 0],
    [undefined, 0],
    [true, 0],
  ]);
}

export async function expectReuseOfUnaffectedTests(
  id,
  config,
  { toolchain = "current", checksTypes = false } = {},
) {
  const scratch = await createScratchProject({ ...FILES, ...config }, { toolchain, git: false });
  const run = Object.keys(FILES).filter((file) => file.endsWith(".test.ts"));
  const steps = [["the first run", {}, ALL_TESTS], ...createSteps(checksTypes)];
  const results = await driveRunner(
    scratch,
    id,
    steps.map(([, write, , , reuse = true]) => ({ write, run, reuse })),
  );
  for (const [index, [name, , ran, failed = []]] of steps.entries()) {
    const traced = results[index].filter(({ target }) => target !== "spawn.test.ts");
    const getTestNames = (outcomes) => outcomes.map(({ target }) => target.replace(".test.ts", ""));
    const actual = {
      ran: getTestNames(traced.filter(({ reused }) => !reused)),
      failed: getTestNames(traced.filter(({ findings }) => findings.length > 0)),
    };
    expect(actual, `${name}: ${JSON.stringify(traced)}`).toEqual({ ran, failed });
    expect(results[index].at(-1).reused, "A test that starts a process always runs.").toBeUndefined();
  }
}

// With a backtracking pattern, each of these inputs takes many minutes or overflows the stack.
import { expect, test } from "vitest";
import { createTestOutcome } from "../../plugins/go/src/test/test-outcome.ts";
import { goJob, PARSERS } from "./parsers.ts";

const repeatToLength = (unit, length = 1_000_000) => unit.repeat(length / unit.length);
const parseWith = (name, text) => PARSERS[name].parse(text);

test.for([
  "TeX source",
  "JavaScript imports",
  "JavaScript usage",
  "any message",
  "jest failure",
  "jest load error",
  "pytest failure",
  "go.mod",
  "MSBuild",
])("%s: trailing whitespace does not change the result", (name) => {
  const [sample] = PARSERS[name].samples;
  const normalizeResult = (text) => JSON.stringify(parseWith(name, text)).replace(/\\n| /g, "");
  expect(normalizeResult(`${sample}${repeatToLength("\n", 500_000)}${repeatToLength(" ", 500_000)}`)).toBe(
    normalizeResult(sample),
  );
});

test("a Python file's imports are found after a string of many megabytes", () => {
  for (const quote of ['"', "'''"])
    expect(
      parseWith("Python source", `a = b${quote}${repeatToLength("\\0", 12e6)}${quote}\nimport b`).imports,
    ).toEqual(["b"]);
});

test("the uses of an import are found next to a very long token", () => {
  const uses = parseWith(
    "JavaScript usage",
    `import { b as c } from "./a";\nd = 0x${repeatToLength("f")};\nc();`,
  );
  expect(uses).toEqual(['import { b as c } from "./a";', "c();"]);
});

test("C# that is nested too deeply is treated as affecting every test", () => {
  for (const unit of ["class A { ", '$"{'])
    expect(parseWith("C# source", repeatToLength(unit, 300_000))).toMatchObject({
      isGlobal: true,
      isBalanced: false,
    });
});

test("each of 20,000 failed subtests is reported, and their parent is not", () => {
  const names = Array.from({ length: 20_000 }, (_, index) => `TestTable/${index}`);
  const createFailure = (output) => ({ result: "fail", output });
  const tests = new Map([["TestTable", createFailure("")]]);
  for (const name of names) tests.set(name, createFailure("    rates_test.go:1: no\n"));
  expect(
    createTestOutcome(goJob, { ...createFailure(""), tests }, "/p").findings.map(({ test }) => test),
  ).toEqual(names);
});

test.for([
  `${"for a in 1 2 3 4; do ".repeat(20)}[[ a ]]${"; done".repeat(20)}`,
  `echo ${"{a,b}".repeat(20_000)}`,
  `echo ${"$(a ".repeat(100)}${")".repeat(100)}`,
])("a shell command that is too complex to analyze still reports its file accesses: %#", (command) => {
  expect(parseWith("shell command", `${command}; cat .env`)).toContainEqual({
    kind: "pass",
    file: "/p/.env",
  });
});

test("a config that is nested too deeply, or has very many errors, gets a short error message", () => {
  const keys = Array.from({ length: 50_000 }, (_, index) => `"k${index}": 1`);
  expect(() => parseWith("afteredit.json", `{${keys.join(",\n")}}`)).toThrow(/^(.*unknown key.*\n?){5}$/);
  expect(() => parseWith("afteredit.json", `${"[".repeat(3000)}${"]".repeat(3000)}`)).toThrow(
    "nested too deeply",
  );
});

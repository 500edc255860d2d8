import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { LOOP_GUARD, LOOP_GUARD_CALLS, PROBE } from "../../src/traces/instrument-code.ts";
import { ModuleRegistry } from "../../src/traces/module-registry.ts";

const computeDigests = (code) =>
  Object.fromEntries(new ModuleRegistry().registerModule("", code, "script").digests);

test("digests ignore comments and whitespace, but not a line break that ends a statement", () => {
  const digests = computeDigests("function f(a) {\n  return a\n}");
  expect(computeDigests("/* One. */ function f( a ) { // Two.\n\n return  a\n}")).toEqual(digests);
  const splitReturnDigests = computeDigests("function f(a) {\n  return\n  a\n}");
  expect([splitReturnDigests[""] === digests[""], splitReturnDigests["/0"] === digests["/0"]]).toEqual([
    true,
    false,
  ]);
});

test.each(["function f() {\n", "const globalThis = 1;\nfunction f() {\n}", "function f() {\n/(?i:a)/\n}"])(
  "%j stays one unit without instrumentation",
  (code) =>
    expect(new ModuleRegistry().registerModule("", code, "script")).toMatchObject({
      code,
      units: [{ path: "" }],
    }),
);

test("instrumentation preserves directives and line numbers", () => {
  const code = "function f() {\n  'use strict'\n  return this\n}\nf() === undefined";
  const instrumented = new ModuleRegistry().registerModule("", code, "script").code;
  expect(runInNewContext(instrumented)).toBe(true);
  expect(instrumented.split("\n")[2]).toBe("  return this");
});

test.each([
  "var i = 0; while (i < 3) out.push(i++)",
  "var i = 0; do{out.push(i++)}while(i < 3)",
  "for (var i = 0; out.push(i), i < 3; i++);",
  "var i = 0; if (i) while (i) i--; else for (; i < 3; ) if (i++) out.push(i); else out.push(0)",
  "outer: for (var i = 0; i < 1; i++) for (var j = 0; ; j++) { out.push(j); if (j) continue outer }",
])("a loop guard runs before each iteration of %j, and changes no result", (code) => {
  const instrumented = new ModuleRegistry().registerModule("", code, "script").code;
  const [expected, actual, iterations] = [[], [], []];
  runInNewContext(code, { out: expected });
  runInNewContext(instrumented, { out: actual, process: { [LOOP_GUARD]: () => iterations.push(1) } });
  expect(actual).toEqual(expected);
  expect(iterations).toHaveLength(3);
  expect(instrumented.replace(LOOP_GUARD_CALLS, "")).toContain(code);
});

const FORMS = [
  (body) => `(function () {\n${body}\n})`,
  (body) => `(() => {\n${body}\n})`,
  (body) => `(() => { ${body} })`,
  (body) => `({ m() {\n${body}\n} }).m`,
  (body) => `(class { static m(x = () => {\n}) {\n${body}\n} }).m`,
  (body) => `(() => \`\${(() => {\n${body}\n})()}\`)`,
];
const { program } = fc.letrec((tie) => ({
  program: fc.array(tie("statement"), { maxLength: 3 }).map((statements) => statements.join(";\n")),
  statement: fc.oneof(
    { maxDepth: 3 },
    fc.nat(9).map((digit) => `out.push(${digit})`),
    fc
      .tuple(fc.constantFrom(...FORMS), tie("program"), fc.constantFrom("", "()"))
      .map(([form, body, call]) => form(body) + call),
  ),
}));

function executeCode(code) {
  const module = new ModuleRegistry().registerModule("", code, "script");
  const [out, ran] = [[], new Set()];
  runInNewContext(module.code, { out, process: { [PROBE]: () => (unit) => ran.add(module.units[unit]) } });
  return { out, ran: [...ran], digests: module.digests };
}

test("an edit that preserves the digests of all executed units does not change the result", () => {
  let reusableCount = 0;
  const edits = fc.tuple(fc.nat(), fc.constantFrom("out.push(10)", "", "})();\nout.push(11);\n(() => {\n"));
  fc.assert(
    fc.property(program, edits, (code, [matchIndex, text]) => {
      const matches = [...code.matchAll(/out\.push\(\d\)/g)];
      fc.pre(matches.length > 0);
      const { index, 0: old } = matches[matchIndex % matches.length];
      const edited = code.slice(0, index) + text + code.slice(index + old.length);
      const [before, uninstrumentedOutput] = [executeCode(code), []];
      runInNewContext(code, { out: uninstrumentedOutput });
      expect(before.out).toEqual(uninstrumentedOutput);
      const after = computeDigests(edited);
      if (!before.ran.every(({ path, digest }) => after[path] === digest)) return;
      reusableCount++;
      expect(executeCode(edited).out).toEqual(before.out);
    }),
    { seed, numRuns: 200 },
  );
  expect(reusableCount).toBeGreaterThan(10);
});

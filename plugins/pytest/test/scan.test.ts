import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../test/support/seed.ts";
import { scanPython } from "../src/select/scan-python.ts";
import { createPatternMatcher } from "../src/select/patterns.ts";

const name = fc.constantFrom("a", "importer", "from_x", "as_b", "données", "_c1");
const statement = fc
  .tuple(name, name, name)
  .chain(([a, b, c]) =>
    fc.constantFrom(
      [`import ${a}.${b} as x, ${c}`, `${a}.${b}`, c],
      [`from ${a} import ${b}, \\\n    ${c}`, `${a}.${b}`, `${a}.${c}`],
      [`from ..${a} import (  # it's (so)\n    ${b} as y,\n    ${c},\n)`, `..${a}.${b}`, `..${a}.${c}`],
      [`if x: from . import ${a}; import ${b}`, `.${a}`, b],
      [`def f():\n\tfrom ${a} import *`, `${a}.*`],
      [`# import ${a}`],
      [`x = """\nimport ${a}\n\\""" ' """`],
      [`x = r'\\'; import ${a}' + "#"; import ${b}`, b],
      [`x = 'half written`],
      [`important = yield from ${a}`],
    ),
  );

test("finds exactly the imports, regardless of the surrounding code", () => {
  const property = fc.property(fc.array(statement), fc.constantFrom("\n", "\r\n"), (statements, end) => {
    const source = statements.map(([text]) => text).join("\n");
    const expected = new Set(statements.flatMap(([, ...imports]) => imports));
    expect(new Set(scanPython(source.replaceAll("\n", end)).imports)).toEqual(expected);
  });
  fc.assert(property, { seed });
});

test("finds an import after a string literal of several megabytes", () => {
  expect(scanPython(`DATA = """${"x\\n".repeat(5e6)}"""\nimport a\n`).imports).toEqual(["a"]);
});

test("a pattern matches the name that it was made from", () => {
  const property = fc.property(fc.stringMatching(/^[^/\\[]+$/), (text) => {
    expect(createPatternMatcher([`test_${text}*.p[xy]`])(`/a/test_${text}more.py`)).toBe(true);
    expect(createPatternMatcher([`test_${text}*.p[!y]`])(`/a/test_${text}more.py`)).toBe(false);
  });
  fc.assert(property, { seed });
});

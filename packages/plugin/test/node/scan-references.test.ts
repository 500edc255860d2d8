import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { scanReferences } from "../../src/node/scan-references.ts";

const FORMS = [
  (path) => `import { a, type B } from ${path};`,
  (path) => `import {\r\n  a,\r\n} from\n${path}`,
  (path) => `import${path};`,
  (path) => `export * as all from ${path};`,
  (path) => `const { a } = require( ${path} );`,
  (path) => `import a = require(${path});`,
  (path) => `await import(/* webpackChunkName: "x" */ ${path});`,
  (path) => `await import(\n// it's lazy\n${path}\n);`,
  (path) => `jest.mock(${path}, () => ({}));`,
  (path) => `jest.requireActual<typeof a>(${path});`,
  (path) => `vi.importActual(${path});`,
  (path) => `/// <reference path=${path} />`,
];

test("finds every import, regardless of the surrounding text", () => {
  const name = fc.stringMatching(/^[\w é[\]()$@.-]{1,20}$/).map((text) => `./${text}`);
  const noise = fc.oneof(fc.string(), fc.constantFrom("// don't", 'a = /"/;', "<p>it's</p>", "`", "\uFEFF"));
  const statement = fc.tuple(fc.constantFrom(...FORMS), name, fc.constantFrom('"', "'"), noise);
  fc.assert(
    fc.property(fc.array(statement, { minLength: 1 }), (statements) => {
      const text = statements
        .map(([form, path, quote, before]) => `${before} ${form(quote + path + quote)}`)
        .join("\n");
      expect(scanReferences(text).imports).toEqual(
        expect.arrayContaining(statements.map(([, path]) => path)),
      );
    }),
    { seed, numRuns: 500 },
  );
});

test.each([
  ["import(`./locales/${name}.js`)", "./locales/"],
  ['require("./plugins/" + name)', "./plugins/"],
  ['import.meta.glob(["./pages/**/*.ts"])', "./pages/"],
])("%s has the import prefix %s", (text, prefix) => {
  expect(scanReferences(text)).toMatchObject({ importPrefixes: [prefix], mayRunAnyCode: false });
});

test.each([
  ["require(path.join(a, b))", true],
  ["await import(name)", true],
  ['import { spawn } from "node:child_process"', true],
  ['require("./a")', false],
  ["// we require (at least) two\n", false],
])("%s may execute any code: %s", (text, mayRunAnyCode) => {
  expect(scanReferences(text).mayRunAnyCode).toBe(mayRunAnyCode);
});

test("long runs of spaces and comments cause no catastrophic backtracking", () => {
  const text = `${"// // /* a */ \n".repeat(20_000)}"x"\nimport(${" ".repeat(50_000)}1)\nimport "./a"`;
  expect(scanReferences(text).imports).toEqual(["./a"]);
});

import { resolve } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../test/support/seed.ts";
import { parseOutput } from "../src/native/output.ts";

const root = resolve("/project");

test("parseOutput round-trips arbitrary diagnostics and files", () => {
  const createStringArbitrary = (...units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1 });
  const name = createStringArbitrary(..."ab é()[]1,'$").map((text) => `f${text}.ts`);
  const sentence = createStringArbitrary(..."ab :'/", "x.ts(1,2): error TS1: ");
  const count = fc.integer({ min: 1, max: 99999 });
  const diagnostic = fc.record({
    location: fc.option(fc.record({ file: name, line: count, column: count })),
    rule: count.map((code) => `TS${code}`),
    message: fc.array(sentence, { minLength: 1, maxLength: 3 }).map((lines) => lines.join("\n  ")),
  });
  const newline = fc.constantFrom("\n", "\r\n");
  const property = fc.property(
    fc.array(diagnostic),
    fc.array(name),
    newline,
    (diagnostics, names, lineEnding) => {
      const files = names.map((file) => resolve(root, file));
      const outputLines = diagnostics.map(
        ({ location, rule, message }) =>
          `${location ? `${location.file}(${location.line},${location.column}): ` : ""}error ${rule}: ${message}`,
      );
      const findings = diagnostics.map(({ location, ...rest }) => ({
        severity: "error",
        ...rest,
        ...(location && { ...location, file: resolve(root, location.file) }),
      }));
      expect(
        parseOutput([...outputLines, ...files, ""].join("\n").replaceAll("\n", lineEnding), root),
      ).toEqual({
        findings,
        files,
      });
    },
  );
  fc.assert(property, { seed, numRuns: 200 });
});

test("parseOutput throws on unrecognized output", () => {
  expect(() => parseOutput("panic: out of memory\n", root)).toThrow("panic: out of memory");
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../test/support/seed.ts";
import { extractHeader } from "../src/graph/source-index.ts";
import { parseLocalPaths } from "../src/module-paths.ts";
import { parseLocatedErrors } from "../src/parse-output.ts";
import { parseTestEvents } from "../src/test/events.ts";
import { createTestOutcome } from "../src/test/test-outcome.ts";
import { parseVetDiagnostics } from "../src/vet/diagnostics.ts";

const assertProperty = (...parts) => fc.assert(fc.property(...parts), { seed, numRuns: 200 });
const name = fc.stringMatching(/^[a-z][a-z0-9]{0,6}$/);
const line = fc.integer({ min: 1, max: 9999 });

test("a file's header changes with its imports, regardless of surrounding comments, and not with its code", () => {
  const comment = fc.constantFrom("", "// func x\n", "/*\nfunc main() {}\n*/\n", "/*\npackage doc\n*/\n");
  assertProperty(comment, comment, name, (above, within, path) => {
    const file = (imported, value) =>
      `${above}package a\n\nimport (\n${within}\t"${imported}"\n)\n\nvar x = ${value}\n`;
    expect(extractHeader(file(path, 1))).not.toBe(extractHeader(file(`${path}/b`, 1)));
    expect(extractHeader(file(path, 1))).toBe(extractHeader(file(path, 2)));
  });
});

test("local paths are read from every form of use and replace", () => {
  const form = fc.constantFrom(
    "use @",
    "use (\n\t@ // ./no\n)",
    'use "@"',
    "replace a v1.0.0 => @",
    "replace (\n\ta => @\n)",
  );
  assertProperty(fc.array(fc.tuple(form, name)), (lines) => {
    const text = lines
      .map(([directive, directory]) => directive.replace("@", `../${directory}`))
      .join("\n// use ./no\n");
    expect(parseLocalPaths(`${text}\nreplace b => example.com/b v1.0.0\n`)).toEqual(
      lines.map(([, directory]) => `../${directory}`),
    );
  });
});

test("compile errors keep their location and their indented lines", () => {
  assertProperty(fc.array(fc.tuple(name, line)), (errors) => {
    const text = errors
      .map(([file, lineNumber]) => `# m\nvet: ./${file} x.go:${lineNumber}:2: bad\n\tother.go:1:1: here\n`)
      .join("");
    const message = "bad\n\tother.go:1:1: here";
    expect(parseLocatedErrors(text, "/m")).toMatchObject(
      errors.map(([file, lineNumber]) => ({ file: `/m/${file} x.go`, line: lineNumber, message })),
    );
  });
});

test("go vet messages are parsed unchanged for any content", () => {
  assertProperty(
    fc.array(fc.string({ unit: fc.constantFrom("{", "}", "\n", '"', "a") }), { minLength: 1 }),
    (messages) => {
      const reports = messages.map((message) => ({
        "m [m.test]": { printf: [{ posn: "/m/a.go:1:2", message }] },
      }));
      const output = reports.map((report) => `# m\n{}\n${JSON.stringify(report, null, "\t")}\n`).join("");
      expect(
        parseVetDiagnostics(output)
          .get("m")
          .map(({ message }) => message),
      ).toEqual(messages);
    },
  );
});

test("only tests that pass or fail are counted, and each failure is found", () => {
  assertProperty(fc.array(fc.constantFrom("pass", "fail", "skip")), (results) => {
    const events = [
      ...results.map((_, index) => ({ Action: "output", Test: `Test${index}`, Output: "--- PASS: no\n" })),
      ...results.map((Action, index) => ({ Action, Test: `Test${index}` })),
      { Action: results.includes("fail") ? "fail" : "pass" },
    ];
    const { packages } = parseTestEvents(
      events.map((event) => JSON.stringify({ ...event, Package: "m" })).join("\n"),
    );
    const { checked, findings } = createTestOutcome(
      { target: "/m", package: { files: [] } },
      packages.get("m"),
      "/m",
    );
    expect(checked).toBe(results.filter((result) => result !== "skip").length);
    expect(findings.map(({ test }) => test)).toEqual(
      results.flatMap((result, index) => (result === "fail" ? `Test${index}` : [])),
    );
  });
});

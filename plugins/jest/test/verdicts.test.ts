import { describe, expect, test } from "vitest";
import { createExpectedFailure, PASSED, startProject } from "./fixtures.ts";
import { selectVariants } from "../../../test/support/thorough.ts";
import { setUpSuite } from "../../../test/support/suite-fixture.ts";

const CONFIG = `module.exports = {
  bail: 1,
  collectCoverage: true,
  coverageThreshold: { global: { lines: 100 } },
  reporters: ["./reporter.js"],
};`;

describe.each(selectVariants(["current", "previous"]))("verdicts of jest results (%s)", (toolchain) => {
  let scratch, check;
  const checkTestSource = (text) => check({ "a.test.js": text });

  setUpSuite(async () => {
    ({ scratch, check } = await startProject(
      {
        "jest.config.js": CONFIG,
        "reporter.js": 'require("fs").writeFileSync("report.txt", "");',
        "parse.js":
          'exports.parse = () => {\n  throw new RangeError("no digits");\n};\nexports.unused = () => 1;',
        "__snapshots__/old.test.js.snap":
          toolchain === "current"
            ? "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`gone 1`] = `1`;\n"
            : "// Jest Snapshot v1, https://goo.gl/fbAQLP\n\nexports[`gone 1`] = `1`;\n",
      },
      toolchain,
    ));
  });

  test("a failed assertion gives its line, test name and values", async () => {
    expect(
      await checkTestSource(
        'describe("cart", () => {\n  test("adds tax", () => expect(100).toBe(110));\n});',
      ),
    ).toMatchObject(
      createExpectedFailure({
        file: "a.test.js",
        line: 2,
        test: "cart adds tax",
        message: "expected 110, received 100",
      }),
    );
  });

  test("an error thrown in a source file gives both locations", async () => {
    expect(await checkTestSource('\ntest("a", () => require("./parse").parse());')).toMatchObject(
      createExpectedFailure({ file: "a.test.js", line: 2, message: "RangeError: no digits (at parse.js:2)" }),
    );
  });

  test("an error from Node gives the current line after the test moves", async () => {
    // The stack of an error from Node itself is mapped outside the sandbox, where a stale source map may be cached.
    for (const line of [1, 4]) {
      const text = `${"\n".repeat(line - 1)}test("a", () => { require("fs").readFileSync("missing"); });`;
      expect(await checkTestSource(text)).toMatchObject(createExpectedFailure({ line }));
    }
  });

  test("an error in afterAll fails the suite", async () => {
    expect(
      await checkTestSource('test("a", () => {});\nafterAll(() => {\n  throw new Error("late");\n});'),
    ).toMatchObject(createExpectedFailure({ line: 3, message: "The suite failed outside its tests: late" }));
  });

  test("a test file without tests fails", async () => {
    expect(await checkTestSource("// No test yet.")).toMatchObject(
      createExpectedFailure({ file: "a.test.js" }),
    );
  });

  test("a syntax error is marked as one", async () => {
    expect(await checkTestSource("\nconst = 1;")).toMatchObject(
      createExpectedFailure({ line: 2, syntax: true }),
    );
  });

  test("a file with only skipped and todo tests is unverified", async () => {
    expect(await checkTestSource('test.skip("a", () => {});\ntest.todo("b");')).toMatchObject({
      verdict: "unverified",
      reason: "no-tests",
    });
  });

  test("a focused test gives a warning", async () => {
    expect(
      await checkTestSource('test("a", () => expect(1).toBe(2));\ntest.only("b", () => {});'),
    ).toMatchObject({
      checked: 1,
      findings: [{ severity: "warning", line: 2, rule: "focused-test" }],
    });
  });

  test("a test that writes to stdout passes", async () => {
    expect(await checkTestSource('test("a", () => process.stdout.write("{") && undefined);')).toMatchObject(
      PASSED,
    );
  });

  test("an obsolete snapshot fails", async () => {
    // jest's CLI fails on a snapshot whose test or test file is deleted.
    expect(await check({ "old.test.js": 'test("a", () => {});' })).toMatchObject(
      createExpectedFailure({ file: "old.test.js", rule: "obsolete-snapshot" }),
    );
    await scratch.git("add", "old.test.js");
    await scratch.git("commit", "--quiet", "--message=old");
    expect(await check({ "old.test.js": null })).toMatchObject(
      createExpectedFailure({ file: "__snapshots__/old.test.js.snap", rule: "obsolete-snapshot" }),
    );
    await scratch.git("commit", "--quiet", "--all", "--message=delete");
  });

  test("a new snapshot is unverified, and no snapshot, report or coverage is written", async () => {
    const snapshots =
      'test("a", () => expect(1).toMatchSnapshot());\ntest("b", () => expect(1).toMatchInlineSnapshot());';
    expect(await checkTestSource(snapshots)).toMatchObject({
      verdict: "unverified",
      message: expect.stringContaining("no snapshot yet"),
    });
    expect(scratch.read("a.test.js")).toBe(snapshots);
    expect(await scratch.git("status", "--porcelain", "--untracked-files=all")).toBe("?? a.test.js");
  });

  test("process.exit in a test is reported as a crash", async () => {
    expect(await checkTestSource('test("a", () => process.exit(0));')).toMatchObject({
      verdict: "unverified",
      reason: "crashed",
      message: expect.stringContaining("process.exit"),
    });
  });
});

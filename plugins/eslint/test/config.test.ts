import { describe, expect, test } from "vitest";
import { selectToolchains } from "../../../test/support/thorough.ts";
import { writeAndCheck, TOOLCHAINS, startProject } from "./fixtures.ts";

const formatFlatConfig = (rules) =>
  `export default [{ ignores: ["built/"] }, { rules: ${JSON.stringify(rules)} }];\n`;
const DEBUGGER_STATEMENT = "debugger;\n";

describe.each(selectToolchains(TOOLCHAINS))("eslint %s", (_, toolchain) => {
  test("ignored and unmatched files are skipped, warnings pass, and nothing is fixed", async () => {
    const config = formatFlatConfig({ "no-debugger": 2, "prefer-const": 1 });
    const scratch = await startProject(toolchain, { "eslint.config.mjs": config });
    const files = {
      "built/a.js": DEBUGGER_STATEMENT,
      "a.ts": DEBUGGER_STATEMENT,
      "a.json": "{",
      "a.js": "let a = 1;\n",
    };
    expect(await writeAndCheck(scratch, files)).toEqual(["passed", "a.js:1 prefer-const"]);
    expect(scratch.read("a.js")).toBe("let a = 1;\n");
  });

  test("a nested config applies to its directory, and an edited config is validated", async () => {
    const scratch = await startProject(toolchain, {
      "eslint.config.mjs": formatFlatConfig({}),
      "web/eslint.config.mjs": formatFlatConfig({ "no-debugger": 2 }),
    });
    expect(
      await writeAndCheck(scratch, { "a.js": DEBUGGER_STATEMENT, "web/a.js": DEBUGGER_STATEMENT }),
    ).toEqual(["failed", "web/a.js:1 no-debugger"]);
    const misspelt = 'export default [{ files: ["a.js"], rules: { "no-debuger": 2 } }];\n';
    expect(await writeAndCheck(scratch, { "web/eslint.config.mjs": misspelt })).toEqual([
      "unverified",
      "crashed",
    ]);
    expect(await writeAndCheck(scratch, { "web/eslint.config.mjs": formatFlatConfig({}) })).toEqual([
      "passed",
    ]);
    const stricter = { "eslint.config.mjs": formatFlatConfig({ "no-debugger": 2 }) };
    expect(await writeAndCheck(scratch, stricter)).toEqual(["failed", "a.js:1 no-debugger"]);
  });

  test("suppressions pass and fail as on the command line", async () => {
    const scratch = await startProject(toolchain, {
      "eslint.config.mjs": formatFlatConfig({ "no-debugger": 2 }),
      "eslint-suppressions.json": '{ "src/a.js": { "no-debugger": { "count": 2 } } }',
    });
    const formatFinding = (line) => `src/a.js:${line} no-debugger`;
    for (const [count, exitCode, expected] of [
      [2, 0, ["passed"]],
      [3, 1, ["failed", ...[1, 2, 3].map(formatFinding)]],
      [1, 2, ["failed", "src/a.js:- unused-suppression"]],
    ]) {
      expect(await writeAndCheck(scratch, { "src/a.js": DEBUGGER_STATEMENT.repeat(count) })).toEqual(
        expected,
      );
      const command = [process.execPath, "node_modules/eslint/bin/eslint.js", "src/a.js"];
      expect((await scratch.run(command)).exitCode).toBe(exitCode);
    }
    expect(await writeAndCheck(scratch, { "eslint-suppressions.json": "{}" })).toEqual([
      "failed",
      formatFinding(1),
    ]);
  });
});

test.each([
  ["previous", ["failed", "a.js:1 no-debugger"]],
  ["current", ["unverified", "not-covered"]],
])("an .eslintrc is used only by a major that supports it: %s", async (toolchain, expected) => {
  const scratch = await startProject(toolchain, { ".eslintrc.json": '{ "rules": { "no-debugger": 2 } }' });
  expect(await writeAndCheck(scratch, { "a.js": DEBUGGER_STATEMENT, "a.ts": "let a: number;\n" })).toEqual(
    expected,
  );
});

// Snapshots of the complete replies to the agent and the user, with the real tools.
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createBaselineConfig } from "../support/baseline-scenario.ts";
import { createScratchProject } from "../support/project.ts";
import { readSample } from "../support/samples.ts";

const json = JSON.stringify;

async function startProject(files, ...plugins) {
  const scratch = await createScratchProject({ ...files, ...createBaselineConfig(...plugins) });
  return { scratch, agent: await new Agent(scratch).start() };
}

test("jest: a pre-existing failure, a new failure, the stop gate, and a skipped test", async () => {
  const shop = readSample("shop");
  const tests = "test/cart.test.ts";
  const { agent } = await startProject({ ...shop, [tests]: shop[tests].replace("150", "151") }, "jest");
  expect(await agent.edit("src/tax.ts", "export const", "// In percent.\nexport const"))
    .toMatchInlineSnapshot(`
    "afteredit: nothing-new (jest: 2 tests)
    1 already failing, not from this change. jest: "cart sums its items"."
  `);
  expect(await agent.edit("src/tax.ts", "= 10", "= 20")).toMatchInlineSnapshot(`
    "afteredit: failed (jest)
    jest: test/cart.test.ts:9 cart adds tax
      | expected 110, received 120
    Reproduce: npx jest --runTestsByPath test/cart.test.ts
    1 already failing, not from this change. jest: "cart sums its items"."
  `);
  expect((await agent.stop()).decision).toBe("block");
  expect((await agent.stop()).systemMessage).toMatchInlineSnapshot(`
    "afteredit: failed
    Still failing: jest: test/cart.test.ts:9 cart adds tax: expected 110, received 120
    1 already failing, not from this change. jest: "cart sums its items".
    \`afteredit status\` shows all that is open."
  `);
  expect(await agent.edit(tests, 'test("adds', 'test.skip("adds')).toMatchInlineSnapshot(`
    "afteredit: unverified (jest)
    1 already failing, not from this change. jest: "cart sums its items".
    Weakened: jest: 1 test of test/cart.test.ts ran before and no longer does (now skipped): "cart adds tax". It was failing. That is not a fix.
    jest is unverified (weakened): Tests that ran before no longer do. Restore them, or tell the user why they must be removed."
  `);
  expect(await agent.runShell(`rm ${tests}`)).toMatchInlineSnapshot(`
    "afteredit: unverified (jest)
    Weakened: jest: 2 tests of test/cart.test.ts ran before and no longer do (deleted): "cart sums its items", "cart adds tax". 2 were failing. That is not a fix.
    jest is unverified (no-tests): No test ran: the selected ones are all skipped or gone."
  `);
});

test("jest: a hundred failures with one cause, and a flaky test", async () => {
  const { agent } = await startProject(
    {
      "package.json": json({ scripts: { test: "jest" } }),
      "double.js": "exports.double = (n) => n * 2;\n",
      "double.test.js": `const { double } = require("./double");
for (let n = 1; n <= 100; n++) test("doubles " + n, () => expect(double(n)).toBe(n + n));`,
      "coin.js": "exports.sides = 2;\n",
      "coin.test.js": `const fs = require("fs");
test("lands on heads", () => {
  fs.appendFileSync(process.env.HOME + "/throws", ".");
  expect(fs.statSync(process.env.HOME + "/throws").size % require("./coin").sides).toBe(1);
});`,
    },
    "jest",
  );
  expect(await agent.edit("coin.js", "2", "1 + 1")).toMatchInlineSnapshot(`
    "afteredit: unverified (jest)
    jest is unverified (flaky): "lands on heads" failed and passed on the same inputs, so the failure is not attributed to the change.
    jest (flaky): coin.test.js:4 lands on heads
      | expected 1, received 0"
  `);
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("(flaky)") });
  await agent.submitPrompt();
  expect(await agent.edit("double.js", "2", "3")).toMatchInlineSnapshot(`
    "afteredit: failed (jest)
    jest: double.test.js:2 doubles 1
      | expected 2, received 3
      and 99 more like it, such as double.test.js:2 doubles 2; double.test.js:2 doubles 3
    Reproduce: npx jest --runTestsByPath double.test.js"
  `);
});

test("typescript: pre-existing errors hidden by a syntax error, a new error in another file, and @ts-ignore", async () => {
  const { agent } = await startProject(
    {
      "package.json": json({ devDependencies: { typescript: "*" } }),
      "tsconfig.json": json({ compilerOptions: { strict: true, lib: ["es2020"], types: [], noEmit: true } }),
      "legacy.ts": 'export const port: number = "80";\n',
      "tax.ts": "export const rate = 10;\n",
      "cart.ts": 'import { rate } from "./tax";\nexport const tax: number = rate;\n',
    },
    "typescript",
  );
  expect(await agent.edit("tax.ts", "10;", "(10;")).toMatchInlineSnapshot(`
    "afteredit: failed (typescript)
    typescript: tax.ts:1:24 TS1005
      | ')' expected.
    Reproduce: npx tsc --noEmit --project tsconfig.json"
  `);
  expect(await agent.runShell(`sed -i.bak 's/(10/"ten"/' tax.ts && rm tax.ts.bak`)).toMatchInlineSnapshot(`
    "afteredit: failed (typescript)
    typescript: cart.ts:2:14 TS2322
      | Type 'string' is not assignable to type 'number'.
    Reproduce: npx tsc --noEmit --project tsconfig.json
    1 already failing, not from this change. typescript: 1 error in legacy.ts."
  `);
  expect(await agent.edit("cart.ts", "export", "// @ts-ignore\nexport")).toMatchInlineSnapshot(`
    "afteredit: nothing-new (typescript: 3 files)
    1 already failing, not from this change. typescript: 1 error in legacy.ts.
    Weakened: typescript: TS2322 in cart.ts went away when a suppression comment was added on line 2. That is not a fix."
  `);
});

test("case 5, eslint: a fixer for unused imports is not run, and the finding is deferred until stop", async () => {
  const { scratch, agent } = await startProject(
    {
      "package.json": json({ type: "module", devDependencies: { eslint: "*" } }),
      // Reimplements the rule of eslint-plugin-unused-imports under the same name.
      "eslint.config.js": `const create = (context) => ({
  ImportDeclaration(node) {
    if (context.sourceCode.getDeclaredVariables(node).every(({ references }) => references.length === 0))
      context.report({ node, message: "Unused import.", fix: (fixer) => fixer.remove(node) });
  },
});
const plugin = { rules: { "no-unused-imports": { meta: { fixable: "code" }, create } } };
export default [{ plugins: { "unused-imports": plugin }, rules: { "unused-imports/no-unused-imports": "error" } }];`,
      "name.js": "export const name = 1;\n",
    },
    "eslint",
  );
  const imports = 'import { join } from "node:path";\nimport { EOL } from "node:os";\n';
  expect(await agent.edit("name.js", "export", `${imports}export`)).toMatchInlineSnapshot(
    `"afteredit: passed (eslint: 1 file, 2 findings deferred until you finish)"`,
  );
  await agent.edit("name.js", "1", 'join("a")');
  expect(scratch.read("name.js")).toContain(imports);
  expect((await agent.stop()).reason).toMatchInlineSnapshot(`
    "afteredit: failed (eslint)
    eslint: name.js:2:1 unused-imports/no-unused-imports
      | Unused import.
    Reproduce: npx eslint name.js"
  `);
});

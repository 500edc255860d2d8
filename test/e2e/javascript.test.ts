// Problems that users of post-edit hooks report, tested through the hook with the real tools.
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { isRunning, waitUntil } from "../support/processes.ts";
import { createScratchProject } from "../support/project.ts";

const json = JSON.stringify;
const PASSED = /^afteredit: passed/;
const compilerOptions = { strict: true, lib: ["es2020"], types: [], module: "preserve", noEmit: true };

async function createAgentProject(files, config = {}) {
  const scratch = await createScratchProject({
    "afteredit.json": json({ budget: 200, ...config }),
    ...files,
  });
  return { scratch, agent: new Agent(scratch) };
}

test("case 2: a rate that a shell script or an MCP tool changes fails its test", async () => {
  const { scratch, agent } = await createAgentProject({
    "package.json": json({ scripts: { test: "jest" } }),
    "src/rates.json": '{ "vat": 10 }',
    "src/price.js": 'exports.gross = (net) => net + require("./rates.json").vat;',
    "bump.sh": `echo '{ "vat": 20 }' > src/rates.json`,
    "test/checkout.test.js": 'test("adds tax", () => expect(require("../src/price").gross(100)).toBe(110));',
  });
  await agent.start();
  expect(await agent.runShell("sh bump.sh")).toMatch(
    /^afteredit: failed[^]*checkout\.test\.js:1 adds tax[^]*120/,
  );
  const setVatWithMcp = (vat) =>
    agent.useTool("mcp__db__export", { table: "rates" }, () =>
      scratch.write({ "src/rates.json": json({ vat }) }),
    );
  expect(await setVatWithMcp(10)).toMatch(PASSED);
  expect(await setVatWithMcp(30)).toMatch(/^afteredit: failed[^]*130/);
});

test("case 4: with JSX and a path alias, a changed label passes and a renamed prop fails in the unedited page", async () => {
  const { agent } = await createAgentProject({
    "package.json": json({ devDependencies: { typescript: "*" } }),
    "tsconfig.json": json({
      compilerOptions: { ...compilerOptions, jsx: "preserve", paths: { "@/*": ["./src/*"] } },
    }),
    "src/jsx.d.ts":
      "declare namespace JSX { interface Element {} interface IntrinsicElements { b: object } }",
    "src/Badge.tsx": "export const Badge = (props: { count: number }) => <b>New</b>;",
    "src/Page.tsx": 'import { Badge } from "@/Badge";\nexport const page = <Badge count={1} />;',
  });
  await agent.start();
  expect(await agent.edit("src/Badge.tsx", "New", "Fresh")).toMatch(PASSED);
  expect(await agent.edit("src/Badge.tsx", "count", "total")).toMatch(
    /^afteredit: failed[^]*src\/Page\.tsx:2:\d+ TS2322/,
  );
});

test.each(["jest", "vitest"])(
  "case 9: a %s test that never ends times out, and only its processes are killed",
  async (runner) => {
    const hang = `test("hangs", async () => {
    const child = require("node:child_process").spawn("sleep", ["600"], { detached: true, stdio: "ignore" });
    require("node:fs").appendFileSync(process.env.HOME + "/children", child.pid + "\\n");
    for (;;);
  });`;
    const manifest = json({ scripts: { test: runner === "jest" ? "jest" : "vitest --globals" } });
    const { scratch, agent } = await createAgentProject({
      "package.json": manifest,
      "a.test.js": 'test("a", () => {});',
      "../home/children": "",
    });
    const readChildPids = () =>
      readFileSync(join(scratch.env.HOME, "children"), "utf8").split("\n").filter(Boolean).map(Number);
    const unrelatedProcess = execa("sleep", ["600"], { reject: false });
    onTestFinished(() => void unrelatedProcess.kill());
    await agent.start();
    expect(await agent.edit("a.test.js", '"a"', '"warm"')).toMatch(PASSED);

    scratch.write({ "afteredit.json": json({ budget: 200, timeout: 8 }), "a.test.js": hang });
    const input = agent.createPayload("PostToolUse", {
      tool_name: "Edit",
      tool_input: { file_path: "a.test.js" },
    });
    const client = execa(scratch.cli[0], [scratch.cli[1], "hook"], {
      input,
      env: scratch.env,
      extendEnv: false,
      reject: false,
    });
    await waitUntil(() => readChildPids().length > 0);
    client.kill("SIGKILL");

    const readVerdict = async () => (await agent.read()).replace(/^afteredit: pending[^]*/, "");
    expect(await waitUntil(readVerdict)).toMatch(/^afteredit: unverified[^]*\(timed-out\)/);
    await waitUntil(() => !readChildPids().some(isRunning));
    expect(isRunning(unrelatedProcess.pid)).toBe(true);
    scratch.write({ "afteredit.json": json({ budget: 200 }) });
    expect(await agent.write("a.test.js", 'test("a", () => {});')).toMatch(PASSED);
  },
);

async function startMonorepoAgent() {
  const { scratch, agent } = await createAgentProject({
    "package.json": json({ workspaces: ["packages/*"], devDependencies: { jest: "*", vitest: "*" } }),
    "packages/api/package.json": json({ name: "api", scripts: { test: "jest" } }),
    "packages/api/babel.config.js":
      'module.exports = { presets: [["@babel/preset-env", { targets: { node: "current" } }], "@babel/preset-typescript"] };',
    "packages/api/sum.ts": "export const sum = (a: number, b: number) => a + b;",
    "packages/api/math.test.ts": `import { sum } from "./sum";
      test("adds", () => expect(sum(1, 2)).toBe(3));
      test("runs in its package", () => expect(process.cwd()).toBe(__dirname));`,
    "packages/units/package.json": json({ name: "units", exports: "./index.ts" }),
    "packages/units/index.ts": "export const DOZEN = 12;",
    "packages/web/package.json": json({
      name: "web",
      type: "module",
      scripts: { test: "vitest" },
      dependencies: { units: "*" },
    }),
    "packages/web/box.ts": 'import { DOZEN } from "units";\nexport const eggs = DOZEN;',
    "packages/web/box.test.ts":
      'import { expect, test } from "vitest";\nimport { eggs } from "./box";\ntest("holds 12", () => expect(eggs).toBe(12));',
  });
  mkdirSync(scratch.path("packages/web/node_modules"));
  symlinkSync("../../units", scratch.path("packages/web/node_modules/units"));
  agent.cwd = scratch.path("packages/web");
  return agent.start();
}

test("case 12: with the cwd in web, a breaking edit in api runs api's jest in api's directory", async () => {
  const agent = await startMonorepoAgent();
  const reply = await agent.edit("packages/api/sum.ts", "a + b", "a - b");
  expect(reply).toMatch(
    /^afteredit: failed \(jest in packages\/api\)\njest: packages\/api\/math\.test\.ts:2 adds/,
  );
  expect(reply).not.toMatch(/vitest|runs in its package/);
  expect(await agent.edit("packages/api/sum.ts", "a - b", "a + b")).toBe(
    "afteredit: passed (jest in packages/api: 2 tests)",
  );
});

test("case 13: a breaking edit that only another package's tests cover runs those tests", async () => {
  const agent = await startMonorepoAgent();
  expect(await agent.edit("packages/units/index.ts", "12", "13")).toMatch(
    /^afteredit: failed \(vitest in packages\/web\)[^]*holds 12/,
  );
  expect(await agent.edit("packages/units/index.ts", "13", "12")).toMatch(PASSED);
});

test("case 15: a floating-promise finding follows another file's type, as in a cold run", async () => {
  const { scratch, agent } = await createAgentProject(
    {
      "package.json": json({ devDependencies: { eslint: "*" } }),
      "tsconfig.json": json({ compilerOptions }),
      "eslint.config.mjs": `import ts from "typescript-eslint";
        export default [{ ...ts.configs.base, files: ["**/*.ts"], rules: { "@typescript-eslint/no-floating-promises": "error" } },
          { files: ["**/*.ts"], languageOptions: { parserOptions: { projectService: true } } }];`,
      "store.ts": "export function save() {}",
      "run.ts": 'import { save } from "./store";\nsave();',
    },
    { plugins: ["eslint"] },
  );
  await agent.start();
  expect(await agent.edit("run.ts", "save();", "save(); // one")).toMatch(PASSED);
  await agent.runShell("echo 'export async function save() {}' > store.ts");
  expect(await agent.edit("run.ts", "one", "two")).toMatch(
    /^afteredit: failed[^]*run\.ts:2:1 @typescript-eslint\/no-floating-promises/,
  );
  const cold = { env: { AFTEREDIT_HOME: join(scratch.base, "cold") } };
  expect((await scratch.check(["run.ts"], cold)).verdict).toBe("failed");
  expect(await agent.runShell("git checkout -q store.ts")).toMatch(PASSED);
  expect((await scratch.check(["run.ts"], cold)).verdict).toBe("passed");
});

test("case 16: deleting a line of a vitest project's setup file runs all of that project's tests", async () => {
  const formatTestFile = (name) =>
    `import { expect, test } from "vitest";\ntest("${name}", () => expect(globalThis.ready).toBe(true));`;
  const projects = ["unit", "dom"].map((name) => ({
    test: { name, include: [`${name}/*.test.js`], setupFiles: [`${name}/setup.js`] },
  }));
  const { agent } = await createAgentProject({
    "package.json": json({ type: "module", scripts: { test: "vitest" } }),
    "vitest.config.js": `export default ${json({ test: { projects } })};`,
    "unit/setup.js": "globalThis.ready = true;",
    "unit/a.test.js": formatTestFile("first"),
    "unit/b.test.js": formatTestFile("second"),
    "dom/setup.js": "globalThis.ready = true;",
    "dom/c.test.js": formatTestFile("third"),
  });
  await agent.start();
  const reply = await agent.edit("unit/setup.js", "globalThis.ready = true;", "// nothing");
  expect(reply).toMatch(/^afteredit: failed/);
  for (const location of ["unit/a.test.js:2", "unit/b.test.js:2"]) expect(reply).toContain(location);
  expect(await agent.runShell("git checkout -q .")).toBe("afteredit: passed (vitest: 2 tests)");
});

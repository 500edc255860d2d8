import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { readStatus } from "../support/processes.ts";
import { createScratchProject } from "../support/project.ts";
import { readSample } from "../support/samples.ts";
import { createScriptPair, SCRIPTS_PLUGIN_PATH, createScriptsProject } from "../support/scripts-project.ts";

const getExitCode = async (scratch, ...args) => (await scratch.afteredit(args)).exitCode;

test("check's exit code follows its verdict, and no server keeps running", async () => {
  const { scratch } = await createScriptsProject({ start: false, files: { "lone.js": "", "notes.txt": "" } });
  expect(await getExitCode(scratch, "check", "rate.js")).toBe(0);
  expect(await getExitCode(scratch, "check", "lone.js")).toBe(3);
  expect(await getExitCode(scratch, "check", "notes.txt")).toBe(3);
  expect(await getExitCode(scratch, "check")).toBe(3);
  expect(await getExitCode(scratch, "check", "lone.js", "--allow-unverified")).toBe(0);
  for (const invalidArgs of [["typo.js"], ["--nope"], ["--since", "no-such-ref"], [".."]]) {
    expect(await getExitCode(scratch, "check", ...invalidArgs)).toBe(2);
  }
  scratch.write({ "rate.js": "exports.value = 2;" });
  const { exitCode, stdout } = await scratch.afteredit(["check", "--allow-unverified"]);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^afteredit: failed[^]*expected 1, received 2/);
  expect((await readStatus(scratch)).server).toBeNull();
});

test("check --json has the documented shape, with root-relative paths from any cwd", async () => {
  const { scratch } = await createScriptsProject({
    start: false,
    files: { ...createScriptPair("lib/tax"), "lib/tax.js": "" },
  });
  const finding = {
    file: "lib/tax.check.js",
    message: "expected 1, received undefined",
    severity: "error",
    age: "unknown",
  };
  const check = {
    id: "scripts",
    root: ".",
    verdict: "failed",
    checked: 1,
    ms: expect.any(Number),
    targets: [finding.file],
    findings: [finding],
  };
  for (const path of ["tax.js", "."]) {
    expect(await scratch.check([path], { cwd: scratch.path("lib") })).toMatchObject({
      verdict: "failed",
      checks: [check],
    });
  }
});

test("check --since covers the branch's changes, not those of main", async () => {
  const { scratch } = await createScriptsProject({ start: false, files: createScriptPair("tax") });
  await scratch.git("branch", "topic");
  scratch.write({ "tax.js": "" });
  await scratch.commit();
  await scratch.git("switch", "-q", "topic");
  scratch.write({ "rate.js": "" });
  await scratch.commit();
  const { stdout } = await scratch.afteredit(["check", "--since", "main", "--json"]);
  expect(JSON.parse(stdout).checks).toMatchObject([{ verdict: "failed", targets: ["rate.check.js"] }]);
});

test("a failure found by check is not attributed to the agent", async () => {
  const { scratch, agent } = await createScriptsProject({
    files: { ...createScriptPair("tax"), "tax.js": "" },
  });
  expect(await getExitCode(scratch, "check", "tax.js")).toBe(1);
  expect(await agent.edit("rate.js", ";", "; // fine")).toMatch(/^afteredit: passed/);
});

test("check fails an unformatted file, and rewrites it only with --write", async () => {
  const scratch = await createScratchProject({ ".prettierrc": "{}\n" });
  scratch.write({ "a.js": "a( )" });
  expect(await getExitCode(scratch, "check")).toBe(1);
  expect(scratch.read("a.js")).toBe("a( )");
  expect(await getExitCode(scratch, "check", "--write")).toBe(0);
  expect(scratch.read("a.js")).toBe("a();\n");
});

test("explain names checks, targets and reasons, and runs nothing", async () => {
  const { scratch, getScriptPids } = await createScriptsProject({ start: false });
  expect((await scratch.afteredit(["explain", "rate.js"])).stdout).toBe(
    "rate.js\nscripts (test) owns it\n  rate.check.js: named after it",
  );
  const explainAsJson = async (file) =>
    JSON.parse((await scratch.afteredit(["explain", file, "--json"])).stdout);
  expect((await explainAsJson("rate.js")).checks).toMatchObject([
    { id: "scripts", root: ".", targets: ["rate.check.js"] },
  ]);
  expect(await explainAsJson("notes.txt")).toMatchObject({
    checks: [],
    message: expect.stringContaining("No check"),
  });
  expect(getScriptPids()).toEqual([]);
});

test("add and remove edit the plugin list and preserve the rest of the config", async () => {
  const config = '{\n  // ours\n  "plugins": ["jest"],\n  "budget": 5\n}\n';
  const files = {
    "afteredit.json": config,
    ".prettierrc": "{}",
    "tools/p.mjs": `export { default } from "${SCRIPTS_PLUGIN_PATH}";`,
  };
  const scratch = await createScratchProject(files, { toolchain: null });
  expect(await getExitCode(scratch, "add", "js", "jest")).toBe(0);
  await scratch.afteredit(["add", "./p.mjs"], { cwd: scratch.path("tools") });
  expect(scratch.read("afteredit.json")).toBe(
    config.replace('"jest"', '"jest", "prettier", "./tools/p.mjs"'),
  );
  expect(await getExitCode(scratch, "remove", "prettier", "./tools/p.mjs")).toBe(0);
  expect(await getExitCode(scratch, "add", "no-such-plugin")).toBe(2);
  expect(await getExitCode(scratch, "remove", "vitest")).toBe(2);
  expect(scratch.read("afteredit.json")).toBe(config);
});

test("removing the only detected plugin writes an empty list, so it is not detected again", async () => {
  const scratch = await createScratchProject({ ".prettierrc": "{}" }, { toolchain: null });
  expect(await getExitCode(scratch, "remove", "js")).toBe(0);
  expect(JSON.parse(scratch.read("afteredit.json"))).toEqual({ plugins: [] });
});

test.each([
  ["python", { "test_a.py": "def test_a():\n    pass\n" }, ["pytest"], ["pytest", "ruff"]],
  ["go", { "go.mod": "module a\n" }, ["go", "gofmt"], ["go", "gofmt"]],
  ["latex", readSample("paper"), ["pdflatex"], ["pdflatex"]],
  ["dotnet", readSample("shipping"), ["dotnet-xunit"], ["dotnet-xunit"]],
])(
  "with no package.json, init detects %s, and add enables it in an empty project",
  async (stack, files, detected, standard) => {
    const [existing, empty] = [
      await createScratchProject(files, { toolchain: null }),
      await createScratchProject({}, { toolchain: null }),
    ];
    await existing.afteredit(["init", "--yes"]);
    expect(JSON.parse(existing.read("afteredit.json")).plugins).toEqual(detected);
    await empty.afteredit(["add", stack]);
    expect(JSON.parse(empty.read("afteredit.json")).plugins).toEqual(standard);
    expect(await (await new Agent(empty).start()).write("notes.txt", "unowned")).toBe("");
  },
);

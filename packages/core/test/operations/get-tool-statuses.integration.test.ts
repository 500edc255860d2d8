import { existsSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createContainer } from "../../../../test/support/container.ts";
import { createScratchProject } from "../../../../test/support/project.ts";
import { CLI_COMMAND, getPluginPath, REPO_ROOT } from "../../../../test/support/repo.ts";
import { getToolStatuses } from "../../src/operations/get-tool-statuses.ts";

const pluginNames =
  "prettier eslint typescript jest vitest ruff black pytest gofmt go dotnet-xunit pdflatex turbo";
const catalog = Object.fromEntries(
  [...pluginNames.split(" "), "csharpier"].map((name) => [name, getPluginPath(name)]),
);
const readToolStatuses = (scratch) =>
  getToolStatuses(scratch.root, catalog, scratch.env, join(dirname(CLI_COMMAND[1]), "worker.mjs"));
const createConfigFile = (value) => ({ "afteredit.json": JSON.stringify(value) });
const createLocalPlugin = (...checks) => ({
  "local.mjs": `export default ({ formatter, linter }) => ({ name: "local", checks: [${checks.join()}] });`,
});
const createFormatterSource = (id, ...command) =>
  `formatter(${JSON.stringify({ id, files: ["*.a"], command, install: "get it" })})`;

test("each official plugin reports its tool's version or an install command", async () => {
  const scratch = await createScratchProject(createConfigFile({ plugins: Object.keys(catalog) }));
  symlinkSync(
    realpathSync(join(REPO_ROOT, "node_modules/turbo")),
    scratch.path("node_modules/turbo"),
    "junction",
  );
  const statuses = await readToolStatuses(scratch);
  expect(new Set(statuses.map(({ plugin }) => plugin))).toEqual(new Set(Object.keys(catalog)));
  for (const { check, version, problem } of statuses.filter(({ plugin }) => plugin !== "csharpier"))
    expect({ check, version, problem }).toEqual({ check, version: expect.stringMatching(/\d\.\d|TeX Live/) });
  expect(statuses.find(({ check }) => check === "jest").version).toBe(
    JSON.parse(scratch.read("node_modules/jest/package.json")).version,
  );
  expect(statuses.at(-1)).toMatchObject({
    reason: "tool-missing",
    problem: expect.stringContaining("Run: dotnet"),
  });
  expect(await scratch.git("status", "--porcelain")).toBe("");
});

test("each project has its own tool, and without a config only the tools in use are listed", async () => {
  const manifest = JSON.stringify({ devDependencies: { prettier: "*" } });
  const files = { "a/package.json": manifest, "b/package.json": manifest };
  const scratch = await createScratchProject(
    { ...files, "a/node_modules/prettier/package.json": '{ "version": "1.19.1" }' },
    { toolchain: null },
  );
  expect(await readToolStatuses(scratch)).toMatchObject([
    { check: "prettier", root: "a", problem: expect.stringContaining("1.19.1 is older than 2") },
    { check: "prettier", root: "b", problem: "prettier is not installed in node_modules. Run: npm install" },
  ]);
});

test("formatter and linter checks report a version, a missing tool or a timeout, and do not run if onlyIf is unmet", async () => {
  const scratch = await createScratchProject(
    createLocalPlugin(
      createFormatterSource("git", "git"),
      `linter({ id: "script", files: [], command: ["node", "lint.js"] })`,
      createFormatterSource("absent", "absent"),
      createFormatterSource("own", "./own.sh"),
    ),
    { toolchain: null },
  );
  scratch.write(createConfigFile({ plugins: ["./local.mjs"] }));
  expect((await readToolStatuses(scratch)).map(({ version, problem }) => version ?? problem)).toEqual([
    expect.stringMatching(/^\d+\.\d+/),
    expect.stringMatching(/^node \d+\.\d+/),
    "absent is not on PATH. Run: get it",
    undefined,
  ]);

  scratch.shadow("slow", `touch '${scratch.base}/ran'; sleep 100`);
  scratch.write({
    ...createLocalPlugin(createFormatterSource("slow", "slow")),
    ...createConfigFile({ plugins: ["./local.mjs"], onlyIf: { env: "BOX" } }),
  });
  expect(await readToolStatuses(scratch)).toMatchObject([{ reason: "disabled" }]);
  expect(existsSync(join(scratch.base, "ran"))).toBe(false);
  scratch.write(createConfigFile({ plugins: ["./local.mjs"], timeout: 0.1 }));
  expect(await readToolStatuses(scratch)).toMatchObject([{ reason: "timed-out" }]);
});

test("a check with a prefix requests the version through the prefix command", async () => {
  const scratch = await createScratchProject(createLocalPlugin(createFormatterSource("git", "git")), {
    toolchain: null,
  });
  const { prefix } = await createContainer(scratch, ["ruff"]);
  scratch.write(
    createConfigFile({ plugins: ["./local.mjs", "ruff"], prefix: { local: prefix, ruff: prefix } }),
  );
  const [git, ruff] = await readToolStatuses(scratch);
  expect(git.problem).toContain("git is not on PATH behind the prefix");
  expect(ruff.version).toMatch(/^\d/);
});

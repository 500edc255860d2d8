import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { formatsWithRuff } from "../src/usage.ts";

const LINTS = '[tool.ruff]\nfix-only = true\nlint.select = ["F"]\n';
const FORMATS = `${LINTS}[tool.ruff.format]\n`;
const createRuffProject = (files) =>
  createScratchProject(
    { "afteredit.json": JSON.stringify({ plugins: [getPluginPath("ruff")], budget: 100 }), ...files },
    { toolchain: null },
  );

test.each([
  [false, { "pyproject.toml": LINTS, Makefile: "# ruff format .\nlint:\n\truff check .\n" }],
  [false, { "pyproject.toml": `${FORMATS}[tool.black]\n` }],
  [true, { "pyproject.toml": `${FORMATS}[tool.isort]\nprofile = "black"\n` }],
  [true, { "ruff.toml": "", ".github/workflows/ci.yml": "- run: uv run ruff format --check\n" }],
  [true, { ".pre-commit-config.yaml": "hooks:\n  - id: ruff-format\n  - id: blacken-docs\n" }],
])("formats with ruff: %s, given %j", async (expected, files) => {
  const scratch = await createScratchProject({}, { toolchain: null, git: false });
  scratch.write(files);
  expect(formatsWithRuff({ root: scratch.root, tree: scratch.root })).toBe(expected);
});

test("a project that only lints is not formatted, and an unused import is reported, not removed", async () => {
  const scratch = await createRuffProject({ "pyproject.toml": LINTS });
  const agent = await new Agent(scratch).start();
  await agent.write("a.py", "import os\nA  = 'a'\n");
  expect((await agent.stop()).reason).toMatch(/^afteredit: failed[^]*F401/);
  expect(scratch.read("a.py")).toBe("import os\nA  = 'a'\n");
});

test("case 14: a Latin-1 file keeps its bytes, and is linted at the right lines", async () => {
  const scratch = await createRuffProject({ "pyproject.toml": FORMATS });
  const agent = await new Agent(scratch).start();
  const file = scratch.path("legacy.py");
  const saveFile = async (value) => {
    const bytes = Buffer.from(`# -*- coding: latin-1 -*-\r\nNAME = "café"\r\nCITY = ${value}\r\n`, "latin1");
    const reply = await agent.useTool("Edit", { file_path: file }, () => writeFileSync(file, bytes));
    expect(readFileSync(file)).toEqual(bytes);
    return reply;
  };
  expect(await saveFile('"Orléans"')).toMatch(/^afteredit: passed/);
  expect(await saveFile("orléans")).toMatch(/^afteredit: failed[^]*legacy\.py:3[^]*orléans/);

  await agent.write("windows.py", "\uFEFFNAME  = 'café'\r\nAGE = 1\r\n");
  expect(scratch.read("windows.py")).toBe('\uFEFFNAME = "café"\r\nAGE = 1\r\n');
});

test("the project's virtual environment takes precedence over an active one, and that over PATH", async () => {
  const scratch = await createRuffProject({ "pyproject.toml": LINTS, "a.py": "A = 1\n" });
  const installFakeRuff = (directory) => {
    mkdirSync(scratch.path(`${directory}/bin`), { recursive: true });
    scratch.write({ [`${directory}/pyvenv.cfg`]: "" });
    const script = `#!/bin/sh\necho "from ${directory}" >&2\nexit 2\n`;
    writeFileSync(scratch.path(`${directory}/bin/ruff`), script, { mode: 0o755 });
  };
  const getMessages = async () => (await scratch.check(["a.py"])).checks.map(({ message }) => message).join();
  installFakeRuff("../active");
  scratch.env.VIRTUAL_ENV = scratch.path("../active");
  expect(await getMessages()).toContain("from ../active");
  installFakeRuff(".venv");
  expect(await getMessages()).toContain("from .venv");
});

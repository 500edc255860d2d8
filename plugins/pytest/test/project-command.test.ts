import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { createProject, readLog } from "./support.ts";

const RATE_TEST = "import rate\n\ndef test_rate():\n    assert rate.RATE > 0\n";
const PYTEST_INI = "[pytest]\nmarkers = integration\n";

test("tests run with tox's setenv and arguments, and leave the development database alone", async () => {
  const scratch = await createProject({
    ".gitignore": "*.db\n",
    "dev.db": "customer rows\n",
    "tox.ini":
      "[testenv]\nsetenv =\n    DB = {toxinidir}/test.db\ncommands = pytest --doctest-modules {posargs}\n",
    "src/rate.py": '"""\n>>> RATE\n1\n"""\nRATE = 1\nVERSION = 1\n',
    "tests/test_rate.py": `import os\n${RATE_TEST}    open(os.environ.get("DB", "dev.db"), "w").close()\n`,
  });
  const agent = await new Agent(scratch).start();
  expect(await agent.edit("src/rate.py", "VERSION = 1", "VERSION = 2")).toMatch(/^afteredit: passed/);
  expect(await agent.edit("src/rate.py", "RATE = 1", "RATE = 2")).toMatch(/^afteredit: failed[^]*Expected/);
  expect(scratch.read("dev.db")).toBe("customer rows\n");
  expect(existsSync(scratch.path("test.db"))).toBe(true);
});

const INTEGRATION_TEST = `
import pytest

@pytest.mark.integration
def test_drop_table():
    open("../log", "a").write("dropped\\n")
`;

test("a test that the Makefile deselects never runs, and neither its edit nor a map entry passes", async () => {
  const config = {
    plugins: [getPluginPath("pytest")],
    budget: 100,
    map: [{ files: ["schema.py"], check: "pytest", targets: ["test_database.py"] }],
  };
  const scratch = await createProject({
    "afteredit.json": JSON.stringify(config),
    "pytest.ini": PYTEST_INI,
    Makefile: 'test:\n\tpytest -m "not integration"\n',
    "rate.py": "RATE = 1\n",
    "schema.py": "VERSION = 1\n",
    "test_mixed.py": RATE_TEST + INTEGRATION_TEST,
    "test_database.py": `import rate\n${INTEGRATION_TEST}`,
  });
  const agent = await new Agent(scratch).start();
  const editAndPrompt = async (...edit) => {
    const reply = await agent.edit(...edit);
    await agent.submitPrompt();
    return reply;
  };
  expect(await editAndPrompt("rate.py", "1", "2")).toMatch(/^afteredit: passed/);
  expect(await editAndPrompt("test_mixed.py", "> 0", "> 1")).toMatch(/^afteredit: passed/);
  expect(await editAndPrompt("schema.py", "1", "2")).toMatch(/^afteredit: unverified/);
  for (const file of ["test_mixed.py", "test_database.py"])
    expect(await editAndPrompt(file, "dropped", "truncated")).toMatch(
      new RegExp(`^afteredit: unverified[^]*deselects test_drop_table in ${file}`),
    );
  expect(await agent.edit("rate.py", "2", "0")).toContain("pytest test_mixed.py -m 'not integration'");
  await agent.stop();
  expect(readLog(scratch)).toEqual([]);
});

test("a test that tox deselects never runs", async () => {
  const scratch = await createProject({
    "pytest.ini": PYTEST_INI,
    "tox.ini": '[testenv]\ncommands = python -m pytest -m "not integration" {posargs}\n',
    "rate.py": "RATE = 1\n",
    "test_mixed.py": RATE_TEST + INTEGRATION_TEST,
  });
  expect(await scratch.check(["rate.py"])).toMatchObject({ verdict: "passed", checks: [{ checked: 1 }] });
  expect(readLog(scratch)).toEqual([]);
});

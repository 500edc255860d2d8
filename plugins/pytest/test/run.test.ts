import { existsSync, readFileSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { isRunning, waitUntil } from "../../../test/support/processes.ts";
import { createProject } from "./support.ts";

const RATE = {
  "rate.py": "RATE = 10\n",
  "test_rate.py": "from rate import RATE\n\ndef test_rate():\n    assert RATE == 10\n",
};
const runCheck = async (scratch, ...files) => (await scratch.check(files)).checks[0];
const findPytestPath = async (scratch) => (await scratch.run(["sh", "-c", "command -v pytest"])).stdout;

test("case 24: each run detects an edit that preserves size and mtime", async () => {
  const scratch = await createProject(RATE);
  const writeRate = (value) => {
    scratch.write({ "rate.py": `RATE = ${value}\n` });
    utimesSync(scratch.path("rate.py"), 1e9, 1e9);
  };
  // The user's run leaves bytecode in the work tree.
  writeRate(10);
  expect((await scratch.run(["pytest"])).exitCode).toBe(0);
  const agent = await new Agent(scratch).start();
  const edit = (value) =>
    agent.useTool("Edit", { file_path: scratch.path("rate.py") }, () => writeRate(value));
  expect(await edit(11)).toMatch(/^afteredit: failed[^]*assert 11 == 10/);
  expect(await edit(12)).toMatch(/^afteredit: failed[^]*assert 12 == 10/);
  expect(await edit(10)).toMatch(/^afteredit: passed/);
});

test("addopts cannot hide failures or write files, and a syntax error does not stop other files", async () => {
  const scratch = await createProject({
    "pytest.ini":
      "[pytest]\naddopts = -x --lf --pdb --junitxml=report.xml -m 'not slow'\nlog_file = run.log\n",
    "shop.py": "def total():\n    return 1 / 0\n",
    "test_a.py": "def test_a(:\n",
    "test_b.py": `import pytest, shop, unittest

def test_raises():
    shop.total()

@pytest.mark.slow
def test_slow():
    assert False

@pytest.fixture
def failing_teardown():
    yield
    assert object() is None

def test_teardown(failing_teardown):
    pass

@pytest.mark.xfail(strict=True)
def test_fixed():
    pass

class Legacy(unittest.TestCase):
    def test_equal(self):
        self.assertEqual(1, 2)
`,
  });
  const { findings, checked } = await runCheck(scratch, "test_a.py", "test_b.py");
  expect(checked).toBe(4);
  expect(findings.map(({ file, line, test, message }) => [`${file}:${line}`, test, message]).sort()).toEqual([
    ["test_a.py:1", undefined, expect.stringContaining("SyntaxError")],
    ["test_b.py:13", "test_teardown", expect.stringMatching(/^In teardown: [^]* at 0x…>/)],
    ["test_b.py:18", "test_fixed", expect.stringContaining("XPASS")],
    ["test_b.py:24", "Legacy::test_equal", "AssertionError: 1 != 2"],
    ["test_b.py:4", "test_raises", "ZeroDivisionError: division by zero\nRaised in total (shop.py)"],
  ]);
  expect(await scratch.git("status", "--porcelain", "--ignored")).toBe("");
});

test("a run with no executed test or no complete result is unverified", async () => {
  const scratch = await createProject({
    "conftest.py": 'collect_ignore = ["test_ignored.py"]\n',
    "test_ignored.py": "def test_a():\n    assert False\n",
    "test_skipped.py": "import pytest\n\ndef test_a():\n    pytest.skip()\n",
    "test_exits.py": "import os\n\ndef test_a():\n    pass\n\ndef test_b():\n    os._exit(0)\n",
    "test_quits.py":
      "import pytest\n\ndef test_a():\n    pass\n\ndef test_b():\n    pytest.exit('enough', 0)\n",
    "late/conftest.py": "def pytest_sessionfinish(session):\n    session.exitstatus = 1\n",
    "late/test_late.py": "def test_a():\n    pass\n",
  });
  await scratch.afteredit(["start"]);
  expect(await scratch.check(["test_ignored.py"])).toMatchObject({ verdict: "unverified" });
  for (const [file, reason] of Object.entries({
    "test_skipped.py": "no-tests",
    "test_exits.py": "crashed",
    "test_quits.py": "crashed",
    "late/test_late.py": "crashed",
  })) {
    expect(await runCheck(scratch, file), file).toMatchObject({ verdict: "unverified", reason });
  }
});

test("when pytest itself fails, the reply starts with the cause", async () => {
  const scratch = await createProject({ ...RATE, "conftest.py": "def pytest_misspelt():\n    pass\n" });
  const { reason, message } = await runCheck(scratch, "rate.py");
  expect(reason).toBe("crashed");
  expect(message.slice(0, 400)).toContain("unknown hook 'pytest_misspelt'");
});

test("a nested conftest that does not load fails the tests below it", async () => {
  const scratch = await createProject({
    "deep/__init__.py": "",
    "deep/conftest.py": "\nraise ValueError('no')\n",
    "deep/test_a.py": "def test_a():\n    pass\n",
  });
  expect((await runCheck(scratch, "deep/test_a.py")).findings).toMatchObject([
    { file: "deep/conftest.py", line: 2, message: "ValueError: no" },
  ]);
});

test("a run leaks neither state nor processes into the next run", async () => {
  const scratch = await createProject({
    "test_leak.py": `import os, pathlib, subprocess

def test_leak():
    assert not hasattr(os, "leaked")
    os.leaked = True
    pathlib.Path("../pid").write_text(str(subprocess.Popen(["sleep", "600"]).pid))
`,
  });
  await scratch.afteredit(["start"]);
  expect(await runCheck(scratch, "test_leak.py")).toMatchObject({ verdict: "passed" });
  await waitUntil(() => !isRunning(Number(scratch.read("../pid"))));
  scratch.write({ "test_leak.py": `${scratch.read("test_leak.py")}# again\n` });
  expect(await runCheck(scratch, "test_leak.py")).toMatchObject({ verdict: "passed" });
});

test("only the project's environment is used, and testing an installed copy is not coverage", async () => {
  const scratch = await createProject({
    "uv.lock": "",
    "src/rate/__init__.py": "RATE = 11\n",
    "test_rate.py": RATE["test_rate.py"],
  });
  await scratch.afteredit(["start"]);
  const python = /^#!(.*)/.exec(readFileSync(await findPytestPath(scratch), "utf8"))[1];
  const runPython = async (program, code) => (await scratch.run([program, "-c", code])).stdout;
  await scratch.run([python, "-m", "venv", "--without-pip", ".venv"]);
  expect(await runCheck(scratch, "test_rate.py")).toMatchObject({
    reason: "tool-missing",
    message: expect.stringContaining("uv add --dev pytest"),
  });

  const libraries = await runPython(
    python,
    "import pytest, pathlib; print(pathlib.Path(pytest.__file__).parents[1])",
  );
  const site = await runPython(
    ".venv/bin/python",
    "import os, site; print(os.path.relpath(site.getsitepackages()[0]))",
  );
  scratch.write({ [`${site}/shared.pth`]: libraries, [`${site}/rate/__init__.py`]: "RATE = 10\n" });
  expect(await runCheck(scratch, "src/rate/__init__.py")).toMatchObject({ reason: "not-covered" });

  scratch.write({ [`${site}/rate/__init__.py`]: null, [`${site}/editable.pth`]: scratch.path("src") });
  expect(await runCheck(scratch, "src/rate/__init__.py")).toMatchObject({ verdict: "failed" });
});

test("a project's plugin affects every test and is reloaded for each run", async () => {
  const createPlugin = (rate) => `import pytest\n\n@pytest.fixture\ndef rate():\n    return ${rate}\n`;
  const scratch = await createProject({
    "pytest.ini": "[pytest]\naddopts = -p rates\n",
    "rates.py": createPlugin(10),
    "test_a.py": "def test_a(rate):\n    assert rate == 10\n",
  });
  await scratch.afteredit(["start"]);
  expect(await runCheck(scratch, "rates.py")).toMatchObject({ verdict: "passed" });
  scratch.write({ "rates.py": createPlugin(11) });
  expect(await runCheck(scratch, "rates.py")).toMatchObject({ verdict: "failed" });
});

test("behind a wrapper script, pytest runs as a command", async () => {
  const scratch = await createProject({ ...RATE, "rate.py": "RATE = 11\n" });
  scratch.shadow("pytest", `exec "${await findPytestPath(scratch)}" "$@"`);
  expect((await runCheck(scratch, "rate.py")).findings).toMatchObject([{ file: "test_rate.py", line: 4 }]);
  expect(existsSync(scratch.path("__pycache__"))).toBe(false);
});

test("a change in one project runs the tests of an importing project with that project's settings", async () => {
  const scratch = await createProject({
    "pytest.ini": null,
    "core/pyproject.toml": '[project]\nname = "core"\n',
    "core/src/rate.py": "RATE = 11\n",
    "api/pytest.ini": "[pytest]\npythonpath = ../core/src\npython_files = check_*.py\n",
    "api/check_rate.py": RATE["test_rate.py"],
  });
  expect(await runCheck(scratch, "core/src/rate.py")).toMatchObject({
    root: "api",
    findings: [{ file: "api/check_rate.py", line: 4 }],
  });
});

test.for([
  ["a file that is not a test", "notes", { notes: "" }],
  ["the bytecode directory that a plain run creates", "__pycache__", {}],
])("a conftest hook that fails on %s does not pass", async ([, name, files]) => {
  const createHook = (unknown) =>
    `def pytest_ignore_collect(collection_path):\n    assert collection_path.name != "${unknown}"\n    return False\n`;
  const scratch = await createProject({
    ...RATE,
    ...files,
    "conftest.py": createHook(name),
    "test_other.py": "1 / 0\n",
  });
  expect((await runCheck(scratch, "rate.py")).findings[0]?.message).toContain(name);
  expect((await scratch.run(["pytest", "--ignore=test_other.py"])).stdout).toContain(
    `'${name}' != '${name}'`,
  );
  // A hook that returns False does not add files to the run.
  scratch.write({ "conftest.py": createHook("nothing") });
  expect(await runCheck(scratch, "rate.py")).toMatchObject({ verdict: "passed", checked: 1 });
});

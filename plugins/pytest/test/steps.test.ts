import { relative } from "node:path";
import { expect, test } from "vitest";
import { readScriptInterpreter } from "../../../packages/plugin/src/python/interpreter.ts";
import { createProject, createStep, readLog, startRunner } from "./support.ts";

const createTests = (...names) =>
  `import rate\n${names.map((name) => `\ndef test_${name}():\n    open(rate.LOG, "a").write("${name}\\n")\n`).join("")}`;
const FILES = {
  "pytest.ini": "[pytest]\npythonpath = .\n",
  "rate.py":
    '"""\n>>> _ = open(LOG, "a").write("doctest\\\\n")\n"""\nimport os\nLOG = os.path.dirname(__file__) + "/../log"\n',
  "conftest.py": `def pytest_addoption(parser):
    parser.addoption("--runslow", action="store_true")
    parser.addoption("--data")
`,
  "data/rates.txt": "",
  "other.ini": "[pytest]\npythonpath = .\npython_files = check_*.py\n",
  "check_other.py": createTests("other"),
  "api/test_api.py": createTests("get", "post"),
  "unit/test_unit.py": createTests("add", "subtract"),
};

async function selectAndRun(scratch, steps, file) {
  const { runner, runFiles } = await startRunner(scratch, steps);
  const [{ targets }] = await runner.select([{ file: scratch.path(file), deleted: false, owned: true }]);
  return runFiles(targets.map(({ name }) => relative(scratch.root, name)));
}

test.for([
  [["pytest unit api/test_api.py::test_get --deselect unit/test_unit.py::test_add"]],
  [["pytest --ignore api --doctest-modules -p no:cacheprovider --strict-config"]],
  [["pytest -c other.ini --import-mode=importlib"]],
  [["pytest --runslow unit"]],
  [["pytest --data data -k get"]],
  [["pytest -k post"], "api"],
  [["pytest unit -k add", "pytest -k sub"]],
])("runs the same tests as %s", async ([commandLines, subdirectory = "."]) => {
  const scratch = await createProject(FILES);
  const cwd = scratch.path(subdirectory);
  for (const commandLine of commandLines)
    expect(await scratch.run(commandLine.split(" "), { cwd })).toMatchObject({ exitCode: 0 });
  const expectedTests = readLog(scratch).sort();
  scratch.write({ "../log": null });

  const steps = commandLines.map((commandLine) => createStep(cwd, commandLine));
  const outcomes = await selectAndRun(scratch, steps, "rate.py");
  expect(readLog(scratch).sort()).toEqual(expectedTests);
  expect(outcomes.flatMap(({ findings, unverified }) => unverified ?? findings)).toEqual([]);
  expect(outcomes.flatMap(({ tests }) => tests?.ran ?? [])).toHaveLength(expectedTests.length);
});

test("only `python -m pytest` puts the working directory on sys.path", async () => {
  const scratch = await createProject({ ...FILES, "pytest.ini": "[pytest]\n", "conftest.py": null });
  const runWith = async (wrappers) =>
    selectAndRun(scratch, [createStep(scratch.root, "pytest", { wrappers })], "unit/test_unit.py");
  expect(await runWith([])).toMatchObject([
    { findings: [{ message: "ModuleNotFoundError: No module named 'rate'" }] },
  ]);
  expect(await runWith([["python3", "-m"]])).toMatchObject([{ checked: 2, findings: [] }]);
});

test("the interpreter that the command names is used", async () => {
  const scratch = await createProject({
    "test_python.py": `import sys

def test_python():
    assert sys.prefix.endswith("custom-env")
`,
  });
  const steps = [createStep(scratch.root, "pytest", { wrappers: [["custom-env/bin/python", "-m"]] })];
  await expect(startRunner(scratch, steps)).rejects.toMatchObject({ reason: "tool-missing" });
  const pytestScript = (await scratch.run(["sh", "-c", "command -v pytest"])).stdout;
  await scratch.run([
    readScriptInterpreter(pytestScript),
    "-m",
    "venv",
    "--without-pip",
    "--system-site-packages",
    "custom-env",
  ]);
  expect(await selectAndRun(scratch, steps, "test_python.py")).toMatchObject([{ checked: 1, findings: [] }]);
});

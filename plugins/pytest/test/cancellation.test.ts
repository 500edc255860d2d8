import fc from "fast-check";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { waitUntil } from "../../../test/support/processes.ts";
import { seed } from "../../../test/support/seed.ts";
import { isThorough } from "../../../test/support/thorough.ts";
import { createProject, readLog, startRunner } from "./support.ts";

// `record` blocks at the event named in ../pause until the run is cancelled. Setup and teardown then continue until
// after the time at which a body is interrupted. A body never returns.
const RECORDER = `import contextlib, glob, pathlib, time

def record(event):
    is_paused = pathlib.Path("../pause").read_text() == event
    if is_paused:
        pathlib.Path("../paused").write_text(event + "\\n")
        while not glob.glob("../cache/*.cancelled") or event.startswith("body"):
            time.sleep(0.005)
        time.sleep(0.35)
    with open("../log", "a") as log:
        log.write(event + "\\n")

@contextlib.contextmanager
def resource(name):
    record(f"setup {name}")
    try:
        yield
    finally:
        record(f"teardown {name}")
`;
const SUITE = {
  "recorder.py": RECORDER,
  "conftest.py": `import pytest
from recorder import record

def define_fixture(name, scope):
    @pytest.fixture(name=name, scope=scope)
    def fixture():
        record(f"setup {name}")
        yield
        record(f"teardown {name}")
    return fixture

session_fixture = define_fixture("per_session", "session")
module_fixture = define_fixture("per_module", "module")
function_fixture = define_fixture("per_function", "function")
dynamic_fixture = define_fixture("dynamic", "function")

def pytest_sessionstart():
    record("setup session-hooks")

def pytest_sessionfinish():
    record("teardown session-hooks")
`,
  "test_suite.py": `import unittest
from recorder import record, resource

def test_first(per_session, per_module, per_function):
    record("body first")

def test_dynamic(request):
    request.getfixturevalue("dynamic")
    with resource("context-manager"):
        record("body dynamic")

class TestUnittest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        record("setup class")

    @classmethod
    def tearDownClass(cls):
        record("teardown class")

    def setUp(self):
        record("setup method")
        self.addCleanup(record, "teardown cleanup")
        record("setup cleanup")

    def tearDown(self):
        record("teardown method")

    def test_method(self):
        record("body method")

class TestAsync(unittest.IsolatedAsyncioTestCase):
    async def asyncSetUp(self):
        record("setup async")

    async def asyncTearDown(self):
        record("teardown async")

    async def test_async(self):
        record("body async")

def test_last():
    record("body last")
`,
  "../pause": "",
};

const listNames = (log, kind) =>
  log.flatMap((event) => (event.startsWith(kind) ? event.split(" ")[1] : [])).sort();

test("a cancellation at a random event pairs every setup with its teardown and starts no further test", async () => {
  const scratch = await createProject(SUITE);
  const { runFiles } = await startRunner(scratch);
  expect(await runFiles(["test_suite.py"])).toMatchObject([{ checked: 5, findings: [] }]);
  const allEvents = readLog(scratch);
  const [shuffled] = fc.sample(fc.shuffledSubarray(allEvents, { minLength: allEvents.length }), { seed });
  const events = new Set(["body method", ...shuffled.slice(0, isThorough ? undefined : 11)]);

  for (const event of events) {
    scratch.write({ "../pause": event, "../paused": null, "../log": null });
    const controller = new AbortController();
    const run = runFiles(["test_suite.py"], controller.signal);
    await waitUntil(() => readLog(scratch, "paused").length > 0);
    controller.abort();
    await run;
    const log = readLog(scratch);
    const context = `seed ${seed}, cancelled at "${event}"`;
    expect(listNames(log, "teardown"), context).toEqual(listNames(log, "setup"));
    expect(log.includes(event), context).toBe(!event.startsWith("body"));
    const earlierBodies = listNames(allEvents.slice(0, allEvents.indexOf(event)), "body");
    // The body of test_dynamic has started before these events, and continues unless the signal arrives in time.
    const isInsideBody = /^setup (dynamic|context-manager)$/.test(event);
    const bodies = listNames(log, "body").filter((name) => !(isInsideBody && name === "dynamic"));
    expect(bodies, context).toEqual(earlierBodies);
  }
  scratch.write({ "../pause": "" });
  expect(await runFiles(["test_suite.py"])).toMatchObject([{ checked: 5, findings: [] }]);
});

test("stopping the runner waits for the teardown, and only bodies and imports are reported as such", async () => {
  const scratch = await createProject({ ...SUITE, "../pause": "setup method" });
  const { runner, runFiles, phases } = await startRunner(scratch);
  const run = runFiles(["test_suite.py"]);
  await waitUntil(() => readLog(scratch, "paused").length > 0);
  await runner.stop();
  expect(listNames(readLog(scratch), "teardown")).toEqual(listNames(readLog(scratch), "setup"));
  expect(await run).toMatchObject([{ unverified: { reason: "crashed" } }]);
  const reports = phases.map(({ id = "fixture" }) => id.replace(`${scratch.root}/`, ""));
  expect(reports.slice(reports.lastIndexOf("conftest.py"))).toEqual(
    [
      "conftest.py",
      "test_suite.py",
      "test_suite.py::test_first",
      "test_suite.py::test_dynamic",
      "test_suite.py::test_dynamic",
      "test_suite.py::TestUnittest::test_method",
    ].flatMap((id) => [id, "fixture"]),
  );
});

test("an edit during a slow teardown leaves the file that the fixture swapped intact", async () => {
  const scratch = await createProject({ "settings.ini": "committed\n", "rate.py": "RATE = 1\n" }, 1);
  scratch.write({ "settings.ini": "uncommitted\n" });
  const agent = await new Agent(scratch).start();
  await agent.write(
    "test_swap.py",
    `import os, pathlib, pytest, rate, time

@pytest.fixture
def swapped_settings():
    file = pathlib.Path("settings.ini")
    original = file.read_text()
    file.write_text("for the test\\n")
    yield
    if rate.RATE == 1:
        pathlib.Path("../log").write_text("teardown\\n")
        while not os.path.exists("../editing"):
            time.sleep(0.01)
        time.sleep(3)
    file.write_text(original)
    pathlib.Path(f"../restored-{rate.RATE}").write_text(original)

def test_swap(swapped_settings):
    pass
`,
  );
  await waitUntil(() => readLog(scratch).length > 0);
  scratch.write({ "../editing": "" });
  await agent.edit("rate.py", "1", "2");
  await waitUntil(() => readLog(scratch, "restored-2").length > 0);
  expect(readLog(scratch, "restored-1")).toEqual(["uncommitted"]);
  expect(scratch.read("settings.ini")).toBe("uncommitted\n");
});

const LOOP = 'pathlib.Path("../log").write_text("looping\\n")\n    while True: pass';
const createModule = (functionBody, importBody) =>
  `import pathlib\n\ndef get_rate():\n    ${functionBody}\n    return 1\n\nif True:\n    ${importBody}\n`;

test.for([
  ["a test body", createModule(LOOP, "pass"), {}],
  ["the import of a test file", createModule("pass", LOOP), {}],
  ["the import of a conftest", createModule("pass", LOOP), { "conftest.py": "import rate\n" }],
  ["the import of a plugin", createModule("pass", LOOP), { "pytest.ini": "[pytest]\naddopts = -p rate\n" }],
])("an infinite loop in %s ends without a kill, and the fix passes", async ([, loopingModule, files]) => {
  const scratch = await createProject({
    "rate.py": createModule("pass", "pass"),
    "test_rate.py": "import rate\n\ndef test_rate():\n    assert rate.get_rate() == 1\n",
    ...files,
  });
  const { runner, runFiles } = await startRunner(scratch);
  await runner.warm();
  scratch.write({ "rate.py": loopingModule });
  const controller = new AbortController();
  const run = runFiles(["test_rate.py"], controller.signal);
  await waitUntil(() => readLog(scratch).length > 0);
  controller.abort();
  await run;
  scratch.write({ "rate.py": createModule("pass", "pass") });
  expect(await runFiles(["test_rate.py"])).toMatchObject([{ checked: 1, findings: [] }]);
});

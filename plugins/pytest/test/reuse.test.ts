import { basename } from "node:path";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { seed } from "../../../test/support/seed.ts";
import { startRunner } from "./support.ts";

const LIB = `import functools

LIMIT = 1
TABLE = {}
SEEN = []

def plain():
    return 1 + len("")

def unused():
    return "idle"

def slow():
    return 2 + len("")

cached = functools.cache(slow)

def lookup():
    if "key" not in TABLE:
        TABLE["key"] = fill()
    return TABLE["key"]

def fill():
    return 3 + len("")

def for_session():
    return 4 + len("")

def at_import():
    return 5 + len("")

AT_IMPORT = at_import()

def in_thread():
    return 6 + len("")

def copied():
    return 7 + len("")

def described(size=8):
    "Says eight."

class Box:
    def size(self):
        return 9 + len("")
`;
const createTestSource = (...lines) =>
  `import concurrent.futures, inspect, os, types\nimport lib\n\ndef test_it(shared):\n    ${lines.join("\n    ")}\n`;
const FILES = {
  "pytest.ini": "[pytest]\n",
  ".gitignore": "*.txt\n",
  "lib.py": LIB,
  "rate.txt": "10",
  "conftest.py": `import lib, pytest\n\n@pytest.fixture(scope="session")\ndef shared():\n    return lib.for_session()\n`,
  "test_a.py": createTestSource("assert lib.plain() == 1", "lib.cached(), lib.lookup()"),
  "test_b.py": createTestSource("assert (lib.cached(), lib.lookup(), shared, lib.SEEN) == (2, 3, 4, [])"),
  "test_c.py": createTestSource(
    "assert (lib.LIMIT, lib.AT_IMPORT, lib.Box().size()) == (1, 5, 9)",
    "assert (str(inspect.signature(lib.described)), lib.described.__doc__) == ('(size=8)', 'Says eight.')",
    "assert not inspect.isgeneratorfunction(lib.described)",
  ),
  "test_d.py": createTestSource(
    "with concurrent.futures.ThreadPoolExecutor() as pool: assert pool.submit(lib.in_thread).result() == 6",
    "assert 7 in lib.copied.__code__.co_consts",
    "assert open('rate.txt').read() == '10' and not os.path.exists('stop.txt')",
  ),
};
const editLibrary = (from, to) => ({ "lib.py": LIB.replace(from, to) });
const getFileLetters = (names) => [...new Set(names.map((name) => basename(name)[5]))].sort().join("");

/**
 * Starts a runner. `runAfterEdit` records a run of all tests, applies an edit, and returns the letters of the
 * failed and the reused files.
 */
async function startReuseFixture(files) {
  const scratch = await createScratchProject(files, { toolchain: null });
  const { runner } = await startRunner(scratch);
  const targets = Object.keys(files).flatMap((name) => (name.startsWith("test_") ? scratch.path(name) : []));
  const run = async (reusable = targets) => {
    const outcomes = [];
    for await (const outcome of runner.run(targets, new AbortController().signal, new Set(reusable)))
      outcomes.push(outcome);
    expect(outcomes.filter(({ unverified }) => unverified)).toEqual([]);
    const filterLetters = (matches) => getFileLetters(outcomes.filter(matches).map(({ target }) => target));
    return {
      failed: filterLetters(({ findings }) => findings.length > 0),
      reused: filterLetters(({ reused }) => reused),
    };
  };
  const runAfterEdit = async (edit) => {
    scratch.write(files);
    // A run is not recorded if a data file was written within a clock tick of its start.
    await setTimeout(20);
    await runner.select(Object.keys(files).map((name) => ({ file: scratch.path(name), deleted: false })));
    expect(await run()).toEqual({ failed: "", reused: "" });
    scratch.write(edit);
    await runner.select([{ file: scratch.path("lib.py"), deleted: false }]);
    return run();
  };
  return { runAfterEdit, run, scratch };
}

test("a file is reused only while all that its run executed and read is unchanged", async () => {
  const { runAfterEdit, run, scratch } = await startReuseFixture(FILES);
  for (const [edit, failed, reused] of [
    [editLibrary("LIMIT", "# A comment.\n\nLIMIT"), "", "abcd"],
    [editLibrary('"idle"', 'len("busy")'), "", "abcd"],
    [editLibrary('"idle"', "("), "abcd", ""],
    [editLibrary("LIMIT = 1", "LIMIT = True + 1"), "c", ""],
    [editLibrary("return 2", "return 0"), "b", ""],
    [editLibrary("return 3", "return 0"), "b", ""],
    [editLibrary("return 4", "return 0"), "b", ""],
    [editLibrary("return 5", "return 0"), "c", ""],
    [editLibrary("return 6", "return 0"), "d", "abc"],
    [editLibrary("return 7", "return 0"), "d", "abc"],
    [editLibrary("size=8", "count=8"), "c", ""],
    [editLibrary("eight.", "nine."), "c", ""],
    [editLibrary('eight."', 'eight."\n    yield'), "c", ""],
    [editLibrary("return 9", "return 0"), "c", "ab"],
    [editLibrary("return 1", "SEEN.append(1)\n    return 1"), "b", ""],
    [{ "rate.txt": "11" }, "d", "abc"],
    [{ "stop.txt": "" }, "d", ""],
  ])
    expect(await runAfterEdit(edit), JSON.stringify(edit)).toEqual({ failed, reused });
  scratch.write({ "stop.txt": null });

  // After the later files have run in a separate process, they no longer depend on the first file's functions.
  expect(await runAfterEdit(editLibrary("return 1", "return 0"))).toEqual({ failed: "a", reused: "" });
  scratch.write(editLibrary("return 1", "return -1"));
  expect(await run()).toEqual({ failed: "a", reused: "bcd" });
  expect(await run([])).toEqual({ failed: "a", reused: "" });
});

test.each([
  ["its source", "assert 'idle' in inspect.getsource(lib.unused)"],
  [
    "a process",
    `import sys; assert not os.system(sys.executable + ' -B -c "import lib; assert lib.unused()"')`,
  ],
  [
    "a loader",
    "from importlib.machinery import SourceFileLoader as L; assert L('again', 'lib.py').load_module().unused()",
  ],
  ["a pool", "import multiprocessing as m; assert m.get_context('spawn').Pool(1).apply(lib.unused)"],
  ["another profiler", "import cProfile; assert cProfile.Profile().runcall(lib.unused)"],
  [
    "a bare thread",
    "import _thread, queue; q = queue.Queue(); _thread.start_new_thread(lambda: q.put(lib.unused()), ()); assert q.get()",
  ],
])("a test that reaches a function through %s is rerun", async (_, line) => {
  const { runAfterEdit } = await startReuseFixture({ ...FILES, "test_d.py": createTestSource(line) });
  expect(await runAfterEdit(editLibrary('"idle"', "None"))).toEqual({ failed: "d", reused: "abc" });
});

const LINE_NUMBER_LIBRARY = `import inspect, logging, warnings
def log(): logging.warning("here")
def warn(): warnings.warn("here")
def line(): return inspect.currentframe().f_lineno
def fail(): raise KeyError
`;

test.each([
  ["a log", "lib.log(); assert 'lib.py:2 ' in caplog.text"],
  ["a warning", "lib.warn(); assert recwarn[0].lineno == 3"],
  ["a frame", "assert lib.line() == 4"],
  ["an exception", "assert 'lib.py:5' in str(pytest.raises(KeyError, lib.fail).getrepr())"],
  ["a traceback", "assert 'line 5,' in traceback.format_tb(pytest.raises(KeyError, lib.fail).tb)[-1]"],
])("a new comment reruns a test that gets a line number from %s", async (_, line) => {
  const createTestSource = (line) =>
    `import lib, pytest, traceback\ndef test_it(caplog, recwarn):\n    ${line}\n`;
  const { runAfterEdit } = await startReuseFixture({
    "pytest.ini": "[pytest]\n",
    "lib.py": LINE_NUMBER_LIBRARY,
    "test_a.py": createTestSource("pytest.raises(KeyError, lib.fail); lib.warn()"),
    "test_b.py": createTestSource(line),
  });
  expect(await runAfterEdit({ "lib.py": `# Above.\n${LINE_NUMBER_LIBRARY}` })).toEqual({
    failed: "b",
    reused: "a",
  });
});

test("through the hooks, a seeded series of edits fails the files that a cold run does", async () => {
  const config = { plugins: [getPluginPath("pytest")], budget: 100, baseline: 100 };
  const scratch = await createScratchProject(
    { ...FILES, "afteredit.json": JSON.stringify(config) },
    { toolchain: null },
  );
  const agent = await new Agent(scratch).start();
  const edit = (files) => agent.write("lib.py", files["lib.py"]);
  await edit(editLibrary('"idle"', "1"));
  expect(await edit(editLibrary('"idle"', "3"))).toMatch(/^afteredit: passed[^]*all not rerun/);
  const steps = fc.record({ returnValue: fc.constantFrom(1, 2, 3, 4, 5, 6, 7, 9), breaks: fc.boolean() });
  for (const [index, { returnValue, breaks }] of fc.sample(steps, { seed, numRuns: 6 }).entries()) {
    const added = breaks ? `${index + 10}` : `0 * len("${index}") + ${returnValue}`;
    const reply = await edit(editLibrary(`return ${returnValue}`, `return ${added}`));
    const cold = await scratch.run(["pytest", "-q", "-p", "no:cacheprovider"], {
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    });
    const parseFailedLetters = (text) => getFileLetters(text.match(/test_\w\.py(?=:\d)/g) ?? []);
    expect([reply.startsWith("afteredit: passed"), parseFailedLetters(reply)], reply).toEqual([
      cold.exitCode === 0,
      parseFailedLetters(cold.stdout),
    ]);
  }
});

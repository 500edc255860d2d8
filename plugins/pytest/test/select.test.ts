import { relative } from "node:path";
import { describe, expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import { TestSelector } from "../src/select/test-selector.ts";
import { DEFAULT_SETTINGS } from "../src/select/test-files.ts";
import { setUpSuite } from "../../../test/support/suite-fixture.ts";

async function createSelector(files, overrides = {}) {
  const scratch = await createScratchProject(files, { toolchain: null, git: false });
  const selector = new TestSelector({ root: scratch.root, tree: scratch.root });
  const settings = { ...DEFAULT_SETTINGS, standardModules: ["json"], ...overrides };
  /** Returns the selected test files, heuristic ones with a "?" suffix. */
  const select = (file, change = {}) =>
    selector
      .select(
        [{ file: scratch.path(file), deleted: false, owned: true, config: false, ...change }],
        settings,
      )[0]
      .targets.map(({ name, guess }) => relative(scratch.root, name) + (guess ? "?" : ""))
      .sort();
  return { scratch, select };
}

describe("selection by dependency", () => {
  let select;

  setUpSuite(async () => {
    ({ select } = await createSelector({
      "src/shop/__init__.py": "",
      "src/shop/api/__init__.py": "from .cart import Cart\n",
      "src/shop/api/cart.py": "def total():\n    from .. import tax\n",
      "src/shop/mail.py": "",
      "src/shop/tax.py": 'RATES = open("rates.csv")\n',
      "src/shop/db.py": "",
      "src/shop/__main__.py": "",
      "src/shop/backends/__init__.py": "",
      "src/shop/backends/disk.py": "",
      "src/acme/units/metric.py": "",
      "scripts/json.py": "",
      "scripts/deploy.py": "",
      "tests/test_api.py": "import json\nfrom shop.api import Cart\n",
      "tests/test_patch.py": 'patch("shop.mail.send")\n',
      "tests/test_load.py": 'name = f"shop.backends.{kind}"\n',
      "tests/test_space.py": "from acme.units import metric\nimport deploy\n",
      "tests/stored/conftest.py": 'pytest_plugins = ["fixtures"]\n',
      "tests/fixtures.py": "import shop.db\n",
      "tests/stored/test_rows.py": "",
    }));
  });

  test("follows relative imports, also inside a function", () => {
    expect(select("src/shop/tax.py")).toEqual(["tests/test_api.py"]);
  });

  test("follows a data file name in a string", () => {
    expect(select("data/rates.csv")).toEqual(["tests/test_api.py"]);
  });

  test("follows a module name in a patch target", () => {
    expect(select("src/shop/mail.py")).toEqual(["tests/test_patch.py"]);
  });

  test("follows a module name prefix in an f-string", () => {
    expect(select("src/shop/backends/disk.py")).toEqual(["tests/test_load.py"]);
  });

  test("follows an import from a namespace package", () => {
    expect(select("src/acme/units/metric.py")).toEqual(["tests/test_space.py"]);
  });

  test("follows an import of a script outside the source root", () => {
    expect(select("scripts/deploy.py")).toEqual(["tests/test_space.py"]);
  });

  test("follows pytest_plugins in a conftest.py", () => {
    expect(select("src/shop/db.py")).toEqual(["tests/stored/test_rows.py"]);
  });

  test("selects nearby tests heuristically for a data file in a test directory", () => {
    expect(select("tests/stored/golden/rows.txt")).toEqual(["tests/stored/test_rows.py?"]);
  });

  test("selects every importer of a package for its __init__.py", () => {
    expect(select("src/shop/__init__.py")).toHaveLength(4);
  });

  test("selects nothing for a file named like a standard module", () => {
    expect(select("scripts/json.py")).toEqual([]);
  });

  test("selects nothing for an unreferenced file", () => {
    expect(select("README.md")).toEqual([]);
  });
});

test("only a test with a migrated database verifies a Django migration", async () => {
  const migration = "shop/migrations/0001_initial.py";
  const files = {
    [migration]: "",
    "shop/migrations/__init__.py": "",
    "shop/models.py": "",
    "test_database.py": "import shop.models\ndef test_item(client, db): pass\n",
    "test_memory.py": "import shop.models\nfrom django.test import SimpleTestCase\n",
  };
  const { scratch, select } = await createSelector(files, { usesDjango: true, appliesMigrations: true });
  expect(select(migration)).toEqual(["test_database.py", "test_memory.py?"]);
  scratch.write({ "settings/test.py": 'MIGRATION_MODULES = {"shop": None}\n' });
  expect(select(migration)).toEqual(["test_database.py?", "test_memory.py?"]);
});

test("a test that runs untraceable code is a heuristic target", async () => {
  const { select } = await createSelector({
    "tool/__init__.py": "",
    "tool/__main__.py": "",
    "other.py": "",
    "test_cli.py": 'subprocess.run([sys.executable, "-m", "tool"])\n',
    "test_other.py": "",
  });
  expect(select("tool/__main__.py")).toEqual(["test_cli.py"]);
  expect(select("other.py")).toEqual(["test_cli.py?", "test_other.py?"]);
});

test("detects new imports, new files and deletions without a change notification", async () => {
  const { scratch, select } = await createSelector({ "a.py": "", "b.py": "", "test_x.py": "import a\n" });
  expect(select("b.py")).toEqual([]);
  scratch.write({ "a.py": "import made\n", "made/__init__.py": "import b\n" });
  expect(select("b.py")).toEqual(["test_x.py"]);
  scratch.write({ "b.py": null });
  expect(select("b.py", { deleted: true })).toEqual(["test_x.py"]);
});

test("pytest's settings decide what a test file is", async () => {
  const names = [
    "check_a.py",
    "test_b.py",
    "build/check_c.py",
    "old/check_d.py",
    "check_slow.py",
    "plain.py",
  ];
  const { select } = await createSelector(
    {
      ...Object.fromEntries(names.map((name) => [`suite/${name}`, ""])),
      "check_outside.py": "",
      "suite/example.py": '"""\n>>> import lib\n"""\n',
      "suite/own/pytest.ini": "",
      "suite/own/check_e.py": "",
      "lib.py": "",
    },
    {
      testPaths: ["su*"],
      testFiles: ["check_*.py"],
      ignored: ["suite/old"],
      ignoredGlobs: ["*_slow.py"],
      doctestModules: true,
    },
  );
  expect(select("pytest.ini", { config: true })).toEqual(["suite/check_a.py", "suite/example.py"]);
  expect(select("lib.py")).toEqual(["suite/example.py"]);
});

test.each([
  ["a file that is read by its extension", "query.sql", { "x/test_a.py": 'open(f"{name}.sql")' }],
  ["a source that is read by a pattern", "main.py", { "x/test_a.py": 'root.rglob("*.py")' }],
  [
    "a file in a directory that is listed",
    "cases/one/in.txt",
    { "cases/test_a.py": "cases_beside(__file__)" },
  ],
  [
    "a file that one module names and another reads",
    "store/rates.csv",
    { "paths.py": 'HOME = "store"', "x/test_a.py": "import paths\nos.listdir(paths.HOME)" },
  ],
  ["data of a child process", "conf/app.toml", { "x/test_a.py": "import subprocess" }],
  ["code that is run from its text", "main.py", { "x/test_a.py": "exec(path.read_text())" }],
  ["a snapshot beside the code", "shop/__snapshots__/test_a.ambr", { "shop/test_a.py": "" }],
])("finds the test of %s", async (_, file, files) => {
  const { select } = await createSelector({ ...files, [file]: "", "test_b.py": "" });
  expect(select(file)).toEqual([expect.stringContaining("test_a.py")]);
});

test("a deleted test, helper or conftest selects the tests that it belonged to", async () => {
  const { select } = await createSelector({ "x/test_a.py": "import helper\n", "test_b.py": "" });
  expect(select("x/test_gone.py", { deleted: true })).toEqual(["x/test_gone.py"]);
  expect(select("x/helper.py", { deleted: true })).toEqual(["x/test_a.py"]);
  expect(select("x/conftest.py", { deleted: true })).toEqual(["x/test_a.py"]);
});

test("a virtual environment is skipped, unless it is the project directory", async () => {
  const inner = { "env/pyvenv.cfg": "", "env/test_b.py": "import a\n" };
  const { select } = await createSelector({
    "pyvenv.cfg": "",
    "a.py": "",
    "test_a.py": "import a\n",
    ...inner,
  });
  expect(select("a.py")).toEqual(["test_a.py"]);
});

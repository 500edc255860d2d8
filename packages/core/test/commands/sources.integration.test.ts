import { join } from "node:path";
import { matchesFileFilter } from "@afteredit/plugin";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { discoverProjectCommands, LOCAL_SOURCES } from "../../src/commands/discover.ts";
import { createWorkflowSource } from "../../src/commands/sources/workflows.ts";
import { TrackedFiles } from "../../src/commands/tracked-files.ts";
import { BASE_ENV, createDirectory, discoverSteps, writeFiles } from "./fixture.ts";

const TOX_INI = `[tox]
envlist = py{311,312}
[base]
markers = -m "not integration"
[testenv]
passenv = KEEP_*
setenv =
    # a comment
    DB = {toxinidir}/test.db
    URL = sqlite:///{env:DB}
    py38: OLD = 1
commands_pre = python -m pip list
commands =
    cov: coverage erase
    !cov: python -m pytest --basetemp={envtmpdir} {[base]markers} \\
        {posargs:tests}
[testenv:lint]
commands = ruff check src
`;
const TOX_TOML = `[tool.tox.env_run_base]
set_env = { DB = "{tox_root}/test.db" }
commands = [["pytest", "--basetemp={env_tmp_dir}", "-m", "not integration", { replace = "posargs", default = ["tests"], extend = true }]]
`;
const PRE_COMMIT = `exclude: ^vendor/
repos:
  - repo: https://example.invalid/black
    hooks:
      - id: black
        args: [--line-length, 100]
        types_or: [python, pyi]
        exclude: |
          (?x)^(
            gen/.*|  # generated
            a\\ b\\.py
          )$
`;
const WORKFLOW = `env: { DB: ci.db, TOKEN: "\${{ secrets.TOKEN }}" }
jobs:
  unit:
    defaults: { run: { working-directory: api } }
    steps:
      - run: |
          if [ -f r.txt ]; then pip install -r r.txt; fi
          export MODE=ci
          pytest -m "not integration"
      - name: Integration
        run: pytest \${{ matrix.flags }}
`;

const discoverAll = (directory) =>
  discoverProjectCommands({ directory, env: BASE_ENV, files: new TrackedFiles() }, [
    ...LOCAL_SOURCES,
    ["ci", createWorkflowSource(["pytest"])],
  ]);

describe("tox", () => {
  test.for([
    ["tox.ini", TOX_INI],
    ["tox.ini", `\uFEFF${TOX_INI.replaceAll("\n", "\r\n")}`],
    ["setup.cfg", TOX_INI.replace("[tox]", "[tox:tox]")],
    ["pyproject.toml", `[tool.tox]\nlegacy_tox_ini = '''\n${TOX_INI.replace(/^/gm, "  ")}'''\n`],
    ["pyproject.toml", TOX_TOML],
    ["tox.ini", TOX_INI.replace("!cov:", "tests:")],
  ])("%s gives the default environment's arguments and variables", ([name, text]) => {
    const root = createDirectory({ [name]: text });
    expect(discoverSteps(root, "tox").at(-1)).toMatchObject({
      program: "pytest",
      args: ["-m", "not integration", "tests"],
      env: { DB: join(root, "test.db") },
    });
  });

  test("only the variables of passenv reach the tests, and setenv lines see earlier ones", () => {
    const root = createDirectory({ "tox.ini": TOX_INI });
    const { env } = discoverSteps(root, "tox", { ...BASE_ENV, DATABASE_URL: "production", KEEP_ME: "1" }).at(
      -1,
    );
    expect(env).toEqual({
      ...BASE_ENV,
      KEEP_ME: "1",
      DB: `${root}/test.db`,
      URL: `sqlite:///${root}/test.db`,
    });
  });
});

test.for([
  ["Makefile", "test:\n\tpytest $(shell cat flags)\n", "$(shell cat flags)"],
  ["Makefile", "export DB := $(shell cat db)\ntest:\n\tpytest\n", "$(shell cat db)"],
  ["Makefile", "include missing.mk\ntest:\n\tpytest\n", "missing.mk"],
  ["Makefile", "ifeq ($(shell uname),Linux)\nA = x\nendif\ntest:\n\tpytest $(A)\n", "conditional"],
  ["Makefile", "$(eval export DB=x)\ntest:\n\tpytest\n", "$(eval"],
  ["Makefile", "test:\n\t-pytest\n", "ignores errors"],
  ["Makefile", "SHELL = fish\ntest:\n\tpytest\n", "SHELL"],
  ["Makefile", "A = $(A)\ntest:\n\tpytest $(A)\n", "nested too deeply"],
  ["justfile", "export DB := `cat db`\ntest:\n  pytest\n", "`cat db`"],
  ["justfile", "test:\n  #!/bin/sh\n  pytest\n", "#!/bin/sh"],
  ["justfile", "import 'other.just'\ntest:\n  pytest\n", "import"],
  ["justfile", "[working-directory: 'api']\ntest:\n  pytest\n", "working-directory"],
  ["tox.ini", "[testenv]\ncommands = pytest {unknown}\n", "{unknown}"],
  ["tox.ini", "[testenv]\nsetenv =\n  sqlite: DB=x\ncommands = pytest\n", "sqlite:"],
])("%s with %j is not understood", ([name, text, token]) => {
  const steps = discoverSteps(createDirectory({ [name]: text }), name === "tox.ini" ? "tox" : "test");
  expect(steps.map(({ unsupportedReason }) => unsupportedReason)).toEqual([expect.stringContaining(token)]);
});

test("a sourced file that is not understood is named without its content", () => {
  const files = {
    "package.json": { scripts: { test: ". ./.env && jest" } },
    ".env": "KEY=$(echo hunter2)\n",
  };
  const [{ unsupportedReason }] = discoverSteps(createDirectory(files), "test");
  expect(unsupportedReason).toBe("the sourced file ./.env does more than set variables");
});

test("a pre-commit hook has its arguments and file filter", () => {
  const root = createDirectory({ ".pre-commit-config.yaml": PRE_COMMIT });
  const [step] = discoverSteps(root, "black");
  expect(step).toMatchObject({ program: "black", args: ["--line-length", "100"] });
  const files = ["a.py", "src/a.pyi", "a.txt", "gen/a.py", "a b.py", "vendor/a.py"];
  expect(files.filter((file) => matchesFileFilter(step, join(root, file)))).toEqual(["a.py", "src/a.pyi"]);
});

test("a lint-staged glob without a slash matches in any directory", () => {
  const root = createDirectory({ "package.json": { "lint-staged": { "*.{md,css}": ["prettier --write"] } } });
  const [step] = discoverSteps(root, "*.{md,css}");
  expect(["docs/a.md", "a.css", "a.ts"].filter((file) => matchesFileFilter(step, join(root, file)))).toEqual([
    "docs/a.md",
    "a.css",
  ]);
});

test("a workflow gives arguments, literal variables and the directory, and no command line", () => {
  const root = createDirectory({ ".github/workflows/ci.yml": WORKFLOW });
  const [unit, integration] = discoverAll(root);
  expect(unit).toMatchObject({ isDefault: true, commandLine: undefined });
  expect(unit.steps).toMatchObject([{ args: ["-m", "not integration"], directory: join(root, "api") }]);
  expect(unit.steps[0].env).toEqual({ ...BASE_ENV, DB: "ci.db", MODE: "ci" });
  expect(integration).toMatchObject({ isDefault: false, steps: [{ unsupportedReason: expect.any(String) }] });
});

test.for([
  [
    "Makefile",
    "A ?= -m 'not x'\nexport B := $(A)\nifdef C\nD = 1\nelse\nD = 2\nendif\n.PHONY: test\ntest: lint\n\t@pytest $(A) \\\n\t-x\nlint:\n\truff check .\n",
  ],
  [
    "justfile",
    'set dotenv-load\nexport A := "b"\n[group("x")]\ntest *args: lint\n  pytest {{args}} {{A}}\nlint:\n  ruff check\n',
  ],
  [
    "package.json",
    JSON.stringify({
      scripts: {
        test: 'export A="b $C"; dotenv -c t -- npm run u -- -t j\\ k',
        u: "run-s 'l:*'",
        "l:a": "jest ${X:-y}",
      },
    }),
  ],
  ["tox.ini", TOX_INI],
  ["pyproject.toml", TOX_TOML],
  [".pre-commit-config.yaml", PRE_COMMIT],
  [".github/workflows/ci.yml", WORKFLOW],
])("a damaged %s never throws", ([name, text]) => {
  const root = createDirectory({});
  const insertion = fc.constantFrom(
    "",
    "\n",
    "\t",
    " ",
    ...`$(){}[]"'\`\\:=#*!-|&;%@,\0`,
    "$(",
    "{{",
    "__proto__",
    "constructor ",
  );
  const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(4), insertion), { minLength: 1, maxLength: 4 });
  let stepCount = 0;
  const property = fc.property(edits, (changes) => {
    const damaged = changes.reduce(
      (result, [index, length, inserted]) => result.slice(0, index) + inserted + result.slice(index + length),
      text,
    );
    writeFiles(root, { [name]: damaged });
    stepCount += discoverAll(root).flatMap(({ steps }) => steps).length;
  });
  fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 150) });
  expect(stepCount).toBeGreaterThan(0);
});

import { expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import {
  checkFiles,
  compareFormatter,
  createStep,
  createValidator,
} from "../../../test/support/step-runner.ts";

const PATHS = [
  "main.py",
  "stub.pyi",
  "src/a.py",
  "src/unformatted.py",
  "src/unlinted.py",
  "src/local/b.py",
  "src/generated/c.py",
  "scripts/d.py",
];
const SOURCE = "import os\nprint(['first',  'second', 'third', 'fourth'])\n";
const CONFIG = `include = ["src/**/*.py"]
extend-include = ["*.pyi"]
extend-exclude = ["generated"]
lint.select = ["F"]
lint.exclude = ["unlinted.py"]
format.exclude = ["unformatted.py"]
`;

const createProject = () =>
  createScratchProject(
    {
      ...Object.fromEntries(PATHS.map((path) => [path, SOURCE])),
      "ruff.toml": CONFIG,
      "config/other.toml": 'line-length = 30\nlint.select = ["T20"]\n',
      ".gitignore": "local/\n",
    },
    { toolchain: null },
  );

/** Each finding of `ruff check` with these arguments, as `file rule`. */
async function runRuffCheck(scratch, { args, directory }) {
  const reportArgs = [...args.filter((arg) => arg !== "--fix"), "--no-cache", "--output-format=json"];
  const { stdout } = await scratch.run(["ruff", ...reportArgs], { cwd: directory });
  return JSON.parse(stdout).map(({ filename, code }) => `${filename} ${code}`);
}

test("without a command, ruff's include, exclude and .gitignore rules apply", async () => {
  const scratch = await createProject();
  const rewritten = await compareFormatter(scratch, "ruff/format", [], PATHS, [
    "ruff",
    "format",
    "--no-cache",
  ]);
  expect(rewritten).toEqual(["stub.pyi", "src/a.py", "src/unlinted.py"]);
  const { skipped } = await checkFiles(scratch, "ruff", [], PATHS);
  expect(PATHS.filter((path) => !skipped.includes(path))).toEqual([
    "stub.pyi",
    "src/a.py",
    "src/unformatted.py",
  ]);
});

test.each([
  ["ruff format src main.py src/unformatted.py --line-length 30", {}],
  ['ruff format --config format.quote-style="single" --exclude a.py --no-respect-gitignore', {}],
  ["ruff format --config ../config/other.toml .", { directory: "src" }],
  ["ruff format src/generated", {}],
])("rewrites the same files to the same bytes as %s", async (command, options) => {
  const scratch = await createProject();
  const steps = [createStep(scratch, command, options)];
  expect(await compareFormatter(scratch, "ruff/format", steps, PATHS, command.split(" "))).not.toEqual([]);
});

test("a hook's step names its files, so its filter and the exclusions apply, but not include", async () => {
  const scratch = await createProject();
  const fileFilter = { include: ["\\.py$"], exclude: ["^scripts/|local"] };
  const steps = [createStep(scratch, "ruff format --force-exclude", { fileFilter })];
  const passedFiles = PATHS.filter((path) => !/pyi|scripts|local/.test(path));
  const rewritten = await compareFormatter(scratch, "ruff/format", steps, PATHS, [
    "ruff",
    ...steps[0].args,
    ...passedFiles,
  ]);
  expect(rewritten).toEqual(["main.py", "src/a.py", "src/unlinted.py"]);
});

test.each([
  [["ruff check --fix --select T20,I --ignore I001 src scripts/d.py"]],
  [["ruff check --config config/other.toml --extend-exclude scripts"]],
  [["ruff check src", "ruff check --extend-select T20 --per-file-ignores stub.pyi:T201 ."]],
])("reports the same findings as %j, and skips the other files", async (commands) => {
  const scratch = await createProject();
  const steps = commands.map((command) => createStep(scratch, command));
  const expected = new Set((await Promise.all(steps.map((step) => runRuffCheck(scratch, step)))).flat());
  const { findings, skipped } = await checkFiles(scratch, "ruff", steps, PATHS);
  expect(findings.map(({ file, rule }) => `${file} ${rule}`).sort()).toEqual([...expected].sort());
  expect(skipped).toEqual(PATHS.filter((path) => !findings.some(({ file }) => file === scratch.path(path))));
  expect(findings).not.toEqual([]);
  expect(await scratch.git("status", "--porcelain")).toBe("");
});

test("an argument that cannot be reproduced is named", async () => {
  const validate = await createValidator({ root: "/project" }, "ruff");
  expect(validate("ruff check --output-format=github --fix --exit-non-zero-on-fix -q .")).not.toThrow();
  expect(validate("ruff check --add-noqa")).toThrow("--add-noqa");
  expect(validate("ruff format --range 1-5 a.py")).toThrow("--range");
});

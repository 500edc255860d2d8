import { expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import { compareFormatter, createStep, createValidator } from "../../../test/support/step-runner.ts";

const PATHS = [
  "main.py",
  "src/a.py",
  "src/a.pyi",
  "src/migrations/b.py",
  "src/build/c.py",
  "src/local/d.py",
  "src/proto/e.py",
  "tools/f.py",
];
const SOURCE = "VALUES  = ['first', 'second', 'third', 'fourth']\n";

const createProject = () =>
  createScratchProject(
    {
      ...Object.fromEntries(PATHS.map((path) => [path, SOURCE])),
      "pyproject.toml":
        "[tool.black]\ninclude = '\\.py$'\nextend-exclude = 'migrations'\nforce-exclude = '^/src/proto/'\n",
      "tools/pyproject.toml": "[tool.black]\nline-length = 20\n",
      "style.toml": "[tool.black]\nline-length = 30\n",
      "src/.gitignore": "local/\n",
    },
    { toolchain: null },
  );

test("without a command, the scope is that of black's directory traversal", async () => {
  const rewritten = await compareFormatter(await createProject(), "black", [], PATHS, ["black", "-W1", "."]);
  expect(rewritten).toEqual(["main.py", "src/a.py", "tools/f.py"]);
});

test.each([
  ["black -S -l 40 --exclude a\\.py src main.py -W1", {}],
  ["black --config ../style.toml --extend-exclude=proto . -W1", { directory: "src" }],
  ["black -q tools", {}],
])("rewrites the same files to the same bytes as %s", async (command, options) => {
  const scratch = await createProject();
  const steps = [createStep(scratch, command, options)];
  expect(await compareFormatter(scratch, "black", steps, PATHS, command.split(" "))).not.toEqual([]);
});

test("a hook's step names its files, so only its filter and force-exclude apply", async () => {
  const scratch = await createProject();
  const fileFilter = { include: ["^src/"], exclude: ["build|local"] };
  const passedFiles = ["src/a.py", "src/a.pyi", "src/migrations/b.py", "src/proto/e.py"];
  const steps = [createStep(scratch, "black -S", { fileFilter })];
  const rewritten = await compareFormatter(scratch, "black", steps, PATHS, [
    "black",
    "-S",
    "-W1",
    ...passedFiles,
  ]);
  expect(rewritten).toEqual(passedFiles.slice(0, -1));
});

test("an argument that cannot be reproduced is named", async () => {
  const validate = await createValidator({ root: "/project" }, "black");
  expect(validate("black --check --diff -t py311 .")).not.toThrow();
  expect(validate("black --line-ranges 1-5 a.py")).toThrow("--line-ranges");
  expect(validate("black -")).toThrow("standard input");
});

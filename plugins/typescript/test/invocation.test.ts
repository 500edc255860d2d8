import { expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import {
  checkFiles,
  createStep,
  createValidator,
  loadCheck,
  startRunner,
} from "../../../test/support/step-runner.ts";
import { formatTsconfig } from "./fixtures.ts";

const FILES = {
  "tsconfig.json": formatTsconfig({}, { include: ["src"] }),
  "tsconfig.test.json": formatTsconfig({ noEmit: true }, { include: ["test"] }),
  "tsconfig.solution.json": '{ "files": [], "references": [{ "path": "./tsconfig.test.json" }] }',
  "tsconfig.inherited.json": '{ "extends": "./tsconfig.test" }',
  "src/a.ts": "export const first = (values: number[]): number => values[0];\n",
  "test/a.test.ts": 'import { first } from "../src/a";\nexport const text: string = first([1]);\n',
  "scripts/b.ts": "export const count: number = true;\n",
};
const PATHS = Object.keys(FILES).filter((path) => path.endsWith(".ts"));

test.each([
  ["current", ["tsc --noEmit --noUncheckedIndexedAccess --pretty false"], ["test/a.test.ts", "scripts/b.ts"]],
  ["current", ["tsc -b tsconfig.solution.json"], ["scripts/b.ts"]],
  ["native", ["tsc --noEmit --noUncheckedIndexedAccess", "tsc -p tsconfig.test.json"], ["scripts/b.ts"]],
])("with the %s compiler, reports the same errors as %j", async (toolchain, commands, expectedSkipped) => {
  const scratch = await createScratchProject(FILES, { toolchain, git: false });
  const steps = commands.map((command) => createStep(scratch, command));
  const { findings, skipped } = await checkFiles(scratch, "typescript", steps, PATHS);
  const expected = [];
  for (const { args } of steps) {
    const { stdout } = await scratch.run(["node", "node_modules/typescript/bin/tsc", ...args]);
    for (const [, file, rule] of stdout.matchAll(/^(.*)\(\d+,\d+\): error (\w+)/gm))
      expected.push(`${scratch.path(file)} ${rule}`);
  }
  expect(expected).not.toEqual([]);
  expect(findings.map(({ file, rule }) => `${file} ${rule}`).sort()).toEqual(expected.sort());
  expect(skipped).toEqual(expectedSkipped);
});

test("a change is checked against each project of the command that imports the file", async () => {
  const scratch = await createScratchProject(FILES, { git: false });
  const steps = ["tsc --noEmit", "tsc --project tsconfig.test.json"].map((command) =>
    createStep(scratch, command),
  );
  const { findings } = await checkFiles(scratch, "typescript", steps, ["src/a.ts"]);
  expect(findings).toMatchObject([{ file: scratch.path("test/a.test.ts"), rule: "TS2322" }]);
});

test("a deletion is checked against a config in another directory that the command names", async () => {
  const config = formatTsconfig({}, { include: ["../test"] });
  const scratch = await createScratchProject({ ...FILES, "config/tsconfig.json": config }, { git: false });
  const runner = await startRunner(scratch, "typescript", [createStep(scratch, "tsc --noEmit -p config")]);
  const change = { file: scratch.path("test/helper.ts"), deleted: true, owned: true, config: false };
  expect(await runner.select([change])).toMatchObject([
    { targets: [{ name: scratch.path("config/tsconfig.json") }] },
  ]);
});

test("a step writes files unless a flag or each of its configs sets noEmit", async () => {
  const scratch = await createScratchProject(FILES, { toolchain: null, git: false });
  const { invocation } = await loadCheck("typescript");
  const writing = ["tsc", "tsc -b", "tsc -p tsconfig.test.json --noEmit false", "tsc src/a.ts"];
  const readOnly = ["tsc --noEmit", "tsc -p tsconfig.inherited.json", "tsc --build tsconfig.solution.json"];
  const isWriting = (command) => invocation.writesFiles(createStep(scratch, command));
  expect([...writing, ...readOnly].filter(isWriting)).toEqual(writing);
});

test("a config that only lists references has them checked without --build", async () => {
  const scratch = await createScratchProject(FILES);
  const check = (command) => checkFiles(scratch, "typescript", [createStep(scratch, command)], PATHS);
  const { findings } = await check("tsc --noEmit -p tsconfig.solution.json");
  expect(findings).not.toEqual([]);
  expect(findings).toEqual((await check("tsc --build tsconfig.solution.json")).findings);
});

test("validation names an argument that cannot be reproduced", async () => {
  const validate = await createValidator(
    await createScratchProject(FILES, { toolchain: null, git: false }),
    "typescript",
  );
  expect(validate("tsc -noemit -p . --skipLibCheck --composite false --watch")).not.toThrow();
  expect(validate("tsc --noEmit src/a.ts")).toThrow("'src/a.ts'");
  expect(validate("tsc -b --clean")).toThrow("'--clean'");
  expect(validate("tsc -p missing")).toThrow("missing/tsconfig.json");
  expect(validate("tsc --noEmit", "tsc --noEmit --strict false")).toThrow("different compiler options");
});

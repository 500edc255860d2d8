// The suite that every plugin must pass. It runs the real CLI, and its cases are independent of any test
// framework.
import assert from "node:assert/strict";
import { join, posix } from "node:path";
import {
  assertFailsAt,
  assertUnverified,
  assertVerdict,
  getComparableFields,
  formatJson,
} from "./assertions.ts";
import type { Sample, SampleEdit } from "./sample.ts";
import { type CheckJson, type Files, Scratch } from "./scratch.ts";
import { createEditSequence } from "./edit-sequence.ts";

export type { Sample, SampleEdit } from "./sample.ts";
export { type Files, Scratch } from "./scratch.ts";

/** One test case. `run` rejects if the plugin fails it. */
export interface ConformanceCase {
  name: string;
  run: () => Promise<void>;
}

const SPECIAL_CHARACTER_NAME = "-odd [id] (1) é'$x+";

/** Returns the test cases for `sample`. `cli` is the command that starts afteredit, and `seed` determines the edit order. */
export function createConformanceCases(
  sample: Sample,
  { cli, seed = 1 }: { cli: string[]; seed?: number },
): ConformanceCase[] {
  const defineCase = (
    name: string,
    body: (scratch: Scratch) => Promise<void>,
    shouldInstall = true,
  ): ConformanceCase => ({
    name,
    async run() {
      const scratch = new Scratch(cli);
      try {
        scratch.write({ "afteredit.json": JSON.stringify({ plugins: [sample.plugin] }), ...sample.files });
        if (shouldInstall) await sample.install?.(scratch);
        await scratch.commit();
        await body(scratch);
      } finally {
        await scratch.remove();
      }
    },
  });
  const writeAndCheck = (scratch: Scratch, files: Files): Promise<CheckJson> => {
    scratch.write(files);
    return scratch.check(Object.keys(files));
  };

  return [
    defineCase("a clean project passes, and the work tree is unchanged", async (scratch) => {
      const readGitStatus = (): Promise<string> =>
        scratch.git("status", "--porcelain", "--untracked-files=all");
      const report = await scratch.check([sample.entry]);
      assertVerdict(report, "passed");
      assert.ok(report.checks.every(({ checked }) => checked > 0));
      assert.equal(await readGitStatus(), "");
    }),
    defineCase("paths with special characters are supported", async (scratch) => {
      const { files, breaks } = sample.oddPath?.(SPECIAL_CHARACTER_NAME) ?? renameBreakingEdit(sample);
      assertFailsAt(await writeAndCheck(scratch, files), breaks);
    }),
    defineCase("a change with no selected target is unverified", async (scratch) => {
      assertUnverified(await writeAndCheck(scratch, sample.unchecked ?? { "file.unowned": "" }), [
        "no-tests",
        "not-covered",
      ]);
    }),
    defineCase("a crashed tool is unverified", async (scratch) => {
      if (typeof sample.crash === "string") scratch.shadow(sample.crash, "exit 70");
      else scratch.write(sample.crash);
      assertUnverified(await scratch.check([sample.entry]), ["crashed"]);
    }),
    defineCase(
      "a missing tool is unverified",
      async (scratch) => {
        await scratch.keepOnPath("git");
        assertUnverified(await scratch.check([sample.entry]), ["tool-missing"]);
      },
      false,
    ),
    defineCase("a breaking edit fails at the expected location, and warm equals cold", (scratch) =>
      assertWarmEqualsCold(scratch, sample, seed),
    ),
  ];
}

async function assertWarmEqualsCold(scratch: Scratch, sample: Sample, seed: number): Promise<void> {
  assert.ok(
    sample.edits.some(({ breaks }) => breaks),
    "`edits` in the sample must contain an edit with `breaks`.",
  );
  assert.equal((await scratch.afteredit(["start"])).exitCode, 0);
  assertVerdict(await scratch.check([sample.entry]), "passed");

  // Reverting an edit often restores a work tree state that already has a cold report.
  const coldReports = new Map<string, Promise<CheckJson>>();
  for (const { label, files, appliedEdit, activeEdits } of createEditSequence(sample, seed)) {
    scratch.write(files);
    // Check a breaking edit by its own files only, so that target selection is tested too.
    const checkedFiles = appliedEdit?.breaks
      ? listEditFiles(appliedEdit)
      : [sample.entry, ...activeEdits.flatMap(listEditFiles)];
    const key = JSON.stringify([activeEdits.map(({ name }) => name).sort(), checkedFiles.toSorted()]);
    const env = { AFTEREDIT_HOME: join(scratch.base, `cold-${coldReports.size}`) };
    const warm = await scratch.check(checkedFiles);
    if (!coldReports.has(key)) coldReports.set(key, scratch.check(checkedFiles, { env }));
    const cold = await coldReports.get(key);

    const context = `seed ${seed}, step "${label}"`;
    assert.deepEqual(
      getComparableFields(warm),
      cold && getComparableFields(cold),
      `${context}: warm ${formatJson(warm)} but cold ${formatJson(cold)}`,
    );
    const breaks = activeEdits.find((edit) => edit.breaks)?.breaks;
    if (breaks) assertFailsAt(warm, breaks, context);
    else assertVerdict(warm, "passed", context);
  }
}

function renameBreakingEdit({ edits }: Sample): ReturnType<NonNullable<Sample["oddPath"]>> {
  const { files, breaks } = edits.find((edit) => edit.breaks && edit.files[edit.breaks.file]) ?? {};
  assert.ok(
    files && breaks,
    "The sample must define `oddPath`, or an edit whose `files` contain its `breaks.file`.",
  );
  const file = posix.join(posix.dirname(breaks.file), SPECIAL_CHARACTER_NAME + posix.extname(breaks.file));
  return { files: { [file]: files[breaks.file] ?? "" }, breaks: { ...breaks, file } };
}

function listEditFiles({ files, alsoCheck = [] }: SampleEdit): string[] {
  return [...Object.keys(files), ...alsoCheck];
}

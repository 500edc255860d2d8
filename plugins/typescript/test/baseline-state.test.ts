import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { readStatus } from "../../../test/support/processes.ts";
import { createScratchProject } from "../../../test/support/project.ts";

test("without a baseline run, previous file contents distinguish pre-existing errors from new ones", async () => {
  const compilerOptions = { strict: true, lib: ["es2020"], types: [], noEmit: true };
  const scratch = await createScratchProject({
    "afteredit.json": JSON.stringify({ plugins: ["typescript"], budget: 250, baseline: 0 }),
    "package.json": "{}",
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "legacy.ts": '\uFEFFexport const port: number = "80";\n',
    "tax.ts": "export const rate = 10;\n",
    "gone/unit.ts": "export const unit = 1;\n",
    "cart.ts":
      'import { rate } from "./tax";\nimport { unit } from "./gone/unit";\nexport const tax: number = rate;\nunit;\n',
  });
  scratch.write({ "draft.ts": "export const draft: string = 1;\n" });
  const agent = await new Agent(scratch).start();
  const listBaselineStates = async () =>
    (await readStatus(scratch)).open[0].findings
      .map(({ file, rule, age }) => `${file} ${rule} ${age}`)
      .sort();

  await agent.runShell(
    `echo 'export const rate = "ten";' > tax.ts; rm -r gone; echo 'export const x: null = 1;' > added.ts; echo // >> legacy.ts`,
  );
  expect(await listBaselineStates()).toEqual([
    "added.ts TS2322 new",
    "cart.ts TS2307 new",
    "cart.ts TS2322 new",
    "draft.ts TS2322 old",
    "legacy.ts TS2322 old",
  ]);
  // No overlay text may remain in the warm program.
  await agent.edit("draft.ts", ";", "; // again");
  expect(await listBaselineStates()).toHaveLength(5);
});

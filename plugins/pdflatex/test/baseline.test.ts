import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { createBaselineConfig } from "../../../test/support/baseline-scenario.ts";
import { createScratchProject } from "../../../test/support/project.ts";

test("a pre-existing error is old, and an additional error is new", async () => {
  const paper = "\\documentclass{article}\n\\begin{document}\nFirst.\n\n\\oldmistake\n\\end{document}\n";
  const scratch = await createScratchProject(
    { ...createBaselineConfig("pdflatex"), "paper.tex": paper },
    { toolchain: null },
  );
  const agent = await new Agent(scratch).start();
  expect(await agent.edit("paper.tex", "First.", "First.\n\nSecond.")).toMatch(
    /^afteredit: (nothing-new|unverified)[^]*1 already failing/,
  );
  expect(await agent.edit("paper.tex", "Second.", "\\newmistake")).toMatch(
    /^afteredit: failed[^]*paper\.tex:5[^]*newmistake/,
  );
});

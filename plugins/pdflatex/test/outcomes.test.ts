import { expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createArticle, createLatexProject } from "./support.ts";

test("only a fatal error makes the outcome partial, and no message has a bare line number", async () => {
  const scratch = await createLatexProject({
    "open.tex": createArticle("\\begin{center}\ntext\n\\end{quote}"),
    "fatal.tex": createArticle("\\input{missing}"),
  });
  const [[open, fatal, deleted]] = await driveRunner(scratch, "pdflatex", [
    { run: ["open.tex", "fatal.tex", "gone.tex"] },
  ]);
  expect(open.findings[0]).toMatchObject({
    line: 6,
    message: "LaTeX Error: \\begin{center} (open.tex:4) ended by \\end{quote}.",
  });
  expect([open.partial, fatal.partial, deleted.skipped]).toEqual([undefined, true, "deleted"]);
});

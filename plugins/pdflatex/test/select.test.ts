import { expect, test } from "vitest";
import { createArticle, createLatexProject, checkFiles } from "./support.ts";

async function getTargets(scratch, file) {
  const { checks } = await scratch.check([file]);
  return checks.flatMap(({ targets }) => targets).sort();
}

test("a file selects the documents that read it, in any directory", async () => {
  const scratch = await createLatexProject({
    "one/a.tex": createArticle("\\input{../shared/text}"),
    "one/other.tex": createArticle("Text."),
    "two/b.tex": createArticle("\\def\\folder{../shared}\\input{\\folder/text} \\input{table.dat}"),
    "two/table.dat": "1\n",
    "shared/text.tex": "Text.\n",
    "two/script.js": "",
  });
  expect(await getTargets(scratch, "shared/text.tex")).toEqual(["one/a.tex", "two/b.tex"]);
  expect(await getTargets(scratch, "two/table.dat")).toEqual(["two/b.tex"]);
  expect(await getTargets(scratch, "two/script.js")).toEqual([]);
  expect(await getTargets(scratch, "two/b.pdf")).toEqual([]);
});

test("a figure is an input", async () => {
  const scratch = await createLatexProject({
    "a.tex": createArticle("\\includegraphics{plot}", "\\usepackage{graphicx}\\graphicspath{{figures/}}"),
    "figures/plot.tex": createArticle("A plot."),
  });
  await scratch.check(["figures/plot.tex"]);
  expect(await checkFiles(scratch, "figures/plot.pdf")).toEqual(["passed"]);
  scratch.write({ "figures/plot.pdf": "not a PDF" });
  expect((await checkFiles(scratch, "figures/plot.pdf"))[0]).toBe("failed");
});

test("a chapter that \\includeonly excludes is unverified", async () => {
  const body = "\\include{one}\\include{two}";
  const scratch = await createLatexProject({
    "a.tex": createArticle(body),
    "one.tex": "\\ref{two}\n",
    "two.tex": "\\section{Two}\\label{two}\n",
  });
  expect(await checkFiles(scratch, "two.tex")).toEqual(["passed"]);
  scratch.write({ "a.tex": createArticle(body, "\\includeonly{one}"), "two.tex": "\\nosuchmacro\n" });
  expect(await checkFiles(scratch, "two.tex")).toEqual(["unverified"]);
  expect(await checkFiles(scratch, "a.tex")).toContain('warning one.tex:1 The reference "two" is undefined.');
});

test("a file that contains \\documentclass but is loaded by another is not a root document", async () => {
  const scratch = await createLatexProject({
    "print.tex": "\\def\\edition{print}\\input{body}\n",
    "body.tex": createArticle("\\edition", "\\usepackage{house}"),
    "styles/house.sty": "",
    latexmkrc: "ensure_path('TEXINPUTS', './styles//');\n",
  });
  expect(await getTargets(scratch, "styles/house.sty")).toEqual(["print.tex"]);
  expect(await checkFiles(scratch, "body.tex")).toEqual(["passed"]);
});

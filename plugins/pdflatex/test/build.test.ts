import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { createArticle, countRuns, createLatexProject, paper, checkFiles } from "./support.ts";

test("case 21: a truncated .aux file in the work tree or from a killed build does not fail the next build", async () => {
  const scratch = await createLatexProject(paper);
  const truncatedAux = "\\relax\n\\newlabel{sec:rates}{{2";
  scratch.write({
    "paper.aux": truncatedAux,
    "sections/rates.aux": truncatedAux,
    "paper.bbl": "\\stale",
    "paper.toc": "\\stale",
  });
  const { PATH } = scratch.env;
  const abort = `for word; do case $word in -output-directory=*) printf '%s' '${truncatedAux}' > "\${word#*=}/paper.aux";; esac; done`;
  scratch.shadow(
    "pdflatex",
    `PATH='${PATH}' pdflatex "$@" || exit\nif grep -q ABORT sections/rates.tex; then ${abort}; kill -9 $$; fi`,
  );
  const agent = await new Agent(scratch).start();

  expect(await agent.edit("sections/rates.tex", "A parcel", "One parcel")).toMatch(
    /^afteredit: passed.*paper\.pdf/s,
  );
  const pdf = readFileSync(scratch.path("paper.pdf"));
  expect(await agent.edit("sections/rates.tex", "One parcel", "ABORT")).toMatch(/^afteredit: unverified/);
  expect(await agent.edit("sections/rates.tex", "ABORT", "\\textbf{Each")).toMatch(
    /^afteredit: failed.*sections\/rates\.tex:3/s,
  );
  expect(readFileSync(scratch.path("paper.pdf"))).toEqual(pdf);
  const reply = await agent.edit("sections/rates.tex", "{Each", "{Each} parcel");
  expect(reply).toMatch(/^afteredit: passed/);
  expect(reply).not.toContain("undefined");
  expect(readFileSync(scratch.path("paper.pdf"))).not.toEqual(pdf);
  expect(scratch.read("paper.aux")).toBe(truncatedAux);
});

test("an edit runs the minimum number of passes, and SyncTeX names the real sources", async () => {
  const scratch = await createLatexProject(paper);
  const takeRuns = countRuns(scratch, "pdflatex", "bibtex");
  const edit = async (file, from, to) => {
    scratch.write({ [file]: scratch.read(file).replace(from, to) });
    return [...(await checkFiles(scratch, file)), ...takeRuns()];
  };
  const intro = "sections/introduction.tex";
  expect(await edit(intro, "", "")).toEqual(["passed", "pdflatex", "bibtex", "pdflatex", "pdflatex"]);
  expect(await edit(intro, "Heavier", "Larger")).toEqual(["passed", "pdflatex"]);
  expect(await edit("references.bib", "1999", "2001")).toEqual(["passed", "bibtex", "pdflatex"]);
  expect(await edit(intro, "\\label{sec:introduction}", "")).toEqual([
    "passed",
    'warning sections/rates.tex:7 The reference "sec:introduction" is undefined.',
    "pdflatex",
    "pdflatex",
  ]);
  const synctex = gunzipSync(readFileSync(scratch.path("paper.synctex.gz"))).toString();
  expect(synctex.replaceAll("/./", "/")).toContain(`:${scratch.path(intro)}\n`);
  const untracked = await scratch.git("ls-files", "--others");
  expect(untracked.split("\n")).toEqual(["paper.pdf", "paper.synctex.gz"]);
});

test("the auxiliary files of an earlier build do not change the verdict", async () => {
  const defines = "\\newcommand{\\old}{}\\makeatletter\\AtBeginDocument{\\write\\@auxout{\\string\\old}}";
  const scratch = await createLatexProject({ "a.tex": createArticle("Text.", defines) });
  expect(await checkFiles(scratch, "a.tex")).toEqual(["passed"]);
  const createWritingDocument = (text) =>
    createArticle("\\input{made}", `\\begin{filecontents}{made.tex}\n${text}\n\\end{filecontents}`);
  scratch.write({ "a.tex": createWritingDocument("Text.") });
  expect(await checkFiles(scratch, "a.tex")).toEqual(["passed"]);
  scratch.write({ "a.tex": createWritingDocument("\\nosuchmacro") });
  expect((await checkFiles(scratch, "a.tex"))[0]).toBe("failed");
});

test("errors are reported at their source location", async () => {
  const scratch = await createLatexProject({
    "brace/a.tex": createArticle("\\input{child}"),
    "brace/child.tex": "Fine {here}. % {\n\\emph{open \\{\n\nmore\n",
    "package/a.tex": createArticle("Text.", "\\usepackage{nosuchpackage}\n\n"),
    "end/a.tex": "\\documentclass{article}\n\\begin{document}\nText.\n",
    "entry/a.tex": createArticle("\\cite{scales}\\bibliographystyle{plain}\\bibliography{../entry/refs}"),
    "entry/refs.bib": paper["references.bib"].replace("Stamps", "\\nosuchmacro"),
  });
  const summary = await checkFiles(
    scratch,
    "brace/child.tex",
    "package/a.tex",
    "end/a.tex",
    "entry/refs.bib",
  );
  expect(summary.sort()).toEqual([
    expect.stringMatching(/^error brace\/child.tex:2 File ended while scanning/),
    "error end/a.tex: \\end{document} is missing.",
    "error entry/refs.bib:3 Undefined control sequence \\nosuchmacro (in a.bbl)",
    expect.stringMatching(/^error package\/a.tex:2 .*nosuchpackage.sty.*not installed/),
    "failed",
  ]);
});

test("a document without pages is unverified, and shell escape is disabled", async () => {
  const scratch = await createLatexProject({
    "empty.tex": createArticle(""),
    "shell.tex": createArticle("\\ifnum\\pdfshellescape>0 \\nosuchmacro\\fi Text."),
    "needs.tex": createArticle(
      "Text.",
      "\\PackageError{listing}{You must invoke LaTeX with the -shell-escape flag}{}",
    ),
  });
  expect(await checkFiles(scratch, "empty.tex")).toEqual(["unverified"]);
  scratch.write({ "empty.tex": null });
  expect(await checkFiles(scratch, "shell.tex")).toEqual(["passed"]);
  expect(await checkFiles(scratch, "needs.tex")).toEqual(["unverified"]);
});

test("a .bbl file is used only if it is committed and there is no database", async () => {
  const scratch = await createLatexProject({
    "a.tex": createArticle("\\cite{key}\\bibliographystyle{plain}\\bibliography{refs}"),
    "a.bbl": "\\begin{thebibliography}{1}\\bibitem{key} A book.\\end{thebibliography}\n",
  });
  expect(await checkFiles(scratch, "a.tex")).toEqual(["passed"]);
  scratch.write({ "b.tex": scratch.read("a.tex"), "b.bbl": scratch.read("a.bbl") });
  expect(await checkFiles(scratch, "b.tex")).toContain("error b.tex: I couldn't open database file refs.bib");
});

test("biber and makeindex run when their input changes, and not otherwise", async () => {
  const preamble = "\\usepackage{biblatex,makeidx}\\addbibresource{refs.bib}\\makeindex";
  const text = createArticle("Text\\index{text} \\cite{scales}.\\printbibliography\\printindex", preamble);
  const scratch = await createLatexProject({
    "a.tex": text,
    "a.bbl": "\\stale\n",
    "a.bcf": "<stale",
    "refs.bib": paper["references.bib"],
  });
  const takeRuns = countRuns(scratch, "pdflatex", "biber", "makeindex");
  expect(await checkFiles(scratch, "a.tex")).toEqual(["passed"]);
  expect(takeRuns().filter((program) => program !== "pdflatex")).toEqual(["biber", "makeindex"]);
  scratch.write({ "a.tex": text.replace("Text", "Words") });
  expect([...(await checkFiles(scratch, "a.tex")), ...takeRuns()]).toEqual(["passed", "pdflatex"]);
  scratch.write({ "refs.bib": paper["references.bib"].replace("Porter},", "Porter}") });
  expect(await checkFiles(scratch, "refs.bib")).toEqual([
    "failed",
    expect.stringMatching(/^error refs.bib:3 syntax error/),
  ]);
});

test("the engine is selected by the document's magic comment and packages", async () => {
  const scratch = await createLatexProject({
    "magic.tex": `% !TEX program = lualatex\n${createArticle("\\include{part/one}")}`,
    "part/one.tex": "Text.\n",
    "fonts.tex": createArticle("Größe.", "\\usepackage{fontspec}"),
    "hidden.tex": createArticle("Text.", "\\def\\name{fontspec}\\usepackage{\\name}"),
    "either.tex": createArticle("Text.", "\\usepackage{iftex}\\ifPDFTeX\\else\\usepackage{fontspec}\\fi"),
  });
  const takeRuns = countRuns(scratch, "pdflatex", "xelatex", "lualatex");
  const getEngine = async (file) => [...(await checkFiles(scratch, file)), takeRuns().at(-1)];
  expect(await getEngine("hidden.tex")).toEqual(["passed", "xelatex"]);
  expect(await getEngine("magic.tex")).toEqual(["passed", "lualatex"]);
  expect(await getEngine("fonts.tex")).toEqual(["passed", "xelatex"]);
  expect(await getEngine("either.tex")).toEqual(["passed", "pdflatex"]);
});

test("a bibliography that was built during a reverted edit is not reused", async () => {
  const invalidDatabase = { "references.bib": paper["references.bib"].replace("Porter},", "Porter}") };
  const scratch = await createLatexProject({ ...paper, ...invalidDatabase });
  const [next, bib] = [scratch.path("../next"), scratch.path("references.bib")];
  scratch.write({ "../next": paper["references.bib"] });
  const realCommand = `PATH='${scratch.env.PATH}' bibtex "$@"`;
  const swapDuringRun = `mv '${bib}' '${next}.kept'; mv '${next}' '${bib}'; ${realCommand}; mv '${next}.kept' '${bib}'`;
  scratch.shadow("bibtex", `if [ -e '${next}' ]; then ${swapDuringRun}; else ${realCommand}; fi`);
  await scratch.check(["references.bib"]);
  expect(existsSync(next)).toBe(false);
  expect((await checkFiles(scratch, "references.bib"))[0]).toBe("failed");
});

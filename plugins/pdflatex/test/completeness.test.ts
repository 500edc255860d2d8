// A delivered PDF has everything that the project's own build has. Otherwise the existing PDF stays.
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { isThorough } from "../../../test/support/thorough.ts";
import {
  createArticle,
  buildReferenceText,
  extractPdfText,
  createLatexProject,
  listChangedFiles,
  replaceText,
  checkFiles,
} from "./support.ts";

const GLOSSARY = createArticle(
  "A \\gls{tare}.\\printglossaries",
  String.raw`\usepackage[nostyles]{glossaries}\usepackage{glossary-list}\setglossarystyle{list}\newglossary{units}{uni}{uno}{Units}\makeglossaries
\newglossaryentry{tare}{type=units,name=tare,description={Empty weight}}`,
);
const GLOSSARY_RC = `$pdf_mode = 1; add_cus_dep('uno', 'uni', 0, 'glossary'); sub glossary { system('makeglossaries', $_[0]) }`;

async function expectUnverified(scratch, reason, messagePattern) {
  const { verdict, checks } = await scratch.check(["main.tex"]);
  expect([verdict, checks[0].reason, checks[0].message]).toEqual([
    "unverified",
    reason,
    expect.stringMatching(messagePattern),
  ]);
  expect(await listChangedFiles(scratch)).toEqual([]);
}

test.for([
  ["with a rule in the rc file", { latexmkrc: GLOSSARY_RC }],
  ["without an rc file", {}],
])("a committed PDF keeps its glossary %s", async ([, files]) => {
  const scratch = await createLatexProject({ ...files, "main.tex": GLOSSARY, "main.pdf": "committed" });
  expect(await checkFiles(scratch, "main.tex")).toEqual(["passed"]);
  expect(await extractPdfText(scratch, "main.pdf")).toContain("Empty weight");
  replaceText(scratch, "main.tex", "Empty", "Gross");
  expect(await checkFiles(scratch, "main.tex")).toEqual(["passed"]);
  expect(await extractPdfText(scratch, "main.pdf")).toContain("Gross weight");
  expect(await listChangedFiles(scratch)).toEqual(["main.pdf", "main.synctex.gz", "main.tex"]);
});

test.runIf(isThorough)(
  "a nomenclature and an index style are built as by the documented commands",
  async () => {
    const preamble = "\\usepackage{nomencl,imakeidx}\\makenomenclature\\makeindex[options=-s house.ist]";
    const scratch = await createLatexProject({
      "main.tex": createArticle(
        "Text\\index{parcel}\\nomenclature{$m$}{Mass}\\printnomenclature\\printindex",
        preamble,
      ),
      "house.ist": 'delim_0 " on page "\n',
    });
    expect(await checkFiles(scratch, "main.tex")).toEqual(["passed"]);
    const command = "pdflatex main && makeindex main.nlo -s nomencl.ist -o main.nls && pdflatex main";
    const text = await extractPdfText(scratch, "main.pdf");
    expect(text).toMatch(/Mass.*parcel on page 1/s);
    expect(text).toBe(await buildReferenceText(scratch, command, "main.pdf"));
  },
);

test("labels of another document are resolved, and follow its edits", async () => {
  const scratch = await createLatexProject({
    "main.tex": createArticle(
      "See section \\ref{S-proof}.",
      "\\usepackage{xr}\\externaldocument[S-]{supplement}",
    ),
    "supplement.tex": createArticle("\\section{Proof}\\label{proof}"),
  });
  expect(await checkFiles(scratch, "main.tex")).toEqual(["passed"]);
  expect(await extractPdfText(scratch, "main.pdf")).toContain("See section 1.");
  replaceText(scratch, "supplement.tex", "\\section", "\\section{Data}\\section");
  expect(await checkFiles(scratch, "supplement.tex")).toEqual(["passed"]);
  expect(await extractPdfText(scratch, "main.pdf")).toContain("See section 2.");
});

const writeRequest = (name) =>
  `\\newwrite\\request\\immediate\\openout\\request=${name}\\immediate\\write\\request{x}`;

test.for([
  ["shell escape", "\\immediate\\write18{python3 table.py}"],
  ...(isThorough ? [["the program asy", writeRequest("main-1.asy")]] : []),
  ["main.answers", `${writeRequest("main.questions")}\\makeatletter\\@input{main.answers}`],
  ...(isThorough ? [["absent.aux", "\\usepackage{xr}\\externaldocument{absent}"]] : []),
])("a document that needs %s is unverified, and its PDF stays", async ([requirement, preamble]) => {
  const scratch = await createLatexProject({
    "main.tex": createArticle("Text.", preamble),
    "main.pdf": "committed",
  });
  await expectUnverified(scratch, "not-covered", requirement);
});

test.runIf(isThorough)("a Makefile step that the plugin does not run leaves the PDF unchanged", async () => {
  const scratch = await createLatexProject({
    Makefile: "all:\n\tpdflatex -shell-escape main\n\tpythontex main\n\tpdflatex -shell-escape main\n",
    "main.tex": createArticle("Text.", writeRequest("main.pytxcode")),
    "main.pdf": "committed",
  });
  await expectUnverified(scratch, "not-covered", "pythontex");
});

const EPS_PROJECT = {
  "main.tex": createArticle("\\includegraphics{plot}", "\\usepackage{graphicx}\\graphicspath{{figures/}}"),
  "figures/plot.eps": "%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n0 0 moveto 9 9 lineto stroke\n",
};
const BIBLATEX = createArticle(
  "\\cite{key}\\printbibliography",
  "\\usepackage{biblatex}\\addbibresource{refs.bib}",
);

test.for([
  ["latexmk", { "main.tex": createArticle("Text."), latexmkrc: "$pdf_mode = 1;" }],
  ["makeglossaries", { "main.tex": GLOSSARY }],
  ...(isThorough ? [["repstopdf", EPS_PROJECT]] : []),
  ...(isThorough
    ? [
        [
          "biber",
          { "main.tex": BIBLATEX, "refs.bib": "@misc{key, title={Title}}", latexmkrc: "$pdf_mode = 1;" },
        ],
      ]
    : []),
])("without %s the PDF stays, and the reply names the program", async ([program, files]) => {
  const scratch = await createLatexProject({ ...files, "main.pdf": "committed" });
  const programs = ["latexmk", "pdflatex", "kpsewhich", "makeindex", "perl", "git", "sh", "node"];
  await scratch.keepOnPath(...programs.filter((name) => name !== program));
  await expectUnverified(scratch, "tool-missing", program);
});

test("a PDF is not replaced by one that lacks a chapter or a citation that it may contain", async () => {
  const scratch = await createLatexProject({
    "main.tex": createArticle("Text. \\include{generated}"),
    "main.pdf": "committed",
  });
  const agent = await new Agent(scratch).start();
  expect(await agent.edit("main.tex", "Text.", "Words.")).toMatch(
    /main\.pdf was not updated.*generated\.tex/,
  );
  expect(await agent.edit("main.tex", "\\include{generated}", "\\cite{key}")).toMatch(/not updated.*"key"/);
  expect(scratch.read("main.pdf")).toBe("committed");

  // The log of the project's own build shows that its PDF lacks the citation too.
  await scratch.run(["pdflatex", "main"]);
  expect(await agent.edit("main.tex", "Words.", "Phrases.")).toContain("built main.pdf");
  expect(await agent.edit("main.tex", "{key}", "{key,other}")).toContain("built main.pdf");
});

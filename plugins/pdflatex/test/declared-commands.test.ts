import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../test/support/seed.ts";
import { parseSteps } from "../src/command/parse-steps.ts";
import { parseRuleInputs } from "../src/latexmk/read-result.ts";
import {
  createArticle,
  buildReferenceText,
  countRuns,
  extractPdfText,
  createLatexProject,
  listChangedFiles,
  paper,
  checkFiles,
} from "./support.ts";

const createStep = ([program, ...args]) => ({
  source: "Makefile",
  program,
  executable: program,
  args,
  wrappers: [],
  directory: "/project",
});
const parseCommands = (...commands) => parseSteps(commands.map((command) => createStep(command.split(" "))));

test("latexmk options that affect the PDF are kept, and those for viewing and reporting are not", () => {
  const command = "latexmk -pdf -pvc -quiet --outdir=build -jobname=book -cd -r ci.rc -shell-escape src/main";
  expect(parseCommands(command, "latexmk -c")).toMatchObject([
    {
      args: ["-pdf", "-outdir=build", "-jobname=book", "-cd", "-r", "ci.rc", "-shell-escape"],
      documents: ["/project/src/main.tex"],
    },
  ]);
});

test("engine passes with bibtex and makeindex between them are one command", () => {
  const commands = parseCommands(
    "xelatex -draftmode -output-directory out main.tex",
    "bibtex out/main",
    "makeindex -s house.ist out/main.idx",
    "makeindex main.nlo -s nomencl.ist -o main.nls",
    "xelatex --output-directory=out -interaction nonstopmode main",
  );
  expect(commands.map(({ args }) => args)).toEqual([
    ["-norc", "-pdfxe", "-output-directory=out", "-e", "$makeindex = 'makeindex -s house.ist %O -o %D %S'"],
  ]);
});

test.for([
  [["latexmk -p main"], '"-p"'],
  [["latexmk -r"], '"-r" has no value'],
  [["pdflatex -ini main"], '"-ini"'],
  [["pdflatex \\def\\draft{}\\input{main}"], "\\def"],
  [["pdflatex main", "biber --tool main"], '"--tool"'],
  [["bibtex main"], '"bibtex" runs without'],
  [["latexmk -jobname=a main", "latexmk -jobname=b main"], "main.tex is built more than once"],
])("%j is rejected", ([commands, message]) => {
  expect(() => parseCommands(...commands)).toThrow(message);
});

test("an unknown option is rejected at any position", () => {
  const options = fc.array(fc.constantFrom("-shell-escape", "-jobname=a", "-synctex=1", "-halt-on-error"));
  const unknownOption = fc.stringMatching(/^--?z[a-z=]{0,8}$/);
  const program = fc.constantFrom("latexmk", "pdflatex", "lualatex");
  const property = fc.property(program, options, unknownOption, options, (name, before, unknown, after) => {
    expect(() => parseSteps([createStep([name, ...before, unknown, ...after, "main"])])).toThrow(unknown);
  });
  fc.assert(property, { seed });
});

test("the inputs of all rules are read from latexmk's database, and generated files are not", () => {
  const names = fc.array(fc.stringMatching(/^[\w ./é-]{1,20}$/));
  const property = fc.property(names, names, fc.constantFrom("\n", "\r\n"), (inputs, generated, newline) => {
    const lines = [
      '["pdflatex"] 1700000000 "main.tex" "main.pdf" "main" 1700000001 0',
      ...inputs.map((name) => `  "${name}" 1700000000.5 12 d41d8cd9 ""`),
      "  (generated)",
      ...generated.map((name) => `  "${name}"`),
    ];
    expect(parseRuleInputs(lines.join(newline))).toEqual(inputs);
  });
  fc.assert(property, { seed });
});

test("a Makefile's latexmk arguments decide the working directory and the path of the PDF", async () => {
  const scratch = await createLatexProject({
    Makefile:
      "FLAGS = -pdf -outdir=out -jobname=book\nall:\n\tlatexmk $(FLAGS) -r config/build.rc src/main.tex\n",
    "config/build.rc": "ensure_path('TEXINPUTS', './chapters');",
    "src/main.tex": createArticle("\\input{one}"),
    "chapters/one.tex": "First.\n",
  });
  expect(await checkFiles(scratch, "chapters/one.tex")).toEqual(["passed"]);
  expect(await listChangedFiles(scratch)).toEqual(["out/book.pdf", "out/book.synctex.gz"]);
  expect(await extractPdfText(scratch, "out/book.pdf")).toBe(
    await buildReferenceText(scratch, "make", "out/book.pdf"),
  );
});

test("a Makefile with plain engine passes uses the direct build, and none of its steps runs in the work tree", async () => {
  const Makefile =
    "paper.pdf: paper.tex\n\tpdflatex paper\n\tbibtex paper\n\tpdflatex paper\n\tpdflatex paper\n";
  const scratch = await createLatexProject({ ...paper, Makefile });
  const readRuns = countRuns(scratch, "latexmk");
  expect([...(await checkFiles(scratch, "paper.tex")), ...readRuns()]).toEqual(["passed"]);
  expect(await listChangedFiles(scratch)).toEqual(["paper.pdf", "paper.synctex.gz"]);
});

test("a Makefile with an unsupported engine argument leaves the PDF unchanged", async () => {
  const Makefile = "all:\n\tpdflatex '\\def\\edition{Print}\\input{main}'\n";
  const scratch = await createLatexProject({
    Makefile,
    "main.tex": createArticle("Text."),
    "main.pdf": "committed",
  });
  expect((await checkFiles(scratch, "main.tex"))[0]).toBe("unverified");
  expect(await listChangedFiles(scratch)).toEqual([]);
});

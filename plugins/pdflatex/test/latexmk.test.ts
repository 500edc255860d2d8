// Projects with an rc file. The reference is latexmk itself, run in a copy of the project.
import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import fastGlob from "fast-glob";
import { describe, expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { isThorough } from "../../../test/support/thorough.ts";
import {
  createArticle,
  buildReferenceText,
  countRuns,
  extractPdfText,
  createLatexProject,
  listChangedFiles,
  paper,
  replaceText,
  checkFiles,
} from "./support.ts";
import { setUpSuite } from "../../../test/support/suite-fixture.ts";

const PDF_MODE = "$pdf_mode = 1;\n";

describe("with $out_dir, $aux_dir and $jobname", () => {
  const pdfFile = "build/pdf/paper-final.pdf";
  let scratch, agent, firstReply, changedFiles;

  setUpSuite(async () => {
    scratch = await createLatexProject({
      ...paper,
      ".latexmkrc": `${PDF_MODE}$out_dir = 'build/' . 'pdf'; $aux_dir = 'tmp'; $jobname = '%A-final';`,
      "paper.pdf": "committed",
    });
    scratch.write({ "tmp/paper-final.aux": "\\newlabel{truncated}{{" });
    agent = await new Agent(scratch).start();
    firstReply = await agent.edit("sections/rates.tex", "A parcel", "One parcel");
    changedFiles = await listChangedFiles(scratch);
    scratch.write({ "tmp/paper-final.aux": null });
  });

  test("the PDF is delivered, and no other file is written", () => {
    expect(firstReply).toMatch(/^afteredit: passed.*built build\/pdf\/paper-final\.pdf/s);
    expect(changedFiles).toEqual([
      pdfFile,
      "build/pdf/paper-final.synctex.gz",
      "sections/rates.tex",
      "tmp/paper-final.aux",
    ]);
  });

  test("the SyncTeX file has work tree paths", () => {
    const synctex = gunzipSync(readFileSync(scratch.path("build/pdf/paper-final.synctex.gz"))).toString();
    expect(synctex.replaceAll("/./", "/")).toContain(`:${scratch.path("sections/rates.tex")}\n`);
  });

  test("a failed build keeps the previous PDF", async () => {
    const previousPdf = readFileSync(scratch.path(pdfFile));
    expect(await agent.edit("sections/rates.tex", "One parcel", "\\nosuchmacro")).toMatch(
      /^afteredit: failed.*sections\/rates\.tex:3.*nosuchmacro/s,
    );
    expect(readFileSync(scratch.path(pdfFile))).toEqual(previousPdf);
    expect(await agent.edit("sections/rates.tex", "\\nosuchmacro", "Each parcel")).toMatch(
      /^afteredit: passed/,
    );
  });

  test("a bibliography edit gives the same text as latexmk", async () => {
    expect(await agent.edit("references.bib", "1999", "2001")).toMatch(/^afteredit: passed/);
    expect(await extractPdfText(scratch, pdfFile)).toBe(
      await buildReferenceText(scratch, "latexmk", pdfFile),
    );
  });

  test("a bibliography error gives its line", async () => {
    expect(await agent.edit("references.bib", "Porter},", "Porter}")).toMatch(
      /^afteredit: failed.*references\.bib:3/s,
    );
  });
});

test("@default_files in a subdirectory builds from the rc file's directory, with its TEXINPUTS", async () => {
  const scratch = await createLatexProject({
    latexmkrc: `${PDF_MODE}@default_files = ('src/main.tex'); my $styles = './sty' . 'les//'; ensure_path('TEXINPUTS', $styles);`,
    "src/main.tex": createArticle("\\include{chapters/one}", "\\usepackage{house}"),
    "chapters/one.tex": "First \\product.\n",
    "styles/house.sty": "\\input{product}\n",
    "styles/nested/product.tex": "\\def\\product{Widget}\n",
    "figures/plot.tex": createArticle("Plot."),
  });
  replaceText(scratch, "styles/nested/product.tex", "Widget", "Gadget");
  expect(await checkFiles(scratch, "styles/nested/product.tex")).toEqual(["passed"]);
  expect(await extractPdfText(scratch, "main.pdf")).toContain("First Gadget.");
  expect(await checkFiles(scratch, "figures/plot.tex")).toEqual(["passed"]);
  expect((await listChangedFiles(scratch)).filter((file) => file.endsWith(".pdf"))).toEqual([
    "figures/plot.pdf",
    "main.pdf",
  ]);
  scratch.write({ "chapters/one.tex": "\n\\nosuchmacro\n" });
  expect(await checkFiles(scratch, "chapters/one.tex")).toContain(
    "error chapters/one.tex:2 Undefined control sequence \\nosuchmacro",
  );
});

test("a custom dependency runs when its source changes, and writes nothing to the work tree", async () => {
  const scratch = await createLatexProject({
    "doc/latexmkrc": `${PDF_MODE}add_cus_dep('md', 'tex', 0, 'convert');
      sub convert { system("grep -v INVALID $_[0].md > $_[0].tex") }
      system('git describe --always --dirty > version.tex');`,
    "doc/main.tex": createArticle("\\input{../shared/notes} \\input{version}"),
    "doc/version.tex": "committed\n",
    "shared/notes.md": "Alpha.\n",
  });
  scratch.write({ "doc/.env": "TOKEN=0123456789abcdef\n" });
  expect(await checkFiles(scratch, "doc/main.tex")).toEqual(["passed"]);
  expect(await extractPdfText(scratch, "doc/main.pdf")).toContain(
    `Alpha. ${await scratch.git("describe", "--always")}\n`,
  );
  scratch.write({ "shared/notes.md": "Gamma.\n" });
  expect(await checkFiles(scratch, "shared/notes.md")).toEqual(["passed"]);
  expect(await extractPdfText(scratch, "doc/main.pdf")).toContain("Gamma.");
  expect(await listChangedFiles(scratch)).toEqual([
    "doc/.env",
    "doc/main.pdf",
    "doc/main.synctex.gz",
    "shared/notes.md",
  ]);
  const copies = fastGlob.sync("**/doc/{.env,main.tex}", {
    cwd: scratch.env.AFTEREDIT_HOME,
    dot: true,
    followSymbolicLinks: false,
  });
  expect(copies).toEqual([expect.stringMatching(/main\.tex$/)]);

  scratch.write({ "shared/notes.md": "INVALID\n" });
  expect((await checkFiles(scratch, "shared/notes.md"))[0]).toBe("failed");
  expect(await extractPdfText(scratch, "doc/main.pdf")).toContain("Gamma.");
});

test("a guarded file that the document reads is linked and not copied, also if it was copied before", async () => {
  const scratch = await createLatexProject({
    latexmkrc: PDF_MODE,
    "main.tex": createArticle("\\input{private/salary}"),
    "private/salary.tex": "Alpha.\n",
  });
  const listCopies = () =>
    fastGlob.sync("**/salary.tex", {
      cwd: scratch.env.AFTEREDIT_HOME,
      dot: true,
      followSymbolicLinks: false,
    });
  expect(await checkFiles(scratch, "main.tex")).toEqual(["passed"]);
  expect(listCopies()).toHaveLength(1);

  const config = JSON.parse(scratch.read("afteredit.json"));
  scratch.write({ "afteredit.json": JSON.stringify({ ...config, guard: { deny: ["private"] } }) });
  expect(await checkFiles(scratch, "main.tex")).toEqual(["passed"]);
  expect(listCopies()).toEqual([]);
  scratch.write({ "private/salary.tex": "Gamma.\n" });
  expect(await checkFiles(scratch, "main.tex")).toEqual(["passed"]);
  expect(await extractPdfText(scratch, "main.pdf")).toContain("Gamma.");
  expect(listCopies()).toEqual([]);
});

test("no viewer, preview loop or $success_cmd starts, and an $out_dir outside the work tree stays empty", async () => {
  const scratch = await createLatexProject({ "main.tex": createArticle("Text.") });
  const command = `touch ${scratch.path("../started")}`;
  const preview = `$preview_continuous_mode = 1; $pdf_previewer = '${command} %S'; $success_cmd = '${command}';`;
  scratch.write({ latexmkrc: `${PDF_MODE}${preview} $out_dir = '${scratch.path("../outside")}';` });
  expect(await checkFiles(scratch, "main.tex")).toEqual([
    "passed",
    expect.stringContaining("outside the work tree"),
  ]);
  expect(["../started", "../outside"].filter((file) => existsSync(scratch.path(file)))).toEqual([]);
});

test.runIf(isThorough)(
  "the rc file selects the engine and shell escape, and its syntax error is a finding",
  async () => {
    const scratch = await createLatexProject({
      latexmkrc: "$pdflatex = 'pdflatex -shell-escape %O %S';",
      "main.tex": createArticle("\\immediate\\write18{echo Generated > generated.tex}\\input{generated}"),
    });
    const readRuns = countRuns(scratch, "pdflatex", "lualatex");
    expect(await checkFiles(scratch, "main.tex")).toEqual(["passed"]);
    expect(new Set(readRuns())).toEqual(new Set(["pdflatex"]));
    expect(await extractPdfText(scratch, "main.pdf")).toContain("Generated");
    expect(await listChangedFiles(scratch)).toEqual(["main.pdf", "main.synctex.gz"]);

    scratch.write({ latexmkrc: "$pdf_mode = 2 + 2;", "main.tex": createArticle("Text.") });
    expect([...(await checkFiles(scratch, "latexmkrc")), readRuns().at(-1)]).toEqual(["passed", "lualatex"]);
    scratch.write({ latexmkrc: "$pdf_mode = ;" });
    expect(await checkFiles(scratch, "latexmkrc")).toEqual([
      "failed",
      expect.stringMatching(/^error latexmkrc:.*syntax error/s),
    ]);
  },
);

test("a killed build leaves the PDF unchanged, and its truncated files do not affect the next build", async () => {
  const scratch = await createLatexProject({ latexmkrc: PDF_MODE, "main.tex": createArticle("First.") });
  const abort = `printf '%s' '\\newlabel{a}{{' > main.aux; echo truncated > main.pdf; kill -9 $(cat '${scratch.path("../pid")}')`;
  const { PATH } = scratch.env;
  scratch.shadow(
    "latexmk",
    `echo $$ > '${scratch.path("../pid")}'; exec "$(PATH='${PATH}' command -v latexmk)" "$@"`,
  );
  scratch.shadow(
    "pdflatex",
    `if grep -q ABORT main.tex; then ${abort}; else PATH='${PATH}' exec pdflatex "$@"; fi`,
  );
  expect(await checkFiles(scratch, "main.tex")).toEqual(["passed"]);
  scratch.write({ "main.tex": createArticle("ABORT") });
  expect((await checkFiles(scratch, "main.tex"))[0]).toBe("unverified");
  expect(await extractPdfText(scratch, "main.pdf")).toContain("First.");
  scratch.write({ "main.tex": createArticle("Second.") });
  expect(await checkFiles(scratch, "main.tex")).toEqual(["passed"]);
  expect(await extractPdfText(scratch, "main.pdf")).toContain("Second.");
});

test("undo restores the git-ignored PDF that a build replaced", async () => {
  const scratch = await createLatexProject({
    ".gitignore": "build\n",
    latexmkrc: `${PDF_MODE}$out_dir = 'build';`,
    "main.tex": createArticle("First."),
  });
  scratch.write({ "build/main.pdf": "built by the user" });
  const agent = await new Agent(scratch).start();
  expect(await agent.edit("main.tex", "First.", "Second.")).toContain("built build/main.pdf");
  expect(await extractPdfText(scratch, "build/main.pdf")).toContain("Second.");
  await agent.stop();
  expect((await scratch.afteredit(["undo"])).exitCode).toBe(0);
  expect(await listChangedFiles(scratch)).toEqual(["build/main.pdf"]);
  expect(scratch.read("build/main.pdf")).toBe("built by the user");
});

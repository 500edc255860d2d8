import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { createArticle, paper } from "./support.ts";

defineConformanceTests("pdflatex", {
  plugin: getPluginPath("pdflatex"),
  entry: "paper.tex",
  files: { ...paper, ".gitignore": "*.pdf\n*.synctex.gz\n" },
  edits: [
    {
      name: "an unknown macro in a child",
      files: { "sections/rates.tex": `${paper["sections/rates.tex"]}\\nosuchmacro\n` },
      breaks: { file: "sections/rates.tex", line: 8 },
    },
    {
      name: "a label is removed",
      files: { "sections/introduction.tex": "\\section{Introduction}\nSee \\cite{scales,absent}.\n" },
    },
    { name: "the style is deleted", files: { "notation.sty": null }, breaks: { file: "paper.tex", line: 2 } },
    {
      name: "a comma is removed from the database",
      files: { "references.bib": paper["references.bib"].replace("Porter},", "Porter}") },
      breaks: { file: "references.bib", line: 3 },
    },
  ],
  oddPath: (name) => ({
    files: { [`${name}/${name}.tex`]: createArticle("\\nosuchmacro") },
    breaks: { file: `${name}/${name}.tex`, line: 4 },
  }),
  unchecked: { "sections/unused.tex": "No document reads this.\n" },
  crash: "pdflatex",
});

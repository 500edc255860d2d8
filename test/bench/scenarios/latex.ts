import { readSample } from "../../support/samples.ts";

const files = readSample("paper");
const file = "sections/introduction.tex";

export default {
  target: { "tuned hook": { plus: 100 } },
  files: { ...files, ".gitignore": "node_modules\n*.aux\n*.log\n*.toc\n*.pdf\n*.synctex.gz\n" },

  createEdit: (number, isBreaking) => ({
    file,
    text: `${files[file]}Draft ${number}${isBreaking ? " \\nosuchmacro" : ""}.\n`,
  }),

  /** A single pass is the minimum for any hook. It never runs bibtex, and a failure can destroy the PDF. */
  checks: ["pdflatex -interaction=nonstopmode -synctex=1 -file-line-error paper.tex"],
};

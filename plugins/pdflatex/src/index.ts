import { definePlugin } from "@afteredit/plugin";
import { parseSteps, PROGRAMS } from "./command/parse-steps.ts";
import { RC_FILE_NAMES } from "./source/rc-file.ts";

export default definePlugin({
  name: "pdflatex",
  stack: "latex",
  standard: true,
  checks: [
    {
      id: "pdflatex",
      kind: "build",
      files: ["**/*.{tex,bib,cls,sty}"],
      // A document can read any file: figures, tables, code listings.
      inputs: ["**/*", "!**/*.{aux,bcf,blg,fls,fdb_latexmk,synctex.gz,toc}"],
      roots: ["*.tex", ...RC_FILE_NAMES],
      config: RC_FILE_NAMES,
      silencers: { settings: [] },
      invocation: {
        prefixes: PROGRAMS.map((program) => [program]),
        validate: (steps) => void parseSteps(steps),
        writesFiles: () => true,
      },
      uses: async (paths) => (await import("./source/documents.ts")).listRootDocuments(paths).length > 0,
      dependsOn: async (paths) => (await import("./source/documents.ts")).listReadableProjects(paths),
      version: async (project) => (await import("./version.ts")).getTexVersion(project),
      start: async (project) => (await import("./runner.ts")).startLatex(project),
    },
  ],
});

// The command line of a TeX engine, and the parser of its -recorder output.
import { dirname, join, resolve } from "node:path";
import type { ExecOptions } from "@afteredit/plugin";
import type { Engine } from "../source/engines.ts";
import type { Job } from "./job.ts";

const FLAGS = ["-synctex=1", "-no-shell-escape", "-file-line-error", "-recorder"];
const DEBIAN_PACKAGES: Record<Engine, string> = {
  pdflatex: "texlive-latex-base",
  xelatex: "texlive-xetex",
  lualatex: "texlive-luatex",
};

/** Returns the command that starts the first of `job.engines`, with `args` appended. */
export function createEngineCommand(job: Job, args: string[]): { command: string[]; options: ExecOptions } {
  const { document, buildDirectory, signal } = job;
  const [engine = "pdflatex"] = job.engines;
  const env = { ...job.env, MISSFONT_LOG: join(buildDirectory, "missfont.log") };
  return {
    command: [engine, ...FLAGS, `-output-directory=${buildDirectory}`, ...args],
    options: { cwd: dirname(document), env, signal, install: getInstallCommand(engine) },
  };
}

export function getInstallCommand(engine: Engine): string {
  return `apt-get install ${DEBIAN_PACKAGES[engine]}, or install TeX Live`;
}

/** Returns the distinct absolute paths of the `kind` entries in the text of a .fls file. */
export function parseRecordedPaths(recording: string, kind: "INPUT" | "OUTPUT", cwd: string): string[] {
  const lines = recording.split(/\r?\n/).filter((line) => line.startsWith(`${kind} `));
  return [...new Set(lines.map((line) => resolve(cwd, line.slice(kind.length + 1))))];
}

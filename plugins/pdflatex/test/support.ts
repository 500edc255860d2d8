import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath, REPO_ROOT } from "../../../test/support/repo.ts";
import { readSample } from "../../../test/support/samples.ts";

export const paper = readSample("paper");

export const createArticle = (body, preamble = "") =>
  `\\documentclass{article}\n${preamble}\n\\begin{document}\n${body}\n\\end{document}\n`;

export async function createLatexProject(files, config = {}) {
  const settings = JSON.stringify({ plugins: [getPluginPath("pdflatex")], budget: 200, ...config });
  const scratch = await createScratchProject({ "afteredit.json": settings, ...files }, { toolchain: null });
  // Font caches take long to build.
  scratch.env.TEXMFVAR = join(REPO_ROOT, ".tools/cache/texmf-var");
  // The real state directory is below a hidden directory, to which TeX restricts writing.
  scratch.env.AFTEREDIT_HOME = join(scratch.base, ".local/state");
  return scratch;
}

/** Wraps `programs`, and returns a function that lists those that have run since its previous call. */
export function countRuns(scratch, ...programs) {
  const log = join(scratch.base, "runs");
  const { PATH } = scratch.env;
  // Whether a prestarted pdflatex is ready in time for a pass depends on the load, so it exits at once.
  const createLogCommand = (program) =>
    `case "$*" in *scrollmode*) exit 1;; *) echo ${program} >> '${log}';; esac`;
  for (const program of programs)
    scratch.shadow(program, `${createLogCommand(program)}\nPATH='${PATH}' exec ${program} "$@"`);
  return () => {
    const runs = readFileSync(log, { encoding: "utf8", flag: "a+" }).split("\n").filter(Boolean);
    rmSync(log);
    return runs;
  };
}

/** Returns the verdict, followed by each finding as "severity file:line message". */
export async function checkFiles(scratch, ...files) {
  const { verdict, checks } = await scratch.check(files);
  const findings = checks.flatMap((check) => check.findings);
  return [
    verdict,
    ...findings.map((item) => `${item.severity} ${item.file}:${item.line ?? ""} ${item.message}`),
  ];
}

export async function extractPdfText(scratch, file) {
  const { exitCode, stdout, stderr } = await scratch.run(["pdftotext", scratch.path(file), "-"]);
  if (exitCode !== 0) throw new Error(`pdftotext ${file} exited with ${exitCode}: ${stderr}`);
  return stdout;
}

/** Runs the shell `command` in a copy of the project, and returns the text of the `pdfFile` that it builds. */
export async function buildReferenceText(scratch, command, pdfFile) {
  const directory = join(scratch.base, "reference");
  rmSync(directory, { recursive: true, force: true });
  cpSync(scratch.root, directory, { recursive: true });
  rmSync(join(directory, pdfFile), { force: true });
  const { exitCode, stdout } = await scratch.run(["sh", "-c", `cd ../reference && ${command}`]);
  if (exitCode !== 0) throw new Error(`"${command}" exited with ${exitCode}: ${stdout.slice(-1000)}`);
  return extractPdfText(scratch, join("../reference", pdfFile));
}

/** Returns the modified, untracked and ignored files. */
export async function listChangedFiles(scratch) {
  return (await scratch.git("ls-files", "--modified", "--others")).split("\n").filter(Boolean).sort();
}

export function replaceText(scratch, file, oldText, newText) {
  scratch.write({ [file]: scratch.read(file).replace(oldText, newText) });
}

import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Finding, isFile, readText } from "@afteredit/plugin";
import { getBuildFile, type Job } from "../build/job.ts";
import { replaceExtension } from "../files.ts";
import { createCrashError, locateInputs, type Step } from "./step.ts";

const COMMAND = /^\\(citation|bibdata|bibstyle|@input)\{(.*)\}/gm;
const ERROR = /^(.*?)\n?-{2,3}(?:line (\d+) of|while reading) file (.+)$/gm;

interface Command {
  name: string;
  argument: string;
}

export function createBibtexSteps(job: Job, writtenFiles: string[]): Step[] {
  const mainAuxFile = getBuildFile(job, ".aux");
  const allCommands = readAuxCommands(job, mainAuxFile);
  const includedAuxFiles = getCommandArguments(allCommands, "@input").map((name) =>
    resolve(job.buildDirectory, name),
  );
  // With chapterbib, each chapter has its own bibliography. Otherwise all .aux files form one.
  const isSplit = getCommandArguments(allCommands, "bibdata").length > 1;
  return writtenFiles
    .filter((file) => file.endsWith(".aux") && (isSplit || !includedAuxFiles.includes(file)))
    .flatMap((file) =>
      createBibtexStep(
        job,
        file,
        file === mainAuxFile && !isSplit ? allCommands : readAuxCommands(job, file, false),
      ),
    );
}

/** Parses the errors in bibtex's `output`. A finding's `file` is the name as written in the document. */
export function parseBibtexErrors(output: string): Finding[] {
  return [...output.replaceAll("\r", "").matchAll(ERROR)]
    .filter(([, message = ""]) => !message.startsWith("Warning--"))
    .map(([, message = "", line, file = ""]) => ({
      severity: "error",
      rule: "bibtex",
      message,
      ...(!file.endsWith(".aux") && { file, line: Number(line) }),
    }));
}

function createBibtexStep(job: Job, aux: string, commands: Command[]): Step[] {
  const databases = getCommandArguments(commands, "bibdata")
    .flatMap((list) => list.split(","))
    .map((name) => name.replace(/(\.bib)?$/, ".bib"));
  if (databases.length === 0 || getCommandArguments(commands, "citation").length === 0) return [];
  // A repeated citation does not change the output.
  const lines = commands
    .filter(({ name }) => name !== "@input")
    .map(({ name, argument }) => `\\${name}{${argument}}\n`);
  const request = [...new Set(lines)].join("");
  const output = replaceExtension(aux, ".bbl");
  const committedBblFile = replaceExtension(job.document, ".bbl");
  const inputs = [...databases, ...getCommandArguments(commands, "bibstyle").map((name) => `${name}.bst`)];
  const run = async (): Promise<Finding[]> => {
    const errors = await runBibtex(job, request, output);
    if (errors.length === 0 || !(await isCommittedBibliography(job, committedBblFile, databases)))
      return errors;
    copyFileSync(committedBblFile, output);
    return [];
  };
  const lacksDatabases = !databases.some((name) => isFile(resolve(dirname(job.document), name)));
  return [
    {
      output,
      request,
      inputs: lacksDatabases && isFile(committedBblFile) ? [...inputs, committedBblFile] : inputs,
      run,
    },
  ];
}

/**
 * Runs bibtex in the document's directory, so that relative names resolve. `request` must not refer to another
 * .aux file.
 */
async function runBibtex(job: Job, request: string, output: string): Promise<Finding[]> {
  const { project, document, buildDirectory, signal } = job;
  const temporaryDirectory = mkdtempSync(join(buildDirectory, "bibtex-"));
  try {
    writeFileSync(join(temporaryDirectory, "request.aux"), request);
    // By default bibtex refuses an absolute path. It writes only the .bbl and .blg beside the request.
    const env = { ...job.env, openout_any: "a" };
    const options = { cwd: dirname(document), env, signal, install: "apt-get install texlive-binaries" };
    const result = await project.exec(["bibtex", "-terse", join(temporaryDirectory, "request")], options);
    const errors = result.exitCode === 0 ? [] : parseBibtexErrors(result.stdout);
    if (result.exitCode !== 0 && errors.length === 0) throw createCrashError("bibtex", result);
    if (errors.length === 0) copyFileSync(join(temporaryDirectory, "request.bbl"), output);
    for (const error of errors) {
      const found = (await locateInputs(job, error.file === undefined ? [] : [error.file])).find(isFile);
      Object.assign(
        error,
        found && !found.startsWith(buildDirectory) ? { file: found } : { file: document, line: undefined },
      );
    }
    return errors;
  } finally {
    rmSync(temporaryDirectory, { recursive: true, force: true });
  }
}

/**
 * Whether `bblFile` is committed and none of `databases` exists, as in an arXiv submission. Any other .bbl file is
 * a stale build output.
 */
async function isCommittedBibliography(job: Job, bblFile: string, databases: string[]): Promise<boolean> {
  const cwd = dirname(bblFile);
  if (!isFile(bblFile) || readdirSync(cwd).some((name) => name.endsWith(".bib"))) return false;
  if ((await locateInputs(job, databases)).some(isFile)) return false;
  const command = ["git", "--literal-pathspecs", "ls-files", "--", basename(bblFile), ...databases];
  const { stdout } = await job.project.exec(command, { cwd, signal: job.signal });
  return /^[^\n]*\.bbl"?\n$/.test(stdout);
}

function readAuxCommands(job: Job, aux: string, followsInputs = true): Command[] {
  return [...readText(aux).matchAll(COMMAND)].flatMap(([, name = "", argument = ""]) => [
    { name, argument },
    ...(name === "@input" && followsInputs
      ? readAuxCommands(job, resolve(job.buildDirectory, argument), false)
      : []),
  ]);
}

function getCommandArguments(commands: Command[], commandName: string): string[] {
  return commands.filter(({ name }) => name === commandName).map(({ argument }) => argument);
}

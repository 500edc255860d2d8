import { existsSync, rmSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { type ExecResult, isFile, isInside, readText, type Unverified } from "@afteredit/plugin";
import { getPathAliases } from "../files.ts";
import { parseLogErrors, type LogError } from "../log/parse-log.ts";
import { parseRequiredEngines } from "../source/engines.ts";
import { createEngineCommand, parseRecordedPaths } from "./engine-command.ts";
import { shadowStaleAuxiliaryFiles, createParentDirectory } from "./build-directory.ts";
import { getBuildFile, type Job } from "./job.ts";

export interface Pass {
  log: string;
  errors: LogError[];
  /** The project files that the pass read. */
  inputs: string[];
  /** The files in `buildDirectory` that the pass read, and those that it wrote. */
  readFiles: string[];
  writtenFiles: string[];
}

/**
 * Runs one pass. Repeats it after fixing a cause outside the document: a stale auxiliary file, a missing directory
 * or the wrong engine.
 */
export async function runPass(job: Job): Promise<Pass> {
  const pass = await executePass(job);
  const firstMessage = pass.errors[0]?.message ?? "";
  if (
    shadowStaleAuxiliaryFiles(job, pass.inputs) ||
    createMissingDirectory(job, pass) ||
    switchEngine(job, firstMessage)
  )
    return runPass(job);
  return pass;
}

async function executePass(job: Job): Promise<Pass> {
  const { document, buildDirectory, project } = job;
  const documentDirectory = dirname(document);
  const { exitCode, stdout, stderr } = (await job.prestartedEngine.run(job)) ?? (await runEngine(job));
  const log = readText(getBuildFile(job, ".log"));
  const errors =
    exitCode === 0 ? [] : parseLogErrors(log, (name) => isFile(resolve(documentDirectory, name)));
  if (log === "" || (exitCode !== 0 && errors.length === 0))
    throw new Error(
      `${job.engines[0] ?? "TeX"} exited with code ${exitCode} for ${basename(document)}: ${stderr || stdout.slice(-500)}`,
    );

  const recording = readText(getBuildFile(job, ".fls"));
  const openedFiles = parseRecordedPaths(recording, "INPUT", documentDirectory);
  const writtenFiles = parseRecordedPaths(recording, "OUTPUT", documentDirectory);
  const excludedChapters = findExcludedChapters(getBuildFile(job, ".aux"), writtenFiles, documentDirectory);
  const inputs = openedFiles
    .filter(
      (file) =>
        isInside(project.tree, file) && !isInside(buildDirectory, file) && !excludedChapters.includes(file),
    )
    .filter((file) => !writtenFiles.includes(join(buildDirectory, relative(documentDirectory, file))))
    .flatMap(getPathAliases);
  const readFiles = openedFiles.filter((file) => isInside(buildDirectory, file));
  return { log, errors, inputs: [...new Set([document, ...inputs])], readFiles, writtenFiles };
}

/** Returns the sources that `\includeonly` excludes. LaTeX opens them, but only to test that they exist. */
export function findExcludedChapters(
  auxFile: string,
  writtenFiles: string[],
  workingDirectory: string,
): string[] {
  return [...readText(auxFile).matchAll(/^\\@input\{(.*)\.aux\}/gm)]
    .filter(([, name = ""]) => !writtenFiles.includes(resolve(dirname(auxFile), `${name}.aux`)))
    .map(([, name = ""]) => resolve(workingDirectory, `${name}.tex`));
}

async function runEngine(job: Job): Promise<ExecResult> {
  for (const extension of [".log", ".fls", ".pdf"]) rmSync(getBuildFile(job, extension), { force: true });
  const fallbackEngines = job.engines.slice(1);
  const { command, options } = createEngineCommand(job, [
    "-interaction=nonstopmode",
    `./${basename(job.document)}`,
  ]);
  try {
    return await job.project.exec(command, options);
  } catch (error) {
    if (fallbackEngines.length === 0 || (error as Partial<Unverified>).reason !== "tool-missing") throw error;
    job.engines = fallbackEngines;
    return runEngine(job);
  }
}

/**
 * `\include{part/one}` writes part/one.aux, and TeX does not create directories. Returns whether a directory was
 * created.
 */
function createMissingDirectory({ buildDirectory, document }: Job, { errors }: Pass): boolean {
  const name = /I can't write on file [`']"?(.+?)"?'\.?$/.exec(errors.at(-1)?.message ?? "")?.[1];
  if (name === undefined || !existsSync(dirname(resolve(dirname(document), name)))) return false;
  const file = resolve(buildDirectory, name);
  if (!isInside(buildDirectory, file) || existsSync(dirname(file))) return false;
  createParentDirectory(file);
  return true;
}

/**
 * An installed class may load fontspec, which no project source shows. An engine set by a `% !TEX program` comment
 * is never replaced.
 */
function switchEngine(job: Job, message: string): boolean {
  const requiredEngines = parseRequiredEngines(message);
  const isNamed = job.outline.get(job.document)?.magicProgram === "pdflatex";
  if (job.engines[0] !== "pdflatex" || isNamed || requiredEngines.length === 0) return false;
  job.engines = requiredEngines;
  return true;
}

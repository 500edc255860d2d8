// Manages the directory that holds the .aux, .toc and .bbl files of a build.
import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isFile, isInside } from "@afteredit/plugin";
import { type Digests, computeDigests, replaceExtension } from "../files.ts";
import { getBuildFile, type Job } from "./job.ts";

const AUXILIARY_EXTENSIONS =
  ".aux .bbl .toc .lof .lot .lol .loa .out .nav .snm .vrb .ind .brf .thm .tdo".split(" ");
const FINAL_OUTPUT_EXTENSIONS = [".log", ".fls", ".pdf", ".xdv", ".synctex.gz", ".run.xml"];
// The recorder file of a prestarted engine, which keeps it open.
const PRESTART_RECORDER_FILE = /^pdflatex\d+\.fls$/;

/**
 * Empties `job.buildDirectory`, and copies into it the auxiliary files of the build in `sourceDirectory`. Returns
 * whether any file was copied.
 */
export function resetBuildDirectory(job: Job, sourceDirectory?: string): boolean {
  mkdirSync(job.buildDirectory, { recursive: true });
  for (const name of readdirSync(job.buildDirectory))
    if (sourceDirectory === undefined || !PRESTART_RECORDER_FILE.test(name))
      rmSync(join(job.buildDirectory, name), { recursive: true, force: true });
  if (sourceDirectory === undefined) return false;
  const files = listAuxiliaryFiles({ ...job, buildDirectory: sourceDirectory });
  for (const file of files)
    copyFileSync(file, createParentDirectory(join(job.buildDirectory, relative(sourceDirectory, file))));
  return files.length > 0;
}

/** Returns the digests of the files that one pass leaves for the next. An empty file counts as missing. */
export function digestAuxiliaryFiles(job: Job): Digests {
  return computeDigests(listAuxiliaryFiles(job));
}

/**
 * If an auxiliary file is missing from the output directory, TeX reads it from the document's directory, where the
 * user's builds write theirs. Creates an empty file that shadows each of those, and returns whether it created
 * any.
 */
export function shadowStaleAuxiliaryFiles(job: Job, sources: string[]): boolean {
  const documentDirectory = dirname(job.document);
  const isNamed = (file: string): boolean =>
    [...job.outline.values()].some(({ names }) => names.has(basename(file)));
  const unshadowedFiles = sources
    .filter((source) => source.endsWith(".tex") && isInside(documentDirectory, source))
    .flatMap((source) => AUXILIARY_EXTENSIONS.map((extension) => replaceExtension(source, extension)))
    .filter((file) => isFile(file) && !isNamed(file))
    .map((file) => join(job.buildDirectory, relative(documentDirectory, file)))
    .filter((file) => !isFile(file));
  for (const file of unshadowedFiles) writeFileSync(createParentDirectory(file), "");
  return unshadowedFiles.length > 0;
}

/** Creates the parent directory of `file`, and returns `file`. */
export function createParentDirectory(file: string): string {
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

function listAuxiliaryFiles(job: Job): string[] {
  if (!statSync(job.buildDirectory, { throwIfNoEntry: false })) return [];
  const finalOutputs = FINAL_OUTPUT_EXTENSIONS.map((extension) => getBuildFile(job, extension));
  return readdirSync(job.buildDirectory, { recursive: true, encoding: "utf8" })
    .filter((name) => !PRESTART_RECORDER_FILE.test(name))
    .map((name) => join(job.buildDirectory, name))
    .filter((file) => !finalOutputs.includes(file) && isFile(file) && statSync(file).size > 0);
}

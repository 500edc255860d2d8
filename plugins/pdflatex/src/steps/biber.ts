import { rmSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type Finding, isFile, readText, Unverified, withoutLineNumbers } from "@afteredit/plugin";
import { getBuildFile, type Job } from "../build/job.ts";
import { createCrashError, type Step } from "./step.ts";

export function createBiberSteps(job: Job, writtenFiles: string[]): Step[] {
  const controlFile = getBuildFile(job, ".bcf");
  if (!writtenFiles.includes(controlFile)) return [];
  const request = readText(controlFile);
  const inputs = [...request.matchAll(/<bcf:datasource\b[^>]*>([^<]+)/g)].map(([, name = ""]) => name);
  if (inputs.length === 0) return [];
  return [{ output: getBuildFile(job, ".bbl"), request, inputs, run: () => runBiber(job, inputs) }];
}

/**
 * Parses the errors in biber's `output`. biber parses a temporary copy, so an error belongs to the data source
 * that it last reported as found.
 */
export function parseBiberErrors(output: string): Finding[] {
  const errors: Finding[] = [];
  let file: string | undefined;
  for (const text of output.split(/\r?\n/)) {
    file = /^INFO - Found \w+ data source '(.*)'/.exec(text)?.[1] ?? file;
    const message = /^ERROR - (.*)/.exec(text)?.[1];
    if (message === undefined) continue;
    const [, line, detail] = /^BibTeX subsystem: .*?, line (\d+), (.*)/.exec(message) ?? [];
    const location =
      detail === undefined ? {} : { file, line: Number(line), message: withoutLineNumbers(detail) };
    errors.push({ severity: "error", rule: "biber", message, ...location });
  }
  return errors;
}

async function runBiber(job: Job, databases: string[]): Promise<Finding[]> {
  const { project, document, buildDirectory, env, signal } = job;
  const remote = databases.find((name) => /^(https?|ftps?):\/\//.test(name));
  if (remote)
    throw new Unverified("not-covered", `biber would download ${remote}. Keep a copy in the project.`);
  const cwd = dirname(document);
  const command = ["biber", "--output-directory", buildDirectory, "--", basename(getBuildFile(job, ".bcf"))];
  const result = await project.exec(command, { cwd, env, signal, install: "apt-get install biber" });
  rmSync(getBuildFile(job, ".blg"), { force: true });
  if (result.exitCode === 0 && isFile(getBuildFile(job, ".bbl"))) return [];
  const errors = parseBiberErrors(result.stdout);
  // A version mismatch between biber and biblatex is not an error in the document.
  if (errors.length === 0 || errors.some(({ message }) => message.includes("control file version")))
    throw createCrashError("biber", result);
  return errors.map((error) => ({ ...error, file: resolve(cwd, error.file ?? document) }));
}

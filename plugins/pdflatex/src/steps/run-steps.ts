import { rmSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { computeDigest, type Finding, isFile, readText, watchWrites } from "@afteredit/plugin";
import type { Job } from "../build/job.ts";
import { findChangedFiles, type Digests, computeDigests, readJson, replaceExtension } from "../files.ts";
import { createBiberSteps } from "./biber.ts";
import { createBibtexSteps } from "./bibtex.ts";
import { createCrashError, locateInputs, type Step } from "./step.ts";

interface StepRecord {
  request: string;
  inputs: Digests;
}

/** Runs the programs that `writtenFiles` request, unless their output is up to date. */
export async function runSteps(
  job: Job,
  writtenFiles: string[],
): Promise<{ findings: Finding[]; inputs: string[]; writtenFiles: string[] }> {
  const steps = [
    ...createBibtexSteps(job, writtenFiles),
    ...createBiberSteps(job, writtenFiles),
    ...createIndexSteps(job, writtenFiles),
  ];
  const findings: Finding[] = [];
  const inputs: string[] = [];
  for (const step of steps) {
    const request = computeDigest(step.request + JSON.stringify(job.env));
    let record = readJson(getRecordFile(step)) as StepRecord | undefined;
    if (record?.request !== request || !isFile(step.output) || findChangedFiles(record.inputs).length > 0) {
      const files = await locateInputs(job, step.inputs);
      const wasWritten = watchWrites(files);
      record = { request, inputs: computeDigests(files) };
      for (const file of [step.output, getRecordFile(step)]) rmSync(file, { force: true });
      const errors = await step.run();
      if (errors.length > 0) rmSync(step.output, { force: true });
      // After an edit during the step, even a reverted one, the output may not match the digests in `record`.
      else if (!wasWritten()) writeFileSync(getRecordFile(step), JSON.stringify(record));
      findings.push(...errors);
    }
    inputs.push(...Object.keys(record.inputs).filter((file) => !file.startsWith(job.buildDirectory)));
  }
  return { findings, inputs, writtenFiles: steps.flatMap((step) => [step.output, getRecordFile(step)]) };
}

export function hasBibliography(job: Job, writtenFiles: string[]): boolean {
  return createBibtexSteps(job, writtenFiles).length + createBiberSteps(job, writtenFiles).length > 0;
}

function getRecordFile({ output }: Step): string {
  return `${output}.stamp`;
}

function createIndexSteps({ project, signal }: Job, writtenFiles: string[]): Step[] {
  return writtenFiles
    .filter((file) => file.endsWith(".idx") && readText(file) !== "")
    .map((file) => ({
      output: replaceExtension(file, ".ind"),
      request: readText(file),
      inputs: [],
      async run() {
        const options = { cwd: dirname(file), signal, install: "apt-get install texlive-binaries" };
        const result = await project.exec(["makeindex", "-q", `./${basename(file)}`], options);
        rmSync(replaceExtension(file, ".ilg"), { force: true });
        if (!isFile(replaceExtension(file, ".ind"))) throw createCrashError("makeindex", result);
        return [];
      },
    }));
}

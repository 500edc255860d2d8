import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { isFile, logFallback, type Project } from "@afteredit/plugin";
import { computeDigests, readJson } from "../files.ts";
import { detectEngines, type Engine, parseRequiredEngines } from "../source/engines.ts";
import { readOutline } from "../source/outline.ts";
import { findExternalDocuments } from "./external-documents.ts";
import { createJob, type LatexmkJob, runJob, type RunOptions } from "./job.ts";
import { Mirror } from "./mirror.ts";
import { listMirrorFiles } from "./mirror-files.ts";
import { type LatexmkResult, readResult } from "./read-result.ts";
import { evaluateSettings, type LatexmkCommand } from "./settings.ts";

export interface LatexmkBuildOptions {
  project: Project;
  document: string;
  command: LatexmkCommand;
  /** Used if `command` selects no engine. */
  engine: Engine;
  cacheDirectory: string;
  signal?: AbortSignal;
}

export interface LatexmkBuild extends LatexmkResult {
  job: LatexmkJob;
  synctexFile: string;
}

interface BuildState {
  /** Digest input of everything that configures latexmk. A change discards the generated files. */
  configuration: string;
  /** The delivered PDF. A copy in the mirror would look to latexmk like its own output. */
  pdfFile: string;
  status: "running" | "failed" | "succeeded";
}

const FORCE_BY_STATUS = { running: "all", failed: "engine", succeeded: "none" } as const;

/** Builds incrementally in a mirror. A failure that generated files of an earlier build could explain is repeated without them. */
export async function buildWithLatexmk(options: LatexmkBuildOptions): Promise<LatexmkBuild> {
  const { project, document, command, cacheDirectory, signal } = options;
  const mirror = new Mirror(project, join(cacheDirectory, "mirror"));
  const stateFile = join(cacheDirectory, "latexmk.json");
  const previous = readJson(stateFile) as BuildState | undefined;
  const allFiles = await listMirrorFiles(project, command, [dirname(document)]);
  const excludePdf = (pdfFile?: string): string[] => allFiles.filter((file) => file !== pdfFile);
  if (previous?.status === "succeeded")
    writeFileSync(stateFile, JSON.stringify({ ...previous, status: "failed" }));
  let { isCold, hasChanges } = await mirror.synchronize(excludePdf(previous?.pdfFile));

  const settings = await evaluateSettings(project, mirror, command, signal);
  const job = createJob({ project, mirror, command, settings, document });
  const pdfFile = `${job.projectOutputPath}.pdf`;
  const files = excludePdf(pdfFile);
  const configuration = JSON.stringify([
    command,
    settings.pdfMode || options.engine,
    pdfFile,
    computeDigests(settings.rcFiles),
  ]);
  const writeState = (status: BuildState["status"]): void =>
    writeFileSync(stateFile, JSON.stringify({ configuration, pdfFile, status } satisfies BuildState));
  const resetMirror = async (): Promise<void> => {
    mirror.clear();
    ({ isCold, hasChanges } = await mirror.synchronize(files));
  };
  if (configuration !== previous?.configuration && (!isCold || pdfFile !== previous?.pdfFile))
    await resetMirror();

  writeState("running");
  // latexmk does not notice a new file that the document only tests for, so any change runs the engine.
  const force =
    hasChanges && previous?.status === "succeeded"
      ? "engine"
      : FORCE_BY_STATUS[previous?.status ?? "running"];
  const runOptions: RunOptions = { engine: options.engine, force, files, signal };
  let result = await runWithExternalDocuments(job, runOptions);
  const [requestedEngine] =
    settings.pdfMode === 0 ? parseRequiredEngines(result.findings[0]?.message ?? "") : [];
  if (requestedEngine && options.engine === "pdflatex")
    return buildWithLatexmk({ ...options, engine: requestedEngine });
  if (result.mayBeStale && !result.requirement && !isCold) {
    logFallback("latexmk's auxiliary files may be stale, so the build runs again without them.");
    await resetMirror();
    result = await runWithExternalDocuments(job, runOptions);
  }
  // After a missing program or a failed rule, latexmk would not run that rule again for unchanged inputs.
  writeState(result.unverified ? "running" : result.failed ? "failed" : "succeeded");

  const synctexFile = join(cacheDirectory, "output.synctex.gz");
  if (!result.failed) translateSynctex(job, synctexFile);
  return { ...result, inputs: [...result.inputs, ...settings.rcFiles], job, synctexFile };
}

async function runWithExternalDocuments(job: LatexmkJob, options: RunOptions): Promise<LatexmkResult> {
  const { mirror, document, command, settings } = job;
  const workingDirectory = mirror.toWorktreePath(job.workingDirectory);
  const externalInputs: string[] = [];
  for (const external of findExternalDocuments(
    document,
    readOutline(document, workingDirectory),
    workingDirectory,
  )) {
    const changesDirectory = settings.changesDirectory || dirname(external) !== dirname(document);
    const externalJob = createJob({
      ...job,
      document: external,
      command: changesDirectory ? { ...command, args: [...command.args, "-cd"] } : command,
      settings: {
        ...settings,
        changesDirectory,
        jobName: settings.jobName.includes("%A") ? settings.jobName : "",
      },
    });
    const [engine = options.engine] = detectEngines(readOutline(external));
    const result = readResult(externalJob, await runJob(externalJob, { ...options, engine }));
    externalInputs.push(...result.inputs);
    if (!result.failed) continue;
    const cause = result.unverified?.message ?? result.findings[0]?.message ?? "";
    const message = `${basename(document)} imports labels from ${basename(external)}, which does not build, so the PDF was not updated: ${cause}`;
    return {
      ...result,
      inputs: [document, ...externalInputs],
      findings: [],
      unverified: { reason: result.unverified?.reason ?? "not-covered", message },
    };
  }
  const result = readResult(job, await runJob(job, options));
  return { ...result, inputs: [...new Set([...result.inputs, ...externalInputs])] };
}

/** Writes the build's SyncTeX data to `outputFile`, with work tree paths instead of mirror paths. */
function translateSynctex({ project, mirror, outputPath, jobPath }: LatexmkJob, outputFile: string): void {
  rmSync(outputFile, { force: true });
  const file = [outputPath, jobPath].map((path) => `${path}.synctex.gz`).find(isFile);
  if (file === undefined) return;
  const text = gunzipSync(readFileSync(file))
    .toString()
    .replaceAll(mirror.root, () => project.tree);
  writeFileSync(outputFile, gzipSync(text, { level: 1 }));
}

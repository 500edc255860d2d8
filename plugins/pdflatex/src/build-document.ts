// Builds a document with the engine directly or with latexmk, and records which files the build read.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { computeDigest, logFallback, type Outcome, type Project, Unverified } from "@afteredit/plugin";
import { buildWithEngine, type EngineBuildOptions } from "./build/build-with-engine.ts";
import {
  findExternalProgram,
  findUnsupportedRequirement,
  listMissingGeneratedFiles,
} from "./build/requirements.ts";
import type { BuildResult } from "./build/run-passes.ts";
import { resolveBuildCommand } from "./command/resolve-command.ts";
import { type Digests, computeDigests, readJson, replaceExtension } from "./files.ts";
import { buildWithLatexmk, type LatexmkBuild } from "./latexmk/build.ts";
import { listExternalNames } from "./latexmk/external-documents.ts";
import { LatexmkConfigError } from "./latexmk/settings.ts";
import { detectEngines, type Engine, LATEXMK_ENGINE_FLAGS } from "./source/engines.ts";
import { readOutline } from "./source/outline.ts";

export interface DocumentBuild extends BuildResult, Pick<Outcome, "unverified"> {
  /** The built file, and the path at which the project's own build writes it. */
  pdf: { from: string; to: string };
  synctexFile: string;
  /** The path of the log of the project's own build. */
  projectLogFile: string;
  /** Generated files that the last pass did not find. */
  missingFiles: string[];
}

/** What the latest build of a document read. A failed build may have stopped before the rest. */
export interface Recording {
  inputs: Digests;
  failed: boolean;
  pdfFile?: string;
  /** Why the direct engine build was insufficient. Valid while the digest of the loaded packages is `loadsDigest`. */
  fallback?: Fallback;
}

interface Fallback {
  requirement: string;
  engine: Engine;
  loadsDigest: string;
}

type BuildOptions = Pick<EngineBuildOptions, "signal" | "prestartedEngine" | "maxPasses">;

export function getCacheDirectory({ cache }: Project, document: string): string {
  return join(cache, computeDigest(document));
}

export function readRecording(project: Project, document: string): Recording | undefined {
  return readJson(join(getCacheDirectory(project, document), "recording.json")) as Recording | undefined;
}

export async function buildDocument(
  project: Project,
  document: string,
  options: BuildOptions,
): Promise<DocumentBuild> {
  const cacheDirectory = getCacheDirectory(project, document);
  mkdirSync(cacheDirectory, { recursive: true });
  const { fallback, ...build } = await runBuild(project, document, options).catch(
    (error: unknown): DocumentBuild & { fallback?: Fallback } => {
      if (!(error instanceof LatexmkConfigError) || error.file === undefined) throw error;
      const findings = [
        { severity: "error" as const, rule: "latexmk", file: error.file, message: error.message },
      ];
      return {
        ...getDefaultPaths(document, cacheDirectory),
        findings,
        inputs: [document, error.file],
        failed: true,
        partial: true,
      };
    },
  );
  const recording: Recording = {
    inputs: computeDigests(build.inputs),
    failed: build.failed,
    pdfFile: build.pdf.to,
    fallback,
  };
  writeFileSync(join(cacheDirectory, "recording.json"), JSON.stringify(recording));
  return build;
}

async function runBuild(
  project: Project,
  document: string,
  options: BuildOptions,
): Promise<DocumentBuild & { fallback?: Fallback }> {
  const command = await resolveBuildCommand(project, document);
  const outline = readOutline(document, command.directory);
  const engines = command.engine ? [command.engine] : detectEngines(outline);
  const [engine = "pdflatex"] = engines;
  const common = { ...options, project, document, cacheDirectory: getCacheDirectory(project, document) };
  if (command.latexmk) {
    const build = await buildWithLatexmk({ ...common, command: command.latexmk, engine });
    // An engine command has no rc file with rules, and a step such as `pythontex main` beside it is not run.
    const hasNoRules = !build.failed && build.job.settings.rcFiles.length === 0;
    return convertLatexmkBuild(build, hasNoRules ? findExternalProgram(build.lastPass) : build.requirement);
  }

  const loadsDigest = computeDigest(
    JSON.stringify([
      engines,
      [...outline.values()].map(({ loads }) => loads.filter((name) => /\.(sty|cls)$/.test(name))),
    ]),
  );
  let fallback = readRecording(project, document)?.fallback;
  if (listExternalNames(outline).length > 0)
    fallback = { requirement: "the labels of other documents", engine, loadsDigest };
  if (fallback?.loadsDigest !== loadsDigest) {
    const build = await buildWithEngine({ ...common, outline, engines });
    if (build.requirement === undefined)
      return { ...build, ...getDefaultPaths(document, build.outputDirectory) };
    fallback = { requirement: build.requirement, engine: build.engines[0] ?? engine, loadsDigest };
  }

  const { requirement } = fallback;
  logFallback(`${document} needs ${requirement}, so latexmk builds it.`);
  const args = ["-norc", LATEXMK_ENGINE_FLAGS[fallback.engine]];
  const latexmk = { executable: "latexmk", directory: dirname(document), args, isDeclared: true };
  const build = await buildWithLatexmk({ ...common, command: latexmk, engine: fallback.engine }).catch(
    (error: unknown) => {
      const { reason, message } = error as Partial<Unverified> & Error;
      if (reason !== "tool-missing") throw error;
      throw new Unverified(
        reason,
        `${basename(document)} needs ${requirement}, so it is built with latexmk. ${message}`,
      );
    },
  );
  const unmetRequirement = build.failed ? build.requirement : findUnsupportedRequirement(build.lastPass);
  // After a failure, the next edit may remove the requirement without a change to the loaded packages.
  return {
    ...convertLatexmkBuild(build, unmetRequirement),
    fallback: unmetRequirement ? undefined : fallback,
  };
}

function getDefaultPaths(document: string, outputDirectory: string): Omit<DocumentBuild, keyof BuildResult> {
  const getBuiltPath = (extension: string): string =>
    join(outputDirectory, replaceExtension(basename(document), extension));
  return {
    pdf: { from: getBuiltPath(".pdf"), to: replaceExtension(document, ".pdf") },
    synctexFile: getBuiltPath(".synctex.gz"),
    projectLogFile: replaceExtension(document, ".log"),
    missingFiles: [],
  };
}

function convertLatexmkBuild(build: LatexmkBuild, unmetRequirement: string | undefined): DocumentBuild {
  const { document, outputPath, projectOutputPath, projectJobPath } = build.job;
  const message = `${basename(document)} needs ${unmetRequirement}, which this build does not run, so the PDF was not updated. Configure it in a latexmkrc, or list the document under "ignore" in afteredit.json.`;
  return {
    ...build,
    ...(unmetRequirement !== undefined && { unverified: { reason: "not-covered", message } }),
    pdf: { from: `${outputPath}.pdf`, to: `${projectOutputPath}.pdf` },
    projectLogFile: `${projectJobPath}.log`,
    missingFiles: listMissingGeneratedFiles(build.lastPass),
  };
}

// Converts the files and the output of a latexmk run into findings with work tree paths.
import { basename, resolve } from "node:path";
import {
  type ExecResult,
  type Finding,
  isFile,
  type Outcome,
  readText,
  withoutLineNumbers,
} from "@afteredit/plugin";
import { parseRecordedPaths } from "../build/engine-command.ts";
import { findExcludedChapters } from "../build/pass.ts";
import { findShellEscapeError, type PassRecord } from "../build/requirements.ts";
import type { BuildResult } from "../build/run-passes.ts";
import { getPathAliases } from "../files.ts";
import { parseLogErrors, isAborted, parseLogWarnings } from "../log/parse-log.ts";
import { MAX_ERRORS, locateErrors, locateWarnings } from "../log/locate-findings.ts";
import { parseBiberErrors } from "../steps/biber.ts";
import { parseBibtexErrors } from "../steps/bibtex.ts";
import type { LatexmkJob } from "./job.ts";

export interface LatexmkResult extends BuildResult, Pick<Outcome, "unverified"> {
  lastPass: PassRecord;
}

const MISSING_PROGRAM =
  /^(?:\S*sh: (?:(?:line )?\d+: )?)?(\S+): (?:command )?not found$|^'(\S+)' is not recognized as/m;
const SPAWN_FAILURE = /function '(\w+)'\s+failed with return code = -1$/m;

export function readResult(job: LatexmkJob, { exitCode, stdout, stderr }: ExecResult): LatexmkResult {
  const { project, mirror, document, workingDirectory, jobPath, outputPath } = job;
  const log = readText(`${jobPath}.log`);
  const recording = readText(`${jobPath}.fls`) || readText(`${outputPath}.fls`);
  const readFiles = parseRecordedPaths(recording, "INPUT", workingDirectory);
  const writtenFiles = parseRecordedPaths(recording, "OUTPUT", workingDirectory);
  const excluded = findExcludedChapters(`${jobPath}.aux`, writtenFiles, workingDirectory);
  const sources = [...readFiles, ...parseRuleInputs(readText(`${jobPath}.fdb_latexmk`))]
    .map((name) => resolve(workingDirectory, name))
    .filter((file) => !excluded.includes(file) && !writtenFiles.includes(file))
    .flatMap((file) => mirror.findSource(file) ?? []);
  const inputs = [...new Set([document, ...sources.flatMap(getPathAliases)])];
  const base = { inputs, lastPass: { log, readFiles, writtenFiles, jobPath } };
  const context = { document, buildDirectory: mirror.root, inputs };
  const warnings = locateWarnings(parseLogWarnings(log), context);

  const [, missingProgram = SPAWN_FAILURE.exec(stderr)?.[1]] =
    MISSING_PROGRAM.exec(stderr)?.filter(Boolean) ?? [];
  const texErrors =
    exitCode === 0 ? [] : parseLogErrors(log, (name) => isFile(resolve(workingDirectory, name)));
  // An rc file can discard a program's exit code, so latexmk may have succeeded without it.
  if (missingProgram !== undefined && (texErrors.length === 0 || findShellEscapeError(texErrors))) {
    const message = `latexmk could not start ${missingProgram} for ${basename(document)}, so the PDF was not updated. Install it, or add it to PATH.`;
    return { ...base, findings: [], failed: true, unverified: { reason: "tool-missing", message } };
  }
  if (exitCode === 0) return { ...base, findings: warnings, failed: false, log };

  if (texErrors.length > 0) {
    const errors = texErrors.map((error) => {
      const file = error.file && resolve(workingDirectory, error.file);
      const message = error.message.replaceAll(mirror.root, () => project.tree);
      return { ...error, message, file: file && (mirror.findSource(file) ?? file) };
    });
    return {
      ...base,
      findings: locateErrors(errors, context),
      failed: true,
      partial: isAborted(log) || errors.length > MAX_ERRORS || inputs.some((file) => file.endsWith(".bib")),
      mayBeStale: !errors.every(
        ({ isSourceError, file = document }) => isSourceError && inputs.includes(file),
      ),
      requirement: findShellEscapeError(errors),
    };
  }
  const findings = readBibliographyErrors(job, inputs);
  if (findings.length > 0) return { ...base, findings, failed: true, partial: true };
  const summary =
    /Collected error summary.*\n((?:[ \t]+.*\n?)+)/.exec(`${stdout}\n${stderr}`)?.[1] ?? stderr.slice(-500);
  const message = withoutLineNumbers(
    `latexmk exited with ${exitCode}: ${summary.replace(/\s+/g, " ").trim()}`,
  );
  return {
    ...base,
    findings: [{ severity: "error", rule: "latexmk", file: document, message }, ...warnings],
    failed: true,
    partial: true,
    mayBeStale: true,
  };
}

/** Returns the source files of all rules in an `.fdb_latexmk` file, including those of bibtex and custom dependencies. */
export function parseRuleInputs(database: string): string[] {
  return [...database.matchAll(/^ {2}"([^"\r\n]+)" [\d.]+ \d+ /gm)].map(([, name = ""]) => name);
}

function readBibliographyErrors({ jobPath, document }: LatexmkJob, inputs: string[]): Finding[] {
  const log = readText(`${jobPath}.blg`);
  // Lines of biber's log start with a timestamp and a source location.
  const errors = [...parseBibtexErrors(log), ...parseBiberErrors(log.replace(/^\[\d+\] \S+> /gm, ""))];
  return errors.map(({ file: name = "", line, ...error }) => {
    const file = inputs.find((input) => basename(input) === basename(name));
    return file === undefined ? { ...error, file: document } : { ...error, file, line };
  });
}

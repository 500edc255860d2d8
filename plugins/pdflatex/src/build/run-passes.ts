import { rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Finding, isInside, logDiscardedError } from "@afteredit/plugin";
import { isAborted, parseLogWarnings } from "../log/parse-log.ts";
import { MAX_ERRORS, locateErrors, locateWarnings } from "../log/locate-findings.ts";
import { hasBibliography, runSteps } from "../steps/run-steps.ts";
import { shadowStaleAuxiliaryFiles, digestAuxiliaryFiles, createParentDirectory } from "./build-directory.ts";
import { getBuildFile, type Job } from "./job.ts";
import { runPass } from "./pass.ts";
import { findEpsError, findRequirement, findShellEscapeError } from "./requirements.ts";

export interface BuildResult {
  findings: Finding[];
  /** The files that TeX and its auxiliary programs read or searched for. */
  inputs: string[];
  failed: boolean;
  /** Whether the build stopped before work that could have reported more errors. */
  partial?: boolean;
  /** Whether auxiliary files of an earlier build could have caused the failure. */
  mayBeStale?: boolean;
  /** A build step that the document needs and that did not run, such as "makeglossaries". */
  requirement?: string;
  /** The log of the last pass of a successful build. */
  log?: string;
}

const NOT_CONVERGED_MESSAGE = "The references still change from one pass to the next.";

/** Runs passes until one leaves the auxiliary files unchanged, at most `maxPasses`. */
export async function runPassesUntilStable(job: Job, maxPasses: number): Promise<BuildResult> {
  const { document, buildDirectory, outline } = job;
  const documentDirectory = dirname(document);
  for (const source of outline.keys())
    if (isInside(documentDirectory, source))
      createParentDirectory(join(buildDirectory, relative(documentDirectory, source)));
  // After an edit of a .bib file, running the steps first saves one pass. Their requests may be outdated, so
  // errors count only after the pass.
  await runSteps(job, Object.keys(digestAuxiliaryFiles(job))).catch(logDiscardedError);

  const writtenFiles = new Set<string>();
  let earlierInputs: string[] = [];
  for (let passCount = 1; ; passCount++) {
    shadowStaleAuxiliaryFiles(job, [...outline.keys()]);
    const previousDigests = digestAuxiliaryFiles(job);
    const pass = await runPass(job);
    if (pass.errors.length > 0) {
      const inputs = [...new Set([...pass.inputs, ...earlierInputs])];
      const findings = locateErrors(pass.errors, { document, buildDirectory, inputs });
      const isSourceError = pass.errors.every(
        ({ isSourceError, file = "" }) => isSourceError && !isInside(buildDirectory, file),
      );
      const partial =
        isAborted(pass.log) || pass.errors.length > MAX_ERRORS || hasBibliography(job, pass.writtenFiles);
      const requirement = findShellEscapeError(pass.errors) ?? findEpsError(pass.errors, job);
      return { findings, inputs, failed: true, partial, mayBeStale: !isSourceError, requirement };
    }
    const requirement = findRequirement({ ...pass, jobPath: getBuildFile(job, "") }, document);
    if (requirement) return { findings: [], inputs: pass.inputs, failed: true, requirement };
    const steps = await runSteps(job, pass.writtenFiles);
    const inputs = (earlierInputs = [...pass.inputs, ...steps.inputs]);
    if (steps.findings.length > 0) return { findings: steps.findings, inputs, failed: true, partial: true };

    // Delete the files that this build did not write, such as the .aux file of a chapter that \includeonly
    // excludes. A clean build would not have them.
    for (const file of pass.writtenFiles) writtenFiles.add(file);
    const staleFiles = Object.keys(previousDigests).filter(
      (file) => !writtenFiles.has(file) && !steps.writtenFiles.includes(file),
    );
    for (const file of staleFiles) rmSync(file, { force: true });
    const relevantDigests = Object.entries(previousDigests).filter(
      ([file]) => !staleFiles.includes(file) || pass.readFiles.includes(file),
    );
    const isStable = isDeepStrictEqual(Object.fromEntries(relevantDigests), digestAuxiliaryFiles(job));
    if (!isStable && passCount < maxPasses) continue;

    const findings = locateWarnings(parseLogWarnings(pass.log), { document, buildDirectory, inputs });
    if (!isStable) findings.push({ severity: "warning", file: document, message: NOT_CONVERGED_MESSAGE });
    return { findings, inputs, failed: false, log: pass.log };
  }
}

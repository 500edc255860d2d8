import { renameSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { logFallback } from "@afteredit/plugin";
import { resetBuildDirectory } from "./build-directory.ts";
import type { Job } from "./job.ts";
import { type BuildResult, runPassesUntilStable } from "./run-passes.ts";
import type { PrestartedEngine } from "./prestarted-engine.ts";

export interface EngineBuildOptions extends Pick<
  Job,
  "project" | "document" | "outline" | "engines" | "signal"
> {
  cacheDirectory: string;
  prestartedEngine: PrestartedEngine;
  maxPasses?: number;
}

const MAX_PASSES = 7;

/**
 * Runs the engine directly. Starts from a copy of the last successful build's files and replaces them only on success,
 * so a failed or killed build does not affect the next. A successful build's files are in `outputDirectory`.
 */
export async function buildWithEngine(
  options: EngineBuildOptions,
): Promise<BuildResult & Pick<Job, "engines"> & { outputDirectory: string }> {
  const { cacheDirectory, prestartedEngine, maxPasses = MAX_PASSES } = options;
  const outputDirectory = join(cacheDirectory, "good");
  const buildDirectory = join(cacheDirectory, "work");
  // TEXMFDOTDIR replaces "." in all of TeX's search paths, so variables such as the user's TEXINPUTS still apply.
  const env = { TEXMFDOTDIR: [buildDirectory, "."].join(delimiter), max_print_line: "100000" };
  const job: Job = { ...options, buildDirectory, env };

  prestartedEngine.cancelScheduledStart();
  const isWarm = resetBuildDirectory(job, outputDirectory);
  let result = await runPassesUntilStable(job, maxPasses);
  if (isWarm && result.mayBeStale && !result.requirement) {
    logFallback(`The auxiliary files of ${job.document} may be stale, so the build runs again without them.`);
    resetBuildDirectory(job);
    result = await runPassesUntilStable(job, maxPasses);
  }
  if (!result.failed) {
    rmSync(outputDirectory, { recursive: true, force: true });
    renameSync(job.buildDirectory, outputDirectory);
  }
  if (!result.requirement) prestartedEngine.scheduleStart(job);
  return { ...result, engines: job.engines, outputDirectory };
}

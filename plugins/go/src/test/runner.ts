import { dirname, join } from "node:path";
import { type Finding, type Outcome, type Project, type Runner, withoutTempNames } from "@afteredit/plugin";
import { CacheWarmer } from "../cache-warmer.ts";
import { createExitError } from "../go-command.ts";
import type { PackageGraph } from "../graph/list-packages.ts";
import { GoModule, findPackage, getDependencyClosure } from "../graph/go-module.ts";
import { OUT_OF_SCOPE, selectPackages } from "../graph/select-packages.ts";
import { combineRunners } from "../invocation/combine-runners.ts";
import { formatBinaryArgs, getFlagValues, resolveGoOptions } from "../invocation/options.ts";
import { parseLocatedErrors } from "../parse-output.ts";
import { createCompileErrorOutcome, type PackageJob, partitionTargets } from "../package-jobs.ts";
import { hasBuildFailure, parseTestEvents } from "./events.ts";
import { createTestOutcome } from "./test-outcome.ts";
import { TestBinaryCache } from "./test-binary-cache.ts";
import { TestProcessLauncher } from "./test-process.ts";

// With more packages than this, the first (the most likely to fail) runs alone, so that its failure is reported
// early.
const MAX_SINGLE_BATCH_SIZE = 4;

interface TestRunContext {
  module: GoModule;
  graph: PackageGraph;
  launcher: TestProcessLauncher;
  worktreeRoot: string;
  signal: AbortSignal;
}

export async function startTestRunner(project: Project): Promise<Runner> {
  const launcher = new TestProcessLauncher(project);
  const invocations = resolveGoOptions("test", project.steps, project.root);
  const modules = await Promise.all(invocations.map((options) => GoModule.open(project, options)));
  return combineRunners(
    modules.map((module, index) =>
      createTestRunner(
        module,
        launcher,
        new TestBinaryCache(join(project.cache, `programs-${index}`)),
        project.tree,
      ),
    ),
  );
}

function createTestRunner(
  module: GoModule,
  launcher: TestProcessLauncher,
  binaryCache: TestBinaryCache,
  worktreeRoot: string,
): Runner {
  // This command compiles all packages and tests, without linking or running them.
  const cacheWarmer = new CacheWarmer(module, ["list", "-e", "-export", "-deps", "-test", "./..."]);
  return {
    warm: () => cacheWarmer.start(),
    stop: () => cacheWarmer.stop(),
    select: (changes) => selectPackages(module, changes, true),
    async *run(targets, signal) {
      await cacheWarmer.pause();
      try {
        const graph = await module.loadGraph();
        const context = { module, graph, launcher, worktreeRoot, signal };
        // `map` can name any package.
        const excluded = targets.filter((target) => {
          const foundPackage = findPackage(graph, target);
          return foundPackage && !module.options.isInScope(foundPackage);
        });
        for (const target of excluded) yield { target, checked: 0, findings: [], skipped: OUT_OF_SCOPE };
        const { outcomes, jobs } = partitionTargets(
          graph,
          targets.filter((target) => !excluded.includes(target)),
          (target, errors) => createBuildFailure(context, target, errors),
        );
        yield* outcomes;
        const outputFlags = module.go.canKeepBinaries ? binaryCache.beginRun(jobs) : [];
        for (const batch of jobs.length > MAX_SINGLE_BATCH_SIZE ? [jobs.slice(0, 1), jobs.slice(1)] : [jobs])
          if (batch.length > 0) yield* runTests(context, batch, outputFlags);
        if (!signal.aborted) binaryCache.endRun();
      } finally {
        cacheWarmer.resume();
      }
    },
  };
}

async function* runTests(
  context: TestRunContext,
  jobs: PackageJob[],
  outputFlags: string[],
): AsyncGenerator<Outcome> {
  const { module, launcher, worktreeRoot, signal } = context;
  const { commandFlags, binaryArgs } = module.options;
  // -count=1 disables Go's result cache, which compares data files by mtime and size and ignores reads by child
  // processes.
  const flags = ["-json", "-count=1", "-vet=off", "-failfast=false", ...commandFlags, ...outputFlags];
  const testedPackages = jobs.map((job) => job.package);
  const args = ["test", ...flags, ...testedPackages.map(({ path }) => path), ...formatBinaryArgs(binaryArgs)];
  const { go } = module;
  const result = await launcher.run(
    go.addBuildFlags(module.addCacheSalt(args, testedPackages)),
    go.getEnvironment(),
    signal,
  );
  const { packages, buildOutput } = parseTestEvents(result.stdout);
  const failedJobs: PackageJob[] = [];
  for (const job of jobs) {
    const run = packages.get(job.package.path);
    if (run && !hasBuildFailure(run) && run.result) yield createTestOutcome(job, run, worktreeRoot);
    else failedJobs.push(job);
  }
  if (failedJobs.length === 0) return;

  const unbuiltPackages = failedJobs.map((job) => job.package);
  const vetArgs = ["vet", "-json", ...unbuiltPackages.map(({ path }) => path)];
  const vetResult = await module.compile(vetArgs, unbuiltPackages, signal);
  const isReportedByVet =
    vetResult.exitCode !== 0 && parseLocatedErrors(vetResult.stderr, module.root).length > 0;
  const text = buildOutput + result.stderr;
  const findings = parseLocatedErrors(text, module.root);
  // Linker errors have no source location.
  if (
    findings.length === 0 &&
    /relocation target|undefined reference|duplicated? (definition|symbol)/.test(text)
  )
    findings.push({ severity: "error", message: withoutTempNames(text.trim(), worktreeRoot) });
  if (!isReportedByVet && findings.length === 0)
    throw createExitError("go test", { ...result, stderr: text });
  for (const { target } of failedJobs)
    yield isReportedByVet
      ? createBuildFailure(context, target, findings)
      : createCompileErrorOutcome(target, findings);
}

/** go/vet does not get the build tags of the test command, so errors that can depend on those are reported here. */
function createBuildFailure({ module, graph }: TestRunContext, target: string, errors: Finding[]): Outcome {
  const { buildFlags } = module.options;
  const tags = [
    ...getFlagValues(buildFlags, "tags").flatMap((list) => list.split(/[\s,]+/)),
    ...buildFlags.flatMap((flag) => /^-(race|msan|asan)\b/.exec(flag)?.[1] ?? []),
  ];
  const foundPackage = findPackage(graph, target);
  const directories = new Set(
    (foundPackage ? getDependencyClosure(graph, foundPackage) : []).map(({ directory }) => directory),
  );
  const dependsOnTags = [...module.sourceIndex.sources].some(
    ([file, { constraint }]) =>
      constraint.match(/[\w.]+/g)?.some((tag) => tags.includes(tag)) && directories.has(dirname(file)),
  );
  return dependsOnTags && errors.length > 0
    ? createCompileErrorOutcome(target, errors)
    : createNotCompiledOutcome(target);
}

/** Has no findings, because go/vet reports the compile errors. */
function createNotCompiledOutcome(target: string): Outcome {
  const message = "Tests did not run, because the code does not compile.";
  return { ...createCompileErrorOutcome(target, []), unverified: { reason: "not-covered", message } };
}

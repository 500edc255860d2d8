// This check reports compile errors, because it also covers packages without tests.
import { devNull } from "node:os";
import { dirname } from "node:path";
import type { Finding, Outcome, Project, Runner } from "@afteredit/plugin";
import { CacheWarmer } from "../cache-warmer.ts";
import { createExitError, parseToolMissingError } from "../go-command.ts";
import type { PackageGraph } from "../graph/list-packages.ts";
import { GoModule, getDependencyClosure } from "../graph/go-module.ts";
import { selectPackages } from "../graph/select-packages.ts";
import { combineRunners } from "../invocation/combine-runners.ts";
import { resolveGoOptions } from "../invocation/options.ts";
import { parseLocatedErrors } from "../parse-output.ts";
import { createCompileErrorOutcome, type PackageJob, partitionTargets } from "../package-jobs.ts";
import { parseVetDiagnostics } from "./diagnostics.ts";

export async function startVetRunner(project: Project): Promise<Runner> {
  const invocations = resolveGoOptions("vet", project.steps, project.root);
  const modules = await Promise.all(invocations.map((options) => GoModule.open(project, options)));
  return combineRunners(modules.map(createVetRunner));
}

function createVetRunner(module: GoModule): Runner {
  const cacheWarmer = new CacheWarmer(module, ["vet", "-json", ...module.options.commandFlags, "./..."]);
  return {
    warm: () => cacheWarmer.start(),
    stop: () => cacheWarmer.stop(),
    select: (changes) => selectPackages(module, changes, false),
    async *run(targets, signal) {
      await cacheWarmer.pause();
      try {
        const graph = await module.loadGraph();
        const { outcomes, jobs } = partitionTargets(graph, targets, createCompileErrorOutcome);
        yield* outcomes;
        yield* runVet(module, graph, jobs, signal);
      } finally {
        cacheWarmer.resume();
      }
    },
  };
}

async function* runVet(
  module: GoModule,
  graph: PackageGraph,
  jobs: PackageJob[],
  signal: AbortSignal,
): AsyncGenerator<Outcome> {
  if (jobs.length === 0) return;
  const packages = jobs.map((job) => job.package);
  const paths = packages.map(({ path }) => path);
  const { commandFlags, isInScope } = module.options;
  const result = await module.compile(["vet", "-json", ...commandFlags, ...paths], packages, signal);
  if (result.exitCode === 0) {
    // Before Go 1.26 the report is on stderr, and lists external tests as a separate `_test` package.
    const findingsByPath = parseVetDiagnostics(`${result.stdout}\n${result.stderr}`);
    for (const { target, package: vettedPackage } of jobs) {
      const { path, files } = vettedPackage;
      // A package that the project's command does not vet only has to compile.
      const findings = (isInScope(vettedPackage) ? [path, `${path}_test`] : []).flatMap(
        (name) => findingsByPath.get(name) ?? [],
      );
      yield { target, checked: files.length, findings };
    }
    return;
  }

  const toolMissingError = parseToolMissingError(result.stderr);
  if (toolMissingError) throw toolMissingError;
  // go vet stops at the first type error of a package, whereas the compiler lists all of them.
  const compileResult = await module.compile(
    ["test", "-c", "-vet=off", "-o", devNull, ...paths],
    packages,
    signal,
  );
  const [compilerErrors = [], vetErrors = []] = [compileResult, result].map(({ stderr }) =>
    parseLocatedErrors(stderr, module.root),
  );
  const errors = compilerErrors.length > 0 ? compilerErrors : vetErrors;
  const jobErrors = jobs.map((job) => ({ job, findings: filterPackageErrors(graph, job, errors) }));
  const remainingJobs = jobErrors.filter(({ findings }) => findings.length === 0).map(({ job }) => job);
  if (remainingJobs.length === jobs.length) {
    if (errors.length === 0) throw createExitError("go vet", result);
    // A //line directive has located the errors in another directory.
    for (const { target } of jobs) yield createCompileErrorOutcome(target, errors);
    return;
  }
  for (const { job, findings } of jobErrors)
    if (findings.length > 0) yield createCompileErrorOutcome(job.target, findings);
  yield* runVet(module, graph, remainingJobs, signal);
}

/**
 * Returns the `errors` that prevent `job.package` from compiling, which excludes those in tests of other packages.
 */
function filterPackageErrors(graph: PackageGraph, job: PackageJob, errors: Finding[]): Finding[] {
  const directories = new Set(getDependencyClosure(graph, job.package).map(({ directory }) => directory));
  return errors.filter(({ file = "" }) =>
    file.endsWith("_test.go") ? dirname(file) === job.package.directory : directories.has(dirname(file)),
  );
}

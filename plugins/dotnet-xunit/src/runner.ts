import { basename } from "node:path";
import { type Project, type Runner, Unverified } from "@afteredit/plugin";
import { Builder } from "./build/builder.ts";
import { FileDigestCache } from "./file-digest-cache.ts";
import { resolveTestOptions } from "./invocation/options.ts";
import { selectTargets } from "./solution/select-targets.ts";
import { Solution } from "./solution/solution.ts";
import { findTestClasses } from "./solution/test-classes.ts";
import { type ProjectJob, createJobs } from "./tests/project-jobs.ts";
import { TestLauncher } from "./tests/test-launcher.ts";
import { OutcomeCollector } from "./tests/outcome-collector.ts";

// Runner calls are serialized, so the warm-up of a large solution would delay the first edit.
const MAX_WARMED_PROJECTS = 6;

export function startRunner(project: Project): Runner {
  const digestCache = new FileDigestCache();
  const options = resolveTestOptions(project.steps);
  const solution = new Solution(project.tree, digestCache, options.entryFiles);
  const builder = new Builder(project, solution, digestCache, options);
  const launcher = new TestLauncher(project, builder.msbuild);

  async function runJob(job: ProjectJob, collector: OutcomeCollector, signal: AbortSignal): Promise<void> {
    const buildResult = await builder.build(job.project, signal).catch((error: unknown) => {
      if (!(error instanceof Unverified)) throw error;
      collector.markUnverified(job, error);
    });
    if (!buildResult) return;
    if ("findings" in buildResult) return collector.addBuildErrors(job, buildResult.findings);
    if (!job.hasTests) return;

    const classes = job.targets.has(job.project.path) ? [] : [...job.targets.values()].flat();
    const units = buildResult.units.filter((unit) => unit.project === job.project.path);
    if (units.length === 0) throw new Error(`MSBuild wrote no build record for ${job.project.path}.`);
    const requestedUnits = units.filter(({ framework }) => framework === (options.framework ?? framework));
    if (requestedUnits.length === 0) {
      const message = `${basename(job.project.path)} does not target --framework ${options.framework ?? ""}.`;
      collector.markUnverified(job, { reason: "no-tests", message });
    }
    for (const unit of requestedUnits.sort((a, b) => a.framework.localeCompare(b.framework))) {
      const run = await launcher.run(unit, classes, signal);
      if (run.unverified) collector.markUnverified(job, run.unverified);
      collector.addResults(job, run);
    }
  }

  return {
    async warm() {
      solution.refresh();
      const projects = [...solution.projects.values()];
      const testProjects = projects.filter(
        (file) => solution.isInScope(file) && findTestClasses(solution, file).size > 0,
      );
      for (const file of projects.length <= MAX_WARMED_PROJECTS ? testProjects : []) {
        const buildResult = await builder.build(file);
        for (const unit of "units" in buildResult ? buildResult.units : []) await launcher.prepareHost(unit);
      }
      launcher.prestartHosts();
    },

    select(changes) {
      solution.refresh();
      return selectTargets(solution, changes);
    },

    async *run(targets, signal) {
      launcher.hostPool.cancelRefill();
      solution.refresh();
      const jobs = createJobs(solution, targets);
      const collector = new OutcomeCollector(targets);
      for (const target of targets.filter((name) => !jobs.some((job) => job.targets.has(name))))
        yield { target, checked: 0, findings: [], skipped: "no such test class" };
      for (const [index, job] of jobs.entries()) {
        signal.throwIfAborted();
        await runJob(job, collector, signal);
        // A target is complete only after its last job, because two projects can have a class of the same name.
        yield* collector
          .getOutcomes(job)
          .filter(({ target }) => !jobs.slice(index + 1).some((later) => later.targets.has(target)));
      }
      launcher.prestartHosts();
    },

    stop() {
      launcher.hostPool.stop();
      builder.msbuild.stop();
    },
  };
}

import { logFallback, type Outcome, type Project, type Runner, logDiscardedError } from "@afteredit/plugin";
import { restartOnLoadedModules } from "@afteredit/plugin/node";
import { FileBackups, interceptWrites } from "@afteredit/plugin/traces";
import type { TestSpecification } from "vitest/node";
import { installTestRunner } from "./cancellation/install-test-runner.ts";
import { RunMonitor } from "./cancellation/run-monitor.ts";
import { watchConfig } from "./config-files.ts";
import { createInstance, type Instance } from "./instance.ts";
import { sharesWorkers } from "./isolation.ts";
import { ModuleCache } from "./module-cache.ts";
import { WorkspaceSelector, TYPE_TESTS_SKIP_REASON } from "./select.ts";
import { PrestartedWorkerPool } from "./prestarted-worker-pool.ts";
import { runTests } from "./run-tests.ts";
import { TestTracer } from "./test-tracer.ts";
import { transformModule } from "./vite-server.ts";

const BROWSER_MODE_UNVERIFIED = {
  reason: "not-covered",
  message: "Tests in browser mode are not run. Run them with vitest itself.",
} as const;

export async function startVitest(project: Project): Promise<Runner> {
  const configStartMs = Date.now();
  const backups = new FileBackups(project);
  // The global setup runs in this process.
  interceptWrites(backups);
  const instance = await createInstance(project);
  const selector = new WorkspaceSelector(
    project,
    instance,
    await watchConfig(project, instance, configStartMs),
  );
  const moduleCache = new ModuleCache(project, instance);
  const workerPool = new PrestartedWorkerPool(instance);
  const tracer = new TestTracer(project);
  for (const [index, testProject] of instance.projects.entries())
    installTestRunner(project, testProject, { index, isTraced: await tracer.install(testProject, index) });

  return {
    async warm() {
      await selector.select([]);
      const [[spec] = []] = (await instance.listTests()).values();
      if (!spec || !isRunnable(spec)) return;
      // The first transform starts vite's compiler. If it fails, a run reports the error.
      const startMs = Date.now();
      moduleCache.refresh();
      await transformModule(spec.project, spec.moduleId).catch((error: unknown) => {
        logDiscardedError(error);
        return null;
      });
      moduleCache.watchLoadedFiles(startMs);
    },

    async select(changes) {
      const selections = await selector.select(changes);
      tracer.traces.invalidateSelected(changes, selections);
      return selections;
    },

    async *run(targets, signal, reusable): AsyncGenerator<Outcome> {
      const listed = await instance.listTests();
      const tests = new Map<string, TestSpecification[]>();
      const isBrowserTest = (target: string): boolean =>
        !!listed.get(target)?.some(({ pool }) => pool === "browser");
      for (const target of targets) {
        const specs = listed.get(target)?.filter(isRunnable);
        const emptyOutcome = { target, checked: 0, findings: [] };
        if (!specs) yield { ...emptyOutcome, skipped: "vitest does not know it as a test" };
        else if (specs.length > 0)
          tests.set(
            target,
            specs.map((spec) => workerPool.routeSpecification(spec)),
          );
        else
          yield isBrowserTest(target)
            ? { ...emptyOutcome, unverified: BROWSER_MODE_UNVERIFIED }
            : { ...emptyOutcome, skipped: TYPE_TESTS_SKIP_REASON };
      }
      if (tests.size === 0 || signal.aborted) return;

      const startMs = Date.now();
      moduleCache.refresh();
      backups.startRun(startMs);
      const monitor = new RunMonitor(project, { signal, startMs, projects: instance.projects });
      try {
        for (const [target, outcome] of await tracer.reuseOutcomes([...tests.keys()], reusable)) {
          tests.delete(target);
          yield outcome;
        }
        tracer.startRun();
        workerPool.reserveWorkers([...tests.values()].flat());
        const outcomes: Outcome[] = [];
        for await (const result of runTests(project, instance, tests, signal)) {
          const outcome = isBrowserTest(result.target)
            ? { unverified: BROWSER_MODE_UNVERIFIED, ...result }
            : result;
          outcomes.push(outcome);
          yield outcome;
        }
        // The remaining tests of a cancelled file would be recorded as skipped.
        if (!(signal.aborted as boolean)) tracer.recordRun(outcomes, tests, selector, startMs);
      } finally {
        moduleCache.watchLoadedFiles(startMs);
        restartOnLoadedModules(project);
        const specs = [...tests.values()].flat();
        await stopWorkers(instance, specs).finally(() => monitor.stop());
        if (await tearDownGlobalSetup(project, instance, specs).finally(() => backups.endRun()))
          workerPool.refill();
      }
    },

    stop() {
      workerPool.stop();
      return instance.vitest.close();
    },
  };
}

function isRunnable({ pool }: TestSpecification): boolean {
  return pool !== "browser" && pool !== "typescript";
}

/** Waits for the teardown of environments and worker-scoped fixtures, which vitest does not await in a run. */
async function stopWorkers({ vitest, major }: Instance, specs: TestSpecification[]): Promise<void> {
  // vitest 3 has already stopped its isolated workers, and its pool holds the prestarted ones for the next run.
  if (major === 3 && !specs.some(sharesWorkers)) return;
  const internals = vitest as unknown as { pool?: { close?: () => Promise<void> } };
  await internals.pool?.close?.();
  internals.pool = undefined;
}

/** Returns false if there was a global setup, after which the instance cannot run again. */
async function tearDownGlobalSetup(
  project: Project,
  { vitest }: Instance,
  specs: TestSpecification[],
): Promise<boolean> {
  const configs = [vitest.config, ...specs.map((spec) => spec.project.config)];
  if (configs.every(({ globalSetup }) => globalSetup.length === 0)) return true;
  // The global setup ran in this process, and only `vitest.close` runs its teardown.
  logFallback("The project has a vitest globalSetup, so the runner restarts after each run.");
  project.retire();
  process.exitCode = undefined;
  await vitest.close();
  if (process.exitCode as unknown)
    throw new Error(`vitest's global teardown set process.exitCode to ${String(process.exitCode)}.`);
  return false;
}

import { rmSync } from "node:fs";
import { logFallback, type Outcome, type Project, type Runner, type Selection } from "@afteredit/plugin";
import { restartOnLoadedModules } from "@afteredit/plugin/node";
import { FileBackups, interceptWrites } from "@afteredit/plugin/traces";
import { findOrphanedSnapshots } from "./findings/obsolete-snapshots.ts";
import { createOutcome } from "./findings/outcome.ts";
import type { Test, TestResult } from "./jest-api.ts";
import { isAborted } from "./run/abort-signal.ts";
import { GlobalHooks } from "./run/global-hooks.ts";
import { LeakDetector } from "./run/leak-detector.ts";
import { warmUpJest, warmUpTransformers, warmUpTsJest } from "./run/warm-up.ts";
import { runTests } from "./run/run-tests.ts";
import { ScriptCache } from "./run/script-cache.ts";
import { TestCanceller } from "./run/test-canceller.ts";
import type { TestTrace } from "./run/test-tracer.ts";
import { SuiteSelector } from "./select.ts";
import { openSession, type Session } from "./session.ts";

type SetupTrace = Omit<TestTrace, "loadedModules" | "files">;

export async function startJest(project: Project): Promise<Runner> {
  const backups = new FileBackups(project);
  // Before jest loads graceful-fs, which copies the functions of `fs` and is shared with the global setup.
  interceptWrites(backups);
  const session = await openSession(project);
  const scriptCache = new ScriptCache();
  scriptCache.install();
  const canceller = new TestCanceller(session);
  const selectors = session.suites.map((suite) => new SuiteSelector(session, suite));
  // Also precedes the first run: the changes that jest makes to the process while loading are not leaks.
  const warmUp = memoizeAsync(() => warmUpJest(session));
  const startTypeChecks = memoizeAsync(() => warmUpTsJest(session));

  return {
    async warm() {
      await session.refresh();
      await warmUp();
      await startTypeChecks();
      await warmUpTransformers(session);
      for (const selector of selectors) await selector.select([]);
    },

    async select(changes) {
      await session.refresh();
      await startTypeChecks();
      const selections: Selection[] = [];
      for (const selector of selectors) selections.push(...(await selector.select(changes)));
      session.tracer.traces.invalidateSelected(changes, selections);
      return selections;
    },

    async *run(targets, signal, reusable, isRerun = false) {
      await session.refresh();
      await warmUp();
      if (!(await session.transformCache.invalidateStaleEntries(isRerun))) {
        logFallback("jest's transform cache cannot be invalidated, so the runner restarts.");
        project.retire();
      }
      const leakDetector = new LeakDetector();
      canceller.startRun(signal);
      backups.startRun(Date.now());
      try {
        const reused = await session.tracer.reuseOutcomes(targets, reusable);
        yield* reused.values();
        const targetsToRun = targets.filter((target) => !reused.has(target));
        if (targetsToRun.length > 0 && !isAborted(signal))
          yield* runTargets(session, selectors, targetsToRun, signal);
      } finally {
        canceller.endRun();
        backups.endRun();
        scriptCache.release();
        restartOnLoadedModules(project);
        if (!(await leakDetector.restoreProcessState())) {
          logFallback("A jest test left state in the process, so the runner restarts.");
          project.retire();
        }
        if (!session.tsJest.isFullyPatched()) {
          logFallback("ts-jest is not fully patched, so its cache is discarded and the runner restarts.");
          rmSync(session.cacheDirectory, { recursive: true, force: true });
          project.retire();
        }
      }
    },
  };
}

async function* runTargets(
  session: Session,
  selectors: SuiteSelector[],
  targets: string[],
  signal: AbortSignal,
): AsyncGenerator<Outcome> {
  // A file that is a test in several jest projects runs once for each.
  const getTests = (path: string): Test[] =>
    session.suites.flatMap(({ tests, context }) => (context && tests.has(path) ? [{ path, context }] : []));
  const hooks = new GlobalHooks(session, targets.flatMap(getTests));
  // A global setup may build or load inputs of the tests, so its trace is part of each test's trace.
  const setupTrace: SetupTrace = { startMs: Date.now(), events: [] };
  await session.tracer.recordEvents(setupTrace.events, () => hooks.setUp());
  try {
    for (const target of targets) {
      if (isAborted(signal)) return;
      const tests = getTests(target);
      if (target === session.project.root)
        yield { target, checked: 0, findings: session.suites.flatMap(findOrphanedSnapshots) };
      else if (tests.length === 0)
        yield { target, checked: 0, findings: [], skipped: "jest does not run it as a test" };
      else yield await runTracedTarget(session, selectors, { target, tests, setupTrace, signal });
    }
  } finally {
    await hooks.tearDown();
  }
}

async function runTracedTarget(
  session: Session,
  selectors: SuiteSelector[],
  {
    target,
    tests,
    setupTrace,
    signal,
  }: { target: string; tests: Test[]; setupTrace: SetupTrace; signal: AbortSignal },
): Promise<Outcome> {
  const { tracer, project } = session;
  const trace: TestTrace = {
    startMs: setupTrace.startMs,
    events: [...setupTrace.events],
    loadedModules: [],
    files: [],
  };
  const results: TestResult[] = [];
  for (const test of tests) {
    results.push(...(await tracer.traceTest(test, trace, () => runTests(session, [test]))));
    // The remaining tests of a cancelled file would be reported as skipped.
    signal.throwIfAborted();
  }
  const outcome = createOutcome(target, results, project);
  const imports = new Set(selectors.flatMap((selector) => [...selector.getImports(target)]));
  tracer.traces.recordRun(outcome, { ...trace, imports });
  return outcome;
}

function memoizeAsync(action: () => Promise<void>): () => Promise<void> {
  let result: Promise<void> | undefined;
  return () => (result ??= action());
}

import { setTimeout as sleep } from "node:timers/promises";
import { type Outcome, type Project, type Runner, logDiscardedError } from "@afteredit/plugin";
import PQueue from "p-queue";
import { runWithCacheInvalidation } from "./cache-invalidation.ts";
import { runTurboTasks, type Execution } from "./execute.ts";
import { parseTurboSteps } from "./invocation.ts";
import { createTaskOutcome, createSkipOutcome } from "./outcome.ts";
import { getTaskClosure, readPlan, hasScript, type Plan } from "./plan.ts";
import { selectTasks } from "./select.ts";
import { markSideEffects } from "./side-effects.ts";
import { getTaskId, type Kind, TASK_NAMES, UNCACHED_SUFFIX } from "./targets.ts";
import { TaskDurations } from "./task-durations.ts";
import { locateTurbo, NO_CACHE, type Turbo } from "./turbo.ts";

const PLAN_DELAY_MS = 10;
// These tasks have no teardown and no outputs that another task needs, so a cancellation kills them.
const ANALYSIS_TASK = /^(?:lint|typecheck|type-check|check-types)$/;
const EXCLUDED = "the --filter of the project's command excludes it";
const TASK_ID = /^[^-\s]\S*$/;

// The three checks share one process. Their runs are serialized, because they may write to the same output
// directory.
const runQueue = new PQueue({ concurrency: 1 });
/**
 * The scheduled dry run of each root. It has not started yet, so it is up to date for every caller that shares it.
 */
const scheduledPlans = new Map<string, Promise<Plan>>();

type ExecuteTasks = (plan: Plan, ids: string[], flags: string[]) => Promise<Map<string, Execution>>;

export function startTurbo(project: Project, kind: Kind): Runner {
  const turbo = locateTurbo(project);
  // A run that timed out in `runQueue` must not start afterwards.
  const stopped = new AbortController();
  const durations = new TaskDurations();
  const { filterFlags, runFlags } = parseTurboSteps(project.steps);

  /** Returns a predicate that tests whether the filters of the project's command exclude a target. */
  async function createExclusionPredicate(): Promise<(target: string) => boolean> {
    if (filterFlags.length === 0) return () => false;
    const { tasks } = await readPlan((args) => turbo([...args, ...filterFlags]), TASK_NAMES[kind]);
    return (target) => getTaskId(target).endsWith("#test") && !tasks.has(getTaskId(target));
  }

  /** Turbo cannot stop scheduling tasks without terminating the running ones, so a started run finishes. */
  function createExecutor(signal: AbortSignal): ExecuteTasks {
    return async (plan, ids, flags) => {
      signal.throwIfAborted();
      const closures = ids
        .flatMap((id) => plan.tasks.get(id) ?? [])
        .flatMap((task) => getTaskClosure(plan, task));
      const tasks = [...new Set(closures)].filter(hasScript);
      const killSignal = tasks.every(({ task }) => ANALYSIS_TASK.test(task)) ? signal : stopped.signal;
      const endPhase = durations.reportWhenOverdue(project, tasks);
      const executions = await runTurboTasks(
        turbo,
        project.root,
        ids,
        [...flags, ...runFlags],
        killSignal,
      ).finally(endPhase);
      durations.record(executions.values());
      return executions;
    };
  }

  return {
    stop: () => stopped.abort(),
    async select(changes) {
      const [plan, isExcluded] = await Promise.all([
        readCompletePlan(turbo, project.root),
        createExclusionPredicate(),
      ]);
      return selectTasks(project, kind, plan, changes).map((selection) => {
        const targets = selection.targets.filter(({ name }) => !isExcluded(name));
        const isSkipped = targets.length === 0 && selection.targets.length > 0;
        return { ...selection, targets, ...(isSkipped && { skipped: EXCLUDED }) };
      });
    },
    async *run(targets, runSignal) {
      const signal = AbortSignal.any([runSignal, stopped.signal]);
      const isExcluded = await createExclusionPredicate();
      for (const target of targets.filter(isExcluded))
        yield { target, checked: 0, findings: [], skipped: EXCLUDED };
      const included = targets.filter((target) => !isExcluded(target));
      yield* await runQueue.add(() =>
        runTargets(turbo, createExecutor(signal), project, kind, included, signal),
      );
    },
  };
}

function readCompletePlan(turbo: Turbo, root: string): Promise<Plan> {
  const plan =
    scheduledPlans.get(root) ??
    sleep(PLAN_DELAY_MS).then(async () => {
      scheduledPlans.delete(root);
      return markSideEffects(await readPlan(turbo, Object.values(TASK_NAMES).flat()), root);
    });
  scheduledPlans.set(root, plan);
  return plan;
}

async function runTargets(
  turbo: Turbo,
  executeTasks: ExecuteTasks,
  project: Project,
  kind: Kind,
  targets: string[],
  signal: AbortSignal,
): Promise<Outcome[]> {
  // The `map` config may contain any name, and turbo would parse one with a leading dash as an option.
  const ids = [...new Set(targets.map(getTaskId))].filter((id) => TASK_ID.test(id));
  const names = [...new Set(ids.map((id) => id.replace(/^.*#-*/, "")))];
  // Turbo rejects the id of a task whose package was deleted.
  const plan = await readPlan(turbo, ids, signal).catch((error: unknown) => {
    logDiscardedError(error);
    return readPlan(turbo, names, signal);
  });
  markSideEffects(plan, project.root);

  const skipOutcomes = new Map(targets.map((target) => [target, createSkipOutcome(plan, kind, target)]));
  const runnableTargets = targets.filter((target) => !skipOutcomes.get(target));
  const uncached = runnableTargets.filter((target) => target.endsWith(UNCACHED_SUFFIX)).map(getTaskId);
  const prerequisites = uncached
    .flatMap((id) => plan.tasks.get(id) ?? [])
    .flatMap((task) => getTaskClosure(plan, task).slice(1).filter(hasScript))
    .map(({ taskId }) => taskId);
  const cached = [
    ...new Set([...runnableTargets.filter((target) => !target.endsWith(UNCACHED_SUFFIX)), ...prerequisites]),
  ];
  const cachedExecutions = await runWithCacheInvalidation(project, plan, cached, signal, (flags) =>
    executeTasks(plan, cached, flags),
  );
  const uncachedExecutions = await executeTasks(plan, uncached, ["--only", NO_CACHE]);

  return targets.map((target) => {
    const task = plan.tasks.get(getTaskId(target));
    const dependencies = task ? getTaskClosure(plan, task).slice(1) : [];
    const execution = (target.endsWith(UNCACHED_SUFFIX) ? uncachedExecutions : cachedExecutions).get(
      getTaskId(target),
    );
    const dependencyExecutions = dependencies.flatMap(({ taskId }) => cachedExecutions.get(taskId) ?? []);
    return {
      target,
      ...(skipOutcomes.get(target) ?? createTaskOutcome(project, kind, execution, dependencyExecutions)),
    };
  });
}

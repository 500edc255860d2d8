// Turbo hashes a task's inputs before it runs the task. An edit in between caches the result under the hash of the
// previous content, and reverting the edit replays that result.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { computeDigest, logFallback, type Project, readText, stampOf } from "@afteredit/plugin";
import { createCacheFlag, removeWrittenEntries } from "./cache-entries.ts";
import type { Execution } from "./execute.ts";
import { getTaskClosure, hasScript, type Plan, type Task } from "./plan.ts";

type Executions = Map<string, Execution>;

/**
 * Runs the tasks `ids`, and bypasses the cache if one of their entries may be invalid. Before the run, a marker
 * file records the stat signatures of each hash's inputs, so the invalidation survives a cancellation or a kill.
 */
export async function runWithCacheInvalidation(
  project: Project,
  plan: Plan,
  ids: string[],
  signal: AbortSignal,
  run: (flags: string[]) => Promise<Executions>,
): Promise<Executions> {
  const { root } = project;
  const startTimeMs = Date.now();
  const markerDirectory = join(root, ".turbo", "afteredit");
  const tasks = new Set(
    ids.flatMap((id) => plan.tasks.get(id) ?? []).flatMap((item) => getTaskClosure(plan, item)),
  );
  const initialSignatures = computeInputSignatures(root, plan, [...tasks]);
  const invalidatedTasks = new Set<Task>();
  for (const [task, signature] of initialSignatures) {
    const markerText = readText(join(markerDirectory, task.hash));
    if (markerText !== "" && markerText !== signature) invalidatedTasks.add(task);
    else {
      mkdirSync(markerDirectory, { recursive: true });
      writeFileSync(join(markerDirectory, task.hash), signature);
    }
  }

  if (invalidatedTasks.size > 0)
    logFallback("turbo bypasses its cache: an input was edited during an earlier run");
  let executions: Executions | undefined;
  try {
    return (executions = await run([createCacheFlag(project.env, invalidatedTasks.size > 0)]));
  } finally {
    const invalidHashes: string[] = [];
    for (const [task, signature] of computeInputSignatures(root, plan, [...tasks])) {
      const execution = executions?.get(task.taskId);
      // Only a passing run replaces an invalid entry. A task may write its own inputs, so the signatures are
      // compared only after a cancellation.
      const isEntryValid = invalidatedTasks.has(task)
        ? execution?.exitCode === 0 && (!signal.aborted || signature === initialSignatures.get(task))
        : signature === initialSignatures.get(task) || execution?.task.cache?.status === "HIT";
      if (isEntryValid) rmSync(join(markerDirectory, task.hash), { force: true });
      else if (execution?.exitCode === 0 && execution.task.cache?.status !== "HIT")
        invalidHashes.push(execution.task.hash);
    }
    await removeWrittenEntries(project, invalidHashes, startTimeMs);
  }
}

/** Returns, for each cacheable task, a digest that changes when one of its hashed inputs is written. */
function computeInputSignatures(root: string, plan: Plan, tasks: Task[]): Map<Task, string> {
  const digestSignatures = (directory: string, files: string[]): string =>
    computeDigest(files.map((file) => stampOf(join(root, directory, file))).join());
  const globalDigest = digestSignatures("", plan.globalFiles);
  const digestByTask = new Map(
    tasks.map((task) => [task, digestSignatures(task.directory ?? "", Object.keys(task.inputs ?? {}))]),
  );
  const listDigests = (task: Task): unknown[] => [
    globalDigest,
    ...getTaskClosure(plan, task).map((item) => digestByTask.get(item)),
  ];
  const cacheableTasks = tasks.filter((task) => hasScript(task) && task.resolvedTaskDefinition.cache);
  return new Map(cacheableTasks.map((task) => [task, computeDigest(listDigests(task).join())]));
}

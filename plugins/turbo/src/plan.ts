// The task graph from turbo's dry run or run summary.
import { collectReachable } from "@afteredit/plugin";
import { createTurboError, NO_CACHE, type Turbo } from "./turbo.ts";

export interface Task {
  taskId: string;
  task: string;
  /** `package` and `directory` are absent in a single-package repository. */
  package?: string;
  directory?: string;
  command: string;
  hash: string;
  /** The hashed files, relative to `directory`. */
  inputs: Record<string, string> | null;
  dependencies: string[];
  with?: string[];
  resolvedTaskDefinition: { cache: boolean; persistent: boolean; interactive?: boolean; inputs: unknown[] };
  cache?: { status: "HIT" | "MISS"; timeSaved?: number };
  execution?: { exitCode: number | null; startTime?: number; endTime?: number } | null;
  /** Set by `markSideEffects`: the script name or word by which it fixes files, watches or deploys. */
  sideEffect?: string;
}

export interface Plan {
  tasks: Map<string, Task>;
  /** The files in every task's hash, relative to the repository root. */
  globalFiles: string[];
}

export function parsePlan(json: string): Plan {
  const { tasks, globalCacheInputs } = JSON.parse(json) as {
    tasks: Task[];
    globalCacheInputs: { files: Record<string, string> };
  };
  return {
    tasks: new Map(tasks.map((task) => [task.taskId, task])),
    globalFiles: Object.keys(globalCacheInputs.files),
  };
}

/**
 * Returns the plan for the task `names`. Retries without the names that turbo reports as undefined: only turbo can
 * tell, since a package may add tasks.
 */
export async function readPlan(turbo: Turbo, names: string[], signal?: AbortSignal): Promise<Plan> {
  if (names.length === 0) return { tasks: new Map(), globalFiles: [] };
  // With the cache on, turbo would query the remote cache for every task. It also rejects more persistent tasks
  // than `--concurrency`.
  const result = await turbo([...names, "--dry=json", NO_CACHE, "--concurrency=10000"], signal);
  if (result.exitCode === 0) return parsePlan(result.stdout.slice(result.stdout.search(/^\{/m)));
  const defined = names.filter((name) => !result.stderr.includes(`Could not find task \`${name}\``));
  if (defined.length === names.length) throw createTurboError(result);
  return readPlan(turbo, defined, signal);
}

export function hasScript({ command }: Task): boolean {
  return command !== "<NONEXISTENT>";
}

/** Returns `task`, followed by its transitive dependencies. */
export function getTaskClosure({ tasks }: Plan, task: Task): Task[] {
  return [...collectReachable([task], ({ dependencies }) => dependencies.map((id) => tasks.get(id) ?? task))];
}

/** Whether `task` or one of its dependencies is interactive or persistent. */
export function isPersistent(plan: Plan, task: Task): boolean {
  return getTaskClosure(plan, task).some((item) => {
    const { persistent, interactive = false } = item.resolvedTaskDefinition;
    return (hasScript(item) && (persistent || interactive)) || (item.with ?? []).length > 0;
  });
}

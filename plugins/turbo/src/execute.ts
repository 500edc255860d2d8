import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { ExecResult } from "@afteredit/plugin";
import { parsePlan, type Plan, type Task } from "./plan.ts";
import { createTurboError, type Turbo } from "./turbo.ts";

export interface Execution {
  task: Task;
  /** Undefined if the task was killed. */
  exitCode: number | undefined;
  output: string;
}

// A cache hit must replay its log, which may show that no test ran.
const FLAGS = [
  "--continue=dependencies-successful",
  "--summarize",
  "--output-logs=full",
  "--log-order=stream",
  "--log-prefix=task",
];

/**
 * Returns the tasks that ran or were restored from a cache, by id. A task that a failed dependency blocked is
 * absent.
 */
export async function runTurboTasks(
  turbo: Turbo,
  root: string,
  ids: string[],
  flags: string[],
  signal: AbortSignal,
): Promise<Map<string, Execution>> {
  if (ids.length === 0) return new Map();
  const result = await turbo([...ids, ...FLAGS, ...flags], signal);
  const name = [...result.stdout.matchAll(/^ *Summary: +.*[\\/](\w+\.json)\s*$/gm)].at(-1)?.[1];
  if (name === undefined) throw createTurboError(result);
  const summaryFile = join(root, ".turbo", "runs", name);
  const plan = parsePlan(readFileSync(summaryFile, "utf8"));
  rmSync(summaryFile);
  return parseExecutions(plan, result);
}

/** Throws if the summary is inconsistent with turbo's exit code. */
export function parseExecutions({ tasks }: Plan, result: ExecResult): Map<string, Execution> {
  const lines = `${result.stdout}\n${result.stderr}`.split(/\r?\n/);
  const executions = [...tasks.values()].flatMap((task): Execution[] => {
    if (!task.execution) return [];
    const prefix = `${task.taskId.replace("#", ":")}: `;
    const taskLines = lines.flatMap((line) => (line.startsWith(prefix) ? line.slice(prefix.length) : []));
    return [{ task, exitCode: task.execution.exitCode ?? undefined, output: taskLines.join("\n") }];
  });
  if (result.exitCode !== 0 && executions.every(({ exitCode }) => exitCode === 0))
    throw createTurboError(result);
  return new Map(executions.map((execution) => [execution.task.taskId, execution]));
}

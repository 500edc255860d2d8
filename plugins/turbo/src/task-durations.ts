import type { Project } from "@afteredit/plugin";
import type { Execution } from "./execute.ts";
import type { Task } from "./plan.ts";

const DURATION_FACTOR = 4;

/** The longest uncached duration of each task. Turbo does not show where a task's setup and teardown are. */
export class TaskDurations {
  readonly #durationMsById = new Map<string, number>();

  record(executions: Iterable<Execution>): void {
    for (const { task, exitCode } of executions) {
      const { startTime = 0, endTime = 0 } = task.execution ?? {};
      const durationMs = task.cache?.status === "HIT" ? (task.cache.timeSaved ?? 0) : endTime - startTime;
      // A failed task may have ended early.
      if (exitCode === 0 && durationMs > (this.#durationMsById.get(task.taskId) ?? 0))
        this.#durationMsById.set(task.taskId, durationMs);
    }
  }

  /**
   * Reports a `body` phase, which lets the core kill a cancelled run, once `tasks` have lasted far longer than they
   * ever took together. With an unknown duration it reports nothing. Returns the function to call when they end.
   */
  reportWhenOverdue(project: Project, tasks: Task[]): () => void {
    const totalMs = tasks.reduce(
      (sum, { taskId }) => sum + (this.#durationMsById.get(taskId) ?? Infinity),
      0,
    );
    if (totalMs === Infinity || tasks.length === 0) return () => undefined;
    const id = tasks.map(({ taskId }) => taskId).join(", ");
    const timer = setTimeout(() => project.reportTestPhase({ phase: "body", id }), totalMs * DURATION_FACTOR);
    return () => {
      clearTimeout(timer);
      project.reportTestPhase({ phase: "fixture" });
    };
  }
}

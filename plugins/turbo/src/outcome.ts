import { join } from "node:path";
import type { ProjectPaths, Outcome, Reason } from "@afteredit/plugin";
import type { Execution } from "./execute.ts";
import { parseFailures } from "./output/parse-failures.ts";
import { normalizeOutput } from "./output/normalize-output.ts";
import { parseTestCount } from "./output/test-count.ts";
import { hasScript, isPersistent, type Plan } from "./plan.ts";
import { findUnsafeTask } from "./side-effects.ts";
import { getTaskId, type Kind } from "./targets.ts";

type TaskOutcome = Omit<Outcome, "target">;

const NO_OP_COMMAND = /^(echo\b("[^"$`]*"|'[^']*'|[^"'$`|<>&;])*|true|:|exit \d+|)$/;
const NOT_FOUND = 127;
const SHELL_NOT_FOUND = /^\S*sh: (?:(?:line )?\d+: )?(\S+): (?:command )?not found$/m;
const FIRST_SIGNAL = 129;
const LAST_SIGNAL = 159;

/** Returns the outcome of a target that must not run, or undefined if it may run. */
export function createSkipOutcome(plan: Plan, kind: Kind, target: string): TaskOutcome | undefined {
  const task = plan.tasks.get(getTaskId(target));
  if (!task) return { checked: 0, findings: [], skipped: "turbo has no such task" };
  const reason = kind === "test" ? "no-tests" : "not-covered";
  const advice = `Add one, or list the package under "ignore" in afteredit.json.`;
  if (!hasScript(task))
    return createUnverifiedOutcome(
      reason,
      `${task.taskId} ran nothing: its package has no "${task.task}" script. ${advice}`,
    );
  if (task.command.split(/&&|;/).every((part) => NO_OP_COMMAND.test(part.trim())))
    return createUnverifiedOutcome(
      reason,
      `${task.taskId} checks nothing: its script is \`${task.command}\`.`,
    );
  const unsafeTask = findUnsafeTask(plan, task);
  if (unsafeTask) {
    const cause = `${unsafeTask.taskId} fixes files, watches or deploys (${unsafeTask.sideEffect ?? ""})`;
    return createUnverifiedOutcome("not-covered", `${task.taskId} is not run: ${cause}.`);
  }
  if (!isPersistent(plan, task)) return undefined;
  const message = `${task.taskId} is not run: it is persistent or interactive, or comes with such a task.`;
  return createUnverifiedOutcome(reason, message);
}

/** Returns the outcome of a task from its `execution` and those of its dependencies. */
export function createTaskOutcome(
  paths: ProjectPaths,
  kind: Kind,
  execution: Execution | undefined,
  dependencyExecutions: Execution[],
): TaskOutcome {
  const blockers = dependencyExecutions
    .filter(({ exitCode }) => exitCode !== 0)
    .map((failed) => createFailureOutcome(paths, failed));
  if (blockers.length > 0) {
    const findings = blockers.flatMap((blocker) => blocker.findings);
    return {
      checked: 0,
      findings,
      partial: true,
      unverified: blockers.find((item) => item.unverified)?.unverified,
    };
  }
  if (!execution)
    return createUnverifiedOutcome("crashed", "turbo did not run the task, and reported no cause.");

  const count = kind === "test" ? parseTestCount(execution.output) : undefined;
  if (count === "none" || (count === 0 && execution.exitCode === 0))
    return createUnverifiedOutcome("no-tests", `${execution.task.taskId} ran no test. Write or enable one.`);
  const checked = count ?? 1;
  return execution.exitCode === 0
    ? { checked, findings: [] }
    : createFailureOutcome(paths, execution, checked);
}

function createFailureOutcome(
  { tree, root }: ProjectPaths,
  { task, exitCode, output }: Execution,
  checked = 1,
): TaskOutcome {
  const { taskId, directory = "", command } = task;
  // pnpm does not propagate the shell's exit code.
  const missingProgram = SHELL_NOT_FOUND.exec(output)?.[1];
  if (
    exitCode === NOT_FOUND ||
    (missingProgram !== undefined && command.split(/\s+/).includes(missingProgram))
  ) {
    const message = `${taskId} needs a program that is missing. Install the repo's dependencies.\n${normalizeOutput(output, tree)}`;
    return createUnverifiedOutcome("tool-missing", message);
  }
  if (exitCode === undefined || (exitCode >= FIRST_SIGNAL && exitCode <= LAST_SIGNAL))
    return createUnverifiedOutcome("crashed", `${taskId} was killed.\n${normalizeOutput(output, tree)}`);
  const { findings, isComplete } = parseFailures(output, { tree, root: join(root, directory) });
  return {
    checked,
    findings: findings.map((finding) => ({ ...finding, message: `${taskId}: ${finding.message}` })),
    // In an `&&` chain, the commands after the failed one did not run.
    partial: !isComplete || command.includes("&&"),
  };
}

function createUnverifiedOutcome(reason: Reason, message: string): TaskOutcome {
  return { checked: 0, findings: [], unverified: { reason, message } };
}

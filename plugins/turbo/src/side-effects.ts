// Recognizes tasks that fix files, watch or deploy. A check must not start them, not even as a dependency.
import { join } from "node:path";
import { SIDE_EFFECT_WORDS } from "@afteredit/plugin";
import { readManifest } from "@afteredit/plugin/node";
import { getTaskClosure, hasScript, type Plan, type Task } from "./plan.ts";

const UNSAFE_NAME = /(?:^|[:_-])(?:fix|watch|deploy|publish|release)(?:$|:)/;
const { fix, watch, deploy } = SIDE_EFFECT_WORDS;
const UNSAFE_WORD = new RegExp(`^(?:(?:${fix}|--apply-unsafe|${watch})(?:=true)?|${deploy})$`);
const UNSAFE_SHORT_FLAG =
  /\b(?:(?:tsc|prettier|mocha)\b[^&|;]*\s-w|(?:jest|vitest)\b[^&|;]*\s(?:-u|--update))(?=\s|$)/;
const SCRIPT_RUNNER = /^(?:npm|pnpm|yarn|bun|npm-run-all2?|run-[sp])$/;

/** Sets `sideEffect` on each task of `plan` whose name or scripts fix files, watch or deploy. */
export function markSideEffects(plan: Plan, root: string): Plan {
  const scriptsByDirectory = new Map<string, Record<string, string | undefined>>();
  for (const task of [...plan.tasks.values()].filter(hasScript)) {
    const { directory = "" } = task;
    const scripts = scriptsByDirectory.get(directory) ?? readManifest(join(root, directory)).scripts ?? {};
    scriptsByDirectory.set(directory, scripts);
    task.sideEffect = findSideEffect(task.task, scripts);
  }
  return plan;
}

/** Returns the first task with a side effect among `task` and its dependencies. */
export function findUnsafeTask(plan: Plan, task: Task): Task | undefined {
  return getTaskClosure(plan, task).find(({ sideEffect }) => sideEffect !== undefined);
}

/** Returns the offending script name or word. Follows `pre` and `post` scripts and calls of other `scripts`. */
export function findSideEffect(
  scriptName: string,
  scripts: Record<string, string | undefined>,
): string | undefined {
  const names = new Set([scriptName]);
  for (const name of names) {
    const command = scripts[name];
    if (typeof command !== "string") continue;
    if (UNSAFE_NAME.test(name)) return name;
    const words = command.split(/[\s"'&|;()]+/);
    const unsafeText = words.find((word) => UNSAFE_WORD.test(word)) ?? UNSAFE_SHORT_FLAG.exec(command)?.[0];
    if (unsafeText !== undefined) return unsafeText;
    const references = words.some((word) => SCRIPT_RUNNER.test(word)) ? words : [];
    const isReferenced = (other: string): boolean =>
      references.some(
        (word) => word === other || (word.endsWith("*") && other.startsWith(word.replace(/\*+$/, ""))),
      );
    for (const other of [`pre${name}`, `post${name}`, ...Object.keys(scripts).filter(isReferenced)])
      names.add(other);
  }
  return undefined;
}

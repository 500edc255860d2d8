// A task covers a file only if the file is in its hash. Otherwise a cache hit is no evidence for the change.
import { join } from "node:path";
import { type Change, type ProjectPaths, isDocument, type Selection, type Target } from "@afteredit/plugin";
import { Packages } from "./packages.ts";
import { getTaskClosure, hasScript, isPersistent, type Plan, type Task } from "./plan.ts";
import { findUnsafeTask } from "./side-effects.ts";
import { type Kind, TASK_NAMES, UNCACHED_SUFFIX } from "./targets.ts";

export function selectTasks(paths: ProjectPaths, kind: Kind, plan: Plan, changes: Change[]): Selection[] {
  const { root } = paths;
  const allTasks = [...plan.tasks.values()];
  const tasksOfKind = allTasks.filter(({ task }) => TASK_NAMES[kind].includes(task));
  // A repository may omit one kind of task. If it has no tasks at all, its files are uncovered.
  if (tasksOfKind.length === 0 && allTasks.length > 0)
    return changes.map(({ file }) => ({ file, targets: [], skipped: `turbo has no ${kind} task` }));

  const packages = new Packages(root, plan);
  const runnable = tasksOfKind.filter(
    (task) => hasScript(task) && !isPersistent(plan, task) && !findUnsafeTask(plan, task),
  );
  const closures = new Map(runnable.map((task) => [task, getTaskClosure(plan, task)]));
  const readers = new Map(changes.map(({ file }) => [file, new Set<Task>()]));
  for (const task of allTasks) {
    const taskDirectory = packages.getTaskDirectory(task);
    for (const path of Object.keys(task.inputs ?? {})) readers.get(join(taskDirectory, path))?.add(task);
  }
  for (const path of plan.globalFiles) readers.set(join(root, path), new Set(allTasks));

  return changes.map(({ file, deleted, owned, config }): Selection => {
    const packageDirectory = packages.findPackageDirectory(file);
    const dependents = packages.getDependents(packageDirectory);
    const isInPackage = (task: Task): boolean => packages.getTaskDirectory(task) === packageDirectory;
    const isDocumentation = !owned && isDocument(file, paths);
    // A plan lists neither deleted files nor the lockfile, which turbo hashes by its parsed content.
    const mayHaveRead = (task: Task): boolean =>
      isInPackage(task) ||
      (packageDirectory === root && !isDocumentation) ||
      JSON.stringify(task.resolvedTaskDefinition.inputs).includes("../");
    const directReaders =
      deleted || config ? new Set(allTasks.filter(mayHaveRead)) : (readers.get(file) ?? new Set());

    const targets = [...closures].flatMap(([task, closure]): Target[] => {
      const name = task.taskId;
      if (directReaders.has(task)) return [{ name, why: "has it as an input" }];
      const readingDependency = closure.find((dependency) => directReaders.has(dependency));
      if (readingDependency)
        return [{ name, why: `depends on ${readingDependency.taskId}`, guess: kind === "lint" }];
      if (dependents.has(root))
        return [{ name, why: "the root package depends on its package", guess: true }];
      if (kind === "lint" || isDocumentation) return [];
      const hasUnhashedInput = isInPackage(task)
        ? kind === "test"
        : dependents.has(packages.getTaskDirectory(task)) && !closure.some(isInPackage);
      return hasUnhashedInput
        ? [{ name: name + UNCACHED_SUFFIX, why: "may use it, but does not hash it", guess: true }]
        : [];
    });
    targets.sort((a, b) => Number(a.why !== "has it as an input") - Number(b.why !== "has it as an input"));
    if (!owned || deleted || targets.some(({ guess }) => !guess)) return { file, targets };

    // Select the package's task although it cannot run, so that its outcome reports the reason.
    const packageTasks = tasksOfKind.filter(isInPackage);
    if (packageTasks[0] && !packageTasks.some((task) => closures.has(task)))
      return { file, targets: [...targets, { name: packageTasks[0].taskId, why: "is its package's task" }] };
    const isExcluded = kind !== "test" && packageTasks.length > 0 && directReaders.size > 0;
    return { file, targets, ...(isExcluded && { skipped: `the inputs of the ${kind} task leave it out` }) };
  });
}

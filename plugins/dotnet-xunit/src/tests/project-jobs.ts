import type { ProjectFile } from "../solution/project-file.ts";
import type { Solution } from "../solution/solution.ts";
import { isExcludedTestProject, findTestClasses } from "../solution/test-classes.ts";
import { isProjectTarget } from "./filter.ts";

/** The part of a run that belongs to one project. */
export interface ProjectJob {
  project: ProjectFile;
  hasTests: boolean;
  /** The classes of each target. The project path has an empty list, which means all classes. */
  targets: Map<string, string[]>;
}

/** Returns the jobs in the order of `targets`. */
export function createJobs(solution: Solution, targets: string[]): ProjectJob[] {
  const jobs = [...solution.projects.values()].flatMap((file) => {
    if (targets.every((target) => isProjectTarget(target) && target !== file.path)) return [];
    if (isExcludedTestProject(solution, file)) return [];
    const classes = [...findTestClasses(solution, file)];
    const job: ProjectJob = { project: file, hasTests: classes.length > 0, targets: new Map() };
    for (const target of targets) {
      // `map` may name a namespace.
      const matchedClasses = classes.includes(target)
        ? [target]
        : classes.filter((name) => name.startsWith(`${target}.`));
      if (target === file.path) job.targets.set(target, []);
      else if (matchedClasses.length > 0) job.targets.set(target, matchedClasses);
    }
    return job.targets.size > 0 ? [job] : [];
  });
  const getFirstTargetIndex = (job: ProjectJob): number =>
    targets.findIndex((target) => job.targets.has(target));
  return jobs.sort((a, b) => getFirstTargetIndex(a) - getFirstTargetIndex(b));
}

// Selection for files other than C# that tests read or projects embed.
import { basename, dirname } from "node:path";
import { isDocument, pathClues } from "@afteredit/plugin";
import type { ProjectFile } from "./project-file.ts";
import type { Solution } from "./solution.ts";
import { findTestClasses } from "./test-classes.ts";

const OTHER_LANGUAGE_FILE = /\.([cm]?[jt]sx?|vue|svelte|s?css|py|go|tex|bib|md)$/;

/**
 * Whether `file` can affect `project`. A web project contains a whole front end, of which only the files that its
 * items name are build inputs.
 */
export function affectsProject(solution: Solution, project: ProjectFile, file: string): boolean {
  if (!OTHER_LANGUAGE_FILE.test(file) || project.matchesItem(file)) return true;
  return !/^readme\./i.test(basename(file)) && findTestClasses(solution, project).size > 0;
}

/**
 * Whether the tests of `project` may read `file`, judging by the strings in its code and in its referenced
 * projects.
 */
export function mayReadFile(solution: Solution, project: ProjectFile, file: string): boolean {
  if (findTestClasses(solution, project).size === 0) return false;
  const projectPaths = { root: dirname(project.path), tree: solution.worktreeRoot };
  const matchesPath = pathClues(file, projectPaths);
  // For documents and other languages' sources, only the test project's strings count: too many strings of a web
  // project would match.
  const isUnlikelyInput = OTHER_LANGUAGE_FILE.test(file) || isDocument(file, projectPaths);
  return (isUnlikelyInput ? [project] : solution.getReferenceClosure(project)).some(({ sources }) =>
    sources.some((source) => solution.readStrings(source).some(matchesPath)),
  );
}

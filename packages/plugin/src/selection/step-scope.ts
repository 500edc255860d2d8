// Which files the path arguments of a step select. The tool's own include and exclude rules apply on top of this.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type CommandStep, matchesFileFilter } from "../api/command-step.ts";
import { isInside } from "../fs/paths.ts";
import type { Project } from "../api/project.ts";
import type { Finding } from "../api/runner.ts";

/** The kind of argument that selects a file. Most tools apply fewer exclusions to a file that is named directly. */
export type PathMatch = "file" | "glob" | "directory";

/**
 * How `step`, with the positional arguments `paths`, selects `file`, or undefined if it does not. `matchesGlob` is for
 * a tool that expands globs itself, and receives each of `paths` that does not exist.
 */
export function matchStepPaths(
  step: CommandStep,
  paths: string[],
  file: string,
  matchesGlob?: (pattern: string) => boolean,
): PathMatch | undefined {
  const resolvePath = (path: string): string => resolve(step.directory, path);
  const isPassedByHook = isInside(step.directory, file) && matchesFileFilter(step, file);
  if (isPassedByHook || paths.some((path) => resolvePath(path) === file)) return "file";
  if (matchesGlob && paths.some((path) => !existsSync(resolvePath(path)) && matchesGlob(path))) return "glob";
  return paths.some((path) => isInside(resolvePath(path), file)) ? "directory" : undefined;
}

/** `paths`, or the working directory if `step` receives no path at all. */
export function getPathsOrDefault(step: CommandStep, paths: string[]): string[] {
  return paths.length > 0 || step.fileFilter ? paths : ["."];
}

/** `steps`, or, if the project declares none, one step that runs `command` in `root`. */
export function getStepsOrDefault(
  { root, steps }: Pick<Project, "root" | "steps">,
  [program = "", ...args]: string[],
): CommandStep[] {
  if (steps.length > 0) return steps;
  return [{ source: "the defaults", program, executable: program, args, wrappers: [], directory: root }];
}

/** The `skipped` reason for a file that none of `steps` selects. */
export function describeOutOfScope(steps: CommandStep[]): string {
  return `it is outside the scope of ${[...new Set(steps.map(({ source }) => source))].join(" and ")}`;
}

/** Merges the findings of several steps that select one file. Of equal findings, an error replaces a warning. */
export function deduplicateFindings(findings: Finding[]): Finding[] {
  const unique = new Map<string, Finding>();
  for (const finding of findings) {
    const key = JSON.stringify([finding.file, finding.line, finding.column, finding.rule, finding.message]);
    if (unique.get(key)?.severity !== "error") unique.set(key, finding);
  }
  return [...unique.values()];
}

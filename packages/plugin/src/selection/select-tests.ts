// The language-independent part of test selection by file: a language's rules name files, and the graph leads from
// those files to the tests.
import { basename, dirname } from "node:path";
import type { ProjectPaths } from "../api/project.ts";
import type { Target } from "../api/runner.ts";
import type { DependencyGraph } from "./dependency-graph.ts";
import { listDirectoriesBelowRoot } from "./path-heuristics.ts";

/** The files that may use a changed file, and the reason for selecting the tests that depend on them. */
export interface RuleMatch extends Omit<Target, "name"> {
  files: Iterable<string>;
}

interface TestGraph {
  graph: DependencyGraph;
  tests: Set<string>;
  /** The files that affect every test, as do their dependencies: setup files and global mocks. */
  sharedFiles?: string[];
  /** The changed file, if it is a deleted test. It is selected first, so that the run reports its removal. */
  deletedTest?: string;
}

/**
 * Returns the tests that depend on the files of `matches`, nearest first. The first match that reaches a test
 * determines its `why` and `guess`, so heuristic matches must come last.
 */
export function selectTests(
  matches: Iterable<RuleMatch>,
  { graph, tests, sharedFiles = [], deletedTest }: TestGraph,
): Target[] {
  const targets = new Map<string, Target>();
  if (deletedTest !== undefined) targets.set(deletedTest, { name: deletedTest, why: "it was this test" });
  const addTests = (files: Iterable<string>, why: string, guess?: boolean): void => {
    for (const name of files)
      if (tests.has(name) && !targets.has(name)) targets.set(name, { name, why, guess });
  };
  for (const { files, why, guess } of matches) {
    const dependents = graph.findDependents(files);
    addTests(dependents, why, guess);
    const sharedFile = sharedFiles.find((file) => dependents.has(file));
    if (sharedFile !== undefined) addTests(tests, `every test uses ${basename(sharedFile)}`, guess);
  }
  return [...targets.values()];
}

/**
 * Matches the files that depend both on one of `readers`, which read files, and on one of `referrers`, which contain
 * a fragment of the changed file's path. The fragment and the read may be in different modules.
 */
export function matchPathReaders(graph: DependencyGraph, readers: string[], referrers: string[]): RuleMatch {
  const readerDependents = graph.findDependents(readers);
  const files = [...graph.findDependents(referrers)].filter((file) => readerDependents.has(file));
  return { files, why: "may read it", guess: true };
}

/** Matches the `readers` in the directory of `file`, or in one of its ancestors below the project's root. */
export function matchDirectoryReaders(file: string, paths: ProjectPaths, readers: string[]): RuleMatch {
  const directories = [dirname(file), ...listDirectoriesBelowRoot(file, paths)];
  const files = readers.filter((reader) => directories.includes(dirname(reader)));
  return { files, why: "may list its directory", guess: true };
}

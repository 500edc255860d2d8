import { dirname, resolve } from "node:path";
import { type ProjectPaths, listAncestorDirectories, isInside } from "@afteredit/plugin";
import { ROOT_MARKERS, usesPytest } from "../detect.ts";
import { createPatternMatcher } from "./patterns.ts";

/** The collection settings as pytest resolves them. See `read_settings` in afteredit_options.py. */
export interface PytestSettings {
  configFile: string | null;
  testPaths: string[];
  testFiles: string[];
  skippedDirectories: string[];
  ignored: string[];
  ignoredGlobs: string[];
  doctestModules: boolean;
  doctestFiles: string[];
  importPath: string[];
  pluginFiles: string[];
  standardModules: string[];
  usesDjango: boolean;
  appliesMigrations: boolean;
}

export const DEFAULT_SETTINGS: PytestSettings = {
  configFile: null,
  testPaths: [],
  testFiles: ["test_*.py", "*_test.py"],
  skippedDirectories: ["build", "dist", "venv"],
  ignored: [],
  ignoredGlobs: [],
  doctestModules: false,
  doctestFiles: [],
  importPath: [],
  pluginFiles: [],
  standardModules: [],
  usesDjango: false,
  appliesMigrations: false,
};

export interface TestFiles {
  tests: string[];
  /** Candidates, which are tests only if they contain examples. */
  doctests: string[];
}

/**
 * Returns the `files` that the project's command would collect. A conftest's `collect_ignore` is applied only at
 * run time.
 */
export function findTestFiles(
  files: string[],
  { root, tree }: ProjectPaths,
  settings: PytestSettings,
): TestFiles {
  const projectFiles = files.filter((file) => isInside(root, file));
  const resolveFromRoot = (paths: string[]): string[] => paths.map((path) => resolve(root, path));
  // The project's command may run in a directory above `root`.
  const startPaths = resolveFromRoot(settings.testPaths).map((path) => (isInside(path, root) ? root : path));
  const isStart = createPatternMatcher(startPaths, "glob");
  const hasStarts = projectFiles.some((file) => listAncestorDirectories(file, root).some(isStart));
  const isSkipped = createPatternMatcher(settings.skippedDirectories);
  const ignored = new Set(resolveFromRoot(settings.ignored));
  const isIgnored = createPatternMatcher(resolveFromRoot(settings.ignoredGlobs));

  const isEnteredByDirectory = new Map<string, boolean>();
  const isEntered = (directory: string): boolean => {
    if (directory === root) return !hasStarts || isStart(root);
    let result = isEnteredByDirectory.get(directory);
    if (result === undefined) {
      result = isStart(directory) || (isReached(directory) && !isSkipped(directory));
      isEnteredByDirectory.set(directory, result);
    }
    return result;
  };
  const isReached = (path: string): boolean =>
    isEntered(dirname(path)) && !ignored.has(path) && !isIgnored(path);

  const isTest = createPatternMatcher(settings.testFiles);
  const isDoctest = createPatternMatcher([
    ...settings.doctestFiles,
    ...(settings.doctestModules ? ["*.py"] : []),
  ]);
  const explicitPaths = new Set(resolveFromRoot(settings.testPaths));
  const tests = projectFiles.filter(
    (file) =>
      file.endsWith(".py") &&
      (explicitPaths.has(file) || (isTest(file) && (isStart(file) || isReached(file)))),
  );
  const doctests = projectFiles.filter((file) => isDoctest(file) && (isStart(file) || isReached(file)));

  // A nested project has its own settings and environment, and runs its own tests.
  const directories = new Set(
    [...tests, ...doctests].flatMap((file) => listAncestorDirectories(dirname(file), root)),
  );
  const markedDirectories = new Set(
    projectFiles.filter(createPatternMatcher(ROOT_MARKERS)).map((file) => dirname(file)),
  );
  const nestedProjects = [...directories].filter(
    (directory) =>
      directory !== root && markedDirectories.has(directory) && usesPytest({ root: directory, tree }),
  );
  const isOutsideNestedProjects = (file: string): boolean =>
    !nestedProjects.some((directory) => isInside(directory, file));
  return { tests: tests.filter(isOutsideNestedProjects), doctests: doctests.filter(isOutsideNestedProjects) };
}

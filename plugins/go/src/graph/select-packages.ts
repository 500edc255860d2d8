import { basename, dirname, relative, sep } from "node:path";
import {
  type Change,
  DependencyGraph,
  isInside,
  type Selection,
  type Target,
  toPosixPath,
} from "@afteredit/plugin";
import { resolveImportPath } from "../module-paths.ts";
import type { Package } from "./list-packages.ts";
import type { GoModule } from "./go-module.ts";
import { findUntracedUsers } from "./untraced-users.ts";

export const OUT_OF_SCOPE = "the package patterns of the project's command exclude it";

const MANIFEST = /^(go\.(mod|sum|work)|modules\.txt)$/;
const COMPILED_FILE = /\.(go|s|S|c|h|cc|cpp|cxx|hh|hpp|m|syso)$/;

/**
 * Selects the packages that each change can break. If `isTestCheck`, selects only packages with tests, and also
 * selects for data files.
 */
export async function selectPackages(
  module: GoModule,
  changes: Change[],
  isTestCheck: boolean,
): Promise<Selection[]> {
  const graph = await module.loadGraph();
  const allPackages = [...graph.packages.values()];
  const importGraph = new DependencyGraph();
  for (const { path, imports } of allPackages) importGraph.addDependencies(path, imports);
  const packagesByDirectory = new Map(allPackages.map((entry) => [entry.directory, entry]));
  const isTarget = (entry: Package): boolean =>
    entry.isInModule && (!isTestCheck || (entry.hasTests && module.options.isInScope(entry)));
  const targetPackages = allPackages.filter(isTarget);

  const selectTargets = ({ file, owned, deleted }: Change): Target[] => {
    const name = basename(file);
    if (graph.errors.length > 0)
      return owned || MANIFEST.test(name) ? [{ name: module.root, why: "its module does not load" }] : [];
    const reasons = new Map<string, string>();
    if (MANIFEST.test(name) && !isTestData(module.root, file))
      for (const { path } of targetPackages) reasons.set(path, `it depends on ${name}`);

    const filePackage = packagesByDirectory.get(dirname(file));
    const changedPaths = allPackages.filter((entry) => embedsFile(entry, file)).map(({ path }) => path);
    if (COMPILED_FILE.test(name))
      changedPaths.push(filePackage?.path ?? resolveImportPath(dirname(file)) ?? "");
    for (const path of changedPaths) reasons.set(path, "it is this file's package");
    if (!isTestFile(file)) addDependents(reasons, changedPaths, importGraph, targetPackages);

    // A new build constraint may have excluded the file, and the package must still compile without it.
    const isExcludedFromBuild = owned && !deleted && !filePackage?.files.includes(name);
    const tracedPaths = new Set(reasons.keys());
    if (isTestCheck) {
      const why = owned ? "runs code that cannot be traced" : "its tests may read it";
      const sources = findUntracedUsers(module, file, owned);
      const getPackagePaths = (files: string[]): string[] =>
        files.flatMap((source) => packagesByDirectory.get(dirname(source))?.path ?? []);
      const untracedReasons = new Map(getPackagePaths(sources).map((path) => [path, why]));
      addDependents(
        untracedReasons,
        getPackagePaths(sources.filter((source) => !isTestFile(source))),
        importGraph,
        targetPackages,
      );
      for (const path of untracedReasons.keys()) if (!tracedPaths.has(path)) reasons.set(path, why);
    }

    const targets = [...reasons].flatMap(([path, why]): Target[] => {
      const foundPackage = graph.packages.get(path);
      const guess = isExcludedFromBuild || (owned && !tracedPaths.has(path));
      return foundPackage?.directory && isTarget(foundPackage)
        ? [{ name: foundPackage.directory, why, guess }]
        : [];
    });
    // After its last test file is deleted, `go list` reports a package without tests, or omits it.
    const wasLastTestFile = isTestCheck && owned && deleted && isTestFile(file) && !filePackage?.hasTests;
    return wasLastTestFile && isInside(module.root, file)
      ? [{ name: dirname(file), why: "it held this package's tests" }, ...targets]
      : targets;
  };
  return changes.map((change): Selection => {
    const { file, owned } = change;
    const targets = selectTargets(change);
    const directory = dirname(file);
    const isExcluded =
      isTestCheck &&
      owned &&
      isInside(module.root, file) &&
      targets.every(({ guess }) => guess) &&
      !module.options.isInScope({
        directory,
        path: packagesByDirectory.get(directory)?.path ?? resolveImportPath(directory) ?? "",
      });
    return { file, targets, ...(isExcluded && { skipped: OUT_OF_SCOPE }) };
  });
}

/**
 * Adds the transitive importers of `changedPaths` to `reasons`, nearest first. A test-only import does not
 * propagate to further importers.
 */
function addDependents(
  reasons: Map<string, string>,
  changedPaths: string[],
  importGraph: DependencyGraph,
  targetPackages: Package[],
): void {
  const affectedPaths = importGraph.findDependents(changedPaths);
  for (const path of affectedPaths)
    if (!reasons.has(path)) reasons.set(path, "it imports this file's package");
  for (const { path, testImports } of targetPackages) {
    if (!reasons.has(path) && testImports.some((imported) => affectedPaths.has(imported)))
      reasons.set(path, "its tests import this file's package");
  }
}

/** Over-approximates the embed patterns: a wildcard matches the rest of the path. */
function embedsFile({ directory, embedPatterns }: Package, file: string): boolean {
  if (directory === undefined || !isInside(directory, file)) return false;
  const path = toPosixPath(relative(directory, file));
  return embedPatterns.some((pattern) => path.startsWith(pattern.replace(/^all:|[*?[\\].*/g, "")));
}

function isTestFile(file: string): boolean {
  return file.endsWith("_test.go");
}

function isTestData(root: string, file: string): boolean {
  return relative(root, file).split(sep).includes("testdata");
}

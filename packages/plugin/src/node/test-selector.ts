import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isFile } from "../fs/read-files.ts";
import { listAncestorDirectories, isInside } from "../fs/paths.ts";
import type { ProjectPaths } from "../api/project.ts";
import type { Change, Selection } from "../api/runner.ts";
import { selectTests } from "../selection/select-tests.ts";
import { ImportGraph } from "./import-graph.ts";
import { SelectionRules } from "./selection-rules.ts";
import type { Resolver } from "./resolve.ts";
import { detectTestRunners } from "./manifest.ts";

/** The tests that share one config. */
interface Suite {
  tests: string[];
  /** The files that affect every test, as do their imports: setup files and global mocks. */
  sharedFiles: string[];
}

const CONVENTIONAL_TEST_NAME = /[.-](test|spec)\.[cm]?[jt]sx?$/;

/** Selects the test files that a change can affect. It over-approximates when the import graph is inconclusive. */
export class TestSelector {
  readonly graph: ImportGraph;
  readonly #paths: ProjectPaths;
  readonly #hasSeparateRunner: (directory: string) => boolean;
  readonly #separateRunnerCache = new Map<string, boolean>();
  readonly #knownTests = new Set<string>();

  /**
   * `hasSeparateRunner` tests whether a subdirectory of the project runs its tests with another runner or config.
   */
  constructor(paths: ProjectPaths, resolver: Resolver, hasSeparateRunner = isPackageWithRunner) {
    this.#paths = paths;
    this.#hasSeparateRunner = hasSeparateRunner;
    this.graph = new ImportGraph(paths, resolver);
  }

  async select(changes: Change[], suite: Suite): Promise<Selection[]> {
    this.#separateRunnerCache.clear();
    const tests = new Set(suite.tests.filter((test) => this.belongsToProject(test)));
    await this.graph.update([...tests, ...suite.sharedFiles]);
    for (const test of tests) this.#knownTests.add(test);
    const rules = new SelectionRules(this.#paths, this.graph, tests);
    return changes.map((change) => {
      const { file, deleted } = change;
      const targets = selectTests(rules.matchChange(change), {
        graph: this.graph,
        tests,
        sharedFiles: suite.sharedFiles,
        deletedTest: deleted && this.#wasTest(file) ? file : undefined,
      });
      const isInOtherPackage = targets.length === 0 && !this.belongsToProject(file);
      return { file, targets, ...(isInOtherPackage && { skipped: "in another package" }) };
    });
  }

  /** False if `file` is in a nested package whose tests need that package's runner and config. */
  belongsToProject(file: string): boolean {
    const { root } = this.#paths;
    if (!isInside(root, file)) return true;
    const nestedDirectories = listAncestorDirectories(dirname(file), root).slice(0, -1);
    return !nestedDirectories.some((directory) => {
      if (!this.#separateRunnerCache.has(directory))
        this.#separateRunnerCache.set(directory, existsSync(directory) && this.#hasSeparateRunner(directory));
      return this.#separateRunnerCache.get(directory);
    });
  }

  /** The tool no longer lists a deleted test, and this process may have started after the deletion. */
  #wasTest(file: string): boolean {
    const isInProject = isInside(this.#paths.root, file) && this.belongsToProject(file);
    return this.#knownTests.has(file) || (isInProject && CONVENTIONAL_TEST_NAME.test(file));
  }
}

function isPackageWithRunner(directory: string): boolean {
  return isFile(join(directory, "package.json")) && detectTestRunners(directory).length > 0;
}

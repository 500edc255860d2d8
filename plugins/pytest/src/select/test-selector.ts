import { type Change, isInside, type ProjectPaths, type Selection, selectTests } from "@afteredit/plugin";
import { ImportGraph } from "./import-graph.ts";
import { FileIndex } from "./file-index.ts";
import { SelectionRules, type SelectionContext } from "./selection-rules.ts";
import { ImportResolver } from "./import-resolver.ts";
import { type PytestSettings, findTestFiles } from "./test-files.ts";

/** Selects the test files that a change can affect. It over-approximates where a dependency is uncertain. */
export class TestSelector {
  readonly #projectPaths: ProjectPaths;
  readonly #fileIndex: FileIndex;
  readonly #graph = new ImportGraph();
  #context: SelectionContext | undefined;

  constructor(projectPaths: ProjectPaths) {
    this.#projectPaths = projectPaths;
    this.#fileIndex = new FileIndex(projectPaths);
  }

  select(changes: Change[], settings: PytestSettings): Selection[] {
    const context = this.#loadContext(settings);
    const graph = this.#graph;
    graph.invalidateChangedFiles();
    const tests = new Set([
      ...context.tests,
      ...context.doctests.filter((file) => graph.scanFile(file).hasDoctests),
    ]);
    // Deleted files stay resolvable, so that their importers are found.
    const deletedFiles = changes.filter(({ deleted }) => deleted).map(({ file }) => file);
    const resolver =
      deletedFiles.length > 0
        ? new ImportResolver([...context.files, ...deletedFiles], this.#projectPaths, settings)
        : context.resolver;
    const plugins = settings.pluginFiles.filter(
      (file) => isInside(this.#projectPaths.tree, file) && !file.includes("site-packages"),
    );
    graph.build(tests, plugins, resolver);

    const previousTests =
      deletedFiles.length > 0
        ? findTestFiles([...context.files, ...deletedFiles], this.#projectPaths, settings).tests
        : [];
    const rules = new SelectionRules(this.#projectPaths, graph);

    return changes.map((change) => {
      const { file, deleted } = change;
      const deletedTest = deleted && previousTests.includes(file) ? file : undefined;
      return {
        file,
        targets: selectTests(rules.matchChange(change, tests, context), { graph, tests, deletedTest }),
      };
    });
  }

  /** Returns the same array until a file is added or deleted. */
  listFiles(): string[] {
    this.#fileIndex.refresh();
    return this.#fileIndex.files;
  }

  #loadContext(settings: PytestSettings): SelectionContext {
    const files = this.listFiles();
    if (this.#context?.files !== files || this.#context.settings !== settings) {
      const resolver = new ImportResolver(files, this.#projectPaths, settings);
      this.#context = {
        files,
        settings,
        resolver,
        ...findTestFiles(files, this.#projectPaths, settings),
      };
    }
    return this.#context;
  }
}

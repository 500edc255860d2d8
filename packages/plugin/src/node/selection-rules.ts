import { basename, dirname, join, relative, resolve } from "node:path";
import { isDocument, listDirectoriesBelowRoot, pathClues } from "../selection/path-heuristics.ts";
import { matchDirectoryReaders, matchPathReaders, type RuleMatch } from "../selection/select-tests.ts";
import { isInside } from "../fs/paths.ts";
import type { ProjectPaths } from "../api/project.ts";
import type { Change } from "../api/runner.ts";
import { isSource } from "./file-patterns.ts";
import type { ImportGraph, ModuleNode } from "./import-graph.ts";
import { isRelative } from "./resolve.ts";

const FIXTURE_DIRECTORY = /^_*(fixtures?|test-?data|mocks?|snapshots?|golden|tests?|specs?)_*$/i;

/** The rules by which a changed file may affect one of `tests`. */
export class SelectionRules {
  readonly #paths: ProjectPaths;
  readonly #graph: ImportGraph;
  readonly #tests: Set<string>;

  constructor(paths: ProjectPaths, graph: ImportGraph, tests: Set<string>) {
    this.#paths = paths;
    this.#graph = graph;
    this.#tests = tests;
  }

  *matchChange({ file, deleted, config }: Change): Generator<RuleMatch> {
    const tests = this.#tests;
    const name = basename(file);
    yield { files: tests.has(file) ? [file] : [], why: "it is this test" };
    yield { files: [file], why: "imports it" };
    if (config) yield { files: tests, why: "its config changed" };
    if (name.endsWith(".snap")) {
      const test = name.slice(0, -".snap".length);
      const adjacentTests = [join(dirname(file), "..", test), join(dirname(file), test)].filter((path) =>
        tests.has(path),
      );
      // A custom snapshot resolver may store the snapshot anywhere.
      const snapshotTests =
        adjacentTests.length > 0 ? adjacentTests : [...tests].filter((path) => basename(path) === test);
      yield { files: snapshotTests, why: "it is this test's snapshot" };
      if (basename(dirname(file)) === "__snapshots__" && isSource(test)) return;
    }
    if (name === "package.json") {
      yield {
        files: this.#filterModules((_, path) => isInside(dirname(file), path)),
        why: "imports that package",
      };
    }
    if (deleted) yield { files: this.#findFormerImporters(file), why: "may have imported it" };
    if (tests.has(file)) return;
    if (!isSource(file)) yield { files: this.#findModulesMentioning(name), why: "mentions its name" };
    else yield* this.#matchSourceFile(file);
    yield* this.#matchDataFile(file);
  }

  /**
   * The graph has no edge to a deleted file, so match the specifiers, import prefixes and path literals that may
   * have named it.
   */
  #findFormerImporters(file: string): string[] {
    const stems = [getStem(file), basename(dirname(file))];
    const importers = this.#filterModules(
      ({ unresolvedSpecifiers, imports, importPrefixes }, path) =>
        unresolvedSpecifiers.length > 0 ||
        imports.some((specifier) => stems.includes(getStem(specifier))) ||
        importPrefixes.some(
          (prefix) => isRelative(prefix) && file.startsWith(resolve(dirname(path), prefix)),
        ),
    );
    return [...importers, ...this.#findModulesMentioning(basename(file))];
  }

  *#matchSourceFile(file: string): Generator<RuleMatch> {
    const tests = [...this.#tests];
    const stem = getStem(file).toLowerCase();
    const getRelativePath = (test: string): string => relative(this.#paths.root, test).toLowerCase();
    const sameNameTests = tests.filter((test) => basename(test).toLowerCase().startsWith(`${stem}.`));
    const dynamicLoaderDependents = this.#graph.findDependents(
      this.#filterModules(({ mayRunAnyCode, readsFiles }) => mayRunAnyCode || readsFiles),
    );
    yield {
      files: sameNameTests.filter((test) => dynamicLoaderDependents.has(test)),
      why: "is named after it, and loads files",
    };
    // The same match as `--testPathPattern <stem>`. It is only a heuristic: `a/util.ts` also matches
    // `b/util.test.ts`.
    yield {
      files: tests.filter((test) => getRelativePath(test).includes(stem)),
      why: "its name matches",
      guess: true,
    };
  }

  /** Rules for a `file` that is not imported, but read or loaded through a computed path or a directory listing. */
  *#matchDataFile(file: string): Generator<RuleMatch> {
    const readers = this.#filterModules(({ readsFiles }) => readsFiles);
    const isPathFragment = pathClues(file, this.#paths);
    const referrers = this.#filterModules(({ literals }) => literals.some(isPathFragment));
    yield matchPathReaders(this.#graph, readers, referrers);
    if (isSource(file) || !isDocument(file, this.#paths)) {
      const dynamicModules = this.#filterModules((module) => module.mayRunAnyCode);
      yield { files: dynamicModules, why: "runs code that cannot be traced", guess: true };
    }
    if (!isSource(file) && !isDocument(file, this.#paths))
      yield matchDirectoryReaders(file, this.#paths, readers);
    const directories = listDirectoriesBelowRoot(file, this.#paths);
    const isImportedSource = isSource(file) && this.#graph.modules.has(file);
    if (!isImportedSource && directories.some((directory) => FIXTURE_DIRECTORY.test(basename(directory)))) {
      // Even if one test names the fixture, another may find it without naming it.
      const isSourceOrInGraph = isSource(file) || this.#graph.modules.has(file);
      yield { files: isSourceOrInGraph ? readers : this.#tests, why: "it may be a fixture", guess: true };
    }
  }

  #findModulesMentioning(name: string): string[] {
    const mentionsName = (literal: string): boolean =>
      literal.includes(name) && literal.split(/[\\/]/).includes(name);
    return this.#filterModules((module) => module.literals.some(mentionsName));
  }

  #filterModules(predicate: (module: ModuleNode, path: string) => boolean): string[] {
    return [...this.#graph.modules].filter(([path, module]) => predicate(module, path)).map(([path]) => path);
  }
}

function getStem(path: string): string {
  return basename(path).replace(/(?<=.)\.[^.]*$/, "");
}

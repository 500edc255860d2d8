import { basename, parse } from "node:path";
import {
  type Change,
  isDocument,
  isInside,
  listDirectoriesBelowRoot,
  matchDirectoryReaders,
  matchPathReaders,
  pathClues,
  type ProjectPaths,
  type RuleMatch,
} from "@afteredit/plugin";
import { findMigrationTests } from "./django-migrations.ts";
import type { ImportGraph } from "./import-graph.ts";
import type { ImportResolver } from "./import-resolver.ts";
import type { PytestSettings, TestFiles } from "./test-files.ts";

/** The selection inputs that remain valid until a file is added or deleted. */
export interface SelectionContext extends TestFiles {
  files: string[];
  settings: PytestSettings;
  resolver: ImportResolver;
}

/** The rules by which a changed file can affect a test. */
export class SelectionRules {
  readonly #projectPaths: ProjectPaths;
  readonly #graph: ImportGraph;

  constructor(projectPaths: ProjectPaths, graph: ImportGraph) {
    this.#projectPaths = projectPaths;
    this.#graph = graph;
  }

  *matchChange(
    { file, config }: Change,
    tests: Set<string>,
    context: SelectionContext,
  ): Generator<RuleMatch> {
    yield { files: [file], why: tests.has(file) ? "it is, or imports, this test" : "imports it" };
    if (config) yield { files: tests, why: "its config changed" };
    if (context.tests.includes(file)) return;
    yield* file.endsWith(".py")
      ? this.#matchSourceFile(file, tests, context)
      : this.#matchDataFile(file, tests, context);
  }

  *#matchSourceFile(file: string, tests: Set<string>, context: SelectionContext): Generator<RuleMatch> {
    yield { files: this.#findMentions([basename(file)], true), why: "runs it by its name" };
    if (context.settings.appliesMigrations) {
      const files = findMigrationTests(file, tests, context.files, this.#graph);
      yield { files, why: "uses the database that it migrates" };
    }
    const { name } = parse(file);
    const sameNameTests = [`test_${name}.py`, `${name}_test.py`];
    yield {
      files: [...tests].filter((test) => sameNameTests.includes(basename(test))),
      why: "its name matches",
      guess: true,
    };
    yield this.#matchUntraceable();
    yield { files: this.#findMentions([basename(file)]), why: "mentions its name", guess: true };
    // Too many strings match a module or package name, so only patterns such as "*.py" count.
    const matchesPath = pathClues(file, this.#projectPaths);
    yield this.#matchReaders((text) => text.endsWith(".py") && matchesPath(basename(text)));
    if (context.settings.usesDjango)
      yield { files: tests, why: "Django loads modules by convention", guess: true };
  }

  *#matchDataFile(file: string, tests: Set<string>, { resolver }: SelectionContext): Generator<RuleMatch> {
    yield { files: this.#findMentions([basename(file)]), why: "mentions its name" };
    yield this.#matchReaders(pathClues(file, this.#projectPaths));
    if (!isDocument(file, this.#projectPaths)) {
      yield matchDirectoryReaders(file, this.#projectPaths, this.#listReaders());
      yield this.#matchUntraceable();
    }
    yield {
      files: resolver.findInAncestors(file, "__init__.py").slice(0, 1),
      why: "imports its package",
      guess: true,
    };
    const directories = listDirectoriesBelowRoot(file, this.#projectPaths);
    // Plugins locate snapshots, cassettes and data directories by the path of the test file.
    const names = [file, ...directories].map((path) => parse(path).name);
    const sameNameTests = [...tests].filter((test) => names.includes(parse(test).name));
    yield { files: sameNameTests, why: "it is named after this test", guess: true };
    if (!directories.some((directory) => /^(tests?|testing)$/.test(basename(directory)))) return;
    const listTestsInside = (directory: string): string[] =>
      [...tests].filter((test) => isInside(directory, test));
    const nearest = directories.map(listTestsInside).find((testFiles) => testFiles.length > 0);
    yield { files: nearest ?? [], why: "it may be a fixture", guess: true };
  }

  #matchUntraceable(): RuleMatch {
    const files = this.#graph.filterFiles(({ runsUntracedCode }) => runsUntracedCode);
    return { files, why: "runs code that cannot be traced", guess: true };
  }

  #matchReaders(matchesPath: (text: string) => boolean): RuleMatch {
    const referrers = this.#graph.filterFiles(({ strings }) => strings.some(matchesPath));
    return matchPathReaders(this.#graph, this.#listReaders(), referrers);
  }

  #listReaders(): string[] {
    return this.#graph.filterFiles(({ readsFiles }) => readsFiles);
  }

  #findMentions(names: string[], onlyUntraceable = false): string[] {
    const mentions = (text: string): boolean =>
      names.some((name) => text.includes(name) && text.split(/[\\/ ]/).includes(name));
    return this.#graph.filterFiles(
      ({ strings, runsUntracedCode }) => (runsUntracedCode || !onlyUntraceable) && strings.some(mentions),
    );
  }
}

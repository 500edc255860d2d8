import { DependencyGraph } from "@afteredit/plugin";
import type { SourceScan } from "../source/scan-csharp.ts";

/**
 * A file dependency graph based only on names. Declarations with the same name are merged, which can only widen
 * the selection.
 */
export class NameGraph {
  readonly #sources: Map<string, SourceScan>;
  readonly #testClasses: Set<string>;
  readonly #declaredTypeNames: Set<string>;
  readonly #declaredNames = new Set<string>();
  /** A file depends on the names that it uses, and a name on the files that declare it. */
  readonly #graph = new DependencyGraph();

  constructor(sources: Map<string, SourceScan>, testClasses: Set<string>) {
    this.#sources = sources;
    this.#testClasses = testClasses;
    this.#declaredTypeNames = new Set(
      [...sources.values()].flatMap(({ types }) => types.map(({ name }) => name)),
    );
    for (const [file, source] of sources) {
      for (const name of this.#listDeclaredNames(source)) {
        this.#declaredNames.add(name);
        this.#graph.addDependencies(name, [file]);
      }
    }
    for (const [file, { referencedNames }] of sources)
      this.#graph.addDependencies(
        file,
        [...referencedNames].filter((name) => this.#declaredNames.has(name)),
      );
  }

  /** Returns the files that use a name declared in `previousSource`, an earlier version of a file. */
  findUsers(previousSource: SourceScan): string[] {
    const names = this.#listDeclaredNames(previousSource);
    return [...this.#sources]
      .filter(([, { referencedNames }]) => names.some((name) => referencedNames.has(name)))
      .map(([file]) => file);
  }

  /** Returns `files` and their transitive dependents, nearest first. */
  findDependents(files: string[]): string[] {
    return [...this.#graph.findDependents(files)].filter((node) => !this.#declaredNames.has(node));
  }

  #listDeclaredNames({ types, members, referencedNames, hasEntryPoint }: SourceScan): string[] {
    const typeNames = types.flatMap(({ name, fullName, bases }) => [
      name,
      name.replace(/(?<=.)Attribute$/, ""),
      // Code that names only a base type can receive an instance of this type, unless it is a test class.
      ...(this.#testClasses.has(fullName) ? [] : bases.filter((base) => this.#declaredTypeNames.has(base))),
    ]);
    // A test refers to a collection fixture only through a string in its `Collection` attribute.
    const implied = [hasEntryPoint && "Program", referencedNames.has("CollectionDefinition") && "Collection"];
    return [...typeNames, ...members, ...implied.filter((name) => name !== false)];
  }
}

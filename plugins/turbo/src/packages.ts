import { join } from "node:path";
import { DependencyGraph, listAncestorDirectories } from "@afteredit/plugin";
import { readManifest } from "@afteredit/plugin/node";
import type { Plan, Task } from "./plan.ts";

/** The packages of a plan, identified by directory. The repository root is one of them. */
export class Packages {
  readonly #root: string;
  readonly #directories: Set<string>;
  readonly #graph = new DependencyGraph();
  readonly #dependentsCache = new Map<string, Set<string>>();

  constructor(root: string, { tasks }: Plan) {
    this.#root = root;
    this.#directories = new Set([root, ...[...tasks.values()].map((task) => this.getTaskDirectory(task))]);
    // A directory depends on the package names in its manifest, and a name on the directory that declares it.
    for (const directory of this.#directories) {
      const { name, dependencies, devDependencies, optionalDependencies } = readManifest(directory);
      if (name !== undefined) this.#graph.addDependencies(name, [directory]);
      this.#graph.addDependencies(
        directory,
        Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies }),
      );
    }
  }

  getTaskDirectory({ directory = "" }: Task): string {
    return join(this.#root, directory);
  }

  findPackageDirectory(file: string): string {
    return (
      listAncestorDirectories(file, this.#root).find((directory) => this.#directories.has(directory)) ??
      this.#root
    );
  }

  /** Returns the other packages that depend on `directory`, transitively. */
  getDependents(directory: string): Set<string> {
    let dependents = this.#dependentsCache.get(directory);
    if (!dependents) {
      const nodes = [...this.#graph.findDependents([directory])];
      dependents = new Set(nodes.filter((node) => node !== directory && this.#directories.has(node)));
      this.#dependentsCache.set(directory, dependents);
    }
    return dependents;
  }
}

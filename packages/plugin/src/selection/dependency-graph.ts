/** Returns `startNodes` and every node that `getNeighbors` leads to, in breadth-first order. Cycles are allowed. */
export function collectReachable<Node>(
  startNodes: Iterable<Node>,
  getNeighbors: (node: Node) => Iterable<Node> | undefined,
): Set<Node> {
  const reachable = new Set(startNodes);
  for (const node of reachable) for (const neighbor of getNeighbors(node) ?? []) reachable.add(neighbor);
  return reachable;
}

/**
 * Finds the files, packages or projects that depend on a changed one. A language supplies the edges, from its own
 * scanner and resolver.
 */
export class DependencyGraph {
  #dependents = new Map<string, string[]>();

  /**
   * The entries of the last `reset`, and every dependency. An iteration also visits the nodes that are added during
   * it, so calling `addDependencies` for each node builds the graph of all that the entries reach.
   */
  get nodes(): Iterable<string> {
    return this.#dependents.keys();
  }

  /** Removes all nodes and edges, and adds `entries` as nodes. */
  reset(entries: Iterable<string>): void {
    this.#dependents = new Map();
    for (const entry of entries) this.#dependents.set(entry, []);
  }

  /** Records that `dependent` directly depends on each of `dependencies`. */
  addDependencies(dependent: string, dependencies: Iterable<string>): void {
    for (const dependency of dependencies) {
      const dependents = this.#dependents.get(dependency);
      if (dependents) dependents.push(dependent);
      else this.#dependents.set(dependency, [dependent]);
    }
  }

  /** Returns the nodes that directly depend on `node`, in the order in which their edges were added. */
  getDirectDependents(node: string): readonly string[] {
    return this.#dependents.get(node) ?? [];
  }

  /** Returns `nodes` and their transitive dependents, nearest first. */
  findDependents(nodes: Iterable<string>): Set<string> {
    return collectReachable(nodes, (node) => this.#dependents.get(node));
  }
}

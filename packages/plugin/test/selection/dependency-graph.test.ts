import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { DependencyGraph } from "../../src/index.ts";

const NODES = [..."abcdefg"];

test("findDependents returns exactly the transitive dependents, nearest first", () => {
  const node = fc.constantFrom(...NODES);
  fc.assert(
    fc.property(fc.array(fc.tuple(node, node), { maxLength: 14 }), node, (edges, changedNode) => {
      const graph = new DependencyGraph();
      for (const [dependent, dependency] of edges) graph.addDependencies(dependent, [dependency]);

      // Bellman-Ford, as an independent reference.
      const distances = Object.fromEntries(NODES.map((name) => [name, name === changedNode ? 0 : Infinity]));
      for (let round = 0; round < NODES.length; round++)
        for (const [dependent, dependency] of edges)
          distances[dependent] = Math.min(distances[dependent], distances[dependency] + 1);

      const dependents = [...graph.findDependents([changedNode])];
      expect(dependents.toSorted()).toEqual(NODES.filter((name) => distances[name] < Infinity));
      expect(dependents).toEqual(dependents.toSorted((a, b) => distances[a] - distances[b]));
    }),
    { seed, numRuns: 200 },
  );
});

test("an iteration of `nodes` after `reset` visits only what the entries reach", () => {
  const imports = { test: ["lib"], lib: ["util"], util: ["lib"] };
  const graph = new DependencyGraph();
  graph.addDependencies("removed", ["util"]);
  graph.reset(["test"]);
  for (const file of graph.nodes) graph.addDependencies(file, imports[file]);
  expect([...graph.findDependents(["util"])]).toEqual(["util", "lib", "test"]);
});

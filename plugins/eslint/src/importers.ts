import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type Change, collectReachable } from "@afteredit/plugin";
import type { ImportGraph } from "@afteredit/plugin/node";
import { getFileStem } from "./usage-target.ts";

const RE_EXPORT = /\bexport\s*(type\s*)?[*{]/;

/** Returns the files that import the changed file, directly or through re-exports. */
export function findImporters(graph: ImportGraph, { file, deleted }: Change): string[] {
  const directImporters = deleted ? findFormerImporters(graph, file) : graph.getDirectDependents(file);
  const importers = collectReachable(directImporters, (importer) => {
    const dependents = graph.getDirectDependents(importer);
    return dependents.length > 0 && RE_EXPORT.test(readFileSync(importer, "utf8")) ? dependents : [];
  });
  importers.delete(file);
  return [...importers];
}

/** The graph has no edge to a deleted file, so match its name against the import specifiers. */
function findFormerImporters({ modules }: ImportGraph, file: string): string[] {
  const stem = getFileStem(file);
  const names = stem === "index" ? [stem, basename(dirname(file))] : [stem];
  return [...modules].flatMap(([path, { imports }]) =>
    imports.some((specifier) => names.includes(getFileStem(specifier))) ? path : [],
  );
}

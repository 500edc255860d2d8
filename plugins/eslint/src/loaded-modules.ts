import { createRequire } from "node:module";
import { sep } from "node:path";
import type TS from "typescript";

const { cache } = createRequire(import.meta.url);

/** Returns the exports of each loaded module whose path ends in `pathSuffix`, wherever it is installed. */
export function findLoadedModules<Exports>(pathSuffix: string): Exports[] {
  const nativeSuffix = pathSuffix.replaceAll("/", sep);
  return Object.keys(cache)
    .filter((file) => file.endsWith(nativeSuffix))
    .map((file) => cache[file]?.exports as Exports);
}

export function findLoadedCompilers(): (typeof TS)[] {
  return findLoadedModules<typeof TS>("/lib/typescript.js").filter((ts) => "sys" in ts);
}

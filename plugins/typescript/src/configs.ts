import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInside, listAncestorDirectories, type ProjectPaths, toPosixPath } from "@afteredit/plugin";
import { readJson } from "@afteredit/plugin/node";
import picomatch from "picomatch";
import type { Compiler, Config } from "./compiler.ts";
import type { CheckedConfig } from "./invocation.ts";

/** The configs that the project's command checks. Without `declared` ones, tsconfig.json and its references. */
export async function loadCheckedConfigs(
  compiler: Compiler,
  { root }: ProjectPaths,
  declared: CheckedConfig[],
): Promise<Config[]> {
  if (declared.length === 0) return loadConfigsWithReferences(compiler, [join(root, "tsconfig.json")]);
  const configs = await loadConfigsWithReferences(
    compiler,
    declared.flatMap(({ path, isBuild }) => (isBuild ? path : [])),
  );
  for (const { path } of declared)
    if (existsSync(path) && !configs.some((config) => config.path === path))
      configs.push(await compiler.loadConfig(path));
  return configs;
}

/** Loads the configs at `paths` and their transitive references, referenced configs first. */
export async function loadConfigsWithReferences(compiler: Compiler, paths: string[]): Promise<Config[]> {
  const visited = new Set<string>();
  const configs: Config[] = [];
  const visit = async (path: string): Promise<void> => {
    if (visited.has(path) || !existsSync(path)) return;
    visited.add(path);
    const config = await compiler.loadConfig(path);
    for (const reference of config.references) await visit(reference);
    configs.push(config);
  };
  for (const path of paths) await visit(path);
  return configs;
}

/** False if `path` is in a subdirectory that has its own tsconfig.json, and therefore its own runner. */
export function isProjectFile({ root }: ProjectPaths, path: string): boolean {
  return (
    isInside(root, path) &&
    listAncestorDirectories(dirname(path), root).every(
      (directory) => directory === root || !existsSync(join(directory, "tsconfig.json")),
    )
  );
}

/** Lists the siblings of tsconfig.json that select files, test configs first. Omits base, lint and doc configs. */
export function listSiblingConfigs({ root }: ProjectPaths): string[] {
  const getTestPriority = (name: string): number => Number(/test|spec/.test(name));
  return readdirSync(root)
    .filter((name) => /^tsconfig[.-].+\.json$/.test(name) && !/base|lint|doc/.test(name))
    .sort((a, b) => getTestPriority(b) - getTestPriority(a))
    .map((name) => join(root, name))
    .filter((path) => ["files", "include", "exclude"].some((key) => key in readJson(path)));
}

export function isExcluded({ exclude }: Config, file: string): boolean {
  // A tsconfig supports only `*`, `?` and `**`. A pattern that matches a directory also matches its descendants.
  const globs = exclude.map((pattern) => toPosixPath(pattern).replace(/[()[\]{}!+@|^$]/g, "\\$&"));
  const matches = picomatch(globs, { dot: true });
  return listAncestorDirectories(file).some((path) => matches(toPosixPath(path)));
}

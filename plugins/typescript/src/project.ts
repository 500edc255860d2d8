// Project detection and metadata, which do not load the compiler.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { type CommandStep, type ProjectPaths, listAncestorDirectories } from "@afteredit/plugin";
import { declaresDependency, findPackageDependencies, readManifest } from "@afteredit/plugin/node";
import { listCheckedConfigs, readReferences } from "./invocation.ts";

const COMPONENT_CHECKERS = [
  { checker: "vue-tsc", frameworks: ["vue", "nuxt"] },
  { checker: "svelte-check", frameworks: ["svelte", "@sveltejs/kit"] },
  { checker: "@astrojs/check", frameworks: ["astro"] },
  { checker: "@glint/core", frameworks: ["ember-source"] },
];

/** A tsconfig.json alone is not enough: many are kept for editors, bundlers or Deno, and have never passed tsc. */
export function usesTypeScript({ root, tree }: ProjectPaths): boolean {
  const runsTsc = (directory: string): boolean =>
    Object.values(readManifest(directory).scripts ?? {}).some((script) => /(^|[\s;&])tsc(\s|$)/.test(script));
  return (
    existsSync(join(root, "tsconfig.json")) &&
    listAncestorDirectories(root, tree).some(
      (directory) => declaresDependency(directory, "typescript") || runsTsc(directory),
    )
  );
}

/** Returns the tool that checks this project instead of tsc, which cannot parse its components. */
export function findComponentChecker({ root, tree }: ProjectPaths): string | undefined {
  const packages = listAncestorDirectories(root, tree).filter((directory) =>
    existsSync(join(directory, "package.json")),
  );
  const [nearestPackage = root] = packages;
  return COMPONENT_CHECKERS.find(
    ({ checker, frameworks }) =>
      [checker, ...frameworks].some((name) => declaresDependency(nearestPackage, name)) &&
      packages.some((directory) => declaresDependency(directory, checker)),
  )?.checker;
}

/** Includes tsconfig references, whose paths (`".."`, `"packages/a"`) do not look like imports. */
export function listProjectDependencies(
  project: ProjectPaths & { files: string[]; others: string[] },
): string[] {
  const projectRoots = new Set([project.root, ...project.others]);
  const referenced = project.files
    .filter((file) => /^tsconfig.*\.json$/.test(basename(file)))
    .flatMap(readReferences)
    .flatMap((path) => listAncestorDirectories(path).find((ancestor) => projectRoots.has(ancestor)) ?? [])
    .filter((path) => path !== project.root);
  return [...new Set([...findPackageDependencies(project), ...referenced])];
}

/** Uses `--build` for a config with references: only build mode first updates the referenced projects' output. */
export function getReproduceCommand(configs: string[], { steps }: { steps: CommandStep[] }): string[] {
  const [first = "."] = configs;
  const declared = listCheckedConfigs(steps).find(({ path }) => path === first);
  const overrides = declared?.overrides ?? [];
  return readReferences(first).length > 0 && declared?.isBuild !== false
    ? ["npx", "tsc", "--build", first]
    : ["npx", "tsc", "--noEmit", "--project", first, ...overrides];
}

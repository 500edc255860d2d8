import { basename, dirname, join, resolve } from "node:path";
import { isFile, readText } from "../fs/read-files.ts";
import { listAncestorDirectories, isInside } from "../fs/paths.ts";
import type { ProjectPaths } from "../api/project.ts";
import { findConfigFiles } from "./config-files.ts";
import { isSource } from "./file-patterns.ts";
import { listDependencies, readJson, readManifest } from "./manifest.ts";
import { scanReferences } from "./scan-references.ts";

interface Package extends ProjectPaths {
  files: string[];
  others: string[];
}

/**
 * An implementation of `dependsOn` for npm packages. It also scans `files`, because hoisting, tsconfig `paths` and
 * relative imports all resolve to packages that the manifest does not list.
 */
export function findPackageDependencies({ files, others, ...projectPaths }: Package): string[] {
  const specifiers = new Set(listDependencies(readManifest(projectPaths.root)));
  const paths = new Set<string>();
  for (const file of files.filter(
    (path) => isSource(path) || /(config.*|^package)\.json$/.test(basename(path)),
  )) {
    const { imports, importPrefixes, literals } = scanReferences(readText(file));
    for (const specifier of imports) specifiers.add(specifier);
    for (const text of [...imports, ...importPrefixes, ...literals]) {
      const path = text.replace(/^<rootDir>\//, "./");
      if (/^\.\.?\/./.test(path)) paths.add(resolve(dirname(file), path));
    }
  }
  for (const [name, path] of [...readPackageNames(others), ...readPathAliases(projectPaths)]) {
    if ([...specifiers].some((specifier) => `${specifier}/`.startsWith(`${name}/`))) paths.add(path);
  }
  const projectRoots = new Set([projectPaths.root, ...others]);
  const dependencies = [...paths]
    .filter((path) => isInside(projectPaths.tree, path))
    .flatMap((path) =>
      isFile(path) && !isSource(path)
        ? path
        : (listAncestorDirectories(path).find((ancestor) => projectRoots.has(ancestor)) ?? []),
    );
  return [...new Set(dependencies)].filter((path) => path !== projectPaths.root);
}

// Each package needs the names of all others, in consecutive calls. The cache is cleared in `setImmediate`.
const packageNameCache = new Map<string, string | undefined>();

/** Pairs each of `directories` with the name of its nearest enclosing package. */
function readPackageNames(directories: string[]): [string, string][] {
  if (packageNameCache.size === 0) setImmediate(() => packageNameCache.clear());
  return directories.flatMap((directory) => {
    if (!packageNameCache.has(directory)) {
      const packageRoot = listAncestorDirectories(directory).find((ancestor) =>
        isFile(join(ancestor, "package.json")),
      );
      packageNameCache.set(directory, readManifest(packageRoot ?? directory).name);
    }
    const name = packageNameCache.get(directory);
    return name === undefined ? [] : [[name, directory] as [string, string]];
  });
}

function readPathAliases(projectPaths: ProjectPaths): [string, string][] {
  return findConfigFiles(projectPaths, /^tsconfig.*\.json$/).flatMap((file) => {
    const options = (readJson(file).compilerOptions ?? {}) as {
      baseUrl?: string;
      paths?: Record<string, string[]>;
    };
    return Object.entries(options.paths ?? {}).flatMap(([alias, targets]) =>
      targets.map((target): [string, string] => [
        alias.replace(/\/?\*.*/, ""),
        resolve(dirname(file), options.baseUrl ?? ".", target.replace(/\*.*/, "")),
      ]),
    );
  });
}

import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { isFile, readText } from "../fs/read-files.ts";
import { listAncestorDirectories, isInside } from "../fs/paths.ts";
import type { ProjectPaths, Project } from "../api/project.ts";
import { isSource, isVendored } from "./file-patterns.ts";
import { readJson } from "./manifest.ts";
import { resolveAsNode, resolveRelative } from "./resolve.ts";

const IMPORT_SPECIFIER = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\n]+)["'`]/g;
const RELATIVE_PATH = /["'](\.\.?\/[^"'\n]+)["']/g;

/** Returns the files in `root` and its ancestors up to `tree` whose names match `namePattern`, nearest first. */
export function findConfigFiles({ root, tree }: ProjectPaths, namePattern: RegExp): string[] {
  return listAncestorDirectories(root, tree).flatMap((directory) =>
    readdirSync(directory)
      .filter((name) => namePattern.test(name))
      .map((name) => join(directory, name))
      .filter(isFile),
  );
}

/**
 * Restarts the runner when one of `configFiles` or a work-tree file that they load changes, including a
 * workspace's config package, because Node never reloads a module. Call it before the tool loads them. Returns all
 * of those files.
 */
export function restartOnConfig(project: Project, configFiles: string[]): string[] {
  const files = new Set(configFiles);
  for (const file of files) {
    project.restartOn([file]);
    for (const specifier of readConfigSpecifiers(file)) {
      const resolvedFile = resolveRelative(specifier, file) ?? resolveAsNode(specifier, file);
      if (resolvedFile !== undefined && !isVendored(resolvedFile) && isInside(project.tree, resolvedFile))
        files.add(resolvedFile);
    }
  }
  return [...files];
}

/**
 * Restarts the runner when a work-tree file in `require.cache` changes, such as a transformer, a local rule or a
 * reporter. Returns those files.
 */
export function restartOnLoadedModules(project: Project): string[] {
  const loaded = Object.keys(createRequire(import.meta.url).cache);
  const files = loaded.filter((file) => isInside(project.tree, file) && !isVendored(file));
  project.restartOn(files);
  return files;
}

/**
 * Returns the specifiers that the config `file` imports or extends. Other paths are excluded: `"rootDir": "./src"`
 * would turn the whole project into config.
 */
export function readConfigSpecifiers(file: string): string[] {
  const findMatches = (pattern: RegExp): string[] =>
    [...readText(file).matchAll(pattern)].map(([, name = ""]) => name);
  // In a Babel config, a plain string can be a local plugin or preset, but also the source directory of an alias.
  const plugins = /^(\.babelrc|babel\.config\.)/.test(basename(file))
    ? findMatches(RELATIVE_PATH).filter((path) => isBabelPlugin(resolveRelative(path, file)))
    : [];
  const loaded = isSource(file) ? findMatches(IMPORT_SPECIFIER) : [readJson(file).extends].flat();
  return [...plugins, ...loaded].filter((name) => typeof name === "string");
}

function isBabelPlugin(file = ""): boolean {
  return /babel|visitor|\b(plugins|presets)\s*:/i.test(basename(file) + readText(file));
}

import { dirname, resolve } from "node:path";
import { type ProjectPaths, listAncestorDirectories } from "@afteredit/plugin";
import { findConfigFiles, resolveRelative, type Resolver } from "@afteredit/plugin/node";
import type TS from "typescript";
import { findLoadedCompilers } from "./loaded-modules.ts";

/** Resolves path aliases and workspace links with the TypeScript that the ESLint config loaded, if any. */
export function createResolver({ tree }: ProjectPaths): Resolver {
  const [ts] = findLoadedCompilers();
  const optionsByDirectory = new Map<string, TS.CompilerOptions[]>();

  /**
   * Returns the options of all configs in the nearest directory that has one: a solution-style project defines its
   * aliases in a sibling of tsconfig.json.
   */
  function loadCompilerOptions(directory: string): TS.CompilerOptions[] {
    let options = optionsByDirectory.get(directory);
    if (options || !ts) return options ?? [];
    const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic: () => undefined };
    options = findConfigFiles({ root: directory, tree: directory }, /^[tj]sconfig.*\.json$/)
      .map((file) => ts.getParsedCommandLineOfConfigFile(file, { allowJs: true }, host)?.options)
      .filter((parsed) => parsed !== undefined);
    const [, parent] = listAncestorDirectories(directory, tree);
    if (options.length === 0 && parent !== undefined) options = loadCompilerOptions(parent);
    optionsByDirectory.set(directory, options);
    return options;
  }

  const resolutionCache = new Map<string, string | null>();
  function resolveBareSpecifier(specifier: string, importer: string): string | null {
    for (const options of loadCompilerOptions(dirname(importer))) {
      const found = ts?.resolveModuleName(specifier, importer, options, ts.sys).resolvedModule;
      if (found) return resolve(found.resolvedFileName);
    }
    return null;
  }

  return {
    resolve(specifier, importer) {
      if (specifier.startsWith(".")) return resolveRelative(specifier, importer);
      const key = `${dirname(importer)}\0${specifier}`;
      if (!resolutionCache.has(key)) resolutionCache.set(key, resolveBareSpecifier(specifier, importer));
      return resolutionCache.get(key);
    },
    clearCache() {
      optionsByDirectory.clear();
      resolutionCache.clear();
    },
  };
}

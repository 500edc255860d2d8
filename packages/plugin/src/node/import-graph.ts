import { dirname, join, resolve } from "node:path";
import fastGlob from "fast-glob";
import { logFallback } from "../debug/debug-log.ts";
import { isFile, readText } from "../fs/read-files.ts";
import { FileWatch } from "../fs/file-watch.ts";
import { listAncestorDirectories, isInside } from "../fs/paths.ts";
import type { ProjectPaths } from "../api/project.ts";
import { collectReachable, DependencyGraph } from "../selection/dependency-graph.ts";
import { isSource, isVendored } from "./file-patterns.ts";
import { isRelative, resolveRelative, type Resolver } from "./resolve.ts";
import { type References, scanReferences } from "./scan-references.ts";

export interface ModuleNode extends References {
  /** The files that the module imports or references by a path literal, excluding installed packages. */
  edges: string[];
  /** The specifiers in `imports` that the resolver could not resolve. */
  unresolvedSpecifiers: string[];
}

/**
 * The import graph of a set of entry files. Each `update` detects changes on disk and rescans only the affected
 * modules.
 */
export class ImportGraph extends DependencyGraph {
  readonly #paths: ProjectPaths;
  readonly #resolver: Resolver;
  readonly #watch = new FileWatch();
  /** The directories and config files that affect module resolution. */
  readonly #resolutionInputs = new Set<string>();
  readonly #moduleCache = new Map<string, ModuleNode>();
  #reachableModules = new Map<string, ModuleNode>();

  constructor(paths: ProjectPaths, resolver: Resolver) {
    super();
    this.#paths = paths;
    this.#resolver = resolver;
  }

  /** The modules that the last `update` reached, including its entries. */
  get modules(): ReadonlyMap<string, ModuleNode> {
    return this.#reachableModules;
  }

  /** Rebuilds the graph from the files in `entries`. */
  async update(entries: Iterable<string>): Promise<void> {
    const changed = this.#watch.poll();
    if (changed.some((path) => this.#resolutionInputs.has(path))) {
      logFallback("the import graph rescans all modules: a directory, package.json or tsconfig.json changed");
      this.#moduleCache.clear();
    }
    for (const file of changed) this.#moduleCache.delete(file);
    this.#resolver.clearCache?.();

    this.#reachableModules = new Map();
    this.reset(entries);
    for (const file of this.nodes) {
      const module = await this.#loadModule(file);
      this.#reachableModules.set(file, module);
      this.addDependencies(file, module.edges);
    }
  }

  /** Returns `files` and their transitive imports. */
  findDependencies(files: Iterable<string>): Set<string> {
    return collectReachable(files, (file) => this.#reachableModules.get(file)?.edges);
  }

  async #loadModule(file: string): Promise<ModuleNode> {
    const cachedModule = this.#moduleCache.get(file);
    // An unresolved module may have been created in a directory that is not watched yet.
    if (cachedModule && !(await this.#canResolveAny(cachedModule.unresolvedSpecifiers, file)))
      return cachedModule;
    this.#watchResolutionInputs(dirname(file));
    this.#watch.track(file);
    const references = scanReferences(isSource(file) ? readText(file) : "");
    const edges = [
      ...this.#listPrefixMatches(references, file),
      ...this.#findReferencedFiles(references, file),
    ];
    const unresolvedSpecifiers: string[] = [];
    for (const specifier of references.imports) {
      const resolvedFile = await this.#resolver.resolve(specifier, file);
      if (resolvedFile === undefined) unresolvedSpecifiers.push(specifier);
      // Fall back to the relative path: an alias may replace the file with a stub, and a type-only import may name
      // a file that the tool cannot load.
      edges.push(resolvedFile ?? resolveRelative(specifier, file) ?? "");
    }
    const module: ModuleNode = {
      ...references,
      unresolvedSpecifiers,
      edges: [...new Set(edges)].filter((edge) => edge && !isVendored(edge)),
    };
    this.#moduleCache.set(file, module);
    return module;
  }

  async #canResolveAny(specifiers: string[], importer: string): Promise<boolean> {
    for (const specifier of specifiers) {
      if ((await this.#resolver.resolve(specifier, importer)) !== undefined) return true;
    }
    return false;
  }

  #listPrefixMatches({ importPrefixes }: References, file: string): string[] {
    return importPrefixes.filter(isRelative).flatMap((prefix) => {
      const cwd = resolve(dirname(file), prefix.slice(0, prefix.lastIndexOf("/") + 1));
      if (!isInside(this.#paths.tree, cwd)) return [];
      const ignore = ["**/node_modules"];
      const options = { cwd, ignore, absolute: true, followSymbolicLinks: false, suppressErrors: true };
      const files = fastGlob.sync("**", options).map((path) => resolve(path));
      for (const directory of [cwd, ...files.map(dirname)]) this.#watchResolutionInputs(directory);
      return files;
    });
  }

  /** Returns the existing files that `literals` name: scripts that `file` may start and data that it may read. */
  #findReferencedFiles({ literals }: References, file: string): string[] {
    return literals
      .filter((literal) => /^[^\0]*\.[a-z]\w{0,7}$/i.test(literal))
      .flatMap((literal) => [join(dirname(file), literal), join(this.#paths.root, literal)])
      .filter((path) => isInside(this.#paths.tree, path) && isFile(path));
  }

  #watchResolutionInputs(startDirectory: string): void {
    const { tree } = this.#paths;
    const directories = isInside(tree, startDirectory)
      ? listAncestorDirectories(startDirectory, tree)
      : [startDirectory];
    for (const directory of directories) {
      if (this.#resolutionInputs.has(directory)) return;
      for (const path of [directory, join(directory, "package.json"), join(directory, "tsconfig.json")]) {
        this.#resolutionInputs.add(path);
        this.#watch.track(path);
      }
    }
  }
}

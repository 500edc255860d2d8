import { join } from "node:path";
import { collectReachable, type ExecResult, type Finding, type Project } from "@afteredit/plugin";
import { CacheSalt } from "../cache-salt.ts";
import { GoCommand } from "../go-command.ts";
import type { GoOptions } from "../invocation/options.ts";
import { type PackageGraph, listPackages, type Package } from "./list-packages.ts";
import { SourceIndex } from "./source-index.ts";

/**
 * The package graph of one module. `go list` runs again only when a file is added or deleted or its imports
 * change.
 */
export class GoModule {
  readonly root: string;
  readonly go: GoCommand;
  readonly options: GoOptions;
  readonly #cacheSalt: CacheSalt;
  readonly sourceIndex = new SourceIndex();
  #graph: PackageGraph = { packages: new Map(), errors: [] };
  /** The `sourceIndex` digest for which `#graph` is valid. */
  #digest: string | undefined;

  private constructor(root: string, go: GoCommand, options: GoOptions) {
    this.root = root;
    this.go = go;
    this.options = options;
    this.#cacheSalt = new CacheSalt(root, go.gcflags, options.isInScope);
  }

  static async open(project: Project, options: GoOptions): Promise<GoModule> {
    return new GoModule(project.root, await GoCommand.start(project, options.buildFlags), options);
  }

  async loadGraph(): Promise<PackageGraph> {
    const digest = await this.sourceIndex.refresh(this.root);
    this.go.isPackageIndexDisabled = [...this.sourceIndex.sources.values()].some(
      ({ isBackdated }) => isBackdated,
    );
    if (this.#digest === digest) return this.#graph;
    const graph = (this.#graph = await listPackages(this.go, this.root));
    // A graph with load errors is not cached: the fix (a download, a file to embed) may not change the digest.
    const errors = [...graph.packages.values()].flatMap((entry) => [...entry.errors, ...entry.testErrors]);
    const isCacheable = graph.errors.length + errors.length === 0;
    this.#digest = isCacheable ? digest : undefined;
    return graph;
  }

  /** Runs a go command that compiles `packages`, which must come from the latest graph. */
  compile(args: string[], packages: Package[] | "all", signal: AbortSignal): Promise<ExecResult> {
    return this.go.run(this.addCacheSalt(args, packages), signal);
  }

  /** Every command that compiles `packages` needs these flags. See `CacheSalt`. */
  addCacheSalt([subcommand = "", ...args]: string[], packages: Package[] | "all"): string[] {
    const graph = this.#graph;
    const compiledPackages = new Set(
      packages === "all"
        ? graph.packages.values()
        : packages.flatMap((entry) => getDependencyClosure(graph, entry)),
    );
    // `sourceIndex` omits downloaded and vendored packages. They are not edited, and share the user's cache
    // entries.
    const editablePackages = [...compiledPackages].filter(({ directory = "", files }) =>
      this.sourceIndex.sources.has(join(directory, files[0] ?? "")),
    );
    return [subcommand, ...this.#cacheSalt.createFlags(editablePackages), ...args];
  }
}

/** `target` is a package directory, or an import path from the `map` config. */
export function findPackage({ packages }: PackageGraph, target: string): Package | undefined {
  return packages.get(target) ?? [...packages.values()].find(({ directory }) => directory === target);
}

/** Returns `startPackage` and the transitive dependencies of it and its tests. */
export function getDependencyClosure({ packages }: PackageGraph, startPackage: Package): Package[] {
  const paths = collectReachable(
    [startPackage.path, ...startPackage.testImports],
    (path) => packages.get(path)?.imports,
  );
  return [...paths].flatMap((path) => packages.get(path) ?? []);
}

export function collectLoadErrors(graph: PackageGraph, startPackage: Package): Finding[] {
  const errors = getDependencyClosure(graph, startPackage).flatMap((dependency) =>
    dependency === startPackage || dependency.errors.length > 0
      ? dependency.errors
      : getImportErrors(dependency),
  );
  return [...errors, ...startPackage.testErrors];
}

/** `go list` reports no error for a package that has only test files, although it cannot be imported. */
function getImportErrors({ path, directory = "", files }: Package): Finding[] {
  const [firstFile] = files;
  if (firstFile === undefined || files.some((name) => !name.endsWith("_test.go"))) return [];
  const message = `${path} is imported, but has no Go files to build besides its tests.`;
  return [{ severity: "error", file: join(directory, firstFile), message }];
}

import { DependencyGraph, FileWatch, logFallback, readText } from "@afteredit/plugin";
import type { ImportResolver } from "./import-resolver.ts";
import { type ModuleScan, scanPython, scanDoctests } from "./scan-python.ts";

/** The import graph of the files that are reachable from the tests. */
export class ImportGraph extends DependencyGraph {
  readonly #watch = new FileWatch();
  readonly #scans = new Map<string, ModuleScan>();
  readonly #edges = new Map<string, string[]>();
  #resolver: ImportResolver | undefined;

  invalidateChangedFiles(): void {
    for (const file of this.#watch.poll()) {
      this.#scans.delete(file);
      this.#edges.delete(file);
    }
  }

  scanFile(file: string): ModuleScan {
    let fileScan = this.#scans.get(file);
    if (!fileScan) {
      this.#watch.track(file);
      fileScan = (file.endsWith(".py") ? scanPython : scanDoctests)(readText(file));
      this.#scans.set(file, fileScan);
    }
    return fileScan;
  }

  /** Each of `tests` also depends on `plugins` and on the conftest.py files in its ancestor directories. */
  build(tests: Set<string>, plugins: string[], resolver: ImportResolver): void {
    if (this.#resolver && resolver !== this.#resolver) {
      logFallback("pytest resolves all imports again: the file list or the settings changed");
      this.#edges.clear();
    }
    this.#resolver = resolver;
    this.reset(tests);
    for (const file of this.nodes) {
      const edges = this.#edges.get(file) ?? resolver.resolveDependencies(file, this.scanFile(file));
      this.#edges.set(file, edges);
      const implied = tests.has(file) ? [...resolver.findInAncestors(file, "conftest.py"), ...plugins] : [];
      this.addDependencies(file, [...edges, ...implied]);
    }
  }

  filterFiles(matches: (fileScan: ModuleScan, file: string) => boolean): string[] {
    return [...this.nodes].filter((file) => matches(this.scanFile(file), file));
  }
}

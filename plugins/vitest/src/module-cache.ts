import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  FileWatch,
  listAncestorDirectories,
  isInside,
  type Project,
  logDiscardedError,
} from "@afteredit/plugin";
import type { TestProject } from "vitest/node";
import { restartOnTsconfig } from "./config-files.ts";
import type { Instance } from "./instance.ts";
import { clearResolutionCaches, getModuleGraphs, listLoadedFiles, getViteNodeCaches } from "./vite-server.ts";

// For these expressions vite inlines the list of matching files into the module's code.
const GLOB_IMPORT = /import\.meta\.glob|import\s*\(\s*`[^`]*\$\{|new URL\(\s*`[^`]*\$\{/;

/** Invalidates vite's transformed modules. Without a watcher, vite would always serve the first version. */
export class ModuleCache {
  readonly #project: Project;
  readonly #instance: Instance;
  readonly #watch = new FileWatch();
  /** Directories and their package.json files, which affect import resolution. */
  readonly #resolutionInputs = new Set<string>();
  /** By file, whether its transformed module can change without a change to the file. */
  readonly #isVolatileByFile = new Map<string, boolean>();

  constructor(project: Project, instance: Instance) {
    this.#project = project;
    this.#instance = instance;
  }

  /** Invalidates the stale modules. Call it before vite loads any module. */
  refresh(): void {
    const { vitest, projects } = this.#instance;
    const changed = this.#watch.poll();
    const hasResolutionChanged = changed.some((path) => this.#resolutionInputs.has(path));
    for (const [file, volatile] of this.#isVolatileByFile)
      if (volatile || hasResolutionChanged) vitest.invalidateFile(file);
    for (const file of changed) {
      vitest.invalidateFile(file);
      this.#isVolatileByFile.delete(file);
    }
    for (const project of projects) {
      clearResolutionCaches(project);
      if (hasResolutionChanged) clearModuleGraphs(project);
      else invalidateVirtualModules(project);
    }
  }

  /** Starts watching the files that vite has loaded since `startMs`. */
  watchLoadedFiles(startMs: number): void {
    for (const file of this.#instance.projects.flatMap(listLoadedFiles)) {
      if (this.#isVolatileByFile.has(file)) continue;
      this.#watch.track(file, startMs);
      const path = resolve(file);
      const isProjectFile = isInside(this.#project.tree, path) && !file.includes("/node_modules/");
      this.#isVolatileByFile.set(file, isProjectFile ? isVolatile(file) : !existsSync(file));
      if (isProjectFile) this.#watchResolutionInputs(dirname(path), startMs);
    }
  }

  #watchResolutionInputs(startDirectory: string, startMs: number): void {
    for (const directory of listAncestorDirectories(startDirectory, this.#project.tree)) {
      if (this.#resolutionInputs.has(directory)) return;
      for (const path of [directory, join(directory, "package.json")]) {
        this.#resolutionInputs.add(path);
        this.#watch.track(path, existsSync(path) ? startMs : undefined);
      }
      restartOnTsconfig(this.#project, join(directory, "tsconfig.json"));
    }
  }
}

function isVolatile(file: string): boolean {
  try {
    return GLOB_IMPORT.test(readFileSync(file, "utf8"));
  } catch (error) {
    logDiscardedError(error);
    return true;
  }
}

/** An invalidated module keeps its URL mappings, so the whole graph is cleared. */
function clearModuleGraphs(project: TestProject): void {
  const maps = getModuleGraphs(project).flatMap((graph) => Object.values(graph) as unknown[]);
  for (const map of [...maps, ...getViteNodeCaches(project)]) if (map instanceof Map) map.clear();
}

/** The inputs of a plugin's virtual module are unknown. */
function invalidateVirtualModules(project: TestProject): void {
  for (const graph of getModuleGraphs(project)) {
    for (const [id, module] of graph.idToModuleMap) {
      if (module.transformResult && /^(\0|virtual:)/.test(id)) graph.invalidateModule(module);
    }
  }
}

// Access to a test project's vite server, across vite versions.
import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { logDiscardedError } from "@afteredit/plugin";
import type { Resolver } from "@afteredit/plugin/node";
import type { TestProject, Vite } from "vitest/node";

/** vite 5 has one graph. Later versions have one for each environment. */
export function getModuleGraphs({ vite }: TestProject): Vite.EnvironmentModuleGraph[] {
  const { environments, moduleGraph } = vite as Partial<Vite.ViteDevServer>;
  if (environments) return Object.values(environments).map((environment) => environment.moduleGraph);
  return [moduleGraph as unknown as Vite.EnvironmentModuleGraph];
}

/** Lists the files that vite has loaded or tried to load. */
export function listLoadedFiles(project: TestProject): string[] {
  return getModuleGraphs(project)
    .flatMap((graph) => [...graph.fileToModulesMap.keys()])
    .filter((file) => isAbsolute(file) && !file.includes("\0"));
}

/** vitest 3 keeps its own copy of each transformed module. */
export function getViteNodeCaches(project: TestProject): Map<string, unknown>[] {
  type Cache = Map<string, unknown>;
  const { vitenode } = project as { vitenode?: { fetchCache: Cache; fetchCaches: Record<string, Cache> } };
  return vitenode ? [vitenode.fetchCache, ...Object.values(vitenode.fetchCaches)] : [];
}

/** vite relies on its watcher to invalidate resolutions and package.json data, and the watcher is disabled. */
export function clearResolutionCaches(project: TestProject): void {
  (project.vite.config as { packageCache?: Map<string, unknown> }).packageCache?.clear();
  for (const graph of getModuleGraphs(project)) {
    (graph as { _unresolvedUrlToModuleMap?: Map<string, unknown> })._unresolvedUrlToModuleMap?.clear();
  }
}

/** Package resolution and component compilation differ between SSR and a simulated browser. */
function isServerSide({ config }: TestProject): boolean {
  return !["jsdom", "happy-dom"].includes(config.environment);
}

/** Transforms the module `id` into vite's cache, without executing it. */
export async function transformModule(project: TestProject, id: string): Promise<void> {
  const { environments } = project.vite as Partial<Vite.ViteDevServer>;
  await (environments?.[isServerSide(project) ? "ssr" : "client"] ?? project.vite).transformRequest(id);
}

export function createResolver(project: TestProject): Resolver {
  const ssr = isServerSide(project);
  return {
    async resolve(specifier, importer) {
      const found = await project.vite.pluginContainer
        .resolveId(specifier, importer, { ssr })
        .catch((error: unknown) => {
          logDiscardedError(error);
          return null;
        });
      if (!found) return undefined;
      const path = found.id.replace(/\?.*/s, "");
      if (!isAbsolute(path)) return null;
      // An alias is applied even if its target does not exist.
      return existsSync(path) ? resolve(path) : undefined;
    },
    clearCache: () => clearResolutionCaches(project),
  };
}

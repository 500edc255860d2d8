import { JsonFile } from "../config/json-file.ts";
import type { LoadedPlugin } from "../config/load-plugin.ts";
import type { PluginCatalog } from "../config/locate-plugin.ts";
import { loadResolvedConfig } from "../projects/load-resolved-config.ts";
import { ProjectIndex } from "../projects/project-index.ts";

/** Returns every official plugin, and whether a project in the work tree uses its tool. */
export async function detectPlugins(
  worktreeRoot: string,
  catalog: PluginCatalog,
): Promise<{ plugin: LoadedPlugin; used: boolean }[]> {
  const projects = new ProjectIndex(await loadResolvedConfig(worktreeRoot, catalog, new JsonFile("", "")));
  const isUsedByPlugin = new Map<LoadedPlugin, boolean>();
  for (const enabledCheck of projects.resolvedConfig.checks.values()) {
    if (enabledCheck.commandName !== undefined) continue;
    isUsedByPlugin.set(
      enabledCheck.plugin,
      isUsedByPlugin.get(enabledCheck.plugin) === true ||
        (await projects.listProjects(enabledCheck)).length > 0,
    );
  }
  return [...isUsedByPlugin].map(([plugin, used]) => ({ plugin, used }));
}

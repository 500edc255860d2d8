import * as api from "@afteredit/plugin";

/**
 * A module may export a function that receives the plugin API and returns the plugin, so that it needs no
 * dependency on the API package.
 */
export async function importPlugin(url: string): Promise<api.Plugin | undefined> {
  const module = (await import(url)) as { default?: api.Plugin | ((pluginApi: typeof api) => api.Plugin) };
  return typeof module.default === "function" ? module.default(api) : module.default;
}

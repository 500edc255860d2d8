import { isAbsolute, join, relative, resolve, sep } from "node:path";
import {
  appendJsonValue,
  detectPlugins,
  JsonFile,
  loadResolvedConfig,
  parseConfig,
  ConfigLoader,
  removeJsonValue,
  UserError,
} from "@afteredit/core";
import { CONFIG_FILE, resolveRealPath } from "@afteredit/core/paths";
import { getPluginCatalog } from "../installation.ts";
import { applyWrites } from "../install/file-write.ts";
import { printLines } from "./print.ts";

type DetectedPlugins = Awaited<ReturnType<typeof detectPlugins>>;

export async function runAddCommand(worktreeRoot: string, names: string[]): Promise<void> {
  await editPlugins(worktreeRoot, (enabled, detected) => {
    const requested = names.flatMap((name) => {
      const stack = getStackPlugins(name, detected);
      if (stack.length === 0) return toConfigEntry(worktreeRoot, name);
      if (stack.some(({ used }) => used)) return getPluginNames(stack.filter(({ used }) => used));
      const standard = stack.filter(({ plugin }) => plugin.standard);
      if (standard.length > 0) return getPluginNames(standard);
      throw new UserError(
        `The project uses no tool of the ${name} stack. To enable one anyway, name it: ${getPluginNames(stack).join(", ")}.`,
      );
    });
    return [...new Set([...enabled, ...requested])];
  });
}

export async function runRemoveCommand(worktreeRoot: string, names: string[]): Promise<void> {
  await editPlugins(worktreeRoot, (enabled, detected) => {
    const removed = names.flatMap((name) => {
      const candidates = [
        name,
        toConfigEntry(worktreeRoot, name),
        ...getPluginNames(getStackPlugins(name, detected)),
      ];
      if (candidates.some((plugin) => enabled.includes(plugin))) return candidates;
      throw new UserError(`${name} is not enabled. Enabled: ${enabled.join(", ") || "none"}.`);
    });
    return enabled.filter((plugin) => !removed.includes(plugin));
  });
}

type PluginsEdit = (enabled: string[], detected: DetectedPlugins) => string[];

async function editPlugins(worktreeRoot: string, edit: PluginsEdit): Promise<void> {
  const { file, enabledPlugins } = await updatePluginList(
    worktreeRoot,
    new ConfigLoader(worktreeRoot).readFile(),
    edit,
  );
  applyWrites([{ path: join(worktreeRoot, CONFIG_FILE), text: file.text }]);
  printLines(`Enabled in ${CONFIG_FILE}: ${enabledPlugins.join(", ") || "none"}.`);
}

/**
 * Returns `file` with its `plugins` list changed by `edit`. Throws if a plugin fails to load. Does not write the
 * file.
 */
export async function updatePluginList(
  worktreeRoot: string,
  file: JsonFile,
  edit: PluginsEdit,
): Promise<{ file: JsonFile; enabledPlugins: string[] }> {
  const configured = parseConfig(file).plugins;
  const detected = await detectPlugins(worktreeRoot, getPluginCatalog());
  const enabledPlugins = edit(configured ?? getPluginNames(detected.filter(({ used }) => used)), detected);

  for (const [index, name] of [...(configured ?? []).entries()].reverse()) {
    if (!enabledPlugins.includes(name)) file = removeJsonValue(file, ["plugins", index]);
  }
  for (const name of enabledPlugins)
    if (!configured?.includes(name)) file = appendJsonValue(file, ["plugins"], name);
  // Keep an empty `plugins` list: without the key, auto-detection would enable the removed plugins again.
  if (!file.getNode(["plugins"]))
    file = removeJsonValue(appendJsonValue(file, ["plugins"], ""), ["plugins", 0]);

  await loadResolvedConfig(worktreeRoot, getPluginCatalog(), file);
  return { file, enabledPlugins };
}

function getStackPlugins(name: string, detected: DetectedPlugins): DetectedPlugins {
  return detected.filter(({ plugin }) => plugin.stack === name);
}

function getPluginNames(detected: DetectedPlugins): string[] {
  return detected.map(({ plugin }) => plugin.name);
}

/**
 * Converts a path argument to a path relative to `worktreeRoot`, as the config stores it. Other names are
 * unchanged.
 */
function toConfigEntry(worktreeRoot: string, name: string): string {
  if (!name.startsWith(".") && !isAbsolute(name)) return name;
  return `./${relative(worktreeRoot, resolveRealPath(resolve(name)))
    .split(sep)
    .join("/")}`;
}

import { type Check, FileWatch, isInside } from "@afteredit/plugin";
import { createCommandChecks } from "../commands/command-check.ts";
import { applyPrefixes } from "../config/apply-prefixes.ts";
import { validateCheckSettings } from "../config/check-settings.ts";
import type { JsonFile } from "../config/json-file.ts";
import { type LoadedPlugin, loadPlugin } from "../config/load-plugin.ts";
import { locatePlugin, type PluginCatalog } from "../config/locate-plugin.ts";
import { parseConfig, ConfigLoader } from "../config/config-loader.ts";
import type { EnabledCheck, ResolvedConfig } from "../config/resolved-config.ts";
import { createGlobMatcher, toWorktreePath } from "../system/globs.ts";
import { getErrorMessage, UserError } from "../system/user-error.ts";

/** Loads the plugins that the config enables. Throws `UserError` if the config or a plugin is invalid. */
export async function loadResolvedConfig(
  worktreeRoot: string,
  catalog: PluginCatalog,
  proposedFile?: JsonFile,
): Promise<ResolvedConfig> {
  const watch = new FileWatch({ byContent: true });
  const loader = new ConfigLoader(worktreeRoot);
  watch.track(loader.path);
  const file = proposedFile ?? loader.readFile();
  const config = parseConfig(file);

  const checks = new Map<string, EnabledCheck>();
  for (const [index, name] of (config.plugins ?? Object.keys(catalog)).entries()) {
    try {
      const module = locatePlugin(name, worktreeRoot, catalog);
      watch.track(module);
      const plugin = await loadPlugin(module);
      for (const check of plugin.checks) {
        const existingPlugin = checks.get(check.id)?.plugin;
        if (existingPlugin && existingPlugin.url !== plugin.url)
          throw new UserError(`another plugin already has a check "${check.id}".`);
        checks.set(check.id, createEnabledCheck(check, plugin, config.checks[check.id]?.when ?? "edit"));
      }
    } catch (error) {
      throw new UserError(file.formatError(["plugins", index], getErrorMessage(error)));
    }
  }
  const pluginChecks = new Map([...checks].map(([id, { check }]) => [id, check]));
  validateCheckSettings(config.checks, pluginChecks, file);
  for (const [commandName, check] of createCommandChecks(config.checks, pluginChecks)) {
    const plugin = { name: "command", url: "", checks: [check] };
    const when = config.checks[check.id]?.when ?? config.checks[commandName]?.when ?? "stop";
    if (!checks.has(check.id))
      checks.set(check.id, { ...createEnabledCheck(check, plugin, when), commandName });
  }
  applyPrefixes(checks, config.prefix, file);
  for (const [index, { check }] of config.map.entries()) {
    if ((checks.get(check)?.check.kind ?? "format") !== "format") continue;
    throw new UserError(
      file.formatError(["map", index, "check"], `"${check}" is not an enabled lint, build or test check.`),
    );
  }

  const vendored = [
    ...new Set([".git", ...[...checks.values()].flatMap(({ plugin }) => plugin.vendored ?? [])]),
  ];
  // As in .gitignore, a pattern that matches a directory also matches its contents.
  const isIgnored = createGlobMatcher(
    config.ignore.flatMap((glob) => [glob, `${glob.replace(/\/$/, "")}/**`]),
  );
  const isWatched = (absolutePath: string): boolean => {
    const path = toWorktreePath(worktreeRoot, absolutePath);
    // A path on another Windows drive has no ".." segment, so it needs this separate test.
    if (!isInside(worktreeRoot, absolutePath)) return false;
    return !path.split("/").some((part) => part === ".." || vendored.includes(part)) && !isIgnored(path);
  };
  return {
    worktreeRoot,
    config,
    checks,
    vendored,
    isWatched,
    isOutdated: () => watch.poll().length > 0,
  };
}

function createEnabledCheck(check: Check, plugin: LoadedPlugin, when: EnabledCheck["when"]): EnabledCheck {
  return {
    check,
    plugin,
    when,
    isSourceFile: createGlobMatcher(check.files),
    isInput: createGlobMatcher(check.kind === "format" ? [] : check.inputs),
    isRootMarker: createGlobMatcher(check.roots),
    isConfig: createGlobMatcher(check.config),
  };
}

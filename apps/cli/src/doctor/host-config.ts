// Reads all hooks that a host would run in a work tree.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";
import { logDiscardedError } from "@afteredit/plugin/debug";
import { type Environment, JsonFile, getErrorMessage, toWorktreePath } from "@afteredit/core";
import { CONFIG_FILE } from "@afteredit/core/paths";
import {
  type ConfiguredHook,
  type HostDiagnosis,
  listConfiguredHooks,
  type ParsedSettings,
  type DiagnosisContext,
} from "@afteredit/hosts/diagnoses";
import type { HOOK_INSTALLERS } from "@afteredit/hosts/settings";
import { isInside, readText } from "@afteredit/plugin";
import { hasUnsupportedBom } from "../install/host-settings.ts";
import { readHookSource, expandVariables } from "./hook-source.ts";

export interface HostHook {
  event: string;
  /** The settings file or host plugin that defines the hook. */
  label: string;
  /** `manual` is a manually configured afteredit hook. `other` is a hook that does not run afteredit. */
  origin: "init" | "manual" | "plugin" | "other";
  /** The program and its arguments, as the host executes them. */
  argv: string[];
  env: Environment;
  /** The command line and the contents of the scripts that it references. */
  text: string;
  /** The command that disables the host plugin that defines the hook. */
  disableCommand?: string;
}

export interface HostConfig {
  name: string;
  worktreeRoot: string;
  installer: (typeof HOOK_INSTALLERS)[string];
  diagnosis: HostDiagnosis;
  settings: ParsedSettings[];
  unreadableFiles: { label: string; message: string; mentionsAfteredit: boolean }[];
  hooks: HostHook[];
  /** True if afteredit's host plugin is enabled but inactive, because the work tree has no config file. */
  hasInactivePlugin: boolean;
}

const AFTEREDIT_HOOK_PATTERN = /afteredit[\w.@-]*["']?,?\s+["']?hook\b/;

export function readHostConfig(
  host: Pick<HostConfig, "name" | "worktreeRoot" | "installer" | "diagnosis">,
  env: Environment,
): HostConfig {
  const { worktreeRoot, installer, diagnosis } = host;
  const context: DiagnosisContext = { tree: worktreeRoot, home: homedir(), env, readJson: readJsonValue };
  const { settings, unreadableFiles } = readSettings(host, context);
  const hookEnv = { ...env, ...diagnosis.getHookVariables?.(settings, context) };

  const createHostHook = (
    { event, command, args }: ConfiguredHook,
    label: string,
    env: Environment,
  ): HostHook => {
    const argv = args
      ? [command, ...args].map((argument) => expandVariables(argument, env))
      : [diagnosis.shell ?? "sh", "-c", command];
    const text = readHookSource([command, ...(args ?? [])], worktreeRoot, env);
    return { event, label, origin: AFTEREDIT_HOOK_PATTERN.test(text) ? "manual" : "other", argv, env, text };
  };

  const hooks = settings.flatMap(({ path, label, value }) => {
    const isManagedFile =
      !("script" in installer) && installer.settingsFiles.some((file) => join(worktreeRoot, file) === path);
    const installedPaths = isManagedFile ? installer.locateEntries(value) : [];
    return listConfiguredHooks(value).map((hook): HostHook => {
      const isInstalledByInit = installedPaths.some((jsonPath) =>
        jsonPath.every((part, index) => part === hook.path[index]),
      );
      return { ...createHostHook(hook, label, hookEnv), ...(isInstalledByInit && { origin: "init" }) };
    });
  });

  const extensions = diagnosis.listExtensions?.(settings, context) ?? [];
  const hasConfig = existsSync(join(worktreeRoot, CONFIG_FILE));
  for (const { label, value, variables, disableCommand } of extensions) {
    if (disableCommand !== undefined && !hasConfig) continue;
    for (const hook of listConfiguredHooks(value))
      hooks.push({
        ...createHostHook(hook, label, { ...hookEnv, ...variables }),
        ...(disableCommand && { origin: "plugin", disableCommand }),
      });
  }

  if ("script" in installer) {
    const script = readText(join(worktreeRoot, installer.script));
    const argv = script.includes(installer.firstLine)
      ? diagnosis.parseScriptCommand?.(script, context)
      : undefined;
    if (argv)
      hooks.push({ event: "", label: installer.script, origin: "init", argv, env: hookEnv, text: "" });
  }
  const hasInactivePlugin =
    !hasConfig && extensions.some(({ disableCommand }) => disableCommand !== undefined);
  return { ...host, settings, unreadableFiles, hooks, hasInactivePlugin };
}

function readSettings(
  { installer, diagnosis }: Pick<HostConfig, "installer" | "diagnosis">,
  context: DiagnosisContext,
): Pick<HostConfig, "settings" | "unreadableFiles"> {
  const result: Pick<HostConfig, "settings" | "unreadableFiles"> = { settings: [], unreadableFiles: [] };
  const managedFiles = "script" in installer ? [] : installer.settingsFiles;
  const isStrict = !("script" in installer) && !installer.allowsComments;
  const paths = [...diagnosis.listSettingsFiles(context), ...managedFiles].map((path) =>
    resolve(context.tree, path),
  );
  for (const path of new Set(paths)) {
    const label = formatPathLabel(path, context);
    try {
      const file = JsonFile.read(path, label, { strict: isStrict });
      if (!("script" in installer) && managedFiles.includes(label) && hasUnsupportedBom(installer, file))
        throw new Error(`${label}: the host cannot read it with a byte order mark. Save it without one.`);
      const value = file.getValue([]);
      if (typeof value !== "object" || value === null || Array.isArray(value))
        throw new Error(`${label}: expected a JSON object at the top level.`);
      result.settings.push({ path, label, value: value as ParsedSettings["value"] });
    } catch (error) {
      result.unreadableFiles.push({
        label,
        message: getErrorMessage(error),
        mentionsAfteredit: readText(path).includes("afteredit"),
      });
    }
  }
  return result;
}

function formatPathLabel(path: string, { tree: worktreeRoot, home }: DiagnosisContext): string {
  if (isInside(worktreeRoot, path)) return toWorktreePath(worktreeRoot, path);
  return isInside(home, path) ? `~${sep}${toWorktreePath(home, path)}` : path;
}

function readJsonValue(path: string): unknown {
  try {
    return JsonFile.read(path, path).getValue([]);
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}

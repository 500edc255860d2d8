// Reads and edits afteredit.json for the hooks panel.
import { join, resolve } from "node:path";
import { isDeepStrictEqual, stripVTControlCharacters } from "node:util";
import { logDiscardedError } from "@afteredit/plugin/debug";
import {
  appendJsonValue,
  detectPlugins,
  JsonFile,
  loadPlugin,
  locatePlugin,
  getErrorMessage,
  parseConfig,
  ConfigLoader,
  removeJsonValue,
  runRule,
  setJsonValue,
  getToolStatuses,
  findUnmetCondition,
  UserError,
  writeAsUser,
  type WorkspacePaths,
} from "@afteredit/core";
import { CONFIG_FILE, resolveRealPath } from "@afteredit/core/paths";
import { computeDigest, type Plugin } from "@afteredit/plugin";
import type { HooksConfig, PluginInfo, Rule, ToolInfo, RuleTestResult } from "@afteredit/ui/api-types";
import { getCallerEnvironment } from "../client/environment.ts";
import { updatePluginList } from "../commands/plugins.ts";
import { applyWrites } from "../install/file-write.ts";
import { getPluginCatalog } from "../installation.ts";
import { HttpError } from "./http.ts";

type RuleFields = Record<string, unknown>;

export class ConfigEditor {
  readonly #worktreeRoot: string;
  readonly #workspacePaths: WorkspacePaths;
  /** Retains custom plugins that were disabled in the panel, so that they can be enabled again. */
  readonly #plugins = new Map<string, Plugin>();

  constructor(workspacePaths: WorkspacePaths) {
    this.#worktreeRoot = workspacePaths.worktreeRoot;
    this.#workspacePaths = workspacePaths;
  }

  async readHooksConfig(): Promise<HooksConfig> {
    const file = new ConfigLoader(this.#worktreeRoot).readFile();
    const configured = parseConfig(file).plugins;
    const detected = await detectPlugins(this.#worktreeRoot, getPluginCatalog());
    for (const { plugin } of detected) this.#plugins.set(plugin.name, plugin);
    for (const name of configured ?? []) this.#plugins.set(name, await this.#loadPluginOrStub(name));
    const enabled = configured ?? detected.flatMap(({ plugin, used }) => (used ? plugin.name : []));
    const plugins = [...this.#plugins].map(([name, { checks }]): PluginInfo => ({
      name,
      enabled: enabled.includes(name),
      checks: checks.map(({ id, kind, files }) => ({ id, kind, files })),
    }));
    return {
      version: computeConfigVersion(file),
      plugins,
      rules: (file.getValue(["rules"]) ?? []) as Rule[],
    };
  }

  listTools(): Promise<ToolInfo[]> {
    return getToolStatuses(this.#worktreeRoot, getPluginCatalog(), getCallerEnvironment());
  }

  async setPluginEnabled(edit: { version: string; name: string; enabled: boolean }): Promise<void> {
    const { version, name, enabled } = edit;
    const { file } = await updatePluginList(
      this.#worktreeRoot,
      this.#readConfigAtVersion(version),
      (names) => (enabled ? [...new Set([...names, name])] : names.filter((other) => other !== name)),
    );
    await this.#saveConfig(version, file);
  }

  /**
   * Adds `rule` if `index` is undefined, deletes the rule at `index` if `rule` is undefined, and otherwise updates
   * it.
   */
  async saveRule({
    version,
    index,
    rule,
  }: {
    version: string;
    index?: number;
    rule?: RuleFields;
  }): Promise<void> {
    const file = this.#readConfigAtVersion(version);
    if (rule) validateRule(rule);
    if (index === undefined)
      return this.#saveConfig(version, rule ? appendJsonValue(file, ["rules"], rule) : file);
    const path = ["rules", index];
    const previousRule = file.getValue(path) as RuleFields | undefined;
    if (!previousRule) throw new UserError(`There is no rules[${index}].`);
    if (!rule) return this.#saveConfig(version, removeJsonValue(file, path));
    // Update each key separately to preserve the comments inside the rule.
    const edited = Object.keys({ ...rule, ...previousRule }).reduce((text, key) => {
      if (isDeepStrictEqual(previousRule[key], rule[key])) return text;
      return key in rule ? setJsonValue(text, path, key, rule[key]) : removeJsonValue(text, [...path, key]);
    }, file);
    await this.#saveConfig(version, edited);
  }

  /**
   * A plugin that fails to load is still listed, so that it can be disabled. The page shows the load error
   * separately.
   */
  async #loadPluginOrStub(name: string): Promise<Plugin> {
    try {
      return await loadPlugin(locatePlugin(name, this.#worktreeRoot, getPluginCatalog()));
    } catch (error) {
      logDiscardedError(error);
      return { name, checks: [] };
    }
  }

  #readConfigAtVersion(version: string): JsonFile {
    const file = new ConfigLoader(this.#worktreeRoot).readFile();
    if (computeConfigVersion(file) === version) return file;
    throw new HttpError(409, `${CONFIG_FILE} has changed since the page loaded it, so nothing was saved.`);
  }

  async #saveConfig(version: string, file: JsonFile): Promise<void> {
    parseConfig(file);
    const path = resolveRealPath(join(this.#worktreeRoot, CONFIG_FILE));
    await writeAsUser(this.#workspacePaths, path, () => {
      this.#readConfigAtVersion(version);
      applyWrites([{ path, text: file.text }]);
    });
  }
}

export async function testRule(
  { worktreeRoot }: WorkspacePaths,
  { rule, file, tool }: { rule: RuleFields; file: string; tool: string },
  signal: AbortSignal,
): Promise<RuleTestResult> {
  const env = getCallerEnvironment();
  const unmetReason = findUnmetCondition(new ConfigLoader(worktreeRoot).load(), env);
  if (unmetReason !== undefined)
    return { verdict: "unverified", exitDescription: "did not run", output: unmetReason };
  const result = await runRule(
    validateRule(rule),
    { cwd: worktreeRoot, tool: tool || undefined, file: file ? resolve(worktreeRoot, file) : undefined },
    { worktreeRoot, env, signal },
  );
  return {
    verdict: result.verdict,
    exitDescription: result.exitDescription,
    output: stripVTControlCharacters(result.output),
  };
}

function validateRule(rule: RuleFields): Parameters<typeof runRule>[0] {
  try {
    const [validated] = parseConfig(new JsonFile("", JSON.stringify({ rules: [rule] }))).rules;
    return validated as NonNullable<typeof validated>;
  } catch (error) {
    throw new UserError(getErrorMessage(error).replace(/^:1: rules\[0\]\.?/gm, ""));
  }
}

function computeConfigVersion({ text }: JsonFile): string {
  return computeDigest(Buffer.from(text));
}

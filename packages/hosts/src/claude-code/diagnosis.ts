import { join, resolve } from "node:path";
import type { HostDiagnosis, HostExtension, ParsedSettings, DiagnosisContext } from "../host-diagnosis.ts";
import { asArray, asObject, asString } from "../json-values.ts";
import { findDisablingSetting } from "../shared/effective-settings.ts";
import { claudeCodeInstaller } from "./installer.ts";

const SYSTEM_DIRECTORIES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: String.raw`C:\Program Files\ClaudeCode`,
};
const MANAGED_SETTINGS_FILE = join(
  SYSTEM_DIRECTORIES[process.platform] ?? "/etc/claude-code",
  "managed-settings.json",
);

export const claudeCodeDiagnosis: HostDiagnosis = {
  program: "claude",
  minimumClient: { version: "2.1.163", fix: "Run: claude update" },

  listSettingsFiles: (context) => [
    join(getConfigDirectory(context), "settings.json"),
    ...claudeCodeInstaller.settingsFiles.map((file) => join(context.tree, file)),
    MANAGED_SETTINGS_FILE,
  ],

  findHookBlockers(settings) {
    const managed = settings.filter(({ path }) => path === MANAGED_SETTINGS_FILE);
    const hasManagedHooks = JSON.stringify(managed[0]?.value.hooks ?? {}).includes("afteredit");
    return [
      ...findDisablingSetting(settings, "disableAllHooks", true),
      ...(hasManagedHooks ? [] : findDisablingSetting(managed, "allowManagedHooksOnly", true)),
    ];
  },

  getHookVariables: (settings, { tree }) => ({
    ...Object.fromEntries(mergeSettingEntries(settings, "env").map(([name, value]) => [name, String(value)])),
    CLAUDE_PROJECT_DIR: tree,
  }),

  listExtensions: (settings, context) =>
    mergeSettingEntries(settings, "enabledPlugins").flatMap(([id, isEnabled]) =>
      isEnabled ? readPlugin(id, context) : [],
    ),
};

function getConfigDirectory({ home, env }: DiagnosisContext): string {
  return env.CLAUDE_CONFIG_DIR || join(home, ".claude");
}

function mergeSettingEntries(settings: ParsedSettings[], key: string): [string, unknown][] {
  return [...new Map(settings.flatMap(({ value }) => Object.entries(asObject(value[key]))))];
}

function readPlugin(id: string, context: DiagnosisContext): HostExtension[] {
  const root = findPluginRoot(id, context);
  if (root === undefined) return [];
  return [
    {
      label: `the plugin ${id}`,
      value: context.readJson(join(root, "hooks", "hooks.json")),
      variables: { CLAUDE_PLUGIN_ROOT: root },
      ...(id.startsWith("afteredit@") && { disableCommand: `claude plugin disable ${id} --scope local` }),
    },
  ];
}

/** A plugin from a local marketplace runs from its source directory, and any other from its installed copy. */
function findPluginRoot(id: string, context: DiagnosisContext): string | undefined {
  const readPluginRecord = (name: string): Record<string, unknown> =>
    asObject(context.readJson(join(getConfigDirectory(context), "plugins", name)));
  const installed = asArray(asObject(readPluginRecord("installed_plugins.json").plugins)[id])
    .map(asObject)
    .find(({ projectPath = context.tree }) => projectPath === context.tree);
  const [name, marketplace = ""] = id.split("@");
  const { source, path } = asObject(
    asObject(readPluginRecord("known_marketplaces.json")[marketplace]).source,
  );
  if (source !== "directory" || typeof path !== "string") return asString(installed?.installPath);
  const marketplaceEntry = asArray(
    asObject(context.readJson(join(path, ".claude-plugin", "marketplace.json"))).plugins,
  )
    .map(asObject)
    .find((plugin) => plugin.name === name);
  return typeof marketplaceEntry?.source === "string"
    ? resolve(path, marketplaceEntry.source)
    : asString(installed?.installPath);
}

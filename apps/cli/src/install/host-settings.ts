import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { appendJsonValue, ensureJsonKey, JsonFile, removeJsonValue, UserError } from "@afteredit/core";
import type { LaunchConfig, ScriptInstaller, HookInstaller } from "@afteredit/hosts/settings";
import { readText } from "@afteredit/plugin";
import type { FileWrite } from "./file-write.ts";
import { planScript } from "./host-script.ts";
import { saveInstallRecord, readInstallRecord } from "./install-record.ts";

/**
 * Returns the writes that install exactly the hooks for `launch`, or remove all afteredit hooks if `launch` is
 * undefined.
 */
export function planSettings(
  worktreeRoot: string,
  installer: HookInstaller | ScriptInstaller,
  launch: LaunchConfig | undefined,
): FileWrite[] {
  if ("script" in installer) return planScript(worktreeRoot, installer, launch);
  const required = Object.entries(installer.requiredFields ?? {});
  const expected = launch && installer.createEntries(launch);
  return installer.settingsFiles.flatMap((name): FileWrite[] => {
    const path = join(worktreeRoot, name);
    const current = readSettings(path, name, installer, launch === undefined);
    const lists = expected?.file === name ? expected.lists : [];
    const installedPaths = installer.locateEntries(current.getValue([]));
    // Deep equality ignores key order, which a host may change on save. Cloning gives the parsed objects a
    // prototype.
    const entries = installedPaths.map((jsonPath) =>
      structuredClone({ path: jsonPath.slice(0, -1), entry: current.getValue(jsonPath) }),
    );
    const isInstalled = (list: object): boolean => entries.some((entry) => isDeepStrictEqual(entry, list));
    const shouldRemoveBom = lists.length > 0 && hasUnsupportedBom(installer, current);
    if (entries.length === lists.length && lists.every(isInstalled) && !shouldRemoveBom) return [];
    // A local installation must not remove the hooks from the team's shared settings file.
    if (expected && lists.length === 0 && name === installer.settingsFiles[0]) return [];

    const installRecord =
      installedPaths.length > 0
        ? readInstallRecord(worktreeRoot, name)
        : createInstallRecord(path, current, [...lists, ...required.map(([key]) => ({ path: [key] }))]);
    let baseFile = removeEntries(current, installedPaths, installRecord.existing);
    if (lists.length > 0) {
      for (const [key, value] of required) baseFile = ensureJsonKey(baseFile, key, value);
      const { text } = lists.reduce((file, list) => appendJsonValue(file, list.path, list.entry), baseFile);
      return [
        {
          path,
          text: shouldRemoveBom ? text.slice(1) : text,
          onWritten: () => saveInstallRecord(worktreeRoot, name, installRecord),
        },
      ];
    }
    // Keep the `required` keys if other hooks were added since: those hooks need them too.
    if (!hasHooks(baseFile))
      for (const [key] of required)
        if (!installRecord.existing.includes(key)) baseFile = removeJsonValue(baseFile, [key]);
    const isEmpty = baseFile.getNode([])?.children?.length === 0;
    return [
      {
        path,
        text:
          isEmpty && !installRecord.existing.includes("") && !lstatSync(path).isSymbolicLink()
            ? undefined
            : baseFile.text,
      },
    ];
  });
}

export function hasUnsupportedBom({ rejectsBom = false }: HookInstaller, { text }: JsonFile): boolean {
  return rejectsBom && text.startsWith("\uFEFF");
}

function hasHooks(file: JsonFile): boolean {
  return file.getNode(["hooks"])?.children?.some(({ children }) => children?.[1]?.children?.length) ?? false;
}

/**
 * Throws on invalid JSON: hosts ignore a settings file that they cannot parse, so hooks added to it would never
 * run.
 */
function readSettings(path: string, name: string, installer: HookInstaller, isRemoval: boolean): JsonFile {
  try {
    return JsonFile.read(path, name, { strict: !installer.allowsComments });
  } catch (error) {
    // An invalid settings file without afteredit hooks must not block their removal from another host's settings.
    if (isRemoval && !readText(path).includes("afteredit")) return new JsonFile(name, "");
    throw error instanceof UserError ? new UserError(`${error.message} Nothing was changed.`) : error;
  }
}

function createInstallRecord(
  path: string,
  file: JsonFile,
  lists: { path: string[] }[],
): { existing: string[] } {
  const containers = lists.flatMap((list) => list.path.map((_, index) => list.path.slice(0, index + 1)));
  const existing = containers
    .filter((jsonPath) => file.getNode(jsonPath))
    .map((jsonPath) => jsonPath.join("."));
  return { existing: existsSync(path) ? ["", ...new Set(existing)] : [] };
}

function removeEntries(original: JsonFile, entries: (string | number)[][], existing: string[]): JsonFile {
  let file = original;
  for (const entry of entries.toReversed()) {
    file = removeJsonValue(file, entry);
    for (let jsonPath = entry.slice(0, -1); jsonPath.length > 0; jsonPath = jsonPath.slice(0, -1)) {
      if (file.getNode(jsonPath)?.children?.length === 0 && !existing.includes(jsonPath.join(".")))
        file = removeJsonValue(file, jsonPath);
    }
  }
  return file;
}

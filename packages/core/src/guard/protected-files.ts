import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { isInside, logDiscardedError } from "@afteredit/plugin";
import { isGitWorktree } from "../worktree/scan-worktree.ts";
import { locatePlugin } from "../config/locate-plugin.ts";
import type { HookEvent, SettingsFile } from "../model/hook-event.ts";
import { CONFIG_FILE, findWorktreeRoot, resolveRealPath } from "../system/paths.ts";
import type { MiddlewareReply } from "../model/middleware.ts";
import type { Access, FileAccess } from "./access.ts";
import { formatPath } from "./denial.ts";
import { listSymlinkChain, loadPolicy } from "./policy.ts";

/** A file or directory that determines what afteredit runs and guards. `path` is absolute. */
export interface ProtectedFile extends SettingsFile {
  description: string;
}

export const CONSENT_RULE = "consent";
const CONFIG_DESCRIPTION = "afteredit's config";

export function listProtectedFiles(worktreeRoot: string, { settings = [] }: HookEvent): ProtectedFile[] {
  const plugins = loadPolicy(worktreeRoot).lists.plugins.filter(
    (name) => name.startsWith(".") || isAbsolute(name),
  );
  return [
    { path: join(worktreeRoot, CONFIG_FILE), description: CONFIG_DESCRIPTION },
    ...plugins
      .flatMap((name) => resolvePluginPaths(worktreeRoot, name))
      .map((path) => ({ path, description: "a plugin of afteredit" })),
    ...settings.map(({ path, keys }) => ({
      path: resolve(worktreeRoot, path),
      keys,
      description: "the hook settings",
    })),
  ];
}

/**
 * Asks for the user's consent to the first of `accesses` that changes a protected file. A host that cannot ask
 * shows the same text as a denial.
 */
export function findConsentRequest(
  worktreeRoot: string,
  accesses: Access[],
  protectedFiles: ProtectedFile[],
): MiddlewareReply | undefined {
  const createConsentRequest = (description: string, file?: string): MiddlewareReply => ({
    permission: "ask",
    toAgent: `afteredit: needs the user's consent\n${description}, which decides what is checked and guarded. Without consent, leave it as it is and tell the user what to change.`,
    denied: { rule: CONSENT_RULE, file },
  });
  const candidates = protectedFiles.map((protectedFile) => ({
    ...protectedFile,
    names: listSymlinkChain(protectedFile.path),
  }));
  for (const access of accesses) {
    if (access.kind === "reconfigure")
      return createConsentRequest(`\`afteredit ${access.subcommand}\` changes afteredit's configuration`);
    if (access.kind !== "write" && access.kind !== "remove") continue;
    const accessedPaths = listSymlinkChain(access.file);
    const changedFile = candidates.find(({ names }) =>
      names.some((name) => accessedPaths.some((path) => isInside(name, path))),
    );
    const description =
      changedFile?.description ?? (isOtherConfig(worktreeRoot, access.file) ? CONFIG_DESCRIPTION : undefined);
    if (description !== undefined)
      return createConsentRequest(
        `This changes ${formatPath(worktreeRoot, access.file)}, ${description}`,
        access.file,
      );
    const removedFile = candidates.find(({ path }) => removesPath(access, path));
    if (removedFile)
      return createConsentRequest(
        `This removes ${formatPath(worktreeRoot, removedFile.path)}, ${removedFile.description}`,
        removedFile.path,
      );
  }
  return undefined;
}

function removesPath({ kind, file }: FileAccess, path: string): boolean {
  return kind === "remove" && isInside(resolveRealPath(file), resolveRealPath(path)) && existsSync(path);
}

/**
 * Whether `file` is the config of another work tree, or would make a subdirectory of `tree` a separate work tree.
 */
function isOtherConfig(worktreeRoot: string, file: string): boolean {
  if (basename(file).toLowerCase() !== CONFIG_FILE) return false;
  const directory = resolveRealPath(dirname(file));
  return (
    findWorktreeRoot(directory) === directory ||
    (isInside(worktreeRoot, directory) && !isGitWorktree(worktreeRoot))
  );
}

/** If the plugin's directory contains the work tree, only its entry file is protected. */
function resolvePluginPaths(worktreeRoot: string, name: string): string[] {
  const path = resolve(worktreeRoot, name);
  try {
    return [isInside(path, worktreeRoot) ? locatePlugin(name, worktreeRoot, {}) : path];
  } catch (error) {
    logDiscardedError(error);
    return [];
  }
}

import { existsSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { listAncestorDirectories } from "@afteredit/plugin";
import { UserError } from "../system/user-error.ts";
import { JsonFile } from "./json-file.ts";

/** The module file of each official plugin, by name. */
export type PluginCatalog = Record<string, string>;

/**
 * Returns the module file for `name`: an official plugin, a file or directory in the work tree, or an installed
 * package.
 */
export function locatePlugin(name: string, worktreeRoot: string, catalog: PluginCatalog): string {
  const official = Object.hasOwn(catalog, name) ? catalog[name] : undefined;
  if (official !== undefined) return official;
  const isPath = name.startsWith(".") || isAbsolute(name);
  const candidatePaths = isPath
    ? [resolve(worktreeRoot, name)]
    : listAncestorDirectories(worktreeRoot).map((directory) => join(directory, "node_modules", name));
  const existingPath = candidatePaths.find(existsSync);
  if (existingPath !== undefined)
    return statSync(existingPath).isDirectory() ? resolvePackageEntry(existingPath) : existingPath;
  if (isPath) throw new UserError(`there is no file ${name}.`);
  throw new UserError(
    `"${name}" is neither an official plugin (${Object.keys(catalog).join(", ")}) nor an installed package. If it is a package, run: npm install --save-dev ${name}`,
  );
}

function resolvePackageEntry(directory: string): string {
  const manifest = JsonFile.read(join(directory, "package.json"), "its package.json");
  let entry = manifest.getValue(["exports"]) ?? manifest.getValue(["main"]);
  while (typeof entry === "object" && entry !== null) {
    const conditions = entry as Record<string, unknown>;
    entry = conditions["."] ?? conditions.node ?? conditions.import ?? conditions.default;
  }
  const candidates = typeof entry === "string" ? [entry] : ["index.mjs", "index.js"];
  const file = candidates.map((name) => join(directory, name)).find(existsSync);
  if (file === undefined) throw new UserError(`the plugin's directory has no ${candidates.join(" or ")}.`);
  return file;
}

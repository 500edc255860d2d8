import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../fs/read-files.ts";
import { parse, type ParseError } from "jsonc-parser";

interface Manifest extends Record<string, unknown> {
  name?: string;
  version?: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

/**
 * Parses as much of the JSON object in `file` as possible, allowing comments. Never throws: the tool reports a
 * malformed or missing file.
 */
export function readJson(file: string): Record<string, unknown> {
  return { ...(parse(readText(file)) as object) };
}

/** Reads the package.json in `directory` with `readJson`. */
export function readManifest(directory: string): Manifest {
  return readJson(join(directory, "package.json"));
}

/** A malformed package.json must not hide the tool `name`, or its check would silently stop applying. */
function isNamedInMalformedManifest(directory: string, name: string): boolean {
  const text = readText(join(directory, "package.json"));
  const errors: ParseError[] = [];
  if (text.includes(`"${name}`)) parse(text, errors);
  return errors.length > 0;
}

export function listDependencies(manifest: Manifest): string[] {
  const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest;
  return Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies, ...optionalDependencies });
}

/** Whether the package in `directory` lists `name` as a dependency of any kind. */
export function declaresDependency(directory: string, name: string): boolean {
  return (
    listDependencies(readManifest(directory)).includes(name) || isNamedInMalformedManifest(directory, name)
  );
}

/**
 * Returns the test runners (`jest`, `vitest`) that the package in `directory` uses, according to its config files
 * and scripts. Without those, a dependency counts, except at a workspace root, which often installs runners for
 * its packages.
 */
export function detectTestRunners(directory: string): string[] {
  const manifest = readManifest(directory);
  const names = readdirSync(directory);
  const scripts = Object.values(manifest.scripts ?? {}).join("\n");
  const runners = ["jest", "vitest"];
  const configuredRunners = runners.filter(
    (runner) =>
      runner in manifest ||
      isNamedInMalformedManifest(directory, runner) ||
      names.some((name) => name.startsWith(`${runner}.config.`) || name.startsWith(`${runner}.workspace.`)) ||
      new RegExp(`(^|[\\s/])${runner}(\\.m?js)?(\\s|$)`, "m").test(scripts),
  );
  if (configuredRunners.length > 0 || "workspaces" in manifest || names.includes("pnpm-workspace.yaml"))
    return configuredRunners;
  return runners.filter((runner) => listDependencies(manifest).includes(runner));
}

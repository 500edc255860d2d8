// Determines which directory's vitest runs a test. The server calls this too, so config files are read as text and
// never executed.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { type ProjectPaths, listAncestorDirectories } from "@afteredit/plugin";
import { readManifest, detectTestRunners } from "@afteredit/plugin/node";
import picomatch from "picomatch";

const CONFIG_NAME = /^(vite(st)?\.config|vitest\.(workspace|projects))\.([cm]?[jt]s|json)$/;

/**
 * Whether `root` is a vitest project. A package with both a config and a script is one. A package that lacks
 * either belongs to an ancestor whose `projects` lists it. A package that lacks both belongs to any ancestor with
 * a config, whose settings it would otherwise miss.
 */
export function isVitestProject({ tree, root }: ProjectPaths): boolean {
  if (!detectTestRunners(root).includes("vitest")) return false;
  const hasConfig = listConfigFiles(root).length > 0;
  const hasScript = Object.values(readManifest(root).scripts ?? {}).some((text) => /\bvitest\b/.test(text));
  if (hasConfig && hasScript) return true;
  return !listAncestorDirectories(root, tree)
    .slice(1)
    .filter((ancestor) => detectTestRunners(ancestor).includes("vitest"))
    .flatMap(listConfigFiles)
    .some((config) => (!hasConfig && !hasScript) || listsProject(config, root));
}

/** Whether the tests in a subdirectory of a project belong to another vitest project or to jest. */
export function isProjectBoundary(paths: ProjectPaths): boolean {
  const runners = detectTestRunners(paths.root);
  return runners.includes("vitest") ? isVitestProject(paths) : runners.length > 0;
}

function listConfigFiles(directory: string): string[] {
  return readdirSync(directory)
    .filter((name) => CONFIG_NAME.test(name))
    .map((name) => join(directory, name));
}

function listsProject(config: string, directory: string): boolean {
  const text = readFileSync(config, "utf8");
  const start = /\.config\.\w+$/.test(config) ? text.search(/\b(projects|workspace)["']?\s*:\s*\[/) : 0;
  if (start === -1) return false;
  const names = relative(dirname(config), directory).split(sep);
  const path = names.join("/");
  const globs = [
    ...extractArrayLiteral(text, text.indexOf("[", start)).matchAll(/(["'`])(!?)(?:\.\/)?([^"'`\n]+)\1/g),
  ];
  const matching = globs.filter(([, , negated, glob = ""]) => {
    // A glob that starts with `**` names projects only if it matches config files.
    if (glob.startsWith("**") && !glob.includes(".config")) return false;
    const globPrefix = negated ? glob : glob.split("/").slice(0, names.length).join("/");
    return globPrefix !== "" && picomatch.isMatch(path, globPrefix);
  });
  return matching.length > 0 && matching.every(([, , negated]) => !negated);
}

/** Returns the text of the array literal that opens at index `start`. */
function extractArrayLiteral(text: string, start: number): string {
  let depth = 0;
  for (const { 0: bracket, index } of text.slice(start).matchAll(/[[\]]/g)) {
    depth += bracket === "[" ? 1 : -1;
    if (depth === 0) return text.slice(start, start + index);
  }
  return text.slice(start);
}

// The arguments of the project's own tsc commands.
import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  collectReachable,
  type CommandStep,
  type InvocationSupport,
  isFile,
  listAncestorDirectories,
  logDiscardedError,
} from "@afteredit/plugin";
import { readJson, resolveAsNode } from "@afteredit/plugin/node";
import {
  BOOLEAN_OPTIONS,
  IGNORED_OPTIONS,
  PATH_OPTIONS,
  SHORT_NAMES,
  VALUE_OPTIONS,
} from "./option-names.ts";

/** What one or more steps check. */
export interface CheckedConfig {
  /** The path of a tsconfig. */
  path: string;
  /** Build mode also checks the referenced projects. */
  isBuild: boolean;
  /** The compiler options that override the tsconfig, as command line arguments with absolute paths. */
  overrides: string[];
}

export const invocation: InvocationSupport = {
  prefixes: [["tsc"]],
  validate: (steps) => void listCheckedConfigs(steps),
  writesFiles,
};

/** Throws an `Error` that names the first argument that the runner cannot reproduce. */
export function listCheckedConfigs(steps: CommandStep[]): CheckedConfig[] {
  const configs = steps.flatMap(parseTscStep);
  const conflicting = configs.find((config) =>
    configs.some(
      ({ path, overrides }) => path === config.path && overrides.join() !== config.overrides.join(),
    ),
  );
  if (conflicting)
    throw new Error(`Several steps check ${conflicting.path} with different compiler options.`);
  return configs;
}

/** The compiler options with which the tsconfig at `path` is checked. */
export function getOverrides(configs: CheckedConfig[], path: string): string[] {
  return configs.find((config) => config.path === path)?.overrides ?? [];
}

/** The tsconfig itself and, in build mode, those that it references transitively. */
function listBuiltConfigs({ path, isBuild }: CheckedConfig): string[] {
  return isBuild ? [...collectReachable([path], readReferences)] : [path];
}

/** The paths of the tsconfig files that `config` references. */
export function readReferences(config: string): string[] {
  const { references } = readJson(config);
  if (!Array.isArray(references)) return [];
  return (references as ({ path?: unknown } | null)[]).flatMap((reference) =>
    typeof reference?.path === "string" ? toConfigPath(resolve(dirname(config), reference.path)) : [],
  );
}

/** tsc ignores the case of an option's name and the number of its dashes, and has no `--name=value` syntax. */
function parseTscStep(step: CommandStep): CheckedConfig[] {
  if (step.fileFilter)
    throw new Error("tsc receives file names from the hook, and then ignores tsconfig.json.");
  const isBuild = /^--?(b|build)$/i.test(step.args[0] ?? "");
  const args = step.args.slice(Number(isBuild));
  const projects: string[] = [];
  const overrides: string[] = [];
  for (let arg; (arg = args.shift()) !== undefined;) {
    if (!arg.startsWith("-")) {
      if (!isBuild) throw new Error(`Argument '${arg}' of tsc names a file, so tsc ignores tsconfig.json.`);
      projects.push(arg);
      continue;
    }
    const name = findOptionName(arg, isBuild);
    const isBoolean = BOOLEAN_OPTIONS.includes(name);
    const value = !isBoolean || /^(true|false)$/.test(args[0] ?? "") ? args.shift() : "true";
    if (value === undefined) throw new Error(`Option '${arg}' of tsc has no value.`);
    if (IGNORED_OPTIONS.includes(name) || (isBuild && name === "incremental")) continue;
    if (isBuild) throw new Error(`Option '${arg}' of tsc is not supported together with --build.`);
    if (name === "project") projects.splice(0, projects.length, value);
    else if (PATH_OPTIONS.includes(name)) overrides.push(`--${name}`, resolvePathList(step.directory, value));
    else overrides.push(`--${name}`, value);
  }
  const paths = projects.length > 0 || isBuild ? resolveProjects(step, projects) : [findNearestConfig(step)];
  const missing = paths.find((path) => !isFile(path));
  if (missing !== undefined) throw new Error(`tsc reads ${missing}, which does not exist.`);
  // Without `-b`, tsc checks no file of a solution config, and a pass would mean nothing.
  return paths.map((path) => ({ path, isBuild: isBuild || isSolutionConfig(path), overrides }));
}

function findOptionName(arg: string, isBuild: boolean): string {
  const written = arg.replace(/^--?/, "").toLowerCase();
  // In build mode `-d` is `--dry`, and `-v` is `--verbose` only there.
  const isOtherMode = isBuild
    ? ["d", "p", "project"].includes(written)
    : ["v", "verbose", "f", "force"].includes(written);
  const name =
    SHORT_NAMES.get(written) ??
    [...BOOLEAN_OPTIONS, ...VALUE_OPTIONS, ...PATH_OPTIONS].find(
      (candidate) => candidate.toLowerCase() === written,
    );
  if (name === undefined || isOtherMode) throw new Error(`Unknown option '${arg}' in the arguments of tsc.`);
  return name;
}

function resolvePathList(directory: string, value: string): string {
  return value
    .split(",")
    .map((path) => (path === "null" ? path : resolve(directory, path)))
    .join();
}

function resolveProjects({ directory }: CommandStep, projects: string[]): string[] {
  return (projects.length > 0 ? projects : ["."]).map((path) => toConfigPath(resolve(directory, path)));
}

function toConfigPath(path: string): string {
  const isConfigFile = path.endsWith(".json") || statSync(path, { throwIfNoEntry: false })?.isFile();
  return isConfigFile ? path : join(path, "tsconfig.json");
}

function findNearestConfig({ directory }: CommandStep): string {
  const candidates = listAncestorDirectories(directory).map((ancestor) => join(ancestor, "tsconfig.json"));
  return candidates.find(isFile) ?? join(directory, "tsconfig.json");
}

/** True also if the step's configs cannot be determined. */
function writesFiles(step: CommandStep): boolean {
  const flagIndex = step.args.findLastIndex((arg) => /^--?noEmit$/i.test(arg));
  if (flagIndex >= 0) return step.args[flagIndex + 1] === "false";
  try {
    return parseTscStep(step)
      .flatMap(listBuiltConfigs)
      .some((path) => !isSolutionConfig(path) && readNoEmit(path) !== true);
  } catch (error) {
    logDiscardedError(error);
    return true;
  }
}

/** Such a config only lists other projects. */
function isSolutionConfig(path: string): boolean {
  const { files, include = [] } = readJson(path);
  return [files, include].every((list) => Array.isArray(list) && list.length === 0);
}

function readNoEmit(path: string, descendants: string[] = []): unknown {
  if (descendants.includes(path)) return undefined;
  const { compilerOptions, extends: bases = [] } = readJson(path);
  const inherited = [bases].flat().map((base) => {
    const file = resolveAsNode(String(base), path) ?? resolveAsNode(`${String(base)}/tsconfig.json`, path);
    return file && readNoEmit(file, [...descendants, path]);
  });
  const declared = (compilerOptions as { noEmit?: unknown } | undefined)?.noEmit;
  return declared ?? inherited.findLast((value) => value !== undefined);
}

import { basename, dirname, resolve, sep } from "node:path";
import { isFile, isInside, type Project } from "@afteredit/plugin";
import {
  findConfigFiles,
  isVendored,
  resolveRelative,
  restartOnConfig,
  restartOnLoadedModules,
} from "@afteredit/plugin/node";
import { TOOL_CONFIG_NAMES } from "./config-names.ts";
import type { ProjectConfig } from "./jest-api.ts";
import type { JestSettings } from "./read-config.ts";

/** Lists the project's modules that jest loads for every test of `config`. */
export function listSharedModules(config: ProjectConfig, { globalConfig }: JestSettings): string[] {
  return filterProjectFiles([
    ...config.setupFiles,
    ...config.setupFilesAfterEnv,
    ...config.snapshotSerializers,
    ...listUnsandboxedModules(config),
    globalConfig.globalSetup,
    globalConfig.globalTeardown,
  ]);
}

/**
 * Restarts the runner when a file changes that is loaded only once: a config, or a module that jest loads outside
 * the test sandbox. Returns the files that affect transformer output.
 */
export function restartOnInputs(project: Project, settings: JestSettings, nestedConfigs: string[]): string[] {
  const { configs, globalConfig } = settings;
  // `projects` contains directory paths, config file paths and inline configs.
  const projects = (globalConfig.projects as unknown[]).filter((entry) => typeof entry === "string");
  // A new entry in the parent directory can add a match for a pattern such as `packages/*`.
  project.restartOn(projects.map(dirname).filter((directory) => isInside(project.root + sep, directory)));
  const files = [
    ...settings.configFiles,
    ...nestedConfigs,
    ...projects.filter(isFile),
    ...configs.flatMap(({ rootDir }) =>
      isInside(project.tree, rootDir)
        ? findConfigFiles({ ...project, root: rootDir }, TOOL_CONFIG_NAMES)
        : [],
    ),
    ...configs.flatMap(listTransformInputs),
    ...restartOnLoadedModules(project),
  ];
  const unsandboxedModules = [
    ...configs.flatMap(listUnsandboxedModules),
    globalConfig.globalSetup,
    globalConfig.globalTeardown,
  ];
  restartOnConfig(project, filterProjectFiles(unsandboxedModules));
  return restartOnConfig(project, files);
}

function listUnsandboxedModules(config: ProjectConfig): (string | undefined)[] {
  const { testEnvironment, testRunner, runner, resolver, snapshotResolver, runtime } = config;
  return [
    ...[testEnvironment, testRunner, runner, resolver, snapshotResolver, runtime],
    config.globalSetup,
    config.globalTeardown,
  ];
}

/** Lists local transformers and the files named in transformer options, such as a tsconfig or a babel plugin. */
function listTransformInputs({ transform, globals, rootDir }: ProjectConfig): string[] {
  const optionFiles = collectStrings([transform.map(([, , options]) => options), globals["ts-jest"]])
    .map((text) => resolve(rootDir, text.replace("<rootDir>", ".")))
    .flatMap((path) => resolveRelative(`./${basename(path)}`, path) ?? []);
  return filterProjectFiles([...transform.map(([, path]) => path), ...optionFiles]);
}

function collectStrings(value: unknown, visited = new Set<unknown>()): string[] {
  if (typeof value === "string") return value.includes("\0") ? [] : [value];
  if (typeof value !== "object" || value === null || visited.has(value)) return [];
  visited.add(value);
  return Object.values(value).flatMap((child) => collectStrings(child, visited));
}

function filterProjectFiles(files: (string | undefined)[]): string[] {
  return files.filter((file): file is string => typeof file === "string" && !isVendored(file));
}

import { resolve } from "node:path";
import type { Project } from "@afteredit/plugin";
import { findConfigFiles, restartOnConfig } from "@afteredit/plugin/node";
import { parseJestSteps } from "./arguments.ts";
import { TOOL_CONFIG_NAMES } from "./config-names.ts";
import type { Argv, GlobalConfig, JestApi, ProjectConfig } from "./jest-api.ts";

export interface JestSettings {
  globalConfig: GlobalConfig;
  configs: ProjectConfig[];
  /** The config files that are known before jest reads its config. */
  configFiles: string[];
}

/** These keep the result of the project's command, but disable its side effects and change-based test filters. */
const OVERRIDES = {
  bail: 0,
  changedSince: undefined,
  collectCoverage: false,
  detectOpenHandles: false,
  findRelatedTests: false,
  lastCommit: false,
  maxWorkers: 1,
  // The formatted stack trace is unused, and costs several milliseconds per failure.
  noStackTrace: true,
  notify: false,
  onlyChanged: false,
  reporters: [],
  runInBand: true,
  runTestsByPath: false,
  updateSnapshot: "none",
  useStderr: false,
  verbose: false,
  watchman: false,
  // With a limit, jest would run even a single test in a child process.
  workerIdleMemoryLimit: undefined,
} satisfies Partial<GlobalConfig>;

/** Reads jest's config with the arguments of the project's command. */
export async function readSettings(project: Project, jest: JestApi): Promise<JestSettings> {
  // jest's CLI sets this before it reads the config.
  process.env.NODE_ENV ??= "test";
  const { patterns, appliedOptions } = parseJestSteps(project.steps, project.root);
  const argv = jest.parseArgs([...patterns, ...appliedOptions]);
  const explicitConfigs =
    typeof argv.config === "string" && !argv.config.startsWith("{") ? [resolve(argv.config)] : [];
  const configFiles = restartOnConfig(project, [
    ...findConfigFiles(project, TOOL_CONFIG_NAMES),
    ...explicitConfigs,
  ]);
  const { globalConfig, configs } = await jest.readConfigs(
    argv,
    toStringList(argv.projects) ?? [project.root],
  );
  return {
    globalConfig: Object.freeze({ ...globalConfig, ...OVERRIDES }),
    configs: configs.filter((config) => isSelected(config, argv)),
    configFiles,
  };
}

function isSelected({ displayName }: ProjectConfig, argv: Argv): boolean {
  const isListed = (names: unknown): boolean | undefined =>
    toStringList(names)?.includes(displayName?.name ?? "");
  return isListed(argv.selectProjects) !== false && isListed(argv.ignoreProjects) !== true;
}

function toStringList(argument: unknown): string[] | undefined {
  return Array.isArray(argument) ? argument.map(String) : undefined;
}

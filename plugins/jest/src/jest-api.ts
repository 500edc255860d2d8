// The parts of jest's own packages that the plugin calls. They are the same in 29 and 30.
import { createRequire } from "node:module";
import type { Project } from "@afteredit/plugin";
import type * as Jest from "jest";
import { requireJest } from "./tool.ts";

export type GlobalConfig = Jest.GlobalConfig;
export type ProjectConfig = Jest.ProjectConfig;
export type Context = ConstructorParameters<typeof Jest.SearchSource>[0];
export type Argv = Record<string, unknown>;

type Schedule = Awaited<ReturnType<typeof Jest.createTestScheduler>>["scheduleTests"];
export type Test = Parameters<Schedule>[0][number];
export type TestResult = Awaited<ReturnType<Schedule>>["testResults"][number];

export interface TransformOptions {
  isInternalModule?: boolean;
  supportsStaticESM?: boolean;
}

export type Transform<Result> = (file: string, options: TransformOptions, source?: string) => Result;

export interface ScriptTransformer {
  transform: Transform<{ code: string }>;
  transformAsync: Transform<Promise<{ code: string }>>;
  transformJson: Transform<string>;
  transformSource: (file: string, text: string, options: object) => unknown;
  requireAndTranspileModule: (file: string, callback: (loaded: unknown) => Promise<void>) => Promise<unknown>;
  /** Private to jest. */
  _cache?: { transformedFiles?: Map<string, { originalCode: string }> };
}

export interface JestApi {
  core: Pick<typeof Jest, "SearchSource" | "createTestScheduler">;
  /** Resolves modules from the location of `@jest/core`. */
  require: NodeJS.Require;
  parseArgs: (args: string[]) => Argv;
  readConfigs: (
    argv: Argv,
    projects: string[],
  ) => Promise<{ globalConfig: GlobalConfig; configs: ProjectConfig[] }>;
  createScriptTransformer: (config: ProjectConfig) => Promise<ScriptTransformer>;
  Runtime: {
    createContext: (config: ProjectConfig, options: object) => Promise<Context>;
    createResolver: (config: ProjectConfig, moduleMap: Context["moduleMap"]) => Context["resolver"];
  };
  Resolver: {
    clearDefaultResolverCache: () => void;
    unstable_shouldLoadAsEsm: (file: string, extensions: string[]) => boolean;
  };
  TestWatcher: new (options: { isWatchMode: boolean }) => Parameters<Schedule>[1];
}

interface Yargs {
  help: (enabled: boolean) => Yargs;
  version: (enabled: boolean) => Yargs;
  options: (options: unknown) => { parseSync: () => Argv };
}

export function loadJest(project: Project): JestApi {
  const tool = requireJest(project);
  const requireFromCore = createRequire(tool.require.resolve("@jest/core"));
  const requireFromCli = createRequire(tool.require.resolve("jest-cli"));
  return {
    core: tool.require("@jest/core") as JestApi["core"],
    require: requireFromCore,
    parseArgs(args) {
      if (args.length === 0) return { _: [] };
      const { yargsOptions } = tool.require("jest-cli") as { yargsOptions: unknown };
      const yargs = requireFromCli("yargs/yargs") as (args: string[]) => Yargs;
      const parsed = yargs(args).help(false).version(false).options(yargsOptions).parseSync();
      return Object.fromEntries(Object.entries(parsed).filter(([key]) => !key.includes("-")));
    },
    readConfigs: (requireFromCore("jest-config") as JestApi).readConfigs,
    createScriptTransformer: (requireFromCore("@jest/transform") as JestApi).createScriptTransformer,
    Runtime: (requireFromCore("jest-runtime") as { default: JestApi["Runtime"] }).default,
    Resolver: (requireFromCore("jest-resolve") as { default: JestApi["Resolver"] }).default,
    TestWatcher: (requireFromCore("jest-watcher") as JestApi).TestWatcher,
  };
}

/** The CommonJS modules that Node has loaded outside the test sandboxes. */
export const loadedModules = createRequire(import.meta.url).cache;

import type { Project } from "@afteredit/plugin";
import { restartOnConfig } from "@afteredit/plugin/node";
import { createCacheDirectory } from "./cache-directory.ts";
import { restartOnInputs } from "./config-inputs.ts";
import { type JestApi, loadJest } from "./jest-api.ts";
import { DirectoryWatch } from "./directory-watch.ts";
import { readSettings, type JestSettings } from "./read-config.ts";
import { TestTracer } from "./run/test-tracer.ts";
import { Suite } from "./suite.ts";
import { TransformCache } from "./transform-cache.ts";
import { TsJestAdapter } from "./ts-jest/adapter.ts";

/** The project's jest with its loaded config and caches. */
export interface Session extends JestSettings {
  project: Project;
  jest: JestApi;
  suites: Suite[];
  tsJest: TsJestAdapter;
  transformCache: TransformCache;
  tracer: TestTracer;
  cacheDirectory: string;
  /** Crawls the files again if a file was created or deleted, and clears the resolver caches. */
  refresh: () => Promise<void>;
}

export async function openSession(project: Project): Promise<Session> {
  const jest = loadJest(project);
  const settings = await readSettings(project, jest);
  let directoryWatch = new DirectoryWatch(settings.configs);
  const configFiles = restartOnInputs(project, settings, directoryWatch.configFiles);
  const cacheDirectory = createCacheDirectory(project, configFiles);

  // Load the transformers first: `TsJestAdapter` finds ts-jest among the loaded modules.
  for (const config of settings.configs) await jest.createScriptTransformer(config);
  const tsJest = new TsJestAdapter();
  const configs = settings.configs.map((config) => ({
    ...config,
    cache: config.cache && tsJest.isFullyPatched(),
    cacheDirectory,
    detectOpenHandles: false,
  }));
  const suites = configs.map((config) => new Suite(jest, config));
  const transformCache = new TransformCache(jest, configs, tsJest);
  const tracer = new TestTracer(project, jest);
  if (configs[0]) await tracer.install(configs[0]);

  let crawledWatch: DirectoryWatch | undefined;
  async function refresh(): Promise<void> {
    if (directoryWatch.hasChanged()) {
      directoryWatch = new DirectoryWatch(configs);
      restartOnConfig(project, directoryWatch.configFiles);
      transformCache.recordConfigFiles(directoryWatch.configFiles);
    }
    for (const suite of suites) {
      if (crawledWatch !== directoryWatch || suite.requiresCrawlEachRun)
        await suite.crawl(settings.globalConfig);
      suite.clearCache();
    }
    crawledWatch = directoryWatch;
  }
  transformCache.recordConfigFiles(directoryWatch.configFiles);
  return {
    ...settings,
    configs,
    configFiles,
    project,
    jest,
    suites,
    tsJest,
    transformCache,
    tracer,
    cacheDirectory,
    refresh,
  };
}

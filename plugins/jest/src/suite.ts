import { dirname, isAbsolute } from "node:path";
import { logDiscardedError } from "@afteredit/plugin";
import type { Resolver } from "@afteredit/plugin/node";
import { isVendored } from "@afteredit/plugin/node";
import type { Context, GlobalConfig, JestApi, ProjectConfig } from "./jest-api.ts";

/** One entry of jest's `projects`: its files, its tests and its resolver. */
export class Suite implements Resolver {
  readonly config: ProjectConfig;
  context: Context | undefined;
  tests = new Set<string>();
  readonly #jest: JestApi;
  /** Caches resolutions between installed packages. Every test file loads about 100 of jest's modules. */
  readonly #installedResolutions = new Map<string, string>();

  constructor(jest: JestApi, config: ProjectConfig) {
    this.#jest = jest;
    this.config = config;
  }

  /** True if the file list depends on more than the directory entries. */
  get requiresCrawlEachRun(): boolean {
    const { enableSymlinks, hasteImplModulePath, hasteMapModulePath } = this.config.haste;
    return Boolean(enableSymlinks) || Boolean(hasteImplModulePath ?? hasteMapModulePath);
  }

  async crawl(globalConfig: GlobalConfig): Promise<void> {
    const { config } = this;
    // Without `forceNodeFilesystemAPI` jest starts `find`, which walks all of node_modules.
    const crawlConfig = { ...config, cache: true, haste: { ...config.haste, forceNodeFilesystemAPI: true } };
    const context = await this.#jest.Runtime.createContext(crawlConfig, { maxWorkers: 1, watchman: false });
    this.context = { ...context, config };
    this.#installedResolutions.clear();
    const { tests } = await new this.#jest.core.SearchSource(this.context).getTestPaths(globalConfig, config);
    this.tests = new Set(tests.map(({ path }) => path).sort());
  }

  clearCache(): void {
    this.#jest.Resolver.clearDefaultResolverCache();
    if (!this.context) return;
    const resolver = this.#jest.Runtime.createResolver(this.config, this.context.moduleMap);
    const resolve = resolver.resolveModuleFromDirIfExists.bind(resolver);
    resolver.resolveModuleFromDirIfExists = (directory, name, options) => {
      if (!isVendored(directory)) return resolve(directory, name, options);
      const key = JSON.stringify([directory, name, options]);
      const found = this.#installedResolutions.get(key) ?? resolve(directory, name, options);
      if (found !== null && isVendored(found)) this.#installedResolutions.set(key, found);
      return found;
    };
    this.context = { ...this.context, resolver };
  }

  resolve(specifier: string, importer: string): string | null | undefined {
    const resolver = this.context?.resolver;
    try {
      const options = { conditions: this.#getExportConditions(importer) };
      if (resolver?.isCoreModule(specifier)) return null;
      const found =
        resolver?.resolveStubModuleName(importer, specifier) ??
        resolver?.resolveModuleFromDirIfExists(dirname(importer), specifier, options);
      return typeof found === "string" && isAbsolute(found) ? found : undefined;
    } catch (error) {
      logDiscardedError(error);
      return undefined;
    }
  }

  #getExportConditions(importer: string): string[] {
    const { extensionsToTreatAsEsm, testEnvironment, testEnvironmentOptions } = this.config;
    const isModule = this.#jest.Resolver.unstable_shouldLoadAsEsm(importer, extensionsToTreatAsEsm);
    const custom = testEnvironmentOptions.customExportConditions as string[] | undefined;
    const defaults = /js-?dom|happy-dom/.test(testEnvironment) ? ["browser"] : ["node", "node-addons"];
    return [isModule ? "import" : "require", "default", ...(custom ?? defaults)];
  }
}

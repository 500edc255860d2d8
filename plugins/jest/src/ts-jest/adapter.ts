// ts-jest keeps one language service per process and updates only the files that it compiles, so a second run
// would check against stale types. This adapter creates a new service for each run with new inputs, and extends
// the cache key to all inputs of a file's type check.
import { randomUUID } from "node:crypto";
import { dirname, join } from "node:path";
import { computeDigest } from "@afteredit/plugin";
import type TypeScript from "typescript";
import { loadedModules, type ProjectConfig } from "../jest-api.ts";
import { InstalledTypesCache } from "./installed-types-cache.ts";
import { SourceFileCache } from "./source-file-cache.ts";
import { TypeCheck } from "./type-check.ts";

const TRANSFORMER_MODULE = /[\\/]ts-jest[\\/]dist[\\/](legacy[\\/])?ts-jest-transformer\.js$/;

interface ConfigSet {
  compilerModule: typeof TypeScript;
  isolatedModules: boolean;
  _jestCfg: ProjectConfig;
  _setupConfigSet: (this: ConfigSet, options: unknown) => void;
}

type Transform<Result> = (this: Transformer, text: string, file: string, options: unknown) => Result;

interface Transformer {
  _configsFor: (options: unknown) => ConfigSet;
  getCacheKey: Transform<string>;
  process: Transform<unknown>;
}

interface Exports {
  TsJestTransformer?: { _cachedConfigSets?: unknown[]; prototype: Partial<Transformer> };
  ConfigSet?: { prototype: Partial<ConfigSet> };
}

/** Patches the copies of ts-jest that are loaded when it is constructed. */
export class TsJestAdapter {
  /** By patched module, its `_cachedConfigSets` array. */
  readonly #patchedModules = new Map<string, unknown[]>();
  readonly #sourceFiles = new SourceFileCache();
  readonly #installedTypes = new InstalledTypesCache();
  readonly #typeChecks = new Map<ConfigSet, TypeCheck>();
  /** By jest project id and tsconfig path. `reset` keeps them, because selection needs them between runs. */
  readonly #latestTypeChecks = new Map<string, Map<unknown, TypeCheck>>();
  readonly #filesWithCacheKey = new Set<string>();
  #isCacheKeyBypassed = false;

  constructor() {
    for (const file of listTransformerModules()) this.#patchModule(file);
  }

  get isPresent(): boolean {
    return this.#patchedModules.size > 0;
  }

  /**
   * False if a ts-jest version has other internals, is loaded late, or is called with another transformer's cache
   * key.
   */
  isFullyPatched(): boolean {
    return (
      !this.#isCacheKeyBypassed && listTransformerModules().every((file) => this.#patchedModules.has(file))
    );
  }

  /** Returns the most recent type checks of a jest project. */
  getTypeChecks({ id }: ProjectConfig): TypeCheck[] {
    return [...(this.#latestTypeChecks.get(id)?.values() ?? [])];
  }

  reset(): void {
    for (const compilers of this.#patchedModules.values()) compilers.length = 0;
    this.#typeChecks.clear();
    this.#filesWithCacheKey.clear();
  }

  #patchModule(file: string): void {
    const { TsJestTransformer } = loadedModules[file]?.exports as Exports;
    const configSet = (
      loadedModules[join(dirname(file), "config", "config-set.js")]?.exports as Exports | undefined
    )?.ConfigSet?.prototype;
    const compilers = TsJestTransformer?._cachedConfigSets;
    const { getCacheKey, process, _configsFor } = TsJestTransformer?.prototype ?? {};
    const setupConfigSet = configSet?._setupConfigSet;
    if (!Array.isArray(compilers) || !getCacheKey || !process || !_configsFor || !setupConfigSet) return;
    this.#patchedModules.set(file, compilers);

    const wrapCompilerModule = this.#wrapCompilerModule.bind(this);
    const computeInputsKey = this.#computeInputsKey.bind(this);
    const recordProcessCall = (source: string): unknown =>
      (this.#isCacheKeyBypassed ||= !this.#filesWithCacheKey.has(source));
    configSet._setupConfigSet = function (options) {
      wrapCompilerModule(this);
      setupConfigSet.call(this, options);
    };
    Object.assign(TsJestTransformer?.prototype ?? {}, {
      getCacheKey(text, source, options) {
        const configs = this._configsFor(options);
        const { isolatedModules } = configs;
        const inputs = computeInputsKey(configs, source, text);
        // Without `isolatedModules` the key includes the mtimes of all imports, which are slow to read and
        // unreliable.
        configs.isolatedModules = true;
        try {
          return computeDigest(getCacheKey.call(this, text, source, options) + inputs);
        } finally {
          configs.isolatedModules = isolatedModules;
        }
      },
      process(text, source, options) {
        recordProcessCall(source);
        return process.call(this, text, source, options);
      },
    } satisfies Partial<Transformer>);
  }

  /** Replaces the TypeScript module of `configs` with one whose language services share read and parsed files. */
  #wrapCompilerModule(configs: ConfigSet): void {
    const ts = configs.compilerModule;
    const createLanguageService = (host: TypeScript.LanguageServiceHost): TypeScript.LanguageService => {
      const { id, setupFiles, setupFilesAfterEnv } = configs._jestCfg;
      const registry = this.#sourceFiles.createRegistry(ts, host);
      const typeCheck = new TypeCheck(ts, this.#installedTypes.addResolutionCache(ts, host), registry, [
        ...setupFiles,
        ...setupFilesAfterEnv,
      ]);
      this.#typeChecks.set(configs, typeCheck);
      const latest = this.#latestTypeChecks.get(id) ?? new Map<unknown, TypeCheck>();
      this.#latestTypeChecks.set(id, latest.set(host.getCompilationSettings().configFilePath, typeCheck));
      return typeCheck.service;
    };
    configs.compilerModule = Object.create(ts, {
      createLanguageService: { value: createLanguageService },
      sys: { value: { ...ts.sys, readFile: (file: string) => this.#installedTypes.readFile(ts.sys, file) } },
    }) as typeof TypeScript;
  }

  #computeInputsKey(configs: ConfigSet, file: string, text: string): string {
    this.#filesWithCacheKey.add(file);
    if (configs.isolatedModules) return "";
    return this.#typeChecks.get(configs)?.computeInputsDigest(file, text) ?? randomUUID();
  }
}

function listTransformerModules(): string[] {
  return Object.keys(loadedModules).filter((file) => TRANSFORMER_MODULE.test(file));
}

import { isVendored } from "@afteredit/plugin/node";
import { tryReadFile } from "./read-file.ts";
import type { JestApi, ProjectConfig } from "./jest-api.ts";
import type { TsJestAdapter } from "./ts-jest/adapter.ts";

// A cache key consists of the file's path, its mtime and flags.
const CACHE_KEY_PATH = /^.*\.[^\\/._]+(?=_-?\d)/;

/**
 * Invalidates jest's in-memory transform cache. It is keyed by mtime, which misses rapid edits and changes to
 * other files.
 */
export class TransformCache {
  readonly #jest: JestApi;
  readonly #configs: ProjectConfig[];
  readonly #tsJest: TsJestAdapter;
  #configNames = "";
  #hasConfigListChanged = false;

  constructor(jest: JestApi, configs: ProjectConfig[], tsJest: TsJestAdapter) {
    this.#jest = jest;
    this.#configs = configs;
    this.#tsJest = tsJest;
  }

  /** A new nested `.babelrc` does not restart the runner, but changes the transform of the files below it. */
  recordConfigFiles(files: string[]): void {
    const names = files.toSorted().join("\0");
    this.#hasConfigListChanged ||= names !== this.#configNames;
    this.#configNames = names;
  }

  /** Deletes the entries that may be stale. Returns false if this jest version has no such cache member. */
  async invalidateStaleEntries(isRerun: boolean): Promise<boolean> {
    if (!isRerun) this.#tsJest.reset();
    const shouldClearAll = this.#hasConfigListChanged || (this.#tsJest.isPresent && !isRerun);
    this.#hasConfigListChanged = false;
    for (const config of this.#configs) {
      const entries = (await this.#jest.createScriptTransformer(config))._cache?.transformedFiles;
      if (!(entries instanceof Map)) return false;
      for (const [key, { originalCode }] of entries) {
        if (isVendored(key)) continue;
        if (
          shouldClearAll ||
          !config.cache ||
          tryReadFile(CACHE_KEY_PATH.exec(key)?.[0] ?? "") !== originalCode
        )
          entries.delete(key);
      }
    }
    return true;
  }
}

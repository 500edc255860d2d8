import { computeDigest } from "../fs/fingerprint.ts";
import { hasNameConflict, instrumentCode } from "./instrument-code.ts";
import { parseModule, type SourceType, type Unit } from "./parse-module.ts";

/** The latest compiler output for one module. */
export interface CompiledModule {
  key: string;
  version: number;
  /** The instrumented code to execute instead of the compiler output. */
  code: string;
  units: Pick<Unit, "path" | "digest">[];
  /** The digest of each unit, by its `path`. */
  digests: Map<string, string>;
}

/** The latest compiled code of each module, instrumented to report which of its functions execute. */
export class ModuleRegistry<Origin = undefined> {
  readonly #modulesByKey = new Map<string, CompiledModule & { originalCode: string; origin?: Origin }>();
  readonly #modulesByVersion = new Map<number, CompiledModule>();
  #lastVersion = 0;

  /**
   * Instruments and stores `originalCode`. `key` identifies the module and its compiler options, and `origin` is
   * the data needed to recompile it. Code that cannot be split becomes one unit, without instrumentation.
   */
  registerModule(key: string, originalCode: string, sourceType: SourceType, origin?: Origin): CompiledModule {
    const previous = this.#modulesByKey.get(key);
    if (previous?.originalCode === originalCode) return Object.assign(previous, { origin });
    const version = ++this.#lastVersion;
    const parsed = hasNameConflict(originalCode) ? undefined : parseModule(originalCode, sourceType);
    const units = parsed?.units ?? [{ path: "", digest: computeDigest(originalCode) }];
    const unitOffsets = parsed?.units.map(({ entryOffset }) => entryOffset) ?? [];
    const code = parsed
      ? instrumentCode(originalCode, version, unitOffsets, parsed.loopOffsets)
      : originalCode;
    const digests = new Map(units.map(({ path, digest }) => [path, digest]));
    const compiled = { key, version, originalCode, origin, code, units, digests };
    this.#modulesByVersion.delete(previous?.version ?? 0);
    this.#modulesByVersion.set(version, compiled);
    this.#modulesByKey.set(key, compiled);
    return compiled;
  }

  getLatest(key: string): CompiledModule | undefined {
    return this.#modulesByKey.get(key);
  }

  /** Returns undefined if the module has since been compiled to different code. */
  getByVersion(version: number): CompiledModule | undefined {
    return this.#modulesByVersion.get(version);
  }

  /** `module` is a module's key or its latest version. */
  getOrigin(module: string | number): Origin | undefined {
    const key = typeof module === "string" ? module : this.getByVersion(module)?.key;
    return key === undefined ? undefined : this.#modulesByKey.get(key)?.origin;
  }
}

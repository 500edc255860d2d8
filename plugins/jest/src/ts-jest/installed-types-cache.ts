import { computeDigest, FileCache } from "@afteredit/plugin";
import type TypeScript from "typescript";
import { isVendored } from "@afteredit/plugin/node";

type Host = TypeScript.LanguageServiceHost;
type Resolutions = (TypeScript.ResolvedModule | undefined)[];
type Resolve = (names: string[], importer: string, ...rest: unknown[]) => Resolutions;

/** Caches the texts and resolutions of declarations in node_modules across language services. */
export class InstalledTypesCache {
  #texts: FileCache<string | undefined> | undefined;
  readonly #resolutions = new Map<string, Resolutions>();

  /**
   * A code generator may write to node_modules, so a cached text is valid only while its stat signature is
   * unchanged.
   */
  readFile(sys: TypeScript.System, file: string): string | undefined {
    this.#texts ??= new FileCache((path) => sys.readFile(path), { byContent: false });
    return isVendored(file) ? this.#texts.get(file) : sys.readFile(file);
  }

  /**
   * Returns a copy of `host` that caches resolutions between installed packages and parses each package.json once.
   */
  addResolutionCache(ts: typeof TypeScript, host: Host): Host {
    const options = host.getCompilationSettings();
    const optionsDigest = computeDigest(JSON.stringify(options));
    const cache = ts.createModuleResolutionCache(host.getCurrentDirectory(), (name) => name, options);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is the one that ts-jest implements.
    const resolve = host.resolveModuleNames?.bind(host) as Resolve | undefined;
    if (!resolve) return host;
    const resolveModuleNames: Resolve = (names, importer, ...rest) => {
      const key = [optionsDigest, importer, ...names].join("\0");
      const found = this.#resolutions.get(key) ?? resolve(names, importer, ...rest);
      // An unresolved module may be generated later. Importers in @types are exempt: Node's built-ins never
      // resolve.
      const isCacheable = (module: Resolutions[number]): boolean =>
        module ? isVendored(module.resolvedFileName) : importer.includes("/@types/");
      if (isVendored(importer) && found.every(isCacheable)) this.#resolutions.set(key, found);
      return found;
    };
    return Object.assign({ getModuleResolutionCache: () => cache }, host, { resolveModuleNames });
  }
}

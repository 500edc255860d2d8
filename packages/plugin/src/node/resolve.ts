import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { logDiscardedError } from "../debug/debug-log.ts";
import { isFile } from "../fs/read-files.ts";

/** A tool's module resolution, including its aliases. */
export interface Resolver {
  /**
   * Returns a real absolute path, `null` for a module that is not a file (a built-in), or `undefined` if
   * `specifier` does not resolve.
   */
  resolve: (specifier: string, importer: string) => ResolveResult | Promise<ResolveResult>;
  /** Discards the resolver's cached file system state. */
  clearCache?: () => void;
}

type ResolveResult = string | null | undefined;

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".json", ".d.ts"];

/**
 * Resolves a relative `specifier` from the file `importer` as most tools do. Returns undefined for any other
 * specifier.
 */
export function resolveRelative(specifier: string, importer: string): string | undefined {
  if (!isRelative(specifier)) return undefined;
  const path = resolve(dirname(importer), specifier);
  const candidates = [
    path,
    path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"),
    path.replace(/\.js$/, ".tsx"),
    ...EXTENSIONS.map((extension) => path + extension),
    ...EXTENSIONS.map((extension) => join(path, `index${extension}`)),
  ];
  return candidates.find(isFile);
}

/** Resolves `specifier` as `require.resolve` in the file `importer` would. Returns undefined on failure. */
export function resolveAsNode(specifier: string, importer: string): string | undefined {
  try {
    return createRequire(importer).resolve(specifier);
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

import { isAbsolute, join, resolve, sep } from "node:path";
import { isInside } from "@afteredit/plugin";

/** The properties of a package that a pattern can refer to. */
export interface PackageLocation {
  path: string;
  directory?: string;
}

export type PackageMatcher = (location: PackageLocation) => boolean;

export function isDirectoryPattern(pattern: string): boolean {
  return /^\.\.?(?:[\\/]|$)/.test(pattern) || isAbsolute(pattern);
}

/**
 * Matches the packages that the go command, started in `directory`, selects for `pattern` (`go help packages`).
 * `moduleRoot` is the module of those packages: a directory wildcard does not descend into a nested module.
 */
export function createPackageMatcher(pattern: string, directory: string, moduleRoot: string): PackageMatcher {
  if (pattern === "all" || pattern === "work") return () => true;
  if (!isDirectoryPattern(pattern)) {
    const expression = compileWildcards(pattern);
    return ({ path }) => expression.test(path);
  }
  const absolutePattern = resolve(directory, pattern);
  const [literalPrefix = ""] = absolutePattern.split("...");
  if (!isInside(moduleRoot, join(literalPrefix, "package"))) return () => false;
  const expression = compileWildcards(absolutePattern.replaceAll(sep, "/"));
  return (location) =>
    location.directory !== undefined && expression.test(location.directory.replaceAll(sep, "/"));
}

/** `...` matches any string, and a trailing `/...` also matches the empty string. */
function compileWildcards(pattern: string): RegExp {
  const escaped = pattern.replace(/\/$/, "").replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`^${escaped.replace(/\/(?:\\\.){3}$/, "(?:/.*)?").replace(/(?:\\\.){3}/g, ".*")}$`);
}

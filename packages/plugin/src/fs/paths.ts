import nativePath, { type PlatformPath } from "node:path";

/** Whether `path` is `directory` or a descendant of it. Both must be absolute and normalized. */
export function isInside(directory: string, path: string, platformPath: PlatformPath = nativePath): boolean {
  const { sep } = platformPath;
  const [outer, inner] = [
    normalizeForComparison(directory, platformPath),
    normalizeForComparison(path, platformPath),
  ];
  return inner === outer || inner.startsWith(outer.endsWith(sep) ? outer : outer + sep);
}

/**
 * Returns `directory` and its ancestors, nearest first, up to and including `lastAncestor` or the file system's
 * root.
 */
export function listAncestorDirectories(
  directory: string,
  lastAncestor?: string,
  platformPath: PlatformPath = nativePath,
): string[] {
  const parent = platformPath.dirname(directory);
  const isLastAncestor =
    lastAncestor !== undefined &&
    normalizeForComparison(directory, platformPath) === normalizeForComparison(lastAncestor, platformPath);
  return isLastAncestor || parent === directory
    ? [directory]
    : [directory, ...listAncestorDirectories(parent, lastAncestor, platformPath)];
}

/** Returns `path` with forward slashes as separators, as globs and most tools expect. */
export function toPosixPath(path: string): string {
  return path.replaceAll(nativePath.sep, "/");
}

/** On Windows, tools print the same path in either letter case and with either separator. */
function normalizeForComparison(path: string, { sep }: PlatformPath): string {
  return sep === "/" ? path : path.replaceAll("/", sep).toLowerCase();
}

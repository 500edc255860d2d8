// Heuristics for a file that changed during a run.

export type ChangeExtent = "insertion" | "edit" | "replacement";

const CACHE_PATTERN = /(^|\/)[._][^/]*cache[^/]*\//i;
const GENERATED_PATTERN = /^(.*\/)?(logs?|coverage|te?mp|dist|build|out|target)\/|^.*\.(log|cache)$/i;

/**
 * Compares two versions of a regular file. A person's edit keeps at least half of a text; a test that writes a file
 * rarely does. `"insertion"` means that nothing of `previous` is lost.
 */
export function measureChange(previous: Buffer, current: Buffer): ChangeExtent {
  if (previous.includes(0) || current.includes(0)) return "replacement";
  const limit = Math.min(previous.length, current.length);
  let [prefixLength, suffixLength] = [0, 0];
  while (prefixLength < limit && previous[prefixLength] === current[prefixLength]) prefixLength++;
  while (
    prefixLength + suffixLength < limit &&
    previous.at(-1 - suffixLength) === current.at(-1 - suffixLength)
  )
    suffixLength++;
  if (prefixLength + suffixLength === previous.length) return "insertion";
  const currentLines = new Set(
    current
      .toString("latin1")
      .split("\n")
      .map((line) => line.trim()),
  );
  const keptLines = previous
    .toString("latin1")
    .split("\n")
    .filter((line) => currentLines.has(line.trim()));
  const keptLength = Math.max(prefixLength + suffixLength, keptLines.join("\n").length);
  return 2 * keptLength >= previous.length ? "edit" : "replacement";
}

/** Whether the tree path `path` is in a tool's cache directory, such as `.cache/` or `__pycache__/`. */
export function isCachePath(path: string): boolean {
  return CACHE_PATTERN.test(path);
}

/** Returns the log file or the output directory that the tree path `path` belongs to, based on its name. */
export function findGeneratedRoot(path: string): string | undefined {
  return GENERATED_PATTERN.exec(path)?.[0];
}

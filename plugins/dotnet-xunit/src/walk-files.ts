import { join } from "node:path";
import { readDirectoryEntries, isFile } from "@afteredit/plugin";

export const PROJECT_FILE = /\.(cs|fs|vb)proj$/;

/**
 * Yields the files below `rootDirectory` breadth-first, including git-ignored ones. Like MSBuild's globs, it skips
 * dot directories, and skips `bin` and `obj` only beside a project file.
 */
export function* walkFiles(rootDirectory: string, maxDepth = Infinity): Generator<string> {
  const queue = [{ directory: rootDirectory, depth: 0 }];
  for (const { directory, depth } of queue) {
    const entries = readDirectoryEntries(directory);
    const hasEntry = (pattern: RegExp): boolean => entries.some(({ name }) => pattern.test(name));
    // Skips a restore output directory in a custom location.
    if (hasEntry(/^project\.assets\.json$/) && !hasEntry(PROJECT_FILE)) continue;
    const outputDirectories = hasEntry(PROJECT_FILE) ? ["bin", "obj", "TestResults"] : [];
    if (hasEntry(/^Directory\.Build\.props$/)) outputDirectories.push("artifacts");
    for (const entry of entries) {
      const path = join(directory, entry.name);
      if (entry.isFile() || (entry.isSymbolicLink() && isFile(path))) yield path;
      else if (entry.isDirectory() && depth < maxDepth && !outputDirectories.includes(entry.name)) {
        if (!/^(\.|node_modules$)/.test(entry.name)) queue.push({ directory: path, depth: depth + 1 });
      }
    }
  }
}

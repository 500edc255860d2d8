// Lists the git-ignored files that may be the only copy of the user's data, such as a development database.
import { basename, join } from "node:path";
import { toWorktreePath } from "../system/globs.ts";
import { listPaths } from "../history/files/list-paths.ts";
import { isGeneratedPath, isOutputDirectory, isReproducibleDirectory } from "../history/files/path-kinds.ts";
import { getBytes, type SavedFile } from "./saved-file.ts";

/** Each file costs two `stat` calls in every test run. */
const MAX_FILE_COUNT = 500;
const SQLITE_HEADER = "SQLite format 3";

/** Returns the files in and below `ignoredRoots`, shallowest first, except dependencies, caches and build outputs. */
export function listIgnoredDataFiles(
  worktreeRoot: string,
  ignoredRoots: string[],
  vendored: string[],
): string[] {
  const isExcluded = (path: string): boolean =>
    isOutputDirectory(basename(path)) ||
    path.split("/").some((name) => isReproducibleDirectory(name, vendored));
  const roots = ignoredRoots.map(
    (root) => toWorktreePath(worktreeRoot, root) + (root.endsWith("/") ? "/" : ""),
  );
  return [...listPaths(roots, { worktreeRoot, maxEntries: MAX_FILE_COUNT, isExcluded })]
    .filter(([path, kind]) => kind === "file" && !isGeneratedPath(path))
    .slice(0, MAX_FILE_COUNT)
    .map(([path]) => join(worktreeRoot, path));
}

export function isSqliteDatabase({ content }: SavedFile): boolean {
  return getBytes(content)?.toString("latin1", 0, SQLITE_HEADER.length) === SQLITE_HEADER;
}

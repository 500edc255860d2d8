// Compares the copies in a runner's backup directory with the work tree.
import { getCopyPath, listBackups, PATH_SUFFIX } from "../runners/backup-directory.ts";
import type { RunChange } from "./handle-changes.ts";
import { computeDigest, getByteCount, readSavedFile, type SavedFile } from "./saved-file.ts";
import { statFile } from "../system/stat-file.ts";

/** Further copies are not read into memory, and so get no `undo` step. */
const MAX_LOADED_BYTES = 100 * 1024 * 1024;

/** Returns the files that satisfy `isProtected` and differ from their copies in `directory`. */
export function readPluginChanges(directory: string, isProtected: (file: string) => boolean): RunChange[] {
  let remainingBytes = MAX_LOADED_BYTES;
  return [...listBackups(directory)].flatMap(([file, copyPath]) => {
    if (!isProtected(file) || !differsFromCopy(file, copyPath)) return [];
    const previous: SavedFile = statFile(copyPath)
      ? { ...readSavedFile(copyPath, remainingBytes), copyPath }
      : { content: "unknown" };
    remainingBytes -= getByteCount(previous);
    return { file, previous, backupTimeMs: statFile(copyPath + PATH_SUFFIX)?.mtimeMs ?? 0 };
  });
}

export function isChangedSinceBackup(directory: string, file: string): boolean {
  return differsFromCopy(file, getCopyPath(directory, file));
}

/** An entry without a copy marks a file that the runner could not save. It differs if it is gone or was written since. */
function differsFromCopy(file: string, copyPath: string): boolean {
  const copyStats = statFile(copyPath);
  if (copyStats)
    return copyStats.size !== statFile(file)?.size || computeDigest(copyPath) !== computeDigest(file);
  const entryStats = statFile(copyPath + PATH_SUFFIX);
  return entryStats !== undefined && (statFile(file)?.ctimeMs ?? Infinity) >= entryStats.mtimeMs;
}

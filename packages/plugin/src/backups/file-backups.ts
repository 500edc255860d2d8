// Saves work-tree files in the format of `project.backupDirectory`.
import { constants, type Stats } from "node:fs";
import { logDiscardedError } from "../debug/debug-log.ts";
import type { Project } from "../api/project.ts";
import * as native from "./native-functions.ts";

const MAX_FILE_BYTES = 100 * 1024 ** 2;
const MAX_RUN_BYTES = 1024 ** 3;
const EXCLUDED_NAMES = new Set(["node_modules", ".git"]);

export type BackupPaths = Pick<Project, "tree" | "cache" | "backupDirectory">;

/**
 * Saves work-tree files to `Project.backupDirectory` before a test run modifies them. The methods take paths as `fs`
 * does, and throw file system errors other than that for a missing file.
 */
export class FileBackups {
  readonly #paths: BackupPaths;
  readonly #realTree: string;
  /** The real paths that the run has saved or created. */
  readonly #handledPaths = new Set<string>();
  #runStartMs: number | undefined;
  #copiedBytes = 0;

  constructor({ tree, cache, backupDirectory }: BackupPaths) {
    this.#paths = { tree, cache, backupDirectory };
    this.#realTree = native.realpathSync(tree);
  }

  get isActive(): boolean {
    return this.#runStartMs !== undefined;
  }

  /** A file that was created after `startMs` is an output of the run, and is not saved. */
  startRun(startMs: number): void {
    this.#runStartMs = startMs;
    this.#copiedBytes = 0;
  }

  endRun(): void {
    this.#runStartMs = undefined;
    this.#handledPaths.clear();
  }

  /** Saves the file that a write to `path` changes, following symlinks. */
  saveContent(path: string): void {
    this.#saveFile(tryRealpath(path) ?? resolveEntry(path));
  }

  /** Saves the directory entry `path`: a symlink as a symlink, and a directory's files only if `isRecursive`. */
  saveEntry(path: string, isRecursive: boolean): void {
    const entry = resolveEntry(path);
    if (!isRecursive) return this.#saveFile(entry);
    for (const file of this.#listFiles(entry)) this.#saveFile(file);
  }

  /** Saves the files that a recursive copy or a rename of `source` to `destination` replaces. */
  saveDestination(source: string, destination: string): void {
    const [sourceEntry, destinationEntry] = [resolveEntry(source), resolveEntry(destination)];
    if (this.#isExcluded(destinationEntry)) return;
    for (const file of listFiles(
      sourceEntry,
      (directory) => !EXCLUDED_NAMES.has(native.basename(directory)) || directory === sourceEntry,
    ))
      this.#saveFile(resolveEntry(destinationEntry + file.slice(sourceEntry.length)));
  }

  #listFiles(entry: string): Iterable<string> {
    // The work tree can lie below a directory that is deleted.
    return listFiles(
      entry,
      (directory) => !this.#isExcluded(directory) || isBelow(directory, this.#realTree),
    );
  }

  #isExcluded(realPath: string): boolean {
    const { cache, backupDirectory } = this.#paths;
    if (!isBelow(this.#realTree, realPath) || isBelow(cache, realPath) || isBelow(backupDirectory, realPath))
      return true;
    const names = realPath.slice(this.#realTree.length).split(native.sep);
    return names.some((name) => EXCLUDED_NAMES.has(name));
  }

  #saveFile(realPath: string): void {
    if (this.#handledPaths.has(realPath) || this.#isExcluded(realPath)) return;
    this.#handledPaths.add(realPath);
    const stats = native.lstatSync(realPath, { throwIfNoEntry: false });
    if (!stats || !(stats.isFile() || stats.isSymbolicLink())) return;
    // Another process of the run created it.
    if (stats.birthtimeMs > (this.#runStartMs ?? Infinity) + 1) return;
    const file = this.#paths.tree + realPath.slice(this.#realTree.length);
    const copy = native.join(
      this.#paths.backupDirectory,
      native.createHash("sha1").update(file).digest("hex"),
    );
    if (native.lstatSync(`${copy}.path`, { throwIfNoEntry: false })) return;
    try {
      this.#copyFile(realPath, stats, copy);
    } catch (error) {
      // A `.path` entry without a copy marks a file that could not be saved.
      logDiscardedError(error);
    }
    const descriptor = native.openSync(`${copy}.path`, "wx", 0o600);
    try {
      native.writeSync(descriptor, file);
    } finally {
      native.closeSync(descriptor);
    }
  }

  /** Never replaces `copy`: a parallel test process may have saved `file` and overwritten it since. */
  #copyFile(file: string, stats: Stats, copy: string): void {
    if (stats.isSymbolicLink()) return native.symlinkSync(native.readlinkSync(file, "buffer"), copy);
    if (stats.size > MAX_FILE_BYTES || this.#copiedBytes + stats.size > MAX_RUN_BYTES) return;
    this.#copiedBytes += stats.size;
    const temporaryFile = `${copy}.${native.randomUUID()}`;
    native.copyFileSync(file, temporaryFile, constants.COPYFILE_FICLONE);
    try {
      native.linkSync(temporaryFile, copy);
      native.unlinkSync(temporaryFile);
    } catch (error) {
      logDiscardedError(error);
      // Some file systems have no hard links.
      if (!native.lstatSync(copy, { throwIfNoEntry: false })) native.renameSync(temporaryFile, copy);
    }
  }
}

/** Yields `entry` itself unless it is a directory. Symlinks are not followed. */
function* listFiles(entry: string, isIncluded: (directory: string) => boolean): Generator<string> {
  if (!native.lstatSync(entry, { throwIfNoEntry: false })?.isDirectory()) yield entry;
  else if (isIncluded(entry))
    for (const name of native.readdirSync(entry)) yield* listFiles(native.join(entry, name), isIncluded);
}

/** Resolves the symlinks in all but the last segment of `path`, which need not exist. */
function resolveEntry(path: string): string {
  const directory = native.dirname(path);
  if (directory === path) return tryRealpath(path) ?? path;
  return native.join(tryRealpath(directory) ?? resolveEntry(directory), native.basename(path));
}

function tryRealpath(path: string): string | undefined {
  try {
    return native.realpathSync(path);
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}

function isBelow(directory: string, path: string): boolean {
  return (path + native.sep).startsWith(directory + native.sep);
}

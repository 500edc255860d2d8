import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join, posix } from "node:path";
import { readDirectoryNames } from "@afteredit/plugin";
import { computeObjectId } from "../../system/git-object.ts";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import { createRuleLookup } from "../../guard/policy.ts";
import type { FileRecord } from "../store/history-index.ts";
import { type ObjectStore } from "../store/object-store.ts";
import { isSameVersion, isUnsaved, LINK_MODE, MAX_FILE_BYTES, type UnsavedVersion } from "../store/step.ts";
import { formatFileIdentity, formatStatSignature, isRecentlyWritten } from "./stat-signature.ts";

// Per scan, so that a large data set that git does not ignore cannot block a hook for minutes.
const SCAN_LIMITS = { files: 20_000, bytes: 256 * 1024 * 1024 };
export const NO_LIMITS = { files: Infinity, bytes: Infinity };

/** Reads work tree files by tree path during one scan, and stores their content as blobs. Never follows symlinks. */
export class WorktreeReader {
  readonly #worktreeRoot: string;
  readonly #objects: ObjectStore | undefined;
  readonly #isDirectoryByPath = new Map([[".", true]]);
  readonly #namesByDirectory = new Map<string, string[]>();
  readonly #remainingLimits: { files: number; bytes: number };

  /** If `objects` is undefined, content is hashed but not stored. */
  constructor(worktreeRoot: string, objects: ObjectStore | undefined, limits = SCAN_LIMITS) {
    this.#worktreeRoot = worktreeRoot;
    this.#objects = objects;
    this.#remainingLimits = { ...limits };
  }

  stat(path: string): Stats | undefined {
    if (!this.isDirectory(posix.dirname(path))) return undefined;
    return tryOrUndefined(() => lstatSync(join(this.#worktreeRoot, path), { throwIfNoEntry: false }));
  }

  isDirectory(path: string): boolean {
    const isDirectory = this.#isDirectoryByPath.get(path) ?? this.stat(path)?.isDirectory() ?? false;
    this.#isDirectoryByPath.set(path, isDirectory);
    return isDirectory;
  }

  /** The entries of `directory`, in Unicode normalization form C. */
  readNames(directory: string): string[] {
    const names =
      this.#namesByDirectory.get(directory) ??
      readDirectoryNames(join(this.#worktreeRoot, directory)).map((name) => name.normalize());
    this.#namesByDirectory.set(directory, names);
    return names;
  }

  isGuarded(path: string): boolean {
    return createRuleLookup(this.#worktreeRoot)(join(this.#worktreeRoot, path)) !== undefined;
  }

  /**
   * Returns the current version of `path`, reusing `previous` if the stat signature is unchanged. With
   * `retryUnsaved`, an unchanged file whose content was not saved is read again.
   */
  readVersion(
    path: string,
    previous?: FileRecord,
    retryUnsaved = false,
    maxBytes = MAX_FILE_BYTES,
  ): Pick<FileRecord, "version" | "stamp"> {
    const stats = this.stat(path);
    if (!stats || !(stats.isFile() || stats.isSymbolicLink())) return { version: null };
    const [identity, signature] = [formatFileIdentity(stats), formatStatSignature(stats)];
    const stamp = isRecentlyWritten(stats) ? undefined : signature;
    const isUnchanged = isUnsaved(previous?.version)
      ? !retryUnsaved && previous.version.stamp === identity
      : previous?.stamp === signature;
    if (previous && isUnchanged) return { version: previous.version, stamp };

    const createUnsavedRecord = (reason: UnsavedVersion["unsaved"]): FileRecord => ({
      version: { unsaved: reason, stamp: identity },
    });
    if (this.isGuarded(path)) return createUnsavedRecord("guarded");
    if (stats.size > maxBytes) return createUnsavedRecord("too-large");
    if (--this.#remainingLimits.files < 0 || (this.#remainingLimits.bytes -= stats.size) < 0)
      return createUnsavedRecord("too-many");
    const file = join(this.#worktreeRoot, path);
    const bytes = tryOrUndefined(() => (stats.isFile() ? readFileSync(file) : readlinkSync(file, "buffer")));
    if (!bytes) return createUnsavedRecord("unreadable");
    const version = { blob: this.storeBlob(bytes), mode: formatFileMode(stats) };
    return {
      version: previous && isSameVersion(previous.version, version) ? previous.version : version,
      stamp,
    };
  }

  storeBlob(bytes: Buffer): string {
    return this.#objects?.write(bytes) ?? computeObjectId(bytes);
  }
}

export function formatFileMode(stats: Stats): string {
  return stats.isSymbolicLink() ? LINK_MODE : stats.mode.toString(8);
}

/** Returns the ancestor directories of the tree path `path`, nearest first. */
export function listAncestorDirectories(path: string): string[] {
  const directory = posix.dirname(path);
  return directory === "." ? [] : [directory, ...listAncestorDirectories(directory)];
}

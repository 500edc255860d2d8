import { type Dirent, opendirSync } from "node:fs";
import { resolve } from "node:path";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import { isCacheMarker } from "./path-kinds.ts";

/**
 * `listed` is a directory whose entries are in the listing. `unlisted` is one whose entries are not: it is over the
 * limit, unreadable or a git repository. `excluded` is one that holds no data of the user's.
 */
export type PathKind = "file" | "listed" | "unlisted" | "excluded";

export interface ListOptions {
  /** The directory against which relative paths are resolved. */
  worktreeRoot: string;
  /** The maximum number of entries below `roots`. */
  maxEntries: number;
  isExcluded: (directory: string) => boolean;
}

/** Lists `roots` and the paths below them, breadth first, without following symlinks. A directory root ends in `/`. */
export function listPaths(
  roots: string[],
  { worktreeRoot, maxEntries, isExcluded }: ListOptions,
): Map<string, PathKind> {
  const listing = new Map<string, PathKind>();
  for (const root of roots) listing.set(root.replace(/\/$/, ""), root.endsWith("/") ? "unlisted" : "file");
  let remaining = maxEntries;
  // A Map iterator also visits the entries that are added during the loop.
  for (const [path, kind] of listing) {
    if (kind !== "unlisted") continue;
    const entries = isExcluded(path) ? "excluded" : readEntries(resolve(worktreeRoot, path), remaining);
    listing.set(path, typeof entries === "string" ? entries : "listed");
    if (typeof entries === "string") continue;
    remaining -= entries.length;
    for (const entry of entries) {
      const child = `${path}/${entry.name}`;
      const isData = entry.isDirectory() || entry.isFile() || entry.isSymbolicLink();
      if (isData && !listing.has(child)) listing.set(child, entry.isDirectory() ? "unlisted" : "file");
    }
  }
  return listing;
}

/** Stops reading after `limit` entries, so that a huge directory costs no more than a small one. */
function readEntries(directory: string, limit: number): Dirent[] | "unlisted" | "excluded" {
  const directoryHandle = tryOrUndefined(() => opendirSync(directory, { bufferSize: 256 }));
  if (!directoryHandle) return "unlisted";
  try {
    const entries: Dirent[] = [];
    for (let entry = directoryHandle.readSync(); entry; entry = directoryHandle.readSync()) {
      if (isCacheMarker(entry.name)) return "excluded";
      // A `.git` file marks a linked worktree, which has a history of its own.
      if (entry.name === ".git") return entry.isDirectory() ? "unlisted" : "excluded";
      if (entries.push(entry) > limit) return "unlisted";
    }
    return entries;
  } finally {
    directoryHandle.closeSync();
  }
}

// The saved state of one file: reading it, comparing it with the disk, and writing it back.
import { createHash } from "node:crypto";
import {
  chmodSync,
  closeSync,
  cpSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  readSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { ABSENT, logDiscardedError } from "@afteredit/plugin";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import type { FileContent } from "../model/file-content.ts";
import { statFile } from "../system/stat-file.ts";

export interface SavedFile {
  /** `"unknown"` if the file was over a size limit or unreadable. */
  content: FileContent;
  /** Of the content and the permission bits. Undefined if the file was not read. */
  digest?: string;
  /** A plugin's copy of the file. It exists even if `content` is `"unknown"`. */
  copyPath?: string;
}

const CHUNK_BYTES = 1024 * 1024;

export function createSavedFile(content: FileContent): SavedFile {
  if (content === "unknown") return { content };
  if (content === null) return { content, digest: ABSENT };
  if ("linkTarget" in content) return { content, digest: `link:${content.linkTarget}` };
  return {
    content,
    digest: formatDigest(content.mode, createHash("sha1").update(content.content).digest("hex")),
  };
}

export function readSavedFile(path: string, maxBytes: number, stats = statFile(path)): SavedFile {
  const readContent = (): FileContent => {
    if (!stats) return null;
    if (stats.isSymbolicLink()) return { linkTarget: readlinkSync(path) };
    return stats.size > maxBytes ? "unknown" : { content: readFileSync(path), mode: stats.mode };
  };
  return tryOrUndefined(() => createSavedFile(readContent())) ?? { content: "unknown" };
}

/** Returns what `SavedFile.digest` would be for `path`, in constant memory. Undefined if `path` is unreadable. */
export function computeDigest(path: string): string | undefined {
  const stats = statFile(path);
  if (!stats || stats.size <= CHUNK_BYTES) return readSavedFile(path, CHUNK_BYTES, stats).digest;
  return tryOrUndefined(() => {
    const [hash, chunk, descriptor] = [
      createHash("sha1"),
      Buffer.allocUnsafe(CHUNK_BYTES),
      openSync(path, "r"),
    ];
    try {
      for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk))
        hash.update(chunk.subarray(0, size));
    } finally {
      closeSync(descriptor);
    }
    return formatDigest(stats.mode, hash.digest("hex"));
  });
}

export function getByteCount({ content }: SavedFile): number {
  return getBytes(content)?.length ?? 0;
}

/** Undefined unless `content` is that of a regular file. */
export function getBytes(content: FileContent): Buffer | undefined {
  return content !== null && content !== "unknown" && "content" in content ? content.content : undefined;
}

/** Replaces `path` with `saved`, and never writes through a symlink at `path`. Returns whether that succeeded. */
export function writeSavedFile(path: string, { content, copyPath }: SavedFile): boolean {
  if (content === null || (content === "unknown" && copyPath === undefined)) return false;
  try {
    mkdirSync(dirname(path), { recursive: true });
    rmSync(path, { force: true });
    if (content === "unknown") cpSync(copyPath ?? "", path);
    else if ("linkTarget" in content) symlinkSync(content.linkTarget, path);
    else {
      writeFileSync(path, content.content, { mode: 0o600 });
      chmodSync(path, content.mode);
    }
    return true;
  } catch (error) {
    logDiscardedError(error);
    return false;
  }
}

function formatDigest(mode: number, contentHash: string): string {
  return `${(mode & 0o777).toString(8)}:${contentHash}`;
}

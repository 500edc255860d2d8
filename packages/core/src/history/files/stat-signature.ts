import type { Stats } from "node:fs";
import { mayBeWrittenSince } from "@afteredit/plugin";

// A missed write would lose data, and a timer tick on Windows is longer than `mayBeWrittenSince` assumes.
const SAFETY_MARGIN_MS = 90;
const MAX_CLOCK_SKEW_MS = 2000;

/** Stored in checkpoints, so the format must not change. Excludes ctime, which a rename or a new hard link changes. */
export function formatFileIdentity({ ino, mode, size, mtimeMs }: Stats): string {
  return `${ino}:${mode}:${size}:${mtimeMs}`;
}

export function formatStatSignature(stats: Stats): string {
  return `${formatFileIdentity(stats)}:${stats.ctimeMs}`;
}

/**
 * Whether another write could leave the signature of `stats` unchanged. With `isStatSignatureReliable`, each scan would
 * read again all files that a command wrote in the last 2 s, even if their timestamps have a fine resolution.
 */
export function isRecentlyWritten({ ctimeMs, mtimeMs }: Stats): boolean {
  const timeMs = Date.now() - SAFETY_MARGIN_MS;
  // An mtime in the future was set explicitly, as by extracting an archive, and says nothing about the last write.
  const isMtimeInFuture = mtimeMs > Date.now() + MAX_CLOCK_SKEW_MS;
  return mayBeWrittenSince(ctimeMs, timeMs) || (!isMtimeInFuture && mayBeWrittenSince(mtimeMs, timeMs));
}

import { createHash } from "node:crypto";
import { type BigIntStats, readdirSync, readFileSync, statSync } from "node:fs";
import { logDiscardedError } from "../debug/debug-log.ts";
import { isStatSignatureReliable } from "./timestamps.ts";

/** Identifies the content of a path at one time: a file's bytes, a directory's entry names, or its absence. */
export interface Fingerprint {
  /** The content hash, `ABSENT` or an error code. For a special file or one over 32 MiB, the `stat` signature. */
  digest: string;
  /**
   * A `stat` signature: while it is unchanged, so is `digest`. Empty if the path was modified too recently to
   * guarantee that.
   */
  stamp: string;
}

/** The `Fingerprint.digest` and the `stampOf` result for a path that does not exist. */
export const ABSENT = "absent";

const MAX_HASHED_BYTES = 32 * 1024 * 1024;

/**
 * Returns the fingerprint of `path`, without reading it if `previous.stamp` still matches. The stamp includes
 * ctime, which programs cannot set.
 */
export function computeFingerprint(path: string, previous?: Fingerprint): Fingerprint {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (!stats) return { digest: ABSENT, stamp: "" };
    const stamp = formatStatSignature(stats);
    if (stamp === previous?.stamp) return previous;
    const isStampReliable = isStatSignatureReliable(Number(stats.ctimeMs));
    const content = readHashableContent(path, stats);
    return {
      digest: content === undefined ? stamp : computeDigest(content),
      stamp: isStampReliable ? stamp : "",
    };
  } catch (error) {
    const { code = "unreadable" } = error as NodeJS.ErrnoException;
    return { digest: code === "ENOENT" || code === "ENOTDIR" ? ABSENT : code, stamp: "" };
  }
}

/** Returns the `stat` signature of `path`, or `ABSENT`. It changes with every write, even a reverted one. */
export function stampOf(path: string): string {
  try {
    return formatStatSignature(statSync(path, { bigint: true }));
  } catch (error) {
    logDiscardedError(error);
    return ABSENT;
  }
}

/** Returns the `Fingerprint.stamp` of `path` without reading its content. */
export function readReliableStamp(path: string): string {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats && isStatSignatureReliable(Number(stats.ctimeMs)) ? formatStatSignature(stats) : "";
  } catch (error) {
    logDiscardedError(error);
    return "";
  }
}

/** Returns a predicate that tests whether any of `paths` has been written since this call. */
export function watchWrites(paths: string[]): () => boolean {
  const stamps = paths.map(stampOf);
  return () => paths.some((path, index) => stampOf(path) !== stamps[index]);
}

function formatStatSignature({ ino, size, mtimeNs, ctimeNs }: BigIntStats): string {
  return `${ino}:${size}:${mtimeNs}:${ctimeNs}`;
}

/** Returns the SHA-1 hash of `content` in base64url. */
export function computeDigest(content: string | Uint8Array): string {
  return createHash("sha1").update(content).digest("base64url");
}

function readHashableContent(path: string, stats: BigIntStats): string | Uint8Array | undefined {
  if (stats.isDirectory()) return `/${readdirSync(path).sort().join("/")}`;
  // Reading a FIFO would block indefinitely.
  return stats.isFile() && stats.size <= MAX_HASHED_BYTES ? readFileSync(path) : undefined;
}

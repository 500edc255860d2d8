import { statSync } from "node:fs";
import { logDiscardedError } from "../debug/debug-log.ts";
import { isFile } from "./read-files.ts";
import { ABSENT, type Fingerprint, computeFingerprint, stampOf } from "./fingerprint.ts";
import { mayBeWrittenSince } from "./timestamps.ts";

interface PathState {
  fingerprint: Fingerprint;
  /** The result of `stampOf`. Unlike `fingerprint.stamp`, it is also set for a recently modified path. */
  statSignature: string;
}

/**
 * Detects which paths in a warm tool's cache are stale, at about one `stat` call per path. A file counts as
 * changed after every write, even a reverted one, because the tool may have read the intermediate content. A
 * directory counts as changed when an entry is added or removed. A path need not exist.
 */
export class FileWatch {
  readonly #states = new Map<string, PathState>();
  readonly #byContent: boolean;

  /**
   * With `byContent`, only a different content counts. For files that are often saved unchanged and are expensive
   * to reload.
   */
  constructor({ byContent = false } = {}) {
    this.#byContent = byContent;
  }

  /**
   * Call it before the tool reads `path`. If the tool has already read it, pass a time before that read as
   * `readSinceMs`.
   */
  track(path: string, readSinceMs?: number): void {
    if (this.#states.has(path)) return;
    const current = readPathState(path);
    const mayBeStale = readSinceMs !== undefined && hasChangedSince(path, readSinceMs);
    this.#states.set(
      path,
      mayBeStale ? { fingerprint: { digest: "", stamp: "" }, statSignature: "" } : current,
    );
  }

  /** Returns the tracked paths that changed since they were tracked or last polled. */
  poll(): string[] {
    const changedPaths: string[] = [];
    for (const [path, previous] of this.#states) {
      const current = readPathState(path, previous);
      this.#states.set(path, current);
      const wasWritten = !this.#byContent && current.statSignature !== previous.statSignature && isFile(path);
      if (wasWritten || current.fingerprint.digest !== previous.fingerprint.digest) changedPaths.push(path);
    }
    return changedPaths;
  }
}

function readPathState(path: string, previous?: PathState): PathState {
  const fingerprint = computeFingerprint(path, previous?.fingerprint);
  return {
    fingerprint,
    statSignature: fingerprint.stamp || (fingerprint.digest === ABSENT ? ABSENT : stampOf(path)),
  };
}

function hasChangedSince(path: string, timeMs: number): boolean {
  try {
    return mayBeWrittenSince(statSync(path).ctimeMs, timeMs);
  } catch (error) {
    logDiscardedError(error);
    return true;
  }
}

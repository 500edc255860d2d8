import { statSync } from "node:fs";
import { ABSENT, computeDigest, mayBeWrittenSince, logDiscardedError } from "@afteredit/plugin";
import { readCommittedContent } from "./git-queries.ts";
import { readSmallFile } from "./small-file.ts";
import { isGitWorktree } from "./scan-worktree.ts";

interface CleanFile {
  digest: string;
  /** Empty if the file did not exist. Dropped once the file is in the snapshot. */
  bytes?: Buffer;
}

const MAX_FILES = 1000;

/**
 * For files that tools are about to edit, caches the content at which `git status` would not list them. This lets
 * a partial scan run without git.
 */
export class CleanFileCache {
  readonly #entries = new Map<string, CleanFile>();

  get(file: string): CleanFile | undefined {
    return this.#entries.get(file);
  }

  /**
   * Caches the current content of `file`, which the full scan at `scanTimeMs` did not list, unless it was written
   * since.
   */
  cacheFromDisk(file: string, scanTimeMs: number): void {
    if (this.#entries.get(file)?.bytes) return;
    this.#entries.delete(file);
    const bytes = readSmallFile(file);
    try {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (!stats) this.#set(file, { digest: ABSENT, bytes: Buffer.alloc(0) });
      else if (bytes && !mayBeWrittenSince(stats.ctimeMs, scanTimeMs))
        this.#set(file, { digest: computeDigest(bytes), bytes });
    } catch (error) {
      // An uncached file causes a full scan.
      logDiscardedError(error);
    }
  }

  async cacheFromCommit(file: string, worktreeRoot: string): Promise<void> {
    if (this.#entries.has(file) || !isGitWorktree(worktreeRoot)) return;
    const bytes = await readCommittedContent(file);
    this.#set(file, { digest: bytes ? computeDigest(bytes) : ABSENT });
  }

  dropBytes(file: string): void {
    const cleanFile = this.#entries.get(file);
    if (cleanFile) cleanFile.bytes = undefined;
  }

  clear(): void {
    this.#entries.clear();
  }

  #set(file: string, cleanFile: CleanFile): void {
    if (this.#entries.size >= MAX_FILES) this.clear();
    this.#entries.set(file, cleanFile);
  }
}

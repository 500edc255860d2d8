import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { computeFingerprint, isStatSignatureReliable, logDiscardedError } from "@afteredit/plugin";

/**
 * Python reuses bytecode if the source has the same size and the same mtime in whole seconds, so it misses an edit
 * within one second. This cache keeps only bytecode that was written well after the source's ctime, which cannot
 * be set back, or whose source is unchanged since the last eviction.
 */
export class BytecodeCache {
  readonly directory: string;
  readonly #worktreeRoot: string;
  /** By bytecode file: the ctime and digest of its source at the last eviction. */
  readonly #evictedSignatures = new Map<string, string>();

  /** `directory` mirrors the file system that contains `worktreeRoot`. */
  constructor(directory: string, worktreeRoot: string) {
    this.directory = directory;
    this.#worktreeRoot = worktreeRoot;
  }

  evictStaleEntries(): void {
    mkdirSync(this.directory, { recursive: true });
    this.#evictInDirectory(this.directory, parse(this.#worktreeRoot).root);
  }

  #evictInDirectory(cacheDirectory: string, directory: string): void {
    for (const entry of readdirSync(cacheDirectory, { withFileTypes: true })) {
      const path = join(cacheDirectory, entry.name);
      if (entry.isDirectory()) this.#evictInDirectory(path, join(directory, entry.name));
      else if (!this.#isUpToDate(path, join(directory, entry.name.replace(/\.(cpython|pypy)-?\d.*$/, ".py"))))
        rmSync(path, { force: true });
    }
  }

  #isUpToDate(bytecode: string, source: string): boolean {
    try {
      const { ctimeMs } = statSync(source);
      if (isStatSignatureReliable(ctimeMs, statSync(bytecode).mtimeMs)) return true;
      const [previous, current] = [
        this.#evictedSignatures.get(bytecode),
        `${ctimeMs}:${computeFingerprint(source).digest}`,
      ];
      this.#evictedSignatures.set(bytecode, current);
      return current === previous;
    } catch (error) {
      logDiscardedError(error);
      return false;
    }
  }
}

import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { ABSENT, computeDigest, computeFingerprint, logFallback } from "@afteredit/plugin";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import type { Delivery } from "../model/file-content.ts";
import type { FileWrite } from "../model/hook-event.ts";
import { CleanFileCache } from "./clean-file-cache.ts";
import { readCommittedContent, type Heads, findParentRepository } from "./git-queries.ts";
import { readSmallFile } from "./small-file.ts";
import type { FileChange, Snapshot } from "./snapshot.ts";
import {
  type FullScan,
  isGitWorktree,
  getScanScope,
  type PartialScan,
  scanWorktree,
} from "./scan-worktree.ts";

interface CachedContent {
  current?: Buffer;
  /** Kept while the change is unattributed. */
  previous?: Buffer;
}

// Previous contents only decide whether a file was formatted before. Beyond this limit the committed content is
// used.
const MAX_CACHED_BYTES = 16 * 1024 * 1024;

/** Detects changes by comparing file contents. The writes that tool calls report are only used as hints. */
export class ChangeDetector {
  snapshot: Snapshot | undefined;
  /** The git-ignored paths of the last full scan in this process. A directory ends in `/`. */
  ignoredRoots: string[] = [];
  /** `write`: afteredit itself wrote `file`. It is a rewrite if `rewrite` is set, otherwise a declared output. */
  readonly events = new EventEmitter<{
    write: [file: string, rewrite?: { from: Buffer; to: Buffer }, delivery?: Delivery];
  }>();
  readonly #isStateFile: (file: string) => boolean;
  #contentCache = new Map<string, CachedContent>();
  readonly #cleanFileCache = new CleanFileCache();
  /** The start time and the config of the last full scan in this process. */
  #lastFullScan: { startTimeMs: number; resolvedConfig: ResolvedConfig } | undefined;

  /** A file for which `isStateFile` is true is never reported as a change. */
  constructor(snapshot: Snapshot | undefined, isStateFile: (file: string) => boolean) {
    this.snapshot = snapshot;
    this.#isStateFile = isStateFile;
  }

  /** Caches the clean content of `files`, which tools are about to write, so that a partial scan can follow. */
  async prepareForWrites({ worktreeRoot, isWatched }: ResolvedConfig, files: string[]): Promise<void> {
    for (const file of files.filter(isWatched)) {
      if (this.snapshot?.files[file]) await this.#cleanFileCache.cacheFromCommit(file, worktreeRoot);
      else if (this.#lastFullScan) this.#cleanFileCache.cacheFromDisk(file, this.#lastFullScan.startTimeMs);
    }
  }

  /**
   * Lists the files that may have changed. If `onlyFiles` is set, lists only those, unless it takes git to tell
   * their previous content.
   */
  async scanFiles(resolvedConfig: ResolvedConfig, onlyFiles?: string[]): Promise<FullScan | PartialScan> {
    const { snapshot } = this;
    if (onlyFiles) {
      const files = onlyFiles.filter(resolvedConfig.isWatched);
      const isKnown = (file: string): unknown =>
        snapshot?.files[file] ?? this.#cleanFileCache.get(file)?.bytes;
      if (snapshot && this.#lastFullScan?.resolvedConfig === resolvedConfig && files.every(isKnown))
        return { files, heads: snapshot.heads };
      logFallback(
        "Full scan instead of a partial scan: the previous content of a written file is not cached.",
      );
    }
    const scan = await scanWorktree(
      resolvedConfig.worktreeRoot,
      getScanScope(resolvedConfig),
      snapshot?.heads ?? {},
    );
    if (!isDeepStrictEqual(scan.heads, scan.previousHeads)) this.#cleanFileCache.clear();
    this.ignoredRoots = scan.ignored ?? [];
    this.#lastFullScan = { startTimeMs: scan.startTimeMs, resolvedConfig };
    return scan;
  }

  /**
   * Compares the files of `scan` with the snapshot, and updates it. Returns the files changed since the previous
   * scan, or all uncommitted files on the first scan. If `attributeAll` is false, a change that is not in `writes`
   * is returned again when a later `writes` lists it.
   */
  async detectChanges(
    resolvedConfig: ResolvedConfig,
    scan: FullScan | PartialScan,
    writes: FileWrite[],
    attributeAll: boolean,
  ): Promise<FileChange[]> {
    const previousEntries = this.snapshot?.files ?? {};
    const writeByFile = new Map(writes.map((write) => [write.file, write]));
    const isPartialScan = "files" in scan;
    const { heads } = scan;
    const { dirty, committed } = isPartialScan
      ? { dirty: scan.files.filter((file) => this.#isDirty(file, writeByFile.has(file))), committed: [] }
      : scan;
    const [uncommitted, headChangedFiles] = [new Set(dirty), new Set(committed)];
    const files: Snapshot["files"] = isPartialScan ? { ...previousEntries } : {};
    const contentCache = new Map(isPartialScan ? this.#contentCache : []);
    const changes: FileChange[] = [];
    let remainingBytes = MAX_CACHED_BYTES;
    for (const { current } of contentCache.values()) remainingBytes -= current?.length ?? 0;

    for (const file of new Set([
      ...writeByFile.keys(),
      ...dirty,
      ...committed,
      ...(isPartialScan ? [] : Object.keys(previousEntries)),
    ])) {
      if (!resolvedConfig.isWatched(file) || this.#isStateFile(file)) continue;
      const [lastEntry, lastContent, write] = [
        previousEntries[file],
        this.#contentCache.get(file),
        writeByFile.get(file),
      ];
      const { digest, stamp } = computeFingerprint(file, lastEntry);
      const deleted = digest === ABSENT;
      // git does not list a written file if it is ignored, or if the write failed or changed nothing.
      const isUnlisted = !deleted && !uncommitted.has(file) && !headChangedFiles.has(file);
      const wasNamed = write !== undefined || lastEntry?.isFromPartialScan;
      const isIgnored =
        isUnlisted &&
        (lastEntry?.isIgnored ?? (wasNamed && (await readCommittedContent(file)) === undefined));
      const isCommitted = !uncommitted.has(file) && !isIgnored;
      const isUntouched =
        !lastEntry && isCommitted && !headChangedFiles.has(file) && (deleted || this.snapshot !== undefined);
      const hasChanged = digest !== lastEntry?.digest && !isUntouched;

      const cleanContent = isPartialScan && !lastEntry ? this.#cleanFileCache.get(file)?.bytes : undefined;
      const cachedContent = cleanContent ?? (hasChanged ? lastContent?.current : lastContent?.previous);
      const previousContent =
        write?.previousContent === undefined ? cachedContent : Buffer.from(write.previousContent);
      const isNew = lastEntry
        ? lastEntry.digest === ABSENT
        : this.snapshot !== undefined && !isGitWorktree(resolvedConfig.worktreeRoot);
      if (hasChanged || (write && lastEntry?.isUnattributed)) {
        changes.push({
          file,
          deleted,
          previousContent: previousContent ?? (isNew ? Buffer.alloc(0) : undefined),
          previousCommit: lastEntry || isIgnored ? undefined : this.#getHeadAtLastScan(file, heads),
          isFromHeadChange: headChangedFiles.has(file),
          isCommitted,
          written: write && getWriteExtent(write, digest),
        });
      }
      if (isCommitted && !write) continue;
      const isUnattributed = !attributeAll && !write && (hasChanged || lastEntry?.isUnattributed);
      files[file] = {
        digest,
        stamp,
        ...(isUnattributed && { isUnattributed }),
        ...(isIgnored && { isIgnored }),
      };
      if (isPartialScan && !isIgnored) files[file].isFromPartialScan = true;
      this.#cleanFileCache.dropBytes(file);
      const currentContent =
        hasChanged || !lastContent
          ? remainingBytes > 0
            ? readSmallFile(file)
            : undefined
          : lastContent.current;
      contentCache.set(file, {
        current: currentContent,
        previous: isUnattributed ? previousContent : undefined,
      });
      remainingBytes -= currentContent?.length ?? 0;
    }
    this.snapshot = {
      heads,
      files,
      firstPartialScanTimeMs: isPartialScan
        ? (this.snapshot?.firstPartialScanTimeMs ?? Date.now())
        : undefined,
    };
    this.#contentCache = contentCache;
    return changes;
  }

  /** Whether any of `files` differs from its entry in the snapshot. */
  hasAnyFileChanged(files: string[]): boolean {
    return files.some((file) => {
      const lastEntry = this.snapshot?.files[file];
      return lastEntry !== undefined && computeFingerprint(file, lastEntry).digest !== lastEntry.digest;
    });
  }

  /**
   * Records a formatter's rewrite, so that it is not detected as a change, unless no scan has seen the content
   * `from`.
   */
  recordRewrite(file: string, from: Buffer, to: Buffer): void {
    this.events.emit("write", file, { from, to });
    const lastEntry = this.snapshot?.files[file];
    if (lastEntry?.digest !== computeDigest(from)) return;
    Object.assign(lastEntry, { digest: computeDigest(to), stamp: "" });
    this.#contentCache.set(file, { current: to });
  }

  /** Records an output that was just written, so that it is not detected as a change. */
  recordOutput(file: string, delivery?: Delivery): void {
    this.events.emit("write", file, undefined, delivery);
    if (this.snapshot) this.snapshot.files[file] = computeFingerprint(file);
  }

  /** Whether a full scan would list `file`. */
  #isDirty(file: string, isWritten: boolean): boolean {
    const lastEntry = this.snapshot?.files[file];
    const { digest } = computeFingerprint(file, lastEntry);
    // Another agent's edit may have reverted the file, and `detectChanges` would skip a clean file that is not in
    // `writes`.
    return digest !== this.#cleanFileCache.get(file)?.digest || (lastEntry !== undefined && !isWritten);
  }

  #getHeadAtLastScan(file: string, currentHeads: Heads): string | undefined {
    if (!this.snapshot) return undefined;
    const repository = findParentRepository(file);
    // A clean submodule was not scanned, so the snapshot has no head for it.
    return this.snapshot.heads[repository] ?? currentHeads[repository];
  }
}

function getWriteExtent({ text }: FileWrite, digest: string): FileChange["written"] {
  return text !== undefined && computeDigest(text) === digest ? "whole" : "part";
}

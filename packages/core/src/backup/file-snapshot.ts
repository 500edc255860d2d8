import { formatStatSignature, isRecentlyWritten } from "../history/files/stat-signature.ts";
import { computeDigest, getByteCount, readSavedFile, type SavedFile } from "./saved-file.ts";
import { statFile } from "../system/stat-file.ts";

const MAX_FILE_COUNT = 5000;
const MAX_FILE_BYTES = 10 * 1024 * 1024;
const MAX_TOTAL_BYTES = 64 * 1024 * 1024;

interface Entry {
  saved: SavedFile;
  /** Undefined if the file is absent. */
  signature: string | undefined;
  isSignatureReliable: boolean;
}

/** The content of a set of files, in memory. A file is read again only if its stat signature has changed. */
export class FileSnapshot {
  readonly #entries = new Map<string, Entry>();
  #byteCount = 0;

  get(file: string): SavedFile | undefined {
    return this.#entries.get(file)?.saved;
  }

  /** Saves the current content of `files`, up to the limits and in this order, and drops every other file. */
  replaceAll(files: string[]): void {
    const kept = new Set([...new Set(files)].slice(0, MAX_FILE_COUNT));
    for (const file of this.#entries.keys()) if (!kept.has(file)) this.#delete(file);
    for (const file of kept) this.save(file);
  }

  save(file: string): void {
    const stats = statFile(file);
    const signature = stats && formatStatSignature(stats);
    const entry = this.#entries.get(file);
    if (entry?.isSignatureReliable && entry.signature === signature) return;
    this.#delete(file);
    const isSignatureReliable = !stats || !isRecentlyWritten(stats);
    const saved = readSavedFile(file, Math.min(MAX_FILE_BYTES, MAX_TOTAL_BYTES - this.#byteCount), stats);
    this.#byteCount += getByteCount(saved);
    this.#entries.set(file, { saved, signature, isSignatureReliable });
  }

  /** Whether `file` existed when it was saved, and has since been overwritten or deleted. */
  hasChanged(file: string): boolean {
    const entry = this.#entries.get(file);
    if (!entry || entry.saved.content === null) return false;
    const stats = statFile(file);
    const isSignatureEqual = (stats && formatStatSignature(stats)) === entry.signature;
    if (entry.saved.digest === undefined) return !isSignatureEqual;
    return !(isSignatureEqual && entry.isSignatureReliable) && computeDigest(file) !== entry.saved.digest;
  }

  findChanges(): [file: string, saved: SavedFile][] {
    return [...this.#entries]
      .filter(([file]) => this.hasChanged(file))
      .map(([file, { saved }]) => [file, saved]);
  }

  #delete(file: string): void {
    const entry = this.#entries.get(file);
    if (entry) this.#byteCount -= getByteCount(entry.saved);
    this.#entries.delete(file);
  }
}

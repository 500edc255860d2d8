import { type Fingerprint, computeFingerprint, readReliableStamp } from "./fingerprint.ts";

type ComputeValue<T> = (path: string, previous: T | undefined, digest: string) => T;

/**
 * Caches a value derived from each path, and recomputes it when the path changes. A hit costs one `stat` call. A
 * path need not exist.
 */
export class FileCache<T> {
  readonly #entries = new Map<string, { fingerprint: Fingerprint; value: T }>();
  readonly #computeValue: ComputeValue<T>;
  readonly #byContent: boolean;

  /**
   * `computeValue` reads `path`. It also receives the value that it replaces and the path's `Fingerprint.digest`. If
   * it throws, nothing is cached.
   *
   * With `byContent: false`, files are not hashed and `digest` is empty: the value is recomputed after every write,
   * and on every `get` while the `stat` signature is unreliable. For values that are cheap or depend on metadata.
   */
  constructor(computeValue: ComputeValue<T>, { byContent = true } = {}) {
    this.#computeValue = computeValue;
    this.#byContent = byContent;
  }

  /** Returns the value for the current content of `path`. */
  get(path: string): T {
    const entry = this.#entries.get(path);
    const fingerprint = this.#byContent
      ? computeFingerprint(path, entry?.fingerprint)
      : { digest: "", stamp: readReliableStamp(path) };
    const key = this.#byContent ? "digest" : "stamp";
    const isHit = fingerprint[key] !== "" && fingerprint[key] === entry?.fingerprint[key];
    const value = isHit ? entry.value : this.#computeValue(path, entry?.value, fingerprint.digest);
    // If `path` was written during `computeValue`, the value must not be reused when the write is reverted.
    const isConsistent =
      isHit || !this.#byContent || computeFingerprint(path, fingerprint).digest === fingerprint.digest;
    this.#entries.set(path, { fingerprint: isConsistent ? fingerprint : { digest: "", stamp: "" }, value });
    return value;
  }

  /** Discards the values of all paths except `keptPaths`. */
  prune(keptPaths: { has(path: string): boolean }): void {
    for (const path of this.#entries.keys()) if (!keptPaths.has(path)) this.#entries.delete(path);
  }
}

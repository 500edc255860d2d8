import { computeDigest, type Fingerprint, computeFingerprint, readText, stampOf } from "@afteredit/plugin";

/**
 * Caches the digest of each file from its first use until `invalidate`. A build is therefore recorded with the
 * digests from before it started, and an edit during the build is detected as a change afterwards.
 */
export class FileDigestCache {
  readonly #fingerprints = new Map<string, Fingerprint>();
  readonly #digests = new Map<string, string>();
  readonly #statSignatures = new Map<string, string>();

  /** Discards the cached digests of `paths`, or of all files. */
  invalidate(paths?: string[]): void {
    if (!paths) this.#digests.clear();
    for (const path of paths ?? []) this.#digests.delete(path);
  }

  getDigest(path: string): string {
    const cachedDigest = this.#digests.get(path);
    if (cachedDigest !== undefined) return cachedDigest;
    const fileFingerprint = computeFingerprint(path, this.#fingerprints.get(path));
    this.#fingerprints.set(path, fileFingerprint);
    this.#statSignatures.set(path, fileFingerprint.stamp || stampOf(path));
    this.#digests.set(path, fileFingerprint.digest);
    return fileFingerprint.digest;
  }

  /** Whether `path` was written since its digest was computed, even with identical content. */
  wasWritten(path: string): boolean {
    return this.#statSignatures.get(path) !== stampOf(path);
  }

  getCombinedDigest(paths: string[]): string {
    return computeDigest(paths.map((path) => `${path}\0${this.getDigest(path)}`).join("\0"));
  }

  /** Returns a function that reads a file and calls `parse` only if its digest has changed. */
  createCachedReader<T>(parse: (text: string) => T): (file: string) => T {
    const parsed = new Map<string, { digest: string; value: T }>();
    return (file) => {
      const digest = this.getDigest(file);
      let entry = parsed.get(file);
      if (entry?.digest !== digest) parsed.set(file, (entry = { digest, value: parse(readText(file)) }));
      return entry.value;
    };
  }
}

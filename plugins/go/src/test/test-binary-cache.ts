import { rmSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { readDirectoryNames } from "@afteredit/plugin";
import type { PackageJob } from "../package-jobs.ts";

// Each binary takes a few megabytes.
const MAX_BINARY_COUNT = 16;

/**
 * Keeps the test binaries of the last run. Go does not cache binaries, but skips linking if the file at `-o` has
 * the expected build id, so the rerun that confirms a failure links nothing.
 */
export class TestBinaryCache {
  readonly #directory: string;
  /** False while a binary may be partially written. */
  #areBinariesComplete = false;

  constructor(directory: string) {
    this.#directory = directory + sep;
  }

  /** Deletes stale binaries, and returns the `go test` flags that keep the binaries of `jobs`. */
  beginRun(jobs: PackageJob[]): string[] {
    const names = new Set(jobs.map(getBinaryName));
    for (const name of readDirectoryNames(this.#directory)) {
      if (!this.#areBinariesComplete || !names.has(name.replace(/\.test(\.exe)?$/, "")))
        rmSync(join(this.#directory, name), { force: true });
    }
    this.#areBinariesComplete = false;
    if (names.size < jobs.length || jobs.length > MAX_BINARY_COUNT) return [];
    // `-s -w` links much faster. Go passes it by default only for binaries that it does not keep.
    return ["-o", this.#directory, "-ldflags=-s -w"];
  }

  endRun(): void {
    this.#areBinariesComplete = true;
  }
}

function getBinaryName(job: PackageJob): string {
  return posix.basename(job.package.path.replace(/\/v\d+$/, ""));
}

import { readFileSync, statSync } from "node:fs";
import {
  computeDigest,
  computeFingerprint,
  FileCache,
  mayBeWrittenSince,
  logDiscardedError,
} from "@afteredit/plugin";

/** The content of a path during a run. `text` is kept for Python modules, to compare their functions later. */
export interface FileVersion {
  digest: string;
  text?: string;
}

export type FunctionComparator = (before: string, after: string) => Promise<string[]>;

export interface RunStart {
  timeMs: number;
  /** The digests of recently edited files, whose timestamps may be too close to `timeMs` to compare. */
  digests: Map<string, string>;
}

const MAX_COMPARED_BYTES = 1024 * 1024;

export function captureRunStart(editedFiles: string[]): RunStart {
  return {
    digests: new Map(editedFiles.map((file) => [file, computeFingerprint(file).digest])),
    timeMs: Date.now(),
  };
}

/** Reads each path at most once between calls of `invalidate`. */
export class FileVersions {
  readonly #compareFunctions: FunctionComparator;
  readonly #cache = new FileCache(readVersion);
  readonly #currentVersions = new Map<string, FileVersion>();
  readonly #unchangedFunctionsByDigests = new Map<string, Set<string>>();

  constructor(compareFunctions: FunctionComparator) {
    this.#compareFunctions = compareFunctions;
  }

  invalidate(): void {
    this.#currentVersions.clear();
    this.#unchangedFunctionsByDigests.clear();
  }

  /** Returns the current version of `path`, or undefined if it may have changed since the run started. */
  getVersionIfStable(path: string, { timeMs, digests }: RunStart): FileVersion | undefined {
    const version = this.#getCurrentVersion(path);
    try {
      const { ctimeMs = 0 } = statSync(path, { throwIfNoEntry: false }) ?? {};
      const matchesStartDigest = digests.get(path) === version.digest;
      const mayHaveChanged = matchesStartDigest
        ? Math.floor(ctimeMs) > timeMs
        : mayBeWrittenSince(ctimeMs, timeMs);
      return mayHaveChanged ? undefined : version;
    } catch (error) {
      logDiscardedError(error);
      return undefined;
    }
  }

  /** Whether `functions` of `path`, or the whole file if `functions` is undefined, are the same as in `previous`. */
  async isUnchanged(path: string, previous: FileVersion, functions?: string[]): Promise<boolean> {
    const current = this.#getCurrentVersion(path);
    if (current.digest === previous.digest) return true;
    if (!functions || previous.text === undefined || current.text === undefined) return false;
    const key = previous.digest + current.digest;
    const unchangedFunctions =
      this.#unchangedFunctionsByDigests.get(key) ??
      new Set(await this.#compareFunctions(previous.text, current.text));
    this.#unchangedFunctionsByDigests.set(key, unchangedFunctions);
    return functions.every((name) => unchangedFunctions.has(name));
  }

  #getCurrentVersion(path: string): FileVersion {
    const version = this.#currentVersions.get(path) ?? this.#cache.get(path);
    this.#currentVersions.set(path, version);
    return version;
  }
}

function readVersion(path: string, _previous: unknown, digest: string): FileVersion {
  try {
    const stats = statSync(path);
    if (!path.endsWith(".py") || !stats.isFile() || stats.size > MAX_COMPARED_BYTES) return { digest };
    const bytes = readFileSync(path);
    return { digest: computeDigest(bytes), text: bytes.toString("latin1") };
  } catch (error) {
    logDiscardedError(error);
    return { digest };
  }
}

import { dirname } from "node:path";
import { FileWatch } from "../fs/file-watch.ts";

/** The methods of TypeScript's `System` whose results affect module resolution or the list of root files. */
type QueryMethod = "fileExists" | "directoryExists" | "getDirectories" | "readDirectory" | "realpath";

interface RecordedQuery {
  method: QueryMethod;
  path: string;
  result: unknown;
  serializedResult: string;
  repeat: () => unknown;
}

interface FileSystemChanges {
  /** Files that were read and have since been modified or deleted. */
  edited: string[];
  /** Paths for which a recorded query now has another result. */
  changedQueryPaths: string[];
}

const COMPILED_FILE = /\.([cm]?[jt]sx?|json|vue|svelte|astro)$/;
/**
 * The key of the queries that each `poll` repeats: `readDirectory` is recursive, and a symlink can be retargeted
 * without a change in any directory listing.
 */
const ANY_DIRECTORY = "";

/** Records TypeScript's file system access: the files that it read and the results of its queries, including misses. */
export class FileSystemRecorder {
  readonly #memoize: boolean;
  #files = new FileWatch();
  #directories = new FileWatch();
  /** The recorded queries, by the directory whose entries determine their results. */
  readonly #queries = new Map<string, Map<string, RecordedQuery>>();
  readonly #invalidatedFiles = new Set<string>();
  #isPolling = false;

  /** With `memoize`, a repeated query returns its recorded result, which only `poll` updates. */
  constructor({ memoize = false } = {}) {
    this.#memoize = memoize;
  }

  /** Call it before TypeScript reads `file`. */
  trackFile(file: string): void {
    this.#files.track(file);
  }

  /** Returns a function that calls `query`, an implementation of `method`, and records the result. */
  wrapQuery<Args extends unknown[], Result>(
    method: QueryMethod,
    query: (path: string, ...args: Args) => Result,
  ): (path: string, ...args: Args) => Result {
    return (path, ...args) => {
      // A repeated `readDirectory` may call other wrapped methods.
      if (this.#isPolling) return query(path, ...args);
      const queries = this.#watchDirectory(getDeterminingDirectory(method, path));
      const key = `${method}\0${path}\0${args.length > 0 ? JSON.stringify(args) : ""}`;
      const recorded = queries.get(key);
      // The first result stays recorded, because TypeScript may still depend on it.
      if (recorded) return this.#memoize ? (recorded.result as Result) : query(path, ...args);
      const repeat = (): Result => query(path, ...args);
      const result = repeat();
      queries.set(key, { method, path, result, serializedResult: serializeResult(method, result), repeat });
      return result;
    };
  }

  /** Makes the next `poll` treat `files` as edited, created or deleted. For an in-memory overlay. */
  invalidate(files: string[]): void {
    for (const file of files) this.#invalidatedFiles.add(file);
  }

  /** Returns the changes since each access was recorded or last polled. */
  poll(): FileSystemChanges {
    const invalidatedFiles = [...this.#invalidatedFiles];
    this.#invalidatedFiles.clear();
    const directories = new Set([ANY_DIRECTORY, ...this.#directories.poll()]);
    for (const directory of invalidatedFiles.length > 0 ? this.#queries.keys() : [])
      if (invalidatedFiles.some((file) => file.startsWith(directory))) directories.add(directory);
    const changedQueryPaths = this.#repeatQueries(directories);
    return { edited: [...this.#files.poll(), ...invalidatedFiles], changedQueryPaths };
  }

  /** Discards all recorded files and queries. */
  clear(): void {
    this.#files = new FileWatch();
    this.#directories = new FileWatch();
    this.#queries.clear();
  }

  /** Returns the recorded queries of `directory`. */
  #watchDirectory(directory: string): Map<string, RecordedQuery> {
    if (directory !== ANY_DIRECTORY) this.#directories.track(directory);
    const queries = this.#queries.get(directory) ?? new Map<string, RecordedQuery>();
    this.#queries.set(directory, queries);
    return queries;
  }

  /** Updates the recorded queries of `directories`. Returns the paths of those whose result changed. */
  #repeatQueries(directories: Set<string>): string[] {
    const changedPaths: string[] = [];
    this.#isPolling = true;
    try {
      for (const directory of directories) {
        for (const query of this.#queries.get(directory)?.values() ?? []) {
          query.result = query.repeat();
          const serializedResult = serializeResult(query.method, query.result);
          if (serializedResult !== query.serializedResult) changedPaths.push(query.path);
          query.serializedResult = serializedResult;
        }
      }
    } finally {
      this.#isPolling = false;
    }
    return changedPaths;
  }
}

function getDeterminingDirectory(method: QueryMethod, path: string): string {
  if (method === "fileExists" || method === "directoryExists") return dirname(path);
  return method === "getDirectories" ? path : ANY_DIRECTORY;
}

function serializeResult(method: QueryMethod, result: unknown): string {
  return String(
    method === "readDirectory" ? (result as string[]).filter((file) => COMPILED_FILE.test(file)) : result,
  );
}

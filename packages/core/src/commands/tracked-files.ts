import { readdirSync, statSync } from "node:fs";
import { FileWatch, isFile, readDirectoryNames, readText } from "@afteredit/plugin";
import fastGlob from "fast-glob";
import { NestingLimitError, UnsupportedSyntaxError } from "./model.ts";

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_GLOB_MATCHES = 2000;
const MAX_SCRIPT_CALLS = 1000;

/** Reads the inputs of command discovery, and detects when one of them has changed. */
export class TrackedFiles {
  readonly #watch = new FileWatch({ byContent: true });
  #scriptCallCount = 0;

  /** Bounds one discovery: scripts that each call several others would take exponential time. */
  countScriptCall(): void {
    if (++this.#scriptCallCount > MAX_SCRIPT_CALLS)
      throw new NestingLimitError(`scripts call each other more than ${MAX_SCRIPT_CALLS} times`);
  }

  /** A true result is returned once per change. */
  hasChanged(): boolean {
    return this.#watch.poll().length > 0;
  }

  /** Returns the text with LF line endings and no byte order mark, or undefined if `file` is not a regular file. */
  readText(file: string): string | undefined {
    this.#watch.track(file);
    if (!isFile(file)) return undefined;
    if (statSync(file).size > MAX_FILE_BYTES) throw new UnsupportedSyntaxError(`${file} is larger than 1 MB`);
    return readText(file).replaceAll("\r\n", "\n");
  }

  listDirectory(directory: string): string[] {
    this.#watch.track(directory);
    return readDirectoryNames(directory);
  }

  /** Returns the matches of `pattern` as POSIX `sh` does: sorted, without dotfiles, and `**` is `*`. */
  expandGlob(pattern: string, directory: string): string[] {
    const readDirectory = (path: string, options: { withFileTypes: true }): unknown => {
      this.#watch.track(path);
      return readdirSync(path, options);
    };
    const matches = fastGlob.sync(pattern.replace(/(?<!\\)\*+/g, "*"), {
      cwd: directory,
      onlyFiles: false,
      braceExpansion: false,
      extglob: false,
      suppressErrors: true,
      fs: { readdirSync: readDirectory as typeof readdirSync },
    });
    if (matches.length > MAX_GLOB_MATCHES)
      throw new UnsupportedSyntaxError(`${pattern} matches more than ${MAX_GLOB_MATCHES} files`);
    return matches.sort();
  }
}

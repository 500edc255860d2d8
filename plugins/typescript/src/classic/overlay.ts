import { resolve } from "node:path";
import { isInside, type PreviousContent, toPosixPath } from "@afteredit/plugin";
import type TS from "typescript";

/** A `ts.System` in which the content of some files is replaced in memory. An undefined text hides the file. */
export class Overlay {
  readonly sys: TS.System;
  #texts = new Map<string, string | undefined>();

  constructor(disk: TS.System) {
    const isOverlaid = (path: string): boolean => this.#texts.size > 0 && this.#texts.has(resolve(path));
    const getOverlayText = (path: string): string | undefined => this.#texts.get(resolve(path));
    const listOverlaidFiles = (directory: string): string[] =>
      [...this.#texts].flatMap(([file, text]) =>
        text !== undefined && isInside(resolve(directory), file) ? toPosixPath(file) : [],
      );
    this.sys = {
      ...disk,
      readFile: (path) =>
        isOverlaid(path) ? getOverlayText(path)?.replace(/^\uFEFF/, "") : disk.readFile(path),
      fileExists: (path) => (isOverlaid(path) ? getOverlayText(path) !== undefined : disk.fileExists(path)),
      directoryExists: (path) => disk.directoryExists(path) || listOverlaidFiles(path).length > 0,
      readDirectory: (directory, extensions, ...rest) => [
        ...disk
          .readDirectory(directory, extensions, ...rest)
          .filter((path) => !isOverlaid(path) || getOverlayText(path) !== undefined),
        ...listOverlaidFiles(directory).filter(
          (path) => !disk.fileExists(path) && extensions?.some((extension) => path.endsWith(extension)),
        ),
      ],
    };
  }

  /** Replaces the overlay with `texts`. Returns the paths of the old and the new overlay, with forward slashes. */
  set(texts: PreviousContent[]): string[] {
    const previousPaths = [...this.#texts.keys()];
    this.#texts = new Map(texts.map(({ file, text }) => [file, text]));
    return [...previousPaths, ...this.#texts.keys()].map(toPosixPath);
  }
}

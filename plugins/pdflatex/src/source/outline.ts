import { dirname, resolve } from "node:path";
import { FileCache, isFile, readText } from "@afteredit/plugin";
import { type Scan, scanSource } from "./scan.ts";

/**
 * The scans of a document and of the sources that it statically loads, transitively, by path. The document is the
 * first entry.
 */
export type Outline = Map<string, Scan>;

const scans = new FileCache((file) => scanSource(readText(file)));

export function readOutline(document: string, workingDirectory = dirname(document)): Outline {
  const outline: Outline = new Map([[document, scans.get(document)]]);
  for (const [source, { loads }] of outline) {
    for (const name of loads) {
      // TeX searches `workingDirectory`. The import and subfiles packages look beside the source too.
      const file = [workingDirectory, dirname(source)]
        .map((directory) => resolve(directory, name))
        .find(isFile);
      if (file !== undefined && !outline.has(file)) outline.set(file, scans.get(file));
    }
  }
  return outline;
}

/** The file that a `% !TEX root` comment names. */
export function readMagicRoot(file: string): string | undefined {
  const { magicRoot } = scans.get(file);
  return magicRoot && resolve(dirname(file), magicRoot.replace(/(\.tex)?$/, ".tex"));
}

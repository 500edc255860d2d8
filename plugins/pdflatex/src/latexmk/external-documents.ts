// The `xr` family of packages reads the .aux files of other documents, which must be built first.
import { basename, dirname, resolve } from "node:path";
import { isFile } from "@afteredit/plugin";
import type { Outline } from "../source/outline.ts";

// Overleaf's documentation wraps the command in a macro named `\myexternaldocument`.
const EXTERNAL_DOCUMENT = /\\[a-z]*external(?:cite)?document\*?\s*(?:\[[^[\]]*\]\s*){0,2}\{([^{}#]+)\}/g;

export function listExternalNames(outline: Outline): string[] {
  return [...outline.values()].flatMap(({ code }) =>
    [...code.matchAll(EXTERNAL_DOCUMENT)].map(([, name = ""]) => name.trim()),
  );
}

/** Returns the sources of the external documents. A name can point into the aux directory, as in `build/other`. */
export function findExternalDocuments(
  document: string,
  outline: Outline,
  workingDirectory: string,
): string[] {
  const sources = listExternalNames(outline).flatMap((name) => {
    const path = resolve(workingDirectory, `${name}.tex`);
    const directories = [dirname(path), dirname(dirname(path)), dirname(document)];
    return directories.map((directory) => resolve(directory, basename(path))).find(isFile) ?? [];
  });
  return [...new Set(sources)].filter((source) => source !== document);
}

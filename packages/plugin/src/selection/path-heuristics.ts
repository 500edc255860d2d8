// Heuristics for test selection: whether a path that code builds at run time may refer to a given file.
import { basename, dirname, parse, relative, sep } from "node:path";
import { listAncestorDirectories, isInside } from "../fs/paths.ts";
import type { ProjectPaths } from "../api/project.ts";

/** Wildcards, and the placeholders of templates and format strings. */
const VARIABLE_PART = /[*?]+|\$?\{[^}]*\}?|%[-+.\d]*[a-z]/;
const DOCUMENT_NAME = /\.(md|rst|adoc)$|^(licen[cs]e|copying|notice|authors|readme|changelog|changes)\b/i;

/**
 * Returns a predicate that tests whether a string may be a fragment of the path of `file`: its name, an ancestor
 * directory's name, a suffix such as `.csv` or `_expected.txt`, or a matching pattern. The project's root and its
 * ancestors do not count, because they contain every file.
 */
export function pathClues(file: string, paths: ProjectPaths): (text: string) => boolean {
  const { base, name } = parse(file);
  const directories = listDirectoriesBelowRoot(file, paths);
  const exactNames = new Set([
    base,
    name,
    base.replace(/(?<=.)\..*/, ""),
    ...directories.map((ancestor) => basename(ancestor)),
  ]);
  const matchesPattern = (segment: string): boolean => {
    const literals = segment.split(VARIABLE_PART);
    const [first = "", last = ""] = [literals[0], literals.at(-1)];
    if (literals.length === 1)
      return /\.\w/.test(segment) && /^[-_.]/.test(segment) && base.endsWith(segment);
    const isSpecific = first.length > 2 || /\.\w/.test(last) || (last === "" && segment.includes(".{"));
    return (
      isSpecific &&
      base.startsWith(first) &&
      base.endsWith(last) &&
      literals.every((literal) => base.includes(literal))
    );
  };
  return (text) =>
    text
      .split(/[\\/]/)
      .some(
        (segment) => exactNames.has(segment) || matchesPattern(segment) || segment.split(" ").includes(base),
      );
}

/**
 * Returns the ancestor directories of `file` below `root`, nearest first. For a file outside `root`, those below
 * `tree`.
 */
export function listDirectoriesBelowRoot(file: string, { root, tree }: ProjectPaths): string[] {
  return listAncestorDirectories(dirname(file), isInside(root, file) ? root : tree).slice(0, -1);
}

/**
 * Whether `file` is documentation or has a hidden path segment. A test that reads such a file names it, so it
 * needs no heuristic targets.
 */
export function isDocument(file: string, { tree }: ProjectPaths): boolean {
  return (
    DOCUMENT_NAME.test(basename(file)) ||
    relative(tree, file)
      .split(sep)
      .some((segment) => /^\.\w/.test(segment))
  );
}

import { join } from "node:path";
import {
  readDirectoryEntries,
  type ProjectPaths,
  listAncestorDirectories,
  isFile,
  isInside,
  readText,
} from "@afteredit/plugin";
import { replaceExtension } from "../files.ts";
import { readMagicRoot, type Outline, readOutline } from "./outline.ts";
import { findRcFile } from "./rc-file.ts";

const TASK_FILE_NAMES = ["GNUmakefile", "Makefile", "makefile", "justfile", "Justfile", ".justfile"];

/** Returns the root documents directly in `root`. */
export function listRootDocuments({ root, tree }: ProjectPaths): string[] {
  const localDocuments = findCompleteDocuments(root);
  if (localDocuments.size === 0) return [];
  const ancestorDirectories = listAncestorDirectories(root, tree).slice(1);
  const all = [localDocuments, ...ancestorDirectories.map(findCompleteDocuments)].flatMap((documents) => [
    ...documents,
  ]);
  const magicRoots = new Set(listTexFiles(root).map(readMagicRoot));
  return [...localDocuments].flatMap(([file, outline]) => {
    if ((readMagicRoot(file) ?? file) !== file) return [];
    const isPart =
      outline.get(file)?.loads.includes("subfiles.cls") === true ||
      all.some(([other, parts]) => other !== file && parts.has(file) && !outline.has(other));
    // A file that another document loads may not build by itself. An existing PDF of the same name shows that it
    // does.
    return !isPart || magicRoots.has(file) || isFile(replaceExtension(file, ".pdf")) ? [file] : [];
  });
}

/**
 * Returns the members of `others` whose files a document in `root` may read: all of them if a build config, a
 * symlink or a `../` path can lead out of `root`, and otherwise those below it.
 */
export function listReadableProjects({
  tree,
  root,
  files,
  others,
}: ProjectPaths & { files: string[]; others: string[] }): string[] {
  if (listTexFiles(root).length === 0) return [];
  const mayReadOutside =
    listAncestorDirectories(root, tree).some((directory) => hasBuildConfig(directory)) ||
    readDirectoryEntries(root).some((entry) => entry.isSymbolicLink()) ||
    files.some((file) => /\.(tex|cls|sty)$/.test(file) && /\.\.[/}]/.test(readText(file)));
  return mayReadOutside ? others : others.filter((other) => isInside(root, other));
}

/** An rc file or a build command can set a working directory and search paths that no source shows. */
function hasBuildConfig(directory: string): boolean {
  const runsLatex = (name: string): boolean => /latex/i.test(readText(join(directory, name)));
  return findRcFile(directory) !== undefined || TASK_FILE_NAMES.some(runsLatex);
}

function findCompleteDocuments(directory: string): Map<string, Outline> {
  const outlines = listTexFiles(directory).map((file): [string, Outline] => [file, readOutline(file)]);
  return new Map(outlines.filter(([, outline]) => isCompleteDocument(outline)));
}

/** Two of the three document markers suffice, so that a document that has lost one is still built, and fails. */
function isCompleteDocument(outline: Outline): boolean {
  const sources = [...outline].filter(([file]) => !/\.(cls|sty)$/.test(file));
  return new Set(sources.flatMap(([, { documentMarkers }]) => documentMarkers)).size >= 2;
}

function listTexFiles(directory: string): string[] {
  return readDirectoryEntries(directory)
    .filter(({ name }) => name.endsWith(".tex"))
    .map(({ name }) => join(directory, name))
    .sort();
}

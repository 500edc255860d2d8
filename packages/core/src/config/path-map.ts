import { posix, resolve, sep } from "node:path";
import { readDirectoryNames } from "@afteredit/plugin";
import { resolveRealPath } from "../system/paths.ts";
import type { Prefix } from "./schemas/prefix.ts";

type DirectoryMap = Map<string, string>;

const NAME_CHARACTER = String.raw`[\p{L}\p{N}_@+~-]`;

/** Translates between local paths and container paths, either as whole paths or within a text. */
export class PathMap {
  readonly #containerByLocal: DirectoryMap;
  readonly #localByContainer: DirectoryMap;

  constructor(worktreeRoot: string, { paths }: Pick<Prefix, "paths">) {
    const directoryMap = Object.entries(paths).map(([localPath, containerPath]): [string, string] => [
      resolveRealPath(resolve(worktreeRoot, localPath)),
      posix.resolve(containerPath),
    ]);
    this.#containerByLocal = new Map(directoryMap);
    this.#localByContainer = new Map(
      directoryMap.map(([localPath, containerPath]) => [containerPath, localPath]),
    );
  }

  /** Like `toLocalPath`, this takes one whole path, and returns any other string unchanged. */
  toContainerPath(path: string): string {
    const mapped = replacePathPrefix(path, this.#containerByLocal, sep);
    return mapped === path ? path : mapped.replaceAll(sep, "/");
  }

  toLocalPath(path: string): string {
    const mapped = replacePathPrefix(path, this.#localByContainer, "/");
    return mapped === path ? path : mapped.replaceAll("/", sep);
  }

  toContainerText(text: string): string {
    const mapped = replacePathsInText(text, this.#containerByLocal);
    return mapped === text ? text : mapped.replaceAll(sep, "/");
  }

  toLocalText(text: string): string {
    return replacePathsInText(text, this.#localByContainer);
  }

  /**
   * Translates only the paths whose next segment exists locally, because `/app/login` in a message may be a URL
   * path.
   */
  toLocalMessage(text: string): string {
    const hasEntry = (directory: string, rest: string): boolean =>
      readDirectoryNames(directory).some((name) => rest.startsWith(`/${name}`));
    return replacePathsInText(text, this.#localByContainer, hasEntry);
  }
}

/** Returns the arguments of `prefix` for a command in the local directory `cwd`. */
export function getPrefixArgs({ run }: Prefix, paths: PathMap, cwd: string): string[] {
  return run.map((arg) => arg.replaceAll("{{cwd}}", () => paths.toContainerText(cwd)));
}

function replacePathPrefix(path: string, directoryMap: DirectoryMap, separator: string): string {
  const from = listLongestFirst(directoryMap).find((directory) =>
    `${path}${separator}`.startsWith(directory + separator),
  );
  return from === undefined ? path : `${directoryMap.get(from)}${path.slice(from.length)}`;
}

function listLongestFirst(directoryMap: DirectoryMap): string[] {
  return [...directoryMap.keys()].sort((a, b) => b.length - a.length);
}

function replacePathsInText(
  text: string,
  directoryMap: DirectoryMap,
  shouldReplace?: (directory: string, rest: string) => boolean,
): string {
  if (directoryMap.size === 0) return text;
  const directories = listLongestFirst(directoryMap)
    .map((directory) => directory.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|");
  // A path starts at a word boundary, in a file URL, after a JSON escape or an ANSI colour code, or directly after
  // a short option.
  const lookbehind = String.raw`(?<=^|(?!${NAME_CHARACTER})[^./)\]}]|file://|\\[nrt]|\[[\d;]*m|(?:^|\s)-[A-Za-z])`;
  const pattern = new RegExp(
    String.raw`(?=${directories})${lookbehind}(?:${directories})(?!\.?${NAME_CHARACTER})`,
    "gu",
  );
  return text.replace(pattern, (match, offset: number) => {
    const directory = directoryMap.get(match) ?? match;
    const end = offset + match.length;
    return !shouldReplace || shouldReplace(directory, text.slice(end, end + 256)) ? directory : match;
  });
}

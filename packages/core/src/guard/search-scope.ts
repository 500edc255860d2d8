// Computes which files of a directory a search tool would open.
import { basename, extname } from "node:path";
import { listAncestorDirectories } from "@afteredit/plugin";
import { splitNulFields, tryRunGit } from "../system/git.ts";
import { createGlobMatcher, toWorktreePath } from "../system/globs.ts";
import { resolveWorktreeRoot } from "../system/paths.ts";
import type { SearchAccess } from "./access.ts";
import { walkFiles } from "./walk-files.ts";

// Below this file count, walking ignored directories is faster than querying git for them.
const SMALL_TREE_FILES = 2000;
// The ripgrep file types that match extensions other than the type name.
const RIPGREP_TYPES = new Map([
  ["yaml", ["yml"]],
  ["sh", ["env"]],
  ["config", ["cfg", "conf", "ini"]],
  ["rust", ["rs"]],
  ["python", ["py"]],
  ["markdown", ["md"]],
]);

export class SearchScope {
  readonly #root: string;
  readonly #search: SearchAccess;
  /** True if the last matching glob includes `path`, false if it excludes it, undefined if no glob matches. */
  readonly #matchGlobs: (path: string, isDirectory: boolean) => boolean | undefined;

  constructor(root: string, search: SearchAccess) {
    this.#root = root;
    this.#search = search;
    const worktreeRoot = resolveWorktreeRoot(root);
    const globs = search.globs.map((glob) => ({
      glob,
      matches: createGlobMatcher([`**/${glob.replace(/^!?(\.?\/)?|\/$/g, "")}`]),
    }));
    this.#matchGlobs = (path, isDirectory) => {
      const last = globs.findLast(
        ({ glob, matches }) =>
          (isDirectory || !glob.endsWith("/")) && matches(toWorktreePath(worktreeRoot, path)),
      );
      return last && !last.glob.startsWith("!");
    };
  }

  /** Yields a superset of the files in the directories that the search enters. */
  async *listCandidates(vendored: string[]): AsyncGenerator<string> {
    const { skipsHidden = false, skipsIgnored = false, trackedOnly = false } = this.#search;
    let ignored = new Set<string>();
    let fileCount = 0;
    const shouldEnter = (directory: string, name: string): boolean => {
      const isSkipped =
        ignored.has(`${toWorktreePath(this.#root, directory)}/`) || (skipsHidden && name.startsWith("."));
      return !vendored.includes(name) && (this.#matchGlobs(directory, true) ?? !isSkipped);
    };
    for (const file of walkFiles(this.#root, shouldEnter)) {
      if (++fileCount === SMALL_TREE_FILES && (skipsIgnored || trackedOnly))
        ignored = await this.#listIgnoredDirectories();
      yield file;
    }
  }

  /** Whether the globs and file types of the search select `file`. */
  selectsFile(file: string): boolean {
    const { globs, includeGlobs = [], types = [], skipsHidden } = this.#search;
    const name = basename(file);
    if (includeGlobs.length > 0 && !createGlobMatcher(includeGlobs)(name)) return false;
    const globResult = this.#matchGlobs(file, false);
    if (globResult !== undefined || globs.some((glob) => !glob.startsWith("!"))) return globResult ?? false;
    if (types.length === 0) return !(skipsHidden && name.startsWith("."));
    const extension = (extname(name) || name).slice(1);
    return types.some(
      (type) => type === "all" || type === extension || RIPGREP_TYPES.get(type)?.includes(extension),
    );
  }

  /**
   * Whether the search skips `file` because it is untracked or git-ignored. An explicit search root or glob
   * overrides .gitignore.
   */
  async isHiddenByGit(file: string): Promise<boolean> {
    if (this.#search.trackedOnly)
      return (await this.#listGitPaths(["--literal-pathspecs", "ls-files", "-z", "--", file])).length === 0;
    if (!this.#search.skipsIgnored) return false;
    const [outermost] = await this.#filterIgnoredPaths(listAncestorDirectories(file, this.#root).reverse());
    return (
      outermost !== undefined && outermost !== this.#root && !this.#matchGlobs(outermost, outermost !== file)
    );
  }

  async #listIgnoredDirectories(): Promise<Set<string>> {
    const listed = await this.#listGitPaths([
      "ls-files",
      "-z",
      "--others",
      "--ignored",
      "--exclude-standard",
      "--directory",
    ]);
    // git also lists a directory that is not ignored itself if all its files are.
    return new Set(await this.#filterIgnoredPaths(listed.filter((path) => path.endsWith("/"))));
  }

  #filterIgnoredPaths(paths: string[]): Promise<string[]> {
    return this.#listGitPaths(["check-ignore", "--no-index", "-z", "--stdin"], paths.join("\0"));
  }

  /** Returns no paths if git fails, as it does outside a repository. */
  async #listGitPaths(args: string[], input = ""): Promise<string[]> {
    const { failure, stdout } = await tryRunGit(this.#root, args, { input });
    return failure === undefined ? splitNulFields(stdout.toString()) : [];
  }
}

// Read-only git queries. Unlike `git diff` and a plain `git status`, none takes a lock or refreshes the index.
import { dirname, join } from "node:path";
import { logDiscardedError } from "@afteredit/plugin";
import { toWorktreePath } from "../system/globs.ts";
import { findGitDirectory } from "../system/paths.ts";
import { UserError } from "../system/user-error.ts";
import { splitNulFields, runGit, runGitBinary, streamGitFields } from "../system/git.ts";
import { parseGitStatus, STATUS_FLAGS } from "./git-status.ts";

/**
 * By repository path, the HEAD commit of the work tree and of each scanned submodule. Empty before the first
 * commit.
 */
export type Heads = Record<string, string>;

export interface GitState {
  heads: Heads;
  dirty: string[];
  /** Files that differ between the previous heads and `heads`. */
  committed: string[];
  /** The paths that git does not scan: ignored paths and nested repositories. A directory ends in `/`. */
  ignored?: string[];
}

export const SUBMODULE_MODE = "160000";

export async function readGitState(
  repository: string,
  previousHeads: Heads,
  vendored: string[],
): Promise<GitState> {
  const { head, dirty, ignored, submodules } = await readGitStatus(repository, vendored);
  const previousHead = previousHeads[repository] ?? head;
  const committed = previousHead === head ? [] : await listChangedFiles(repository, previousHead, head);
  const state = { heads: { [repository]: head }, dirty, committed, ignored };
  // A submodule that was dirty may have been reset to the recorded commit, so that `git status` no longer lists
  // it.
  const previousSubmodules = Object.keys(previousHeads).filter(
    (path) => path !== repository && findParentRepository(path) === repository,
  );
  for (const path of new Set([...submodules.keys(), ...previousSubmodules])) {
    if (findGitDirectory(path) === undefined) continue;
    const submoduleState = await readGitState(
      path,
      { [path]: submodules.get(path) ?? "", ...previousHeads },
      vendored,
    );
    if (submodules.has(path)) Object.assign(state.heads, submoduleState.heads);
    state.dirty = state.dirty.concat(submoduleState.dirty);
    state.committed = state.committed.concat(submoduleState.committed);
    state.ignored = state.ignored.concat(submoduleState.ignored ?? []);
  }
  return state;
}

/** Yields the tracked files and the untracked files that are not ignored, in batches. */
export async function* streamGitFiles(repository: string, vendored: string[]): AsyncGenerator<string[]> {
  for (const flags of [
    ["--recurse-submodules"],
    ["--others", "--exclude-standard", ...createPathspec(vendored)],
  ])
    for await (const paths of streamGitFields(repository, ["ls-files", "-z", ...flags]))
      yield paths.flatMap((path) => (path.endsWith("/") ? [] : join(repository, path)));
}

export async function findMergeBase(repository: string, ref: string): Promise<string> {
  const base = await runGit(repository, ["merge-base", "--end-of-options", ref, "HEAD"]).catch(
    async (error: unknown) => {
      logDiscardedError(error);

      const isShallow = (await runGit(repository, ["rev-parse", "--is-shallow-repository"])).startsWith(
        "true",
      );
      const hint = isShallow
        ? "This is a shallow clone. Run `git fetch --unshallow`, or set `fetch-depth: 0` for actions/checkout."
        : "Is it fetched?";
      throw new UserError(`--since ${ref}: git finds no commit that it shares with HEAD. ${hint}`);
    },
  );
  return base.trim();
}

export async function readCommittedContent(file: string, commit = "HEAD"): Promise<Buffer | undefined> {
  // Run git in the repository root, because the directory of `file` may have been deleted.
  const repository = findParentRepository(file);
  return runGitBinary(repository, [
    "cat-file",
    "blob",
    `${commit}:./${toWorktreePath(repository, file)}`,
  ]).catch(logDiscardedError);
}

interface RepositoryStatus {
  head: string;
  dirty: string[];
  ignored: string[];
  /** By path of a changed submodule, the commit that HEAD records for it. */
  submodules: Map<string, string>;
}

async function readGitStatus(repository: string, vendored: string[]): Promise<RepositoryStatus> {
  const output = await runGit(repository, [
    "status",
    ...STATUS_FLAGS,
    "--untracked-files=all",
    "--ignore-submodules=none",
    // Lists an ignored directory without entering it.
    "--ignored=matching",
    ...createPathspec(vendored),
  ]);
  const { head, entries } = parseGitStatus(output);
  const result: RepositoryStatus = { head, dirty: [], ignored: [], submodules: new Map() };
  for (const { kind, path, isSubmodule, head: headEntry } of entries) {
    // An untracked entry that ends in a slash is a nested repository, which is a separate work tree.
    if (kind === "ignored" || path.endsWith("/")) result.ignored.push(`${repository}/${path}`);
    else if (isSubmodule) result.submodules.set(join(repository, path), headEntry?.id ?? "");
    else result.dirty.push(join(repository, path));
  }
  return result;
}

async function listChangedFiles(repository: string, from: string, to: string): Promise<string[]> {
  // A commit that does not exist (unborn or pruned) is treated as the empty tree, so every file differs.
  const resolveTreeId = async (commit: string): Promise<string> =>
    runGit(repository, ["rev-parse", "--verify", `${commit}^{tree}`]).catch((error: unknown) => {
      logDiscardedError(error);
      return runGit(repository, ["hash-object", "-t", "tree", "--stdin"]);
    });
  const treeIds = (await Promise.all([from, to].map(resolveTreeId))).map((treeId) => treeId.trim());
  const rawFields = splitNulFields(
    await runGit(repository, ["diff-tree", "-r", "-z", "--no-renames", ...treeIds]),
  );
  const files: string[][] = [];
  for (let index = 0; index < rawFields.length; index += 2) {
    const [, mode, before = "", after = ""] = rawFields[index]?.split(" ") ?? [];
    const path = join(repository, rawFields[index + 1] ?? "");
    if (mode !== SUBMODULE_MODE) files.push([path]);
    else if (findGitDirectory(path) !== undefined) files.push(await listChangedFiles(path, before, after));
  }
  return files.flat();
}

export function findParentRepository(path: string): string {
  const parent = dirname(path);
  return parent === path || findGitDirectory(parent) !== undefined ? parent : findParentRepository(parent);
}

function createPathspec(vendored: string[]): string[] {
  return ["--", ".", ...vendored.map((name) => `:(exclude,glob)**/${name}/**`)];
}

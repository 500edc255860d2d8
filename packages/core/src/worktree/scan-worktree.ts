import { resolve } from "node:path";
import fastGlob from "fast-glob";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import { findGitDirectory } from "../system/paths.ts";
import { UserError } from "../system/user-error.ts";
import { streamGitFiles, type GitState, readGitState, type Heads } from "./git-queries.ts";

/** The paths that a scan excludes. `ignore` applies only without git, where scanning is expensive. */
export interface ScanScope {
  vendored: string[];
  ignore: string[];
}

export interface FullScan extends GitState {
  startTimeMs: number;
  scope: ScanScope;
  previousHeads: Heads;
}

/** Stands in for a full scan when only `files` can have changed and their previous content is cached. */
export interface PartialScan {
  files: string[];
  heads: Heads;
}

// Without git, every full scan walks the whole directory tree.
const MAX_FILES_WITHOUT_GIT = 20_000;

export function isGitWorktree(worktreeRoot: string): boolean {
  return findGitDirectory(worktreeRoot) !== undefined;
}

export async function listWatchedFiles(resolvedConfig: ResolvedConfig): Promise<string[]> {
  const batches: string[][] = [];
  for await (const files of streamWorktreeFiles(resolvedConfig))
    batches.push(files.filter(resolvedConfig.isWatched));
  return batches.flat();
}

/** Yields the files of the work tree in batches. The batches may include files that are not watched. */
export async function* streamWorktreeFiles(resolvedConfig: ResolvedConfig): AsyncGenerator<string[]> {
  if (isGitWorktree(resolvedConfig.worktreeRoot))
    yield* streamGitFiles(resolvedConfig.worktreeRoot, resolvedConfig.vendored);
  else yield await walkDirectory(resolvedConfig.worktreeRoot, getScanScope(resolvedConfig));
}

/**
 * Without git, lists every file. With git, lists the files that may differ from their committed version, at the
 * current heads or at `previousHeads`.
 */
export async function scanWorktree(
  worktreeRoot: string,
  scope: ScanScope,
  previousHeads: Heads,
): Promise<FullScan> {
  const startTimeMs = Date.now();
  const state = isGitWorktree(worktreeRoot)
    ? await readGitState(worktreeRoot, previousHeads, scope.vendored)
    : { heads: {}, dirty: await walkDirectory(worktreeRoot, scope), committed: [] };
  return { ...state, startTimeMs, scope, previousHeads };
}

export function getScanScope({ vendored, config }: ResolvedConfig): ScanScope {
  return { vendored, ignore: config.ignore };
}

async function walkDirectory(worktreeRoot: string, scope: ScanScope): Promise<string[]> {
  const ignore = [
    ...scope.vendored.map((name) => `**/${name}`),
    ...scope.ignore.filter((glob) => !glob.startsWith("!")),
  ];
  const options = { cwd: worktreeRoot, ignore, dot: true, followSymbolicLinks: false, suppressErrors: true };
  const files: string[] = [];
  // `onlyFiles` would exclude symlinks, and `**` alone would exclude names that contain a line break.
  const entries = fastGlob.stream(["**", "**/*"], { ...options, onlyFiles: false, objectMode: true });
  for await (const { path, dirent } of entries as AsyncIterable<unknown> as AsyncIterable<fastGlob.Entry>) {
    if (dirent.isDirectory()) continue;
    if (files.push(resolve(worktreeRoot, path)) <= MAX_FILES_WITHOUT_GIT) continue;
    throw new UserError(
      `${worktreeRoot} is not a git repository and has over ${MAX_FILES_WITHOUT_GIT} files. Run git init, or list directories under "ignore" in afteredit.json.`,
    );
  }
  return files;
}

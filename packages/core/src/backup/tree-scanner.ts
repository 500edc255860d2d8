// Lists the uncommitted files around a run. A scan scales with the work tree, so it is skipped where a run is too short for it.
import { lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { mayBeWrittenSince, logDiscardedError } from "@afteredit/plugin";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import { runGitBinary } from "../system/git.ts";
import type { Heads } from "../worktree/git-queries.ts";
import { type ScanScope, scanWorktree } from "../worktree/scan-worktree.ts";
import { toWorktreePath } from "../system/globs.ts";
import type { FileContent } from "../model/file-content.ts";
import { type CommittedFile, findCommittedFiles } from "../history/files/committed-files.ts";
import { LINK_MODE } from "../history/store/step.ts";
import { createSavedFile, type SavedFile } from "./saved-file.ts";
import { statFile } from "../system/stat-file.ts";

/** Each needs one git process. Further files are only named, and `git restore` restores them. */
const MAX_COMMITTED_FILE_COUNT = 200;

export class TreeScanner {
  /** The result of the last scan. */
  uncommittedFiles: string[] = [];
  /** The git-ignored paths of the last scan. A directory ends in `/`. */
  ignoredRoots: string[] = [];
  /** The duration of the fastest scan so far. 0 before the first. */
  costMs = 0;
  readonly #worktreeRoot: string;
  #heads: Heads = {};

  constructor(worktreeRoot: string) {
    this.#worktreeRoot = worktreeRoot;
  }

  /** A failed scan keeps the previous result: the check reports a broken repository by itself. */
  async scan(scope: ScanScope): Promise<void> {
    const startTimeMs = performance.now();
    const result = await scanWorktree(this.#worktreeRoot, scope, {}).catch(logDiscardedError);
    this.costMs = Math.min(this.costMs || Infinity, performance.now() - startTimeMs);
    this.uncommittedFiles = result?.dirty ?? this.uncommittedFiles;
    this.ignoredRoots = result?.ignored ?? this.ignoredRoots;
    this.#heads = result?.heads ?? this.#heads;
  }

  /** Returns the committed content of those `files` that are tracked and were written or deleted after `sinceMs`. */
  async readCommittedFiles(files: string[], sinceMs: number): Promise<[file: string, saved: SavedFile][]> {
    const paths = files
      .filter((file) => mayBeWrittenSince(getChangeTimeMs(file), sinceMs))
      .map((file) => toWorktreePath(this.#worktreeRoot, file));
    if (paths.length === 0) return [];
    const committed = await findCommittedFiles(this.#worktreeRoot, this.#heads, paths).catch(
      (error: unknown) => {
        logDiscardedError(error);
        return [];
      },
    );
    const found: [string, SavedFile][] = [];
    for (const [path, entry] of committed) {
      const file = join(this.#worktreeRoot, path);
      const content =
        found.length < MAX_COMMITTED_FILE_COUNT ? await readCommittedContent(file, entry) : "unknown";
      found.push([file, createSavedFile(content)]);
    }
    return found;
  }
}

async function readCommittedContent(
  file: string,
  { repo, name, id, mode }: CommittedFile,
): Promise<FileContent> {
  const content = await runGitBinary(repo, ["cat-file", "--filters", `--path=${name}`, id]).catch(
    logDiscardedError,
  );
  if (!content) return "unknown";
  if (mode === LINK_MODE) return { linkTarget: content.toString() };
  // git stores only the executable bit.
  const stats = statFile(file);
  return { content, mode: stats?.isFile() ? stats.mode : Number.parseInt(mode, 8) };
}

/** For a deleted path, the time at which the nearest remaining directory changed. */
function getChangeTimeMs(path: string): number {
  const stats = tryOrUndefined(() => lstatSync(path));
  return stats?.ctimeMs ?? (dirname(path) === path ? 0 : getChangeTimeMs(dirname(path)));
}

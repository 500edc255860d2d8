import { existsSync } from "node:fs";
import { join } from "node:path";
import { runGit } from "../../system/git.ts";
import { parseGitStatus, STATUS_FLAGS, type StatusEntry } from "../../worktree/git-status.ts";
import { findGitDirectory } from "../../system/paths.ts";

export type UncommittedFile = Pick<StatusEntry, "head" | "index">;

const OPERATION_BY_STATE_FILE = {
  MERGE_HEAD: "a merge",
  SQUASH_MSG: "a squash merge",
  "rebase-merge": "a rebase",
  "rebase-apply": "a rebase",
  CHERRY_PICK_HEAD: "a cherry-pick",
  REVERT_HEAD: "a revert",
  sequencer: "a cherry-pick or revert",
  BISECT_LOG: "a bisection",
};

export interface RepositoryState {
  branch: string;
  /** By path relative to the work tree root. Excludes submodules. */
  uncommitted: Map<string, UncommittedFile>;
  /** Why the repository cannot be committed to now. */
  conflict?: string;
}

export async function readRepositoryState(worktreeRoot: string): Promise<RepositoryState> {
  const { branch, entries } = parseGitStatus(
    await runGit(worktreeRoot, [
      "status",
      ...STATUS_FLAGS,
      "--untracked-files=all",
      "--ignore-submodules=all",
    ]),
  );
  const state: RepositoryState = { branch, uncommitted: new Map() };
  for (const entry of entries) {
    if (entry.kind === "unmerged") state.conflict = "there are unresolved conflicts";
    // After `git rm --cached` a file is listed twice: as changed, and as untracked.
    else if (entry.kind === "changed" || !state.uncommitted.has(entry.path))
      state.uncommitted.set(entry.path, entry);
  }
  if (state.branch === "(detached)") state.conflict = "HEAD is detached";
  const activeOperation = Object.entries(OPERATION_BY_STATE_FILE).find(([name]) =>
    existsSync(join(findGitDirectory(worktreeRoot) ?? worktreeRoot, name)),
  );
  return activeOperation ? { ...state, conflict: `${activeOperation[1]} is in progress` } : state;
}

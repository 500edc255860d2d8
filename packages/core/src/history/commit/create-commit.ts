import { logDiscardedError } from "@afteredit/plugin";
import type { Environment } from "../../model/hook-event.ts";
import { runGit, tryRunGit } from "../../system/git.ts";
import { truncateText, formatCount, escapeControlCharacters } from "../../system/format-text.ts";
import type { RepositoryState } from "./repository-state.ts";

interface MutatingGitOptions {
  worktreeRoot: string;
  /** The agent's environment, which the repository's hooks and commit signing need. */
  env: Environment;
  timeoutSeconds: number;
}

const MAX_SUBJECT_LENGTH = 72;
const MAX_LISTED_FILES = 50;
const STDIN_PATHSPEC_FLAGS = ["--pathspec-from-file=-", "--pathspec-file-nul"];

/**
 * Commits only `paths`, running the repository's hooks, and returns the commit id. On failure the index is
 * restored.
 */
export async function createCommit(
  gitOptions: MutatingGitOptions,
  { uncommitted }: RepositoryState,
  paths: string[],
  trailer: string,
): Promise<string> {
  // `--literal-pathspecs` would be inherited by the hooks.
  const formatPathspecs = (list: string[]): string => list.map((path) => `:(literal)${path}\0`).join("");
  const untracked = paths.filter((path) => !uncommitted.get(path)?.head && !uncommitted.get(path)?.index);
  // `--only` rejects files that are not in the index.
  if (untracked.length > 0)
    await runMutatingGit(
      gitOptions,
      ["add", "--intent-to-add", ...STDIN_PATHSPEC_FLAGS],
      formatPathspecs(untracked),
    );
  try {
    await runMutatingGit(
      gitOptions,
      [
        "commit",
        "--quiet",
        "--only",
        `--message=${formatCommitMessage(paths)}\n\n${trailer}`,
        ...STDIN_PATHSPEC_FLAGS,
      ],
      formatPathspecs(paths),
    );
  } catch (error) {
    if (untracked.length > 0)
      await runMutatingGit(
        gitOptions,
        ["update-index", "--force-remove", "-z", "--stdin"],
        `${untracked.join("\0")}\0`,
      );
    throw error;
  }
  return (await runGit(gitOptions.worktreeRoot, ["rev-parse", "HEAD"])).trim();
}

/**
 * Pushes `branch` to the remote branch of the same name, so that a branch that tracks `main` never updates `main`.
 * Returns the remote.
 */
export async function pushBranch(gitOptions: MutatingGitOptions, branch: string): Promise<string> {
  const keys = [`branch.${branch}.pushRemote`, "remote.pushDefault", `branch.${branch}.remote`];
  const configuredRemotes = await Promise.all(
    keys.map((key) =>
      runMutatingGit(gitOptions, ["config", "--get", key]).catch((error: unknown) => {
        logDiscardedError(error);
        return "";
      }),
    ),
  );
  const remote = configuredRemotes.find((name) => name !== "" && name !== ".") ?? "origin";
  const ref = `refs/heads/${branch}`;
  await runMutatingGit(gitOptions, ["push", "--quiet", "--no-follow-tags", "--", remote, `${ref}:${ref}`]);
  return remote;
}

/** Returns git's trimmed stdout. On failure, throws an error with the output of git and of its hooks. */
async function runMutatingGit(
  { worktreeRoot, env, timeoutSeconds }: MutatingGitOptions,
  args: string[],
  input?: string,
): Promise<string> {
  const options = { env, input, timeoutMs: timeoutSeconds * 1000, isMutating: true };
  const { stdout, stderr, failure, exceededLimit } = await tryRunGit(worktreeRoot, args, options);
  const [command, output] = [`git ${args[0] ?? ""}`, stdout.toString().trim()];
  if (failure === undefined) return output;
  if (exceededLimit) throw new Error(`${command} did not end within ${timeoutSeconds} s.`);
  throw new Error(`${output}\n${stderr}`.trim() || `${command} failed: ${failure}`);
}

function formatCommitMessage(paths: string[]): string {
  const names = paths.map(escapeControlCharacters);
  const subject = `Update ${names.join(", ")}`;
  if (subject.length <= MAX_SUBJECT_LENGTH) return subject;
  const overflowLines =
    names.length > MAX_LISTED_FILES ? [`and ${names.length - MAX_LISTED_FILES} more`] : [];
  const list = [
    ...names.slice(0, MAX_LISTED_FILES).map((name) => `- ${truncateText(name, 200)}`),
    ...overflowLines,
  ];
  return `Update ${formatCount(names.length, "file")}\n\n${list.join("\n")}`;
}

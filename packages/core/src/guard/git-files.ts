// Queries git for the files that a command would print or delete. No query writes a file or takes a lock.
import { join, resolve } from "node:path";
import { logFallback, isDirectory } from "@afteredit/plugin";
import { splitNulFields, tryRunGit } from "../system/git.ts";
import { parseGitStatus, STATUS_FLAGS } from "../worktree/git-status.ts";
import { findParentRepository } from "../worktree/git-queries.ts";
import { type GitDeletion, type GitPatch, type GitSelection, UNKNOWN } from "./access.ts";

export interface PatchedFile {
  file: string;
  /** The ids of the blobs on each side of the patch. */
  blobIds: string[];
}

const TIMEOUT_MS = 5000;
const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;
const GLOBAL_OPTIONS = ["-c", "diff.autoRefreshIndex=false", "-c", "log.showSignature=false"];
const RAW_OPTIONS = [
  "--raw",
  "-z",
  "--no-abbrev",
  "--no-renames",
  "--no-relative",
  "--no-ext-diff",
  "--no-textconv",
];
const NULL_ID = /^0+$/;

/** The files in `patch` that satisfy `isCandidate`. If the git query fails, all tracked files that its pathspecs match. */
export async function listPatchedFiles(
  patch: GitPatch,
  isCandidate: (file: string) => boolean,
): Promise<PatchedFile[]> {
  const { cwd, command, args, pathspecs, earlierSelections } = patch;
  const format = /^(log|show)$/.test(command[0] ?? "") ? ["--format="] : [];
  const { stdout, isIncomplete } = await queryGit(cwd, [...command, ...RAW_OPTIONS, ...format, ...args]);
  const patchedFiles = parseRawDiff(stdout, getRepositoryRoot(cwd)).filter(({ file }) => isCandidate(file));
  const changedFiles: PatchedFile[] = [];
  for (const entry of patchedFiles) if (await hasChangedContent(cwd, entry)) changedFiles.push(entry);

  const knownPathspecs = pathspecs.some((pathspec) => pathspec.includes(UNKNOWN)) ? [] : pathspecs;
  const otherFiles = await listSelectedFiles(earlierSelections, {
    cwd,
    pathspecs: knownPathspecs,
    scope: "all",
  });
  if (isIncomplete || args.some((arg) => arg.includes(UNKNOWN))) {
    const scope = knownPathspecs.length > 0 ? knownPathspecs : [":/"];
    const trackedFiles = splitNulFields((await queryGit(cwd, ["ls-files", "-z", "--", ...scope])).stdout);
    for (const path of trackedFiles) otherFiles.push(resolve(cwd, path));
  }
  return [...changedFiles, ...otherFiles.filter(isCandidate).map((file) => ({ file, blobIds: [] }))];
}

/** The files and directories that `git clean` would delete, or the files whose changes another command would discard. */
export async function listDeletedPaths({ cwd, pathspecs, cleanOptions }: GitDeletion): Promise<string[]> {
  const knownPathspecs = pathspecs.some((pathspec) => pathspec.includes(UNKNOWN)) ? [] : pathspecs;
  if (!cleanOptions) return listUncommittedFiles({ cwd, pathspecs: knownPathspecs, scope: "tracked" });
  const { stdout } = await queryGit(cwd, ["clean", "--dry-run", ...cleanOptions, "--", ...knownPathspecs]);
  return [...stdout.matchAll(/^Would remove (.+)$/gm)].map(([, path = ""]) =>
    resolve(cwd, unquotePath(path)),
  );
}

export async function readBlob(cwd: string, blobId: string): Promise<string> {
  return NULL_ID.test(blobId) ? "" : (await queryGit(cwd, ["cat-file", "blob", blobId])).stdout;
}

export function getRepositoryRoot(cwd: string): string {
  return findParentRepository(join(cwd, ".git"));
}

/** Each entry is `:MODE... ID... STATUS`, followed by one path, or two for a rename. */
export function parseRawDiff(output: string, root: string): PatchedFile[] {
  const patchedFiles: PatchedFile[] = [];
  let blobIds: string[] = [];
  for (const field of splitNulFields(output)) {
    const header = /(?:^|\n):+(?:\d{6} )+((?:[\da-f]{40,64} )+)[A-Z]+\d*$/.exec(field)?.[1];
    if (header !== undefined) blobIds = header.trim().split(" ");
    else if (field !== "") patchedFiles.push({ file: join(root, field), blobIds });
  }
  return patchedFiles;
}

/** Without a refresh of the index, git also lists a file of which only the timestamps have changed. */
async function hasChangedContent(cwd: string, { file, blobIds }: PatchedFile): Promise<boolean> {
  const newId = blobIds.at(-1) ?? "";
  const currentId = NULL_ID.test(newId)
    ? (await queryGit(cwd, ["hash-object", "--", file])).stdout.trim()
    : newId;
  return blobIds.slice(0, -1).some((oldId) => oldId !== currentId);
}

/** The uncommitted files that are in `filter` and in any of `selections`. */
async function listSelectedFiles(selections: GitSelection[], filter: GitSelection): Promise<string[]> {
  if (selections.length === 0) return [];
  const [filteredFiles = [], ...selectedFiles] = await Promise.all(
    [filter, ...selections].map(listUncommittedFiles),
  );
  const selected = new Set(selectedFiles.flat());
  return filteredFiles.filter((file) => selected.has(file));
}

async function listUncommittedFiles({ cwd, pathspecs, scope }: GitSelection): Promise<string[]> {
  const untrackedFlag = `--untracked-files=${scope === "all" ? "all" : "no"}`;
  const { stdout } = await queryGit(cwd, ["status", ...STATUS_FLAGS, untrackedFlag, "--", ...pathspecs]);
  const root = getRepositoryRoot(cwd);
  return parseGitStatus(stdout)
    .entries.filter(({ isStaged }) => scope !== "staged" || isStaged !== false)
    .map(({ path }) => join(root, path));
}

/** Reverses git's C-style quoting, in which each octal escape is one byte. */
export function unquotePath(path: string): string {
  if (!path.startsWith('"')) return path;
  const controlCodes: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
  const bytes = Buffer.from(path.slice(1, -1))
    .toString("latin1")
    .replace(/\\([0-7]{3}|.)/g, (_, escape: string) =>
      String.fromCharCode(
        escape.length === 3 ? parseInt(escape, 8) : (controlCodes[escape] ?? escape.charCodeAt(0)),
      ),
    );
  return Buffer.from(bytes, "latin1").toString();
}

/** If git rejects `args`, `stdout` is empty: the agent's own command fails in the same way. */
async function queryGit(cwd: string, args: string[]): Promise<{ stdout: string; isIncomplete: boolean }> {
  if (!isDirectory(cwd)) return { stdout: "", isIncomplete: false };
  const safeArgs = [...GLOBAL_OPTIONS, ...args].map((arg) => arg.replaceAll("\0", ""));
  const { stdout, exceededLimit } = await tryRunGit(cwd, safeArgs, {
    env: { ...process.env, LC_ALL: "C" },
    timeoutMs: TIMEOUT_MS,
    maxOutputBytes: MAX_OUTPUT_BYTES,
  });
  if (exceededLimit)
    logFallback(`The output of git ${args[0] ?? ""} is incomplete: it exceeded ${exceededLimit}.`);
  return { stdout: stdout.toString(), isIncomplete: exceededLimit !== undefined };
}

import { join } from "node:path";
import { streamGitFields } from "../../system/git.ts";
import { type Heads, SUBMODULE_MODE } from "../../worktree/git-queries.ts";
import { findGitDirectory } from "../../system/paths.ts";
import { listAncestorDirectories } from "./worktree-reader.ts";

export interface CommittedFile {
  /** Relative to the work tree root. */
  path: string;
  repo: string;
  /** Relative to `repo`. */
  name: string;
  id: string;
  mode: string;
}

const BATCH_SIZE = 2000;
// Limits the length of the command line.
const MAX_PATHSPECS = 50;

/**
 * Yields the files at `heads` in batches, including those of submodules. `onlyPaths` restricts the listing to
 * those tree paths.
 */
export async function* listCommittedFiles(
  worktreeRoot: string,
  heads: Heads,
  onlyPaths?: string[],
  { repo, prefix, commit }: { repo: string; prefix: string; commit?: string } = {
    repo: worktreeRoot,
    prefix: "",
    commit: heads[worktreeRoot],
  },
): AsyncGenerator<CommittedFile[]> {
  const pathspecs = onlyPaths?.flatMap((path) =>
    path.startsWith(prefix) ? createPathspec(repo, path.slice(prefix.length)) : [],
  );
  if (!commit || pathspecs?.length === 0) return;
  let batch: CommittedFile[] = [];
  for await (const lines of streamGitFields(repo, [
    "ls-tree",
    "-r",
    "-z",
    commit,
    "--",
    ...(pathspecs ?? []),
  ])) {
    for (const line of lines) {
      const tab = line.indexOf("\t");
      const [[mode = "", , id = ""], name] = [line.slice(0, tab).split(" "), line.slice(tab + 1)];
      const submoduleRoot = mode === SUBMODULE_MODE ? join(repo, name) : undefined;
      if (submoduleRoot === undefined) batch.push({ path: prefix + name, repo, name, id, mode });
      else if (findGitDirectory(submoduleRoot))
        yield* listCommittedFiles(worktreeRoot, heads, onlyPaths, {
          repo: submoduleRoot,
          prefix: `${prefix}${name}/`,
          commit: heads[submoduleRoot] ?? id,
        });
    }
    if (batch.length < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

/**
 * For a file in a submodule, returns the submodule's path. `ls-tree` expands no wildcards, but `./` is needed to
 * escape a leading colon.
 */
function createPathspec(repo: string, name: string): string {
  return `./${listAncestorDirectories(name).findLast((directory) => findGitDirectory(join(repo, directory))) ?? name}`;
}

export async function findCommittedFiles(
  worktreeRoot: string,
  heads: Heads,
  paths: string[],
): Promise<Map<string, CommittedFile>> {
  const [requestedPaths, filesByPath] = [new Set(paths), new Map<string, CommittedFile>()];
  for await (const batch of listCommittedFiles(
    worktreeRoot,
    heads,
    paths.length > MAX_PATHSPECS ? undefined : paths,
  ))
    for (const file of batch) if (requestedPaths.has(file.path)) filesByPath.set(file.path, file);
  return filesByPath;
}

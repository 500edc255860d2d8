// Reads the previous content of clean files from git. It is copied soon after the reply, because commits can be
// pruned.
import { logDiscardedError } from "@afteredit/plugin";
import { splitNulFields, runGit, runGitBinary } from "../../system/git.ts";
import type { Heads } from "../../worktree/git-queries.ts";
import { type CommittedFile, findCommittedFiles } from "./committed-files.ts";
import type { WorktreeReader } from "./worktree-reader.ts";
import { isGuardedContent } from "./guarded-content.ts";
import type { CommittedVersionRef } from "../store/history-index.ts";
import { MAX_FILE_BYTES, type Version } from "../store/step.ts";

export const UNSEEN: Version = { unsaved: "unseen" };

const BATCH_BYTES = 32 * 1024 * 1024;

/** Queries only `files`, because a partial clone would download every queried blob. A missing blob has no entry. */
export async function readBlobSizes(files: CommittedFile[]): Promise<Map<CommittedFile, number>> {
  const sizes = new Map<CommittedFile, number>();
  for (const [repo, repoFiles] of groupByRepository(files)) {
    const lines = (
      await runGit(repo, ["cat-file", "--batch-check=%(objectsize)"], { input: formatBlobIds(repoFiles) })
    ).split("\n");
    repoFiles.forEach(
      (file, index) => /^\d+$/.test(lines[index] ?? "") && sizes.set(file, Number(lines[index])),
    );
  }
  return sizes;
}

/** Stores the content that `paths` had at `heads`, and returns a function that looks up each version. */
export async function readCommittedVersions(
  {
    worktreeRoot,
    reader,
    modes,
  }: { worktreeRoot: string; reader: WorktreeReader; modes: Record<string, string> },
  heads: Heads,
  paths: string[],
): Promise<(path: string, reference: CommittedVersionRef) => Version> {
  const versions = new Map<CommittedFile, Version>();
  const storeVersion = (file: CommittedFile, bytes: Buffer): void => {
    if (isGuardedContent(worktreeRoot, file.path, bytes, true))
      return void versions.set(file, { unsaved: "guarded" });
    const mode = modes[file.mode] ?? file.mode;
    versions.set(
      file,
      bytes.length > MAX_FILE_BYTES ? { unsaved: "too-large" } : { blob: reader.storeBlob(bytes), mode },
    );
  };
  const committedFiles = await findCommittedFiles(worktreeRoot, heads, paths).catch(logDiscardedError);
  const allowed = paths.flatMap((path) => {
    const file = committedFiles?.get(path);
    if (file && reader.isGuarded(path)) versions.set(file, { unsaved: "guarded" });
    return file && !versions.has(file) ? file : [];
  });
  const sizes = await readBlobSizes(allowed).catch((error: unknown) => {
    logDiscardedError(error);
    return new Map<CommittedFile, number>();
  });
  for (const [file, size] of sizes) if (size > MAX_FILE_BYTES) versions.set(file, { unsaved: "too-large" });

  for (const [repo, repoFiles] of groupByRepository(
    [...sizes.keys()].filter((file) => !versions.has(file)),
  )) {
    const filtered = await findFilteredFiles(repo, repoFiles);
    for (const file of filtered) {
      const args = ["cat-file", "--filters", `--path=${file.name}`, file.id];
      const bytes = await runGitBinary(repo, args).catch(logDiscardedError);
      if (bytes) storeVersion(file, bytes);
    }
    for (const batch of splitIntoBatches(
      repoFiles.filter((file) => !filtered.has(file)),
      sizes,
    )) {
      const output = await runGitBinary(repo, ["cat-file", "--batch=", "--buffer"], {
        input: formatBlobIds(batch),
      });
      let offset = 0;
      for (const file of batch) {
        // Each blob is preceded by an empty header line and followed by a newline.
        const size = sizes.get(file) ?? 0;
        storeVersion(file, output.subarray(offset + 1, offset + 1 + size));
        offset += size + 2;
      }
    }
  }
  return (path, { orElse }) => {
    const file = committedFiles?.get(path);
    return file ? (versions.get(file) ?? UNSEEN) : committedFiles ? orElse : UNSEEN;
  };
}

/** Returns the `files` with a `filter` attribute. `backUpConvertedFiles` misses a filter that preserves the size. */
async function findFilteredFiles(repo: string, files: CommittedFile[]): Promise<Set<CommittedFile>> {
  const names = files.map(({ name }) => `${name}\0`).join("");
  const attributeFields = splitNulFields(
    await runGit(repo, ["check-attr", "-z", "--stdin", "filter"], { input: names }),
  );
  return new Set(
    files.filter((_, index) => !["unspecified", "unset"].includes(attributeFields[3 * index + 2] ?? "")),
  );
}

function* splitIntoBatches(
  files: CommittedFile[],
  sizes: Map<CommittedFile, number>,
): Generator<CommittedFile[]> {
  let [start, bytes] = [0, 0];
  for (const [index, file] of files.entries()) {
    bytes += sizes.get(file) ?? 0;
    if (bytes < BATCH_BYTES && index < files.length - 1) continue;
    yield files.slice(start, index + 1);
    [start, bytes] = [index + 1, 0];
  }
}

function groupByRepository(files: CommittedFile[]): [string, CommittedFile[]][] {
  const repos = new Set(files.map(({ repo }) => repo));
  return [...repos].map((repo) => [repo, files.filter((file) => file.repo === repo)]);
}

function formatBlobIds(files: CommittedFile[]): string {
  return files.map(({ id }) => `${id}\n`).join("");
}

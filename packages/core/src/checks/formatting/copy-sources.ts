// A renamed or copied file has no previous content at its own path. The content of its source is used instead.
import { createHash } from "node:crypto";
import { basename, extname, join } from "node:path";
import { logDiscardedError } from "@afteredit/plugin";
import { splitNulFields, runGit, streamGitFields } from "../../system/git.ts";
import { readCommittedContent, findParentRepository } from "../../worktree/git-queries.ts";
import { readSmallFile } from "../../worktree/small-file.ts";
import type { FileChange, Snapshot } from "../../worktree/snapshot.ts";

/** The share of common lines from which two contents count as one file. It is git's default for renames. */
const MIN_SIMILARITY = 0.5;
const MAX_RENAME_CANDIDATES = 20;
const SHA1_HEX_LENGTH = 40;

/**
 * Returns a function that finds the source content of a new file among the uncommitted files: one that `changes`
 * deletes, or an unchanged one with the same digest. It starts no process.
 */
export function createUncommittedSourceFinder(
  changes: FileChange[],
  { files }: Pick<Snapshot, "files">,
): (change: FileChange) => Buffer | undefined {
  const deleted = new Map(
    changes.flatMap(({ file, deleted, previousContent }) =>
      deleted && previousContent ? [[file, previousContent]] : [],
    ),
  );
  let unchangedDigests: Set<string> | undefined;
  const listUnchangedDigests = (): Set<string> => {
    const changed = new Set(changes.map(({ file }) => file));
    return new Set(Object.entries(files).flatMap(([file, { digest }]) => (changed.has(file) ? [] : digest)));
  };
  return ({ file, written }) => {
    if (written === "whole") return undefined;
    // An edit tool can rename a file, but only a shell command copies one.
    if (!written && (unchangedDigests ??= listUnchangedDigests()).has(files[file]?.digest ?? ""))
      return readSmallFile(file);
    const content = deleted.size > 0 ? readSmallFile(file) : undefined;
    if (!content) return undefined;
    const candidates = [...deleted.values()];
    return (
      candidates.find((source) => source.equals(content)) ??
      rankRenameCandidates(file, [...deleted.keys()])
        .map((path) => deleted.get(path))
        .find((source) => source && isSimilar(source, content))
    );
  };
}

/** Finds the source content of new files in HEAD. It lists each repository at most once, so it serves one run. */
export class CommittedSourceFinder {
  readonly #blobIds = new Map<string, Set<string>>();
  readonly #deletedFiles = new Map<string, string[]>();

  async findSource(file: string, content: Buffer): Promise<Buffer | undefined> {
    const repository = findParentRepository(file);
    if (!this.#blobIds.has(repository)) await this.#listRepository(repository);
    if (containsBlob(this.#blobIds.get(repository) ?? new Set(), content)) return content;
    for (const path of rankRenameCandidates(file, this.#deletedFiles.get(repository) ?? [])) {
      const source = await readCommittedContent(path);
      if (source && isSimilar(source, content)) return source;
    }
    return undefined;
  }

  async #listRepository(repository: string): Promise<void> {
    const blobIds = new Set<string>();
    this.#blobIds.set(repository, blobIds);
    try {
      for await (const entries of streamGitFields(repository, ["ls-tree", "-r", "-z", "HEAD"]))
        for (const entry of entries) blobIds.add(entry.split(/[ \t]/, 3)[2] ?? "");
      const args = ["diff-index", "-z", "--name-only", "--diff-filter=D", "HEAD", "--"];
      const paths = splitNulFields(await runGit(repository, args)).map((path) => join(repository, path));
      this.#deletedFiles.set(repository, paths);
    } catch (error) {
      // Outside a repository, and before the first commit, no file has a committed source.
      logDiscardedError(error);
    }
  }
}

/** Also tests `content` with LF line endings, which is how git stores it under `text=auto`. */
function containsBlob(blobIds: Set<string>, content: Buffer): boolean {
  const [sampleId = ""] = blobIds;
  const normalized = Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
  return [content, normalized].some((bytes) => {
    const hash = createHash(sampleId.length > SHA1_HEX_LENGTH ? "sha256" : "sha1");
    return blobIds.has(hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex"));
  });
}

/** The likeliest sources of `file` among `paths`: those with its name, then its stem, then its extension. */
function rankRenameCandidates(file: string, paths: string[]): string[] {
  const getStem = (path: string): string => basename(path, extname(path));
  const getScore = (path: string): number =>
    2 * Number(getStem(path) === getStem(file)) + Number(extname(path) === extname(file));
  return paths.toSorted((a, b) => getScore(b) - getScore(a)).slice(0, MAX_RENAME_CANDIDATES);
}

function isSimilar(source: Buffer, content: Buffer): boolean {
  const toLineSet = (bytes: Buffer): Set<string> => new Set(bytes.toString("latin1").match(/\S.*/g));
  const [sourceLines, lines] = [toLineSet(source), toLineSet(content)];
  const commonCount = [...lines].filter((line) => sourceLines.has(line)).length;
  return commonCount > 0 && commonCount >= MIN_SIMILARITY * Math.max(sourceLines.size, lines.size);
}

// Reads files at HEAD synchronously, for the guard's policy. One git process serves all unchanged files of a directory.
import { basename, dirname, join } from "node:path";
import { ABSENT, decodeText, isInside, stampOf } from "@afteredit/plugin";
import { readSmallFile } from "../worktree/small-file.ts";
import { toWorktreePath } from "../system/globs.ts";
import { tryRunGitSync } from "../system/git.ts";
import { computeObjectId } from "../system/git-object.ts";
import { findGitDirectory } from "../system/paths.ts";

const GIT_LIMITS = { timeoutMs: 5000, maxOutputBytes: 16 * 1024 * 1024 };

/** By work tree: git's output for each list of arguments, valid while HEAD has the same `stamp`. */
const outputCaches = new Map<string, { stamp: string; outputs: Map<string, Buffer> }>();

/** Returns undefined if HEAD has no such file. */
export function readCommittedText(worktreeRoot: string, file: string): string | undefined {
  const gitDirectory = isInside(worktreeRoot, file) ? findGitDirectory(worktreeRoot) : undefined;
  if (gitDirectory === undefined) return undefined;
  // Without a reflog, the index is the file that every commit and checkout rewrites.
  const stamps = ["logs/HEAD", "index"].map((name) => stampOf(join(gitDirectory, name)));
  const stamp = stamps.find((value) => value !== ABSENT) ?? ABSENT;
  const previousCache = outputCaches.get(worktreeRoot);
  const cache =
    previousCache?.stamp === stamp ? previousCache : { stamp, outputs: new Map<string, Buffer>() };
  outputCaches.set(worktreeRoot, cache);
  const queryGit = (...args: string[]): Buffer => {
    const key = args.join("\0");
    const output = cache.outputs.get(key) ?? tryRunGitSync(worktreeRoot, args, GIT_LIMITS) ?? Buffer.alloc(0);
    cache.outputs.set(key, output);
    return output;
  };

  const directory = toWorktreePath(worktreeRoot, dirname(file)).replace(/^\.$/, "").replaceAll("\0", "");
  const entries = queryGit("ls-tree", "-z", `HEAD:${directory}`).toString().split("\0");
  const blobId = entries.find((entry) => entry.endsWith(`\t${basename(file)}`))?.split(/[ \t]/)[2];
  if (blobId === undefined) return undefined;
  const bytes = readSmallFile(file);
  return decodeText(
    bytes && computeObjectId(bytes) === blobId ? bytes : queryGit("cat-file", "blob", blobId),
  );
}

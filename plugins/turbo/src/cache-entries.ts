// A task can finish after one of its inputs was edited. Turbo then stores its result under the previous content's hash.
import { rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isStatSignatureReliable, type Project, logDiscardedError } from "@afteredit/plugin";
import { readCacheDirectory } from "./turbo.ts";

/** Returns the `--cache` flag for the caller's `env`, without uploads: an uploaded entry cannot be removed. */
export function createCacheFlag(env: Project["env"], isForced: boolean): string {
  const isSet = (name: string): boolean => /^(?:1|true)$/i.test(env[name] ?? "");
  const modes = env.TURBO_CACHE || (isSet("TURBO_REMOTE_ONLY") ? "remote:rw" : "local:rw,remote:rw");
  const getMode = (source: string): string => {
    const mode = new RegExp(`${source}:(\\w*)`).exec(modes)?.[1] ?? "";
    return isForced || isSet("TURBO_FORCE") ? mode.replace("r", "") : mode;
  };
  return `--cache=local:${getMode("local")},remote:${getMode("remote").replace("w", "")}`;
}

/** Removes the local entries of `hashes`, whose tasks a run that began at `startTimeMs` has executed. */
export async function removeWrittenEntries(
  project: Project,
  hashes: string[],
  startTimeMs: number,
): Promise<void> {
  if (hashes.length === 0) return;
  const cacheDirectory = await readCacheDirectory(project);
  // By default, a linked git worktree uses the cache of the main one.
  const git = await project.exec(["git", "rev-parse", "--git-common-dir"]).catch(logDiscardedError);
  const bases = [
    project.root,
    ...(git?.exitCode === 0 ? [dirname(resolve(project.root, git.stdout.trim()))] : []),
  ];
  const files = bases.flatMap((base) =>
    hashes.flatMap((hash) =>
      [".tar.zst", "-meta.json", "-manifest.json"].map((suffix) =>
        join(resolve(base, cacheDirectory), hash + suffix),
      ),
    ),
  );
  for (const file of files) {
    const { mtimeMs = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {};
    if (!isStatSignatureReliable(mtimeMs, startTimeMs)) rmSync(file, { force: true });
  }
}

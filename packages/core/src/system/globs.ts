import native, { type PlatformPath } from "node:path";
import picomatch from "picomatch";

export type GlobMatcher = (path: string) => boolean;

/** Returns a matcher for paths that match some glob and no `!glob`. Wildcards also match dotfiles. */
export function createGlobMatcher(globs: string[] = []): GlobMatcher {
  // macOS and editors use different Unicode normalization forms.
  const normalizedGlobs = globs.map((glob) => glob.normalize());
  const ignore = normalizedGlobs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const includePatterns = normalizedGlobs.filter((glob) => !glob.startsWith("!"));
  const matches = picomatch(includePatterns, { dot: true, ignore, flags: "s" });
  return (path) => matches(path.normalize());
}

/** Returns `path` relative to `worktreeRoot` with `/` separators: the form used in output and globs. */
export function toWorktreePath(
  worktreeRoot: string,
  path: string,
  platformPath: PlatformPath = native,
): string {
  return platformPath.relative(worktreeRoot, path).split(platformPath.sep).join("/") || ".";
}

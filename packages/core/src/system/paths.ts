// Locates work trees and their state directories. The hook client loads this module on every call, so it imports
// only built-ins that load quickly.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import native, { dirname, join, type PlatformPath, resolve, sep } from "node:path";
import { logDiscardedError } from "@afteredit/plugin";

export const CONFIG_FILE = "afteredit.json";

/**
 * Returns the root of the git work tree that contains `directory`, skipping submodules, or else the nearest
 * directory with a config file.
 */
export function findWorktreeRoot(directory: string): string | undefined {
  let configDirectory: string | undefined;
  const [start, homeDirectory] = [resolveRealPath(directory), resolveRealPath(homedir())];
  for (let ancestor = start; ; ancestor = dirname(ancestor)) {
    // A dotfiles repository must not turn the whole home directory into one project.
    if (ancestor !== start && ancestor === homeDirectory) return configDirectory;
    const gitDirectory = findGitDirectory(ancestor);
    const isSubmodule =
      gitDirectory !== join(ancestor, ".git") && /[\\/]\.git[\\/].*modules[\\/]/.test(gitDirectory ?? "");
    if (gitDirectory !== undefined && (!isSubmodule || existsSync(join(gitDirectory, "commondir"))))
      return ancestor;
    if (existsSync(join(ancestor, CONFIG_FILE))) configDirectory ??= ancestor;
    if (dirname(ancestor) === ancestor) return configDirectory;
  }
}

/** Returns the work tree root for a CLI command run in `cwd`. Falls back to `cwd`. */
export function resolveWorktreeRoot(cwd: string): string {
  return findWorktreeRoot(cwd) ?? resolveRealPath(cwd);
}

/**
 * Returns the root of the work tree that checks `file` when the agent's working directory is in `agentRoot`.
 * Checks execute project code, so the result is undefined for an unrelated repository that has no config file.
 */
export function findWorktreeRootForFile(file: string, agentRoot: string): string | undefined {
  const worktreeRoot = findWorktreeRoot(dirname(file));
  // `join` adds no second separator to a drive root.
  const agentRootPrefix = join(agentRoot, sep);
  if (file.startsWith(agentRootPrefix))
    return worktreeRoot?.startsWith(agentRootPrefix) ? worktreeRoot : agentRoot;
  if (worktreeRoot === undefined) return undefined;
  return existsSync(join(worktreeRoot, CONFIG_FILE)) ||
    getRepositoryId(worktreeRoot) === getRepositoryId(agentRoot)
    ? worktreeRoot
    : undefined;
}

export function findGitDirectory(worktreeRoot: string): string | undefined {
  const dotGitPath = join(worktreeRoot, ".git");
  if (!existsSync(dotGitPath)) return undefined;
  if (!statSync(dotGitPath).isFile()) return existsSync(join(dotGitPath, "HEAD")) ? dotGitPath : undefined;
  return resolve(worktreeRoot, readFileSync(dotGitPath, "utf8").replace("gitdir:", "").trim());
}

/** Returns an identifier that all worktrees of one repository share. */
function getRepositoryId(worktreeRoot: string): string {
  return findGitDirectory(worktreeRoot)?.replace(/[\\/]worktrees[\\/][^\\/]+$/, "") ?? worktreeRoot;
}

/** Resolves symlinks, and on macOS and Windows the letter case, in the longest existing prefix of `path`. */
export function resolveRealPath(path: string): string {
  return canonicalizePath(path, native, realpathSync.native);
}

/**
 * Returns the canonical form of `path`. State directories and servers are keyed by path, so a file must have
 * exactly one.
 */
export function canonicalizePath(
  path: string,
  platformPath: PlatformPath,
  realpath: (path: string) => string,
): string {
  try {
    return realpath(path);
  } catch (error) {
    logDiscardedError(error);
    const absolute = platformPath.resolve(path);
    const parent = platformPath.dirname(absolute);
    // On some drives, such as RAM disks, `realpath` fails even for the root.
    if (parent === absolute) return absolute.replace(/^[a-z]:/, (drive) => drive.toUpperCase());
    return platformPath.join(
      canonicalizePath(parent, platformPath, realpath),
      platformPath.basename(absolute),
    );
  }
}

export function getStateDirectory(worktreeRoot: string): string {
  return join(getStateHome(), "trees", computeShortHash(worktreeRoot));
}

function getStateHome(): string {
  const { AFTEREDIT_HOME, XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (AFTEREDIT_HOME) return resolve(AFTEREDIT_HOME);
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "afteredit");
  return join(XDG_STATE_HOME || join(homedir(), ".local", "state"), "afteredit");
}

/** 64-bit FNV-1a: node:crypto takes longer to load than the client takes to run. */
export function computeShortHash(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

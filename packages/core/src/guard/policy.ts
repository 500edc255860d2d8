import { readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { isInside, FileCache, isDirectory, logDiscardedError } from "@afteredit/plugin";
import { type GlobMatcher, createGlobMatcher, toWorktreePath } from "../system/globs.ts";
import { CONFIG_FILE, resolveRealPath } from "../system/paths.ts";
import { CREDENTIALS_RULE, findCredentialRule, PRIVATE_KEY_RULE } from "./credential-files.ts";
import { isEnvName, isTemplateName } from "./env-file.ts";
import { type GuardLists, readGuardLists } from "./read-guard-lists.ts";

export const ENV_RULE = ".env*";

export const isBuiltInRule = (rule: string): boolean =>
  [ENV_RULE, PRIVATE_KEY_RULE, CREDENTIALS_RULE].includes(rule);

const MAX_LINKS = 8;

/** A snapshot of a work tree's guard rules. Each function takes an absolute path. */
export interface Policy {
  /** Returns the rule that guards `file` or a symlink target of it. */
  findRule: (file: string) => string | undefined;
  /** The fast variant for directory scans: follows no link, and reads only files with a name such as `*.pem`. */
  findRuleByName: (file: string) => string | undefined;
  /** Whether `guard.allow` matches `file`. */
  isAllowed: GlobMatcher;
  lists: GuardLists;
}

/** By the path of the config file. */
const policyCache = new FileCache<Policy>((configFile, previous) => {
  const worktreeRoot = dirname(configFile);
  return compilePolicy(worktreeRoot, readGuardLists(worktreeRoot, previous?.lists));
});

/**
 * Returns a function from an absolute path to the rule that guards it. Each call uses the current config, so the
 * function can be cached.
 */
export function createRuleLookup(worktreeRoot: string): (file: string) => string | undefined {
  return (file) => loadPolicy(worktreeRoot).findRule(file);
}

export function loadPolicy(worktreeRoot: string): Policy {
  return policyCache.get(join(worktreeRoot, CONFIG_FILE));
}

function compilePolicy(worktreeRoot: string, lists: GuardLists): Policy {
  const exceptions = lists.deny.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const denials = lists.deny
    .filter((glob) => !glob.startsWith("!"))
    .map((rule) => ({ rule, matches: createPathMatcher(worktreeRoot, [rule]) }));
  const [isAllowed, isExcepted] = [
    createPathMatcher(worktreeRoot, lists.allow),
    createPathMatcher(worktreeRoot, exceptions),
  ];

  const matchRule = (file: string, isExhaustive: boolean): string | undefined => {
    const name = basename(file);
    const rule =
      denials.find(({ matches }) => matches(file) && !isExcepted(file))?.rule ??
      (isEnvName(name) && !isTemplateName(name)
        ? ENV_RULE
        : findCredentialRule(worktreeRoot, file, isExhaustive));
    return rule === undefined || isAllowed(file) ? undefined : rule;
  };
  const findRule = (file: string): string | undefined => {
    const rule = listSymlinkChain(file)
      .map((name) => matchRule(name, true))
      .find(Boolean);
    // Python virtual environments are often named `.env`.
    return rule === ENV_RULE && isDirectory(file) ? undefined : rule;
  };
  return { findRule, findRuleByName: (file) => matchRule(file, false), isAllowed, lists };
}

/** Uses .gitignore semantics: a glob without a slash matches at any depth, and a directory matches its contents. */
function createPathMatcher(worktreeRoot: string, globs: string[]): GlobMatcher {
  if (globs.length === 0) return () => false;
  const toPosixPath = (path: string): string => path.split(sep).join("/");
  const createRecursiveMatcher = (list: string[]): GlobMatcher =>
    createGlobMatcher(list.flatMap((glob) => [glob, `${glob}/**`]).map((glob) => glob.toLowerCase()));
  const trimmed = globs.map((glob) => glob.replace(/(?<=.)\/+$/, ""));
  const matchesRelative = createRecursiveMatcher(
    trimmed.map((glob) => (glob.includes("/") ? glob.replace(/^\.?\//, "") || "**" : `**/${glob}`)),
  );
  const matchesAbsolute = createRecursiveMatcher(
    trimmed.flatMap((glob) => {
      if (glob.startsWith("~/")) return toPosixPath(join(resolveRealPath(homedir()), glob.slice(2)));
      return isAbsolute(glob) || glob.startsWith("../") ? toPosixPath(resolve(worktreeRoot, glob)) : [];
    }),
  );
  // Matching is case-insensitive, like the default file systems of macOS and Windows.
  return (file) =>
    (isInside(worktreeRoot, file) && matchesRelative(toWorktreePath(worktreeRoot, file).toLowerCase())) ||
    matchesAbsolute(toPosixPath(file).toLowerCase());
}

/** Returns `file` and each path in its symlink chain, whether or not the final target exists. */
export function listSymlinkChain(file: string): string[] {
  const names = new Set([file]);
  for (
    let next: string | undefined = file, linkCount = 0;
    next !== undefined && linkCount < MAX_LINKS;
    linkCount++
  ) {
    const name = join(resolveRealPath(dirname(next)), basename(next));
    names.add(name);
    next = readLinkTarget(name);
  }
  return [...names.add(resolveRealPath(file))];
}

function readLinkTarget(path: string): string | undefined {
  try {
    return resolve(dirname(path), readlinkSync(path));
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}

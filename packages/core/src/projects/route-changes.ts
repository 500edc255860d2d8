import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type Change, type Check, isInside } from "@afteredit/plugin";
import type { EnabledCheck } from "../config/resolved-config.ts";
import { type GlobMatcher, createGlobMatcher, toWorktreePath } from "../system/globs.ts";
import { ANONYMOUS_AUTHOR, type ChangeAuthor } from "../worktree/change-author.ts";
import type { ProjectIndex } from "./project-index.ts";

/** How a formatter's result is applied. */
export type FormatMode =
  /** An unformatted file is an error. */
  | "verify"
  /** An unformatted file is a warning, because the agent did not make the change. */
  | "keep"
  /** The file is rewritten if it was formatted before the change. */
  | "restore"
  | "rewrite";

export interface Edit {
  file: string;
  deleted: boolean;
  formatMode: FormatMode;
  author?: ChangeAuthor;
  previousVersion?: PreviousVersion;
}

/** Locates the content of a file before a change. */
export interface PreviousVersion {
  file: string;
  /** Empty for a new file. */
  text?: Buffer;
  /** If `text` is undefined: the commit that contains the content. A file absent from it is new. */
  commit?: string;
  /** The content is from immediately before the change, not from some earlier time. */
  isExact: boolean;
  /** If the file is new, the deleted file that it may have been renamed from. */
  movedFrom?: PreviousVersion;
}

/** A change, routed to one check in one project. */
export interface RoutedChange extends Change {
  check: string;
  kind: Check["kind"];
  root: string;
  /** The check owns the file and the file is in this project, so a target must verify it. */
  requiresCoverage: boolean;
  /** The targets that `map` in the config assigns to the file. */
  mappedTargets: string[];
  /** The file configures the rules of the check. */
  isRuleConfig: boolean;
  formatMode: FormatMode;
  author: ChangeAuthor;
  previousVersion?: PreviousVersion;
}

export async function routeChanges(projects: ProjectIndex, edits: Edit[]): Promise<RoutedChange[]> {
  const { worktreeRoot, checks, config } = projects.resolvedConfig;
  const maps = config.map.map((entry) => ({ ...entry, matches: createGlobMatcher(entry.files) }));
  const routedChanges: RoutedChange[] = [];
  for (const { file, deleted, formatMode, author = ANONYMOUS_AUTHOR, previousVersion } of edits) {
    const path = toWorktreePath(worktreeRoot, file);
    const formatter = await selectFormatter(projects, file);
    for (const [id, enabledCheck] of checks) {
      const { kind } = enabledCheck.check;
      const owned = enabledCheck.isSourceFile(path);
      const isConfig = enabledCheck.isConfig(basename(file));
      if (kind === "format" && enabledCheck !== formatter) continue;
      const targets = maps
        .filter((entry) => entry.check === id && entry.matches(path))
        .flatMap((entry) => entry.targets);
      const configuresRules = isRuleConfigFile(enabledCheck, file);
      const isAffected = owned || isConfig || configuresRules || enabledCheck.isInput(path);
      if (!isAffected && targets.length === 0) continue;

      const projectRoot = await projects.resolveProjectRoot(enabledCheck, dirname(file));
      const roots = new Map<string | undefined, string[]>();
      // A plugin that is listed but not detected runs only for the files that it owns, not for all of its inputs.
      const isUsed =
        owned ||
        isConfig ||
        projectRoot === undefined ||
        projectRoot === (await projects.findProjectUsingTool(enabledCheck, projectRoot));
      if (isAffected && isUsed) {
        const otherRoots =
          kind === "format" ? [] : await findAffectedProjects(projects, enabledCheck, file, isConfig);
        for (const root of [projectRoot, ...otherRoots]) roots.set(root, []);
      }
      for (const target of targets) {
        const resolvedTarget = await resolveMappedTarget(projects, enabledCheck, target, projectRoot);
        roots.set(resolvedTarget.root, [...(roots.get(resolvedTarget.root) ?? []), resolvedTarget.name]);
      }
      for (const [root, mappedTargets] of roots) {
        if (root === undefined) continue;
        // The config file of a dependency does not configure its dependents.
        const isInConfigScope = root === projectRoot || isInside(dirname(file), root);
        const [config, isRuleConfig] = [isConfig && isInConfigScope, configuresRules && isInConfigScope];
        const requiresCoverage = owned && root === projectRoot && !deleted;
        routedChanges.push({
          check: id,
          kind,
          root,
          file,
          deleted,
          owned,
          config,
          requiresCoverage,
          mappedTargets,
          isRuleConfig,
          formatMode,
          author,
          previousVersion,
        });
      }
    }
  }
  return routedChanges;
}

const ruleConfigMatchers = new WeakMap<Check, GlobMatcher>();

export function isRuleConfigFile({ check }: EnabledCheck, file: string): boolean {
  if (check.kind === "format") return false;
  const matches =
    ruleConfigMatchers.get(check) ??
    createGlobMatcher(check.silencers?.settings ?? (check.kind === "test" ? [] : check.config));
  ruleConfigMatchers.set(check, matches);
  return matches(basename(file));
}

/**
 * Returns the one formatter for `file`: the first that a project command starts, else that the project uses, else
 * that the config lists.
 */
async function selectFormatter(projects: ProjectIndex, file: string): Promise<EnabledCheck | undefined> {
  const { worktreeRoot, checks } = projects.resolvedConfig;
  const owners = [...checks.values()].filter(
    ({ check, isSourceFile }) => check.kind === "format" && isSourceFile(toWorktreePath(worktreeRoot, file)),
  );
  let firstUsed: EnabledCheck | undefined;
  for (const enabledCheck of owners) {
    const root = await projects.findProjectUsingTool(enabledCheck, dirname(file));
    if (root !== undefined && projects.hasDeclaredSteps(enabledCheck, root)) return enabledCheck;
    if (root !== undefined) firstUsed ??= enabledCheck;
  }
  if (firstUsed) return firstUsed;
  for (const enabledCheck of owners)
    if (await projects.resolveProjectRoot(enabledCheck, dirname(file))) return enabledCheck;
  return undefined;
}

async function findAffectedProjects(
  projects: ProjectIndex,
  enabledCheck: EnabledCheck,
  file: string,
  isConfig: boolean,
): Promise<(string | undefined)[]> {
  const nestedRoots = isConfig
    ? (await projects.listProjects(enabledCheck)).filter((root) => isInside(dirname(file), root))
    : [];
  const dependents = await projects.findDependents(enabledCheck, file);
  return [
    ...nestedRoots,
    ...(await Promise.all(
      dependents.map((directory) => projects.resolveProjectRoot(enabledCheck, directory)),
    )),
  ];
}

/**
 * A target that is a path runs in the project that contains it. Any other runs in `projectRoot`, that of the
 * changed file.
 */
async function resolveMappedTarget(
  projects: ProjectIndex,
  enabledCheck: EnabledCheck,
  target: string,
  projectRoot: string | undefined,
): Promise<{ name: string; root: string }> {
  const { worktreeRoot } = projects.resolvedConfig;
  const path = resolve(worktreeRoot, target);
  const isPath = isInside(worktreeRoot, path) && (existsSync(path) || target.includes("/"));
  const root =
    (isPath ? await projects.resolveProjectRoot(enabledCheck, path) : undefined) ??
    projectRoot ??
    (await projects.listProjects(enabledCheck))[0];
  return { name: isPath ? path : target, root: root ?? worktreeRoot };
}

import { basename, dirname, join } from "node:path";
import {
  DependencyGraph,
  listAncestorDirectories,
  readDirectoryNames,
  type TargetCheck,
} from "@afteredit/plugin";
import { streamWorktreeFiles } from "../worktree/scan-worktree.ts";
import { type CheckPlan, CommandPlan } from "../commands/command-plan.ts";
import type { EnabledCheck, ResolvedConfig } from "../config/resolved-config.ts";
import { FileIndex } from "./file-index.ts";

interface ChangedPath {
  file: string;
  deleted: boolean;
}

/** The role of a directory for a check. At a `boundary`, the project's own command replaces the check. */
type DirectoryRole = "project" | "boundary" | "none";

/**
 * Finds the projects of each check and their dependencies. `recordChanges` must receive every change to the work
 * tree.
 */
export class ProjectIndex {
  readonly resolvedConfig: ResolvedConfig;
  #files: Promise<FileIndex> | undefined;
  /** By check id, the directories that contain a root marker file. */
  readonly #candidateRoots = new Map<string, Set<string>>();
  readonly #dependencies = new Map<string, Map<string, string[]>>();
  /** By check id and directory. Any file can affect a role, so every change clears this cache. */
  readonly #roles = new Map<string, DirectoryRole>();
  #commandPlan: CommandPlan | undefined;
  /** By check id, the project that was last found to use the tool. */
  readonly #lastRootUsingTool = new Map<string, string>();

  constructor(resolvedConfig: ResolvedConfig) {
    this.resolvedConfig = resolvedConfig;
  }

  async recordChanges(changes: ChangedPath[]): Promise<void> {
    this.#roles.clear();
    this.#commandPlan = undefined;
    const files = await this.#files;
    files?.delete(changes.flatMap(({ file, deleted }) => (deleted ? file : [])));
    files?.add(changes.flatMap(({ file, deleted }) => (deleted ? [] : file)));
    for (const { file } of changes) {
      for (const [id, { isRootMarker }] of this.resolvedConfig.checks) {
        if (isRootMarker(basename(file))) {
          this.#candidateRoots.delete(id);
          this.#dependencies.delete(id);
        }
        const candidateRoots = this.#candidateRoots.get(id);
        if (candidateRoots)
          this.#dependencies.get(id)?.delete(this.#findEnclosingRoot(candidateRoots, dirname(file)));
      }
    }
  }

  /** Returns the nearest project at or above `directory` that uses the check's tool. */
  async findProjectUsingTool(enabledCheck: EnabledCheck, directory: string): Promise<string | undefined> {
    const nearest = await this.#findNearest(enabledCheck, directory);
    return nearest?.role === "project" ? nearest.root : undefined;
  }

  /** Whether a command of the project starts the check's tool for the project in `root`. */
  hasDeclaredSteps(enabledCheck: EnabledCheck, root: string): boolean {
    const plan = this.#planCheck(enabledCheck, root);
    return plan.status === "runs" && plan.command !== undefined;
  }

  /** Returns the projects that use the check's tool, or else the fallback root of a plugin listed in the config. */
  async listRoots(enabledCheck: EnabledCheck): Promise<string[]> {
    const roots = await this.listProjects(enabledCheck);
    const fallback =
      roots.length > 0
        ? undefined
        : await this.resolveProjectRoot(enabledCheck, this.resolvedConfig.worktreeRoot);
    return fallback === undefined ? roots.sort() : [fallback];
  }

  /**
   * Returns the project root in which the check runs for `directory`. A plugin that the config lists but no
   * project appears to use falls back to the nearest candidate root, so that it is not silently skipped.
   */
  async resolveProjectRoot(enabledCheck: EnabledCheck, directory: string): Promise<string | undefined> {
    const { config, checks } = this.resolvedConfig;
    const nearest = await this.#findNearest(enabledCheck, directory);
    if (nearest) return nearest.role === "project" ? nearest.root : undefined;
    if (!config.plugins || enabledCheck.commandName !== undefined) return undefined;
    for (const sibling of checks.values())
      if (sibling.plugin === enabledCheck.plugin && (await this.#isUsed(sibling))) return undefined;
    const root = this.#findEnclosingRoot(await this.#listCandidateRoots(enabledCheck), directory);
    return this.#planCheck(enabledCheck, root).status === "replaced" ? undefined : root;
  }

  async listProjects(enabledCheck: EnabledCheck): Promise<string[]> {
    const roots: string[] = [];
    for (const root of await this.#listCandidateRoots(enabledCheck))
      if (await this.#isProject(enabledCheck, root)) roots.push(root);
    return roots;
  }

  /** Returns the other candidate roots that depend on `file`, directly or transitively. */
  async findDependents(enabledCheck: EnabledCheck, file: string): Promise<string[]> {
    const { check } = enabledCheck;
    if (check.kind === "format" || !check.dependsOn) return [];
    const candidateRoots = await this.#listCandidateRoots(enabledCheck);
    const fileRoot = this.#findEnclosingRoot(candidateRoots, dirname(file));
    const otherRoots = [...candidateRoots].filter((directory) => directory !== fileRoot);
    const edges = await this.#loadDependencies(check, otherRoots, candidateRoots);
    const graph = new DependencyGraph();
    for (const root of otherRoots) graph.addDependencies(root, edges.get(root) ?? []);
    return [...graph.findDependents([file, fileRoot])].slice(2);
  }

  async #isUsed(enabledCheck: EnabledCheck): Promise<boolean> {
    const candidateRoots = await this.#listCandidateRoots(enabledCheck);
    const last = this.#lastRootUsingTool.get(enabledCheck.check.id) ?? "";
    for (const root of candidateRoots.has(last) ? [last, ...candidateRoots] : candidateRoots) {
      if (!(await this.#isProject(enabledCheck, root))) continue;
      this.#lastRootUsingTool.set(enabledCheck.check.id, root);
      return true;
    }
    return false;
  }

  async #loadDependencies(
    check: TargetCheck,
    directories: string[],
    candidateRoots: Set<string>,
  ): Promise<Map<string, string[]>> {
    const dependenciesByRoot = this.#dependencies.get(check.id) ?? new Map<string, string[]>();
    this.#dependencies.set(check.id, dependenciesByRoot);
    const directoriesByRoot = new Map(
      directories
        .filter((directory) => !dependenciesByRoot.has(directory))
        .map((directory) => [directory, [] as string[]]),
    );
    if (directoriesByRoot.size === 0) return dependenciesByRoot;
    const index = await this.#loadFileIndex();
    // After an edit only one project is missing, so skip the directories outside it.
    const [prefix = ""] = directoriesByRoot.size === 1 ? directoriesByRoot.keys() : [];
    for (const directory of index.directories)
      if (directory.startsWith(prefix))
        directoriesByRoot.get(this.#findEnclosingRoot(candidateRoots, directory))?.push(directory);
    for (const [root, projectDirectories] of directoriesByRoot) {
      const files = projectDirectories
        .flatMap((directory) => index.listFiles(directory))
        .filter(this.resolvedConfig.isWatched);
      const otherRoots = [...candidateRoots].filter((directory) => directory !== root);
      dependenciesByRoot.set(
        root,
        (await check.dependsOn?.({
          tree: this.resolvedConfig.worktreeRoot,
          root,
          files,
          others: otherRoots,
        })) ?? [],
      );
    }
    return dependenciesByRoot;
  }

  async #findNearest(
    enabledCheck: EnabledCheck,
    directory: string,
  ): Promise<{ root: string; role: DirectoryRole } | undefined> {
    const directories = listAncestorDirectories(directory, this.resolvedConfig.worktreeRoot);
    for (const [index, root] of directories.entries()) {
      const role = await this.#getRole(enabledCheck, root);
      if (role === "none") continue;
      // A test runner with default settings must not run in a subdirectory that declares its own test command.
      const usesDefaults =
        role === "project" &&
        enabledCheck.check.kind === "test" &&
        !this.hasDeclaredSteps(enabledCheck, root);
      const boundary = usesDefaults
        ? directories.slice(0, index).find((inner) => this.#declaresTests(enabledCheck, inner))
        : undefined;
      return boundary === undefined ? { root, role } : { root: boundary, role: "boundary" };
    }
    return undefined;
  }

  #declaresTests(enabledCheck: EnabledCheck, directory: string): boolean {
    const plan = this.#getCommandPlan();
    if (plan.selector.lookUpDirectory(directory).commands.length === 0) return false;
    const command = plan.selector.getSelection(enabledCheck, directory)?.command;
    return command?.directory === directory && plan.getDisposition(command).uncoveredReason !== undefined;
  }

  async #isProject(enabledCheck: EnabledCheck, root: string): Promise<boolean> {
    return (await this.#getRole(enabledCheck, root)) === "project";
  }

  async #getRole(enabledCheck: EnabledCheck, root: string): Promise<DirectoryRole> {
    const key = `${enabledCheck.check.id}\0${root}`;
    const role = this.#roles.get(key) ?? (await this.#computeRole(enabledCheck, root));
    this.#roles.set(key, role);
    return role;
  }

  async #computeRole(enabledCheck: EnabledCheck, root: string): Promise<DirectoryRole> {
    const { check, isRootMarker, commandName } = enabledCheck;
    const { worktreeRoot } = this.resolvedConfig;
    const needsNoMarker =
      root === worktreeRoot &&
      (!check.roots?.length || check.uses !== undefined || commandName !== undefined);
    if (!needsNoMarker && !readDirectoryNames(root).some((name) => isRootMarker(name))) return "none";
    const plan = this.#planCheck(enabledCheck, root);
    if (plan.status === "replaced") return plan.command?.directory === root ? "boundary" : "none";
    if ((await check.uses?.({ tree: worktreeRoot, root })) ?? true) return "project";
    if (plan.status !== "runs" || plan.command?.sourceType === "ci") return "none";
    const steps = plan.steps.filter(({ directory }) => directory === root);
    if (steps.length === 0) return "none";
    // A command that starts the tool makes a project, unless it adds nothing to the run of an enclosing one.
    const isPlain =
      plan.prerequisites.length === 0 &&
      steps.every(({ variables = [] }) => variables.every((name) => name.startsWith("npm_")));
    return isPlain &&
      root !== worktreeRoot &&
      (await this.findProjectUsingTool(enabledCheck, dirname(root))) !== undefined
      ? "none"
      : "project";
  }

  #planCheck(enabledCheck: EnabledCheck, root: string): CheckPlan {
    return this.#getCommandPlan().planCheck(enabledCheck, root);
  }

  /** Routing has no hook environment, so commands are read with the environment of this process. */
  #getCommandPlan(): CommandPlan {
    return (this.#commandPlan ??= new CommandPlan(this.resolvedConfig, { ...process.env }));
  }

  /** Returns the directories with a root marker file, plus the work tree root for files outside all of them. */
  async #listCandidateRoots({ check, isRootMarker }: EnabledCheck): Promise<Set<string>> {
    let candidateRoots = this.#candidateRoots.get(check.id);
    if (!candidateRoots) {
      const { worktreeRoot, isWatched } = this.resolvedConfig;
      const index = await this.#loadFileIndex();
      const hasRootMarker = (directory: string): boolean =>
        index.listNames(directory).some((name) => isRootMarker(name) && isWatched(join(directory, name)));
      candidateRoots = new Set([worktreeRoot, ...index.directories.filter(hasRootMarker)]);
      this.#candidateRoots.set(check.id, candidateRoots);
    }
    return candidateRoots;
  }

  #findEnclosingRoot(candidateRoots: Set<string>, directory: string): string {
    const { worktreeRoot } = this.resolvedConfig;
    // This runs for every directory of the work tree, for which `listAncestorDirectories` is too slow.
    for (let ancestor = directory; ancestor.length > worktreeRoot.length; ancestor = dirname(ancestor))
      if (candidateRoots.has(ancestor)) return ancestor;
    return worktreeRoot;
  }

  #loadFileIndex(): Promise<FileIndex> {
    this.#files ??= FileIndex.fromBatches(streamWorktreeFiles(this.resolvedConfig)).catch(
      (error: unknown) => {
        this.#files = undefined;
        throw error;
      },
    );
    return this.#files;
  }
}

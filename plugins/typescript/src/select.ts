import { basename, dirname } from "node:path";
import {
  type Change,
  describeOutOfScope,
  isInside,
  type Project,
  type Selection,
  type Target,
} from "@afteredit/plugin";
import { readJson } from "@afteredit/plugin/node";
import type { Compiler, Config } from "./compiler.ts";
import {
  isExcluded,
  isProjectFile,
  loadCheckedConfigs,
  listSiblingConfigs,
  loadConfigsWithReferences,
} from "./configs.ts";
import type { CheckedConfig } from "./invocation.ts";

const TOOL_CONFIG = /(\.config|^\.\w+rc|^vitest\.workspace)\.[cm]?ts$/;

/** Selects the configs whose programs a change can affect. Create one instance for each `select` call. */
export class ConfigSelector {
  readonly #project: Project;
  readonly #declared: CheckedConfig[];
  readonly #compiler: Compiler;
  readonly #programFiles = new Map<string, Set<string>>();

  constructor(project: Project, compiler: Compiler, declared: CheckedConfig[]) {
    this.#declared = declared;
    this.#project = project;
    this.#compiler = compiler;
  }

  async select(changes: Change[]): Promise<Selection[]> {
    const checkedConfigs = await loadCheckedConfigs(this.#compiler, this.#project, this.#declared);
    const selections: Selection[] = [];
    for (const change of changes) selections.push(await this.#selectForChange(change, checkedConfigs));
    return selections;
  }

  async #selectForChange(change: Change, checkedConfigs: Config[]): Promise<Selection> {
    const { file, deleted, owned } = change;
    const projectConfigs = checkedConfigs.filter((config) => this.#isProjectConfig(config));
    const isDeclared = this.#declared.length > 0;
    if (deleted || affectsCompilerSettings(change)) {
      const why = deleted ? "it may have used the file" : "its settings may have changed";
      const configs = [
        ...projectConfigs,
        ...(isDeclared ? [] : await this.#findAffectedSiblings(change, checkedConfigs)),
      ];
      return { file, targets: configs.map(({ path }) => ({ name: path, why })) };
    }
    const targets = await this.#findCoveringTargets(file, projectConfigs);
    if (!owned || !isProjectFile(this.#project, file)) return { file, targets };
    // The errors of a referenced project's file are reported only by a config that has it as a root file.
    const includingConfigs = checkedConfigs.filter(({ rootFiles }) => rootFiles.has(file));
    if (!includingConfigs.some((config) => projectConfigs.includes(config)))
      targets.push(...(await this.#findCoveringTargets(file, includingConfigs)));
    if (isDeclared) return this.#applyDeclaredScope(file, targets, checkedConfigs);
    if (targets.length > 0) return { file, targets };

    const others = await loadConfigsWithReferences(this.#compiler, listSiblingConfigs(this.#project));
    for (const config of others.filter(
      ({ path }) => !checkedConfigs.some((checked) => checked.path === path),
    )) {
      const found = await this.#findCoveringTargets(file, [config]);
      if (found.length > 0) return { file, targets: found };
    }
    if (projectConfigs.some((config) => isExcluded(config, file)))
      return { file, targets, skipped: "tsconfig excludes it" };
    if (TOOL_CONFIG.test(basename(file))) return { file, targets, skipped: "it configures a tool" };
    return { file, targets };
  }

  /** A config that a step names may be in any directory, if one of its root files belongs to the project. */
  #isProjectConfig({ path, rootFiles }: Config): boolean {
    if (isProjectFile(this.#project, path)) return true;
    if (!this.#declared.some((config) => config.path === path)) return false;
    const fileByDirectory = new Map([...rootFiles].map((file) => [dirname(file), file]));
    return [...fileByDirectory.values()].some((file) => isProjectFile(this.#project, file));
  }

  async #applyDeclaredScope(file: string, found: Target[], checkedConfigs: Config[]): Promise<Selection> {
    const named = checkedConfigs.filter(({ path }) => this.#declared.some((config) => config.path === path));
    const targets = found.length > 0 ? found : await this.#findCoveringTargets(file, named);
    if (checkedConfigs.some(({ rootFiles }) => rootFiles.has(file))) return { file, targets };
    // Outside build mode tsc checks the importers of a referenced project's file, but not the file itself.
    const referenced = await loadConfigsWithReferences(
      this.#compiler,
      checkedConfigs.flatMap(({ references }) => references),
    );
    const isChecked = targets.length > 0 && !referenced.some(({ rootFiles }) => rootFiles.has(file));
    return isChecked
      ? { file, targets }
      : { file, targets, skipped: describeOutOfScope(this.#project.steps) };
  }

  async #findCoveringTargets(file: string, configs: Config[]): Promise<Target[]> {
    const targets: Target[] = [];
    for (const config of configs) {
      const name = config.path;
      if (config.rootFiles.has(file)) targets.push({ name, why: "includes it" });
      else if (config.hasErrors) targets.push({ name, why: "it has errors, and may include it" });
      else if (await this.#isInProgram(config, file)) targets.push({ name, why: "imports it" });
    }
    return targets;
  }

  async #isInProgram(config: Config, file: string): Promise<boolean> {
    if (config.rootFiles.size === 0) return false;
    const files =
      this.#programFiles.get(config.path) ?? new Set(await this.#compiler.listProgramFiles(config));
    this.#programFiles.set(config.path, files);
    return files.has(file);
  }

  /**
   * For a config change, the edited sibling config. For a deleted source, the siblings with root files in its
   * directory, unless a config in `mainConfigs` has some there.
   */
  async #findAffectedSiblings({ file, owned }: Change, mainConfigs: Config[]): Promise<Config[]> {
    const hasFileInDirectory = ({ rootFiles }: Config): boolean =>
      [...rootFiles].some((other) => isInside(dirname(file), other));
    if (owned && mainConfigs.some(hasFileInDirectory)) return [];
    const paths = listSiblingConfigs(this.#project).filter(
      (path) => (owned || path === file) && !mainConfigs.some((config) => config.path === path),
    );
    const siblings = await Promise.all(paths.map(async (path) => this.#compiler.loadConfig(path)));
    return owned ? siblings.filter(hasFileInDirectory) : siblings;
  }
}

/** A config can extend a JSON file of any name, and any package.json affects module resolution. */
function affectsCompilerSettings({ file, config }: Change): boolean {
  if (config || /^(package|tsconfig.*)\.json$/.test(basename(file))) return true;
  if (!file.endsWith(".json")) return false;
  const json = readJson(file);
  return ["compilerOptions", "extends", "include", "exclude"].some((key) => key in json);
}

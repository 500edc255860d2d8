import { basename, dirname, resolve } from "node:path";
import {
  type Change,
  listAncestorDirectories,
  isInside,
  type Project,
  readText,
  type Selection,
  type Target,
} from "@afteredit/plugin";
import { ImportGraph, isSource } from "@afteredit/plugin/node";
import fastGlob from "fast-glob";
import { hasCrossFileRules } from "./cross-file-rules.ts";
import type { ProjectLinter } from "./project-linter.ts";
import { findImporters } from "./importers.ts";
import { FLAT_CONFIG, LEGACY_CONFIG, usesEslint } from "./project.ts";
import { createResolver } from "./resolver.ts";
import { formatTargetName, createUsageMatcher } from "./usage-target.ts";

export function isEslintConfig(file: string): boolean {
  return FLAT_CONFIG.test(basename(file)) || LEGACY_CONFIG.test(basename(file));
}

function isRuleConfig(file: string): boolean {
  return isEslintConfig(file) || [".eslintignore", "eslint-suppressions.json"].includes(basename(file));
}

/**
 * Selects the changed files, all files that a changed config applies to, and importers that have cross-file rules.
 */
export class TargetSelector {
  readonly #project: Project;
  readonly #linter: ProjectLinter;
  #graph: ImportGraph | undefined;
  /** True once no file is known to have a cross-file rule. Selection then does not list the project's files. */
  #hasOnlySingleFileRules = false;

  constructor(project: Project, linter: ProjectLinter) {
    this.#project = project;
    this.#linter = linter;
  }

  async select(changes: Change[]): Promise<Selection[]> {
    const selections: Selection[] = [];
    for (const change of changes) selections.push(await this.#selectChangedFile(change));
    // Rules and their options are validated only for the files that they apply to.
    const hasConfig = changes.some(({ file, config }) => config || this.#linter.isExplicitConfig(file));
    const lintedFiles = hasConfig ? await this.listLintedFiles() : [];
    for (const [index, { file, targets }] of selections.entries()) {
      const isExplicit = this.#linter.isExplicitConfig(file);
      const scope = isExplicit ? this.#project.root : dirname(file);
      const configuredFiles =
        isExplicit || isRuleConfig(file)
          ? lintedFiles.filter((name) => name !== file && isInside(scope, name))
          : [];
      const added = configuredFiles.map((name) => ({ name, why: "its config changed" }));
      if (added.length > 0) selections[index] = { file, targets: [...targets, ...added] };
    }
    if (!changes.some(({ file }) => isSource(file))) return selections;

    const findCrossFileImporters = await this.loadImporterFinder();
    const changed = new Set(changes.map(({ file }) => file));
    for (const [index, change] of changes.entries()) {
      // An importer that also changed is linted in full. One that uses no export of `change.file` is not linted.
      const isAffected = (file: string): boolean => {
        const text = changed.has(file) ? "" : readText(file);
        return (
          text !== "" && text.split("\n").some(createUsageMatcher(text, change.file, readText(change.file)))
        );
      };
      for (const importer of findCrossFileImporters(change).filter(isAffected))
        selections[index]?.targets.push({
          name: formatTargetName(this.#project, importer, change.file),
          why: "imports it, and has cross-file rules",
          guess: true,
        });
    }
    return selections;
  }

  /** The project's source files that ESLint does not ignore. */
  async listLintedFiles(): Promise<string[]> {
    const { root } = this.#project;
    const found = fastGlob.sync("**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,vue,svelte,astro}", {
      cwd: root,
      ignore: ["**/node_modules/**", "**/.*/**"],
      followSymbolicLinks: false,
      suppressErrors: true,
    });
    const ownershipCache = new Map<string, boolean>();
    const files: string[] = [];
    for (const file of found.map((name) => resolve(root, name)).sort()) {
      if (this.#isProjectFile(file, ownershipCache) && (await this.#linter.loadConfig(file)))
        files.push(file);
    }
    return files;
  }

  async loadImporterFinder(): Promise<(change: Change) => string[]> {
    const files = this.#hasOnlySingleFileRules ? [] : await this.listLintedFiles();
    const crossFileTargets = new Set<string>();
    for (const file of files)
      if (hasCrossFileRules(await this.#linter.loadConfig(file))) crossFileTargets.add(file);
    this.#hasOnlySingleFileRules = crossFileTargets.size === 0;
    if (this.#hasOnlySingleFileRules) return () => [];
    const graph = (this.#graph ??= new ImportGraph(this.#project, createResolver(this.#project)));
    await graph.update(crossFileTargets);
    return (change) => findImporters(graph, change).filter((file) => crossFileTargets.has(file));
  }

  async #selectChangedFile({ file, deleted }: Change): Promise<Selection> {
    if (deleted || !this.#isProjectFile(file, new Map())) return { file, targets: [] };
    const config = await this.#linter.loadConfig(file);
    if (hasCrossFileRules(config)) this.#hasOnlySingleFileRules = false;
    const targets: Target[] = [{ name: file, why: "it is this file" }];
    if (config || isEslintConfig(file)) return { file, targets };
    const skipped =
      this.#linter.describeOutOfScope(file) ?? "eslint ignores it, or no part of its config matches it";
    return { file, targets: [], skipped };
  }

  /** False if `file` is in a subdirectory that has its own config, and therefore its own runner. */
  #isProjectFile(file: string, ownershipCache: Map<string, boolean>): boolean {
    const { root, tree } = this.#project;
    const isProjectDirectory = (directory: string): boolean => {
      if (!ownershipCache.has(directory))
        ownershipCache.set(directory, directory === root || !usesEslint({ root: directory, tree }));
      return ownershipCache.get(directory) === true;
    };
    return isInside(root, file) && listAncestorDirectories(dirname(file), root).every(isProjectDirectory);
  }
}

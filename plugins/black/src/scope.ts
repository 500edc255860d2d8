// black applies `include`, `exclude`, `extend-exclude` and .gitignore only while it traverses a directory, and has no
// option that lists the result. So it traverses a skeleton of the work tree that holds only the file in question.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import {
  describeOutOfScope,
  type ExecResult,
  listAncestorDirectories,
  getStepsOrDefault,
  isFile,
  isInside,
  matchStepPaths,
  type Project,
  type StepArguments,
} from "@afteredit/plugin";
import { parseBlackStep, SCOPE_OPTIONS } from "./invocation.ts";

/** `commonDirectory` is the common ancestor of the step's paths, from which black looks for its config. */
type StepSelection = { parsed: StepArguments; commonDirectory: string } | { skipped: string };

const RULE_FILE_NAMES = ["pyproject.toml", ".gitignore"];

export class BlackScope {
  readonly #project: Project;
  readonly #runBlack: (args: string[]) => Promise<ExecResult>;
  readonly #steps: StepArguments[];
  /** Valid until a rule file changes, which restarts the runner. */
  readonly #selections = new Map<string, StepSelection>();

  constructor(project: Project, runBlack: (args: string[]) => Promise<ExecResult>) {
    this.#project = project;
    this.#runBlack = runBlack;
    this.#steps = getStepsOrDefault(project, ["black", "."]).map(parseBlackStep);
    project.restartOn(this.#steps.flatMap((parsed) => parsed.resolvePaths("config")));
  }

  /** The last step that formats `file`, which determines the result. */
  async findStep(file: string): Promise<StepSelection> {
    const selection = this.#selections.get(file) ?? (await this.#computeSelection(file));
    this.#selections.set(file, selection);
    return selection;
  }

  async #computeSelection(file: string): Promise<StepSelection> {
    const { tree, steps } = this.#project;
    const selecting = this.#steps.filter(({ step, positionals }) => matchStepPaths(step, positionals, file));
    for (const parsed of selecting.toReversed()) {
      const { step, positionals } = parsed;
      const paths = positionals.map((path) => resolve(step.directory, path));
      if (matchStepPaths(step, [], file)) paths.push(file);
      const commonDirectory =
        listAncestorDirectories(dirname(file), tree).find((ancestor) =>
          paths.every((path) => isInside(ancestor, path)),
        ) ?? tree;
      if (await this.#isFoundInSkeleton(parsed, paths, file)) return { parsed, commonDirectory };
    }
    return { skipped: selecting.length > 0 ? "black excludes it" : describeOutOfScope(steps) };
  }

  async #isFoundInSkeleton(parsed: StepArguments, paths: string[], file: string): Promise<boolean> {
    const { tree, cache } = this.#project;
    // black caches what it reads by path, so each skeleton has its own.
    const skeleton = mkdtempSync(join(cache, "scope-"));
    const toSkeletonPath = (path: string): string =>
      isInside(tree, path) ? join(skeleton, relative(tree, path)) : skeleton;
    try {
      mkdirSync(toSkeletonPath(dirname(file)), { recursive: true });
      writeFileSync(toSkeletonPath(file), "");
      for (const path of paths.map(toSkeletonPath))
        if (!existsSync(path)) mkdirSync(path, { recursive: true });
      for (const directory of listAncestorDirectories(dirname(file), tree)) {
        const ruleFiles = RULE_FILE_NAMES.map((name) => join(directory, name));
        this.#project.restartOn(ruleFiles);
        for (const path of ruleFiles.filter(isFile)) copyFileSync(path, toSkeletonPath(path));
        if (directory === tree || existsSync(join(directory, ".git")))
          mkdirSync(join(toSkeletonPath(directory), ".git"), { recursive: true });
      }
      const { exitCode, stderr } = await this.#runBlack([
        // `--verbose` overrides `quiet` in the config, and `--diff` bypasses black's cache.
        ...["--verbose", "--diff", ...parsed.serializeOptions(SCOPE_OPTIONS)],
        ...parsed.serializePathOptions(["config"]),
        ...paths.map(toSkeletonPath),
      ]);
      if (exitCode !== 0)
        throw new Error(`black exited with ${exitCode}: ${stderr.replaceAll(skeleton, tree)}`);
      return !stderr.includes("No Python files are present");
    } finally {
      rmSync(skeleton, { recursive: true, force: true });
    }
  }
}

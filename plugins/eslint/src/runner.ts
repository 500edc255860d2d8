import {
  deduplicateFindings,
  type Finding,
  isFile,
  logFallback,
  type Outcome,
  type Project,
  type Runner,
} from "@afteredit/plugin";
import { restartOnLoadedModules } from "@afteredit/plugin/node";
import {
  hasImportRules,
  clearImportCycleCache,
  isTyped,
  restartOnDirectoryChange,
  requiresRestart,
} from "./cross-file-rules.ts";
import { ProjectLinter } from "./project-linter.ts";
import { createFinding } from "./findings.ts";
import { isEslintConfig, TargetSelector } from "./select.ts";
import type { FileConfig } from "./step-linter.ts";
import { readSuppressions } from "./suppressions.ts";
import { ProgramUpdater } from "./typed/program-updater.ts";
import { filterCausedFindings, parseTarget } from "./usage-target.ts";

const NOT_ON_DISK = {
  reason: "not-covered",
  message: "Typed rules cannot lint a file that does not exist on disk yet.",
} as const;

export async function startEslint(project: Project): Promise<Runner> {
  const programUpdater = new ProgramUpdater();
  const linter = await ProjectLinter.start(project, programUpdater.observer);
  const selector = new TargetSelector(project, linter);
  let isWatchingDirectories = false;

  /** Invalidates the caches that are stale, and returns a function that lints one of `files`. */
  async function prepareLint(files: string[]): Promise<(file: string, text?: string) => Promise<Outcome>> {
    const configs = new Map<string, FileConfig | undefined>();
    for (const file of files) configs.set(file, await linter.loadConfig(file));
    if (!isWatchingDirectories && [...configs.values()].some(hasImportRules)) {
      restartOnDirectoryChange(project, await selector.listLintedFiles());
      isWatchingDirectories = true;
    }
    const applySuppressions = readSuppressions(project, linter);
    programUpdater.refresh(
      [...configs].find(([file, config]) => config && isTyped(config) && isFile(file))?.[0],
    );
    clearImportCycleCache();

    return async (file, overlayText) => {
      const config = configs.get(file);
      const emptyOutcome = { target: file, checked: 0, findings: [] };
      if (!config)
        return isEslintConfig(file) || linter.isExplicitConfig(file)
          ? { ...emptyOutcome, checked: 1 }
          : { ...emptyOutcome, skipped: linter.describeOutOfScope(file) ?? "eslint ignores it" };
      if (isTyped(config) && !isFile(file)) return { ...emptyOutcome, unverified: NOT_ON_DISK };
      if (requiresRestart(config)) {
        logFallback(
          "eslint restarts after this run: a rule or the parser has a cache that cannot be cleared",
        );
        project.retire();
      }
      const lint = async (text: string): Promise<Finding[]> =>
        deduplicateFindings(
          (await linter.lint(file, text)).map((message) => createFinding(file, text, message, linter.rules)),
        );
      // An untyped config has no program to update, and `file` may not exist.
      const isPlainText = overlayText !== undefined && !isTyped(config);
      const findings = await (isPlainText ? lint(overlayText) : programUpdater.lint(file, lint, overlayText));
      // No rule runs after a parsing error.
      const isPartial = findings.some(({ rule, message }) => !rule && message.startsWith("Parsing error"));
      return {
        target: file,
        checked: 1,
        findings: applySuppressions(file, findings),
        ...(isPartial && { partial: isPartial }),
      };
    };
  }

  async function* run(names: string[], signal?: AbortSignal): AsyncGenerator<Outcome> {
    const targets = names.map((target) => ({ target, ...parseTarget(project, target) }));
    const lint = await prepareLint(targets.map(({ file }) => file));
    try {
      for (const [index, { target, file, changedImport }] of targets.entries()) {
        // Linting never yields to the event loop, so `signal` could otherwise not abort between targets.
        if (index > 0) await new Promise(setImmediate);
        if (signal?.aborted) return;
        const outcome = isFile(file) ? await lint(file) : { checked: 0, findings: [], skipped: "deleted" };
        yield {
          ...outcome,
          target,
          findings: filterCausedFindings({ file, changedImport }, outcome.findings),
        };
      }
    } finally {
      restartOnLoadedModules(project);
    }
  }

  return {
    /** Loads the config and its rules, and builds a program if typed rules are enabled. */
    async warm() {
      const files = await selector.listLintedFiles();
      restartOnLoadedModules(project);
      await selector.loadImporterFinder();
      const sample = files.find((file) => /[\\/]src[\\/].*\.tsx?$/.test(file)) ?? files.at(-1);
      const config = sample === undefined ? undefined : await linter.loadConfig(sample);
      if (sample === undefined || !config || requiresRestart(config)) return;
      const outcomes = run([sample]);
      while (!(await outcomes.next()).done);
    },

    async select(changes) {
      const selections = await selector.select(changes);
      restartOnLoadedModules(project);
      return selections;
    },

    run,

    async lintText(file, text) {
      const lint = await prepareLint([file]);
      return lint(file, text).finally(() => restartOnLoadedModules(project));
    },
  };
}

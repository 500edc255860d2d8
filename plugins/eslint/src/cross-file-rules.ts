// Detects rules whose result for one file depends on other files, and invalidates their caches.
import { dirname } from "node:path";
import { listAncestorDirectories, type Project } from "@afteredit/plugin";
import type { Rule } from "eslint";
import { findLoadedModules } from "./loaded-modules.ts";
import type { FileConfig } from "./step-linter.ts";

const IMPORT_RULE =
  /^import(-x)?\/(named|default|namespace|export|no-(unresolved|cycle|deprecated|unused-modules|named-as-default(-member)?))$/;

export function isTyped({ parserOptions: { project, projectService, programs } }: FileConfig): boolean {
  return Boolean(project) || Boolean(projectService) || Boolean(programs);
}

export function hasCrossFileRules(config: FileConfig | undefined): boolean {
  return config !== undefined && (isTyped(config) || listImportRules(config).length > 0);
}

/** Whether the result of `rule` can depend on another file. */
export function isCrossFileRule(rule: string, meta: Rule.RuleMetaData | undefined): boolean {
  return (
    IMPORT_RULE.test(rule) ||
    Boolean((meta?.docs as { requiresTypeChecking?: boolean } | undefined)?.requiresTypeChecking)
  );
}

/** Whether linting with `config` caches data about other files that only a restart can invalidate. */
export function requiresRestart(config: FileConfig): boolean {
  const { programs, projectService } = config.parserOptions;
  return (
    Boolean(programs) ||
    "EXPERIMENTAL_backend" in Object(projectService) ||
    listImportRules(config).some((rule) => rule.endsWith("/no-unused-modules"))
  );
}

export function hasImportRules(config: FileConfig | undefined): boolean {
  return config !== undefined && listImportRules(config).length > 0;
}

/**
 * Restarts the runner when a directory above one of `files` gains or loses an entry. The import plugins and their
 * resolvers cache each resolution and have no API to clear it.
 */
export function restartOnDirectoryChange(project: Project, files: string[]): void {
  const directories = [...new Set(files.map(dirname))];
  project.restartOn(directories.flatMap((directory) => listAncestorDirectories(directory, project.root)));
}

/** eslint-plugin-import computes the import cycles of the whole project only once. */
export function clearImportCycleCache(): void {
  for (const moduleExports of findLoadedModules<{ default?: { clearCache?: () => void } }>(
    "/eslint-plugin-import/lib/scc.js",
  ))
    moduleExports.default?.clearCache?.();
}

function listImportRules({ rules }: FileConfig): string[] {
  const isEnabled = (rule: string): boolean => rules[rule]?.[0] !== 0 && rules[rule]?.[0] !== "off";
  return Object.keys(rules).filter((rule) => IMPORT_RULE.test(rule) && isEnabled(rule));
}

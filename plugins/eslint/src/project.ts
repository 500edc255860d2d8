// Project detection, which does not load ESLint.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ProjectPaths } from "@afteredit/plugin";
import { findConfigFiles, readManifest } from "@afteredit/plugin/node";

/** Globs for the names of the files that determine which rules apply to which files. */
export const CONFIG_GLOBS = ["eslint.config.*", ".eslintrc*", ".eslintignore", "eslint-suppressions.json"];
export const FLAT_CONFIG = /^eslint\.config\.[cm]?[jt]s$/;
export const LEGACY_CONFIG = /^\.eslintrc(\.(c?js|ya?ml|json))?$/;

/**
 * A directory with a flat config is a project. Legacy configs cascade, so one defines a project only at a package
 * root to which no flat config applies.
 */
export function usesEslint({ root, tree }: ProjectPaths): boolean {
  const rootOnly = { root, tree: root };
  if (findConfigFiles(rootOnly, FLAT_CONFIG).length > 0) return true;
  const hasLegacy =
    findConfigFiles(rootOnly, LEGACY_CONFIG).length > 0 || "eslintConfig" in readManifest(root);
  const isPackage = root === tree || existsSync(join(root, "package.json"));
  return hasLegacy && isPackage && findConfigFiles({ root, tree }, FLAT_CONFIG).length === 0;
}

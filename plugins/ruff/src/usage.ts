import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type ProjectPaths, listAncestorDirectories, readDirectoryNames, readText } from "@afteredit/plugin";
import {
  hasToolTable,
  declaresDependency,
  PROJECT_FILES,
  readToml,
  hasPreCommitHook,
  usesBlack,
  getNestedValue,
} from "@afteredit/plugin/python";

const RUFF_CONFIG_FILES = [".ruff.toml", "ruff.toml"];
export const CONFIG_FILES = [...RUFF_CONFIG_FILES, "pyproject.toml"];
export const ROOTS = [...RUFF_CONFIG_FILES, ...PROJECT_FILES, ".pre-commit-config.yaml"];

const TASK_FILES =
  /^(makefile|\.?justfile|taskfile\.ya?ml|tox\.(ini|toml)|noxfile\.py|tasks\.py|pyproject\.toml|hatch\.toml|\.?lefthook\.ya?ml|\.gitlab-ci\.yml|\.pre-commit-config\.yaml|(contributing|agents|claude)\.md)$/i;
const FORMAT_COMMAND = /^[^#\n]*\bruff["',\s]+format\b/m;

export function usesRuff(root: string): boolean {
  return (
    RUFF_CONFIG_FILES.some((name) => existsSync(join(root, name))) ||
    hasToolTable(root, "ruff") ||
    declaresDependency(root, "ruff") ||
    hasPreCommitHook(root, "ruff", "ruff-check", "ruff-format")
  );
}

/**
 * Many projects only lint with ruff, so formatting needs separate evidence. The nearest directory with evidence
 * for ruff or black decides.
 */
export function formatsWithRuff({ root, tree }: ProjectPaths): boolean {
  if (!usesRuff(root)) return false;
  for (const directory of listAncestorDirectories(root, tree)) {
    if (usesBlack(directory)) return false;
    if (hasFormatEvidence(directory)) return true;
  }
  return false;
}

/** Returns the config files in `directory`, and the files that they extend. */
export function listConfigFiles(directory: string): string[] {
  return addExtendedConfigs(CONFIG_FILES.map((name) => join(directory, name)).filter(existsSync));
}

/** `configFiles` and the files that they extend, transitively. */
export function addExtendedConfigs(configFiles: string[]): string[] {
  const files = new Set(configFiles);
  for (const file of files) {
    const extended = readSetting(file, "extend");
    if (typeof extended === "string") files.add(resolve(dirname(file), extended));
  }
  return [...files];
}

function hasFormatEvidence(directory: string): boolean {
  const listFiles = (subdirectory: string): string[] =>
    readDirectoryNames(join(directory, subdirectory)).map((name) => join(directory, subdirectory, name));
  const taskFiles = [
    ...listFiles(".").filter((file) => TASK_FILES.test(basename(file))),
    ...listFiles(".github/workflows"),
    ...listFiles("scripts").filter((file) => /^(lint|format|fmt|check)/.test(basename(file))),
  ];
  return (
    listConfigFiles(directory).some((file) => readSetting(file, "format") !== undefined) ||
    hasPreCommitHook(directory, "ruff-format") ||
    taskFiles.some((file) => FORMAT_COMMAND.test(readText(file))) ||
    /defaultFormatter":\s*"charliermarsh\.ruff"/.test(readText(join(directory, ".vscode/settings.json")))
  );
}

export function readSetting(file: string, key: string): unknown {
  return getNestedValue(
    readToml(file),
    ...(basename(file) === "pyproject.toml" ? ["tool", "ruff"] : []),
    key,
  );
}

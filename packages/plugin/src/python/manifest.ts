import { join } from "node:path";
import { readDirectoryNames, readText } from "../fs/read-files.ts";
import { readToml, getNestedValue } from "./toml.ts";

/** The `Plugin.vendored` value for Python projects. */
export const VENDORED_DIRECTORIES = [".venv", "__pycache__", "site-packages", ".tox", ".nox"];

/** Globs for the file names that identify a Python project's root. */
export const PROJECT_FILES = [
  "pyproject.toml",
  "setup.py",
  "setup.cfg",
  "tox.ini",
  "Pipfile",
  "*requirements*.txt",
  "*requirements*.in",
  "environment.yml",
  "environment.yaml",
];

const REQUIREMENT_FILE_NAME = /^(.*requirements.*\.(txt|in)|environment\.ya?ml|Pipfile|setup\.cfg|tox\.ini)$/;
const DEPENDENCY_KEY = /^([\w-]*dependencies|dependency-groups)$/;
// `pip-compile` and `uv export` also list transitive dependencies, each followed by a `# via` comment.
const TRANSITIVE_REQUIREMENT = /^\S.*(\n[ \t]+--.*)*\s+# via[ \t]+(?!-r )\S.*/gm;

/** Whether the project in `root` lists the package `name` as a direct dependency of any kind. */
export function declaresDependency(root: string, name: string): boolean {
  const requirement = String.raw`${name}(?=[ \t]*($|[\[(<>=!~;@#"']))`;
  const linePattern = new RegExp(
    String.raw`^[ \t]*(- |(deps|\w+_requires?)[ \t]*=[ \t]*)?${requirement}`,
    "im",
  );
  const quotedPattern = new RegExp(`["']${requirement}`, "im");
  const project = readToml(join(root, "pyproject.toml"));
  return (
    collectDependencies(project).some((entry) => linePattern.test(entry)) ||
    findRequirementFiles(root).some((file) =>
      linePattern.test(readText(file).replace(TRANSITIVE_REQUIREMENT, "")),
    ) ||
    // A malformed pyproject.toml parses as empty, and must not hide the tool.
    (Object.keys(project as object).length === 0 &&
      quotedPattern.test(readText(join(root, "pyproject.toml")))) ||
    quotedPattern.test(readText(join(root, "setup.py")))
  );
}

/** Whether the pyproject.toml in `root` has a `[tool.<tool>]` table, even if the file is malformed. */
export function hasToolTable(root: string, tool: string): boolean {
  const file = join(root, "pyproject.toml");
  return (
    new RegExp(String.raw`^\s*\[+tool\.${tool}[.\]]`, "m").test(readText(file)) ||
    getNestedValue(readToml(file), "tool", tool) !== undefined
  );
}

function findRequirementFiles(root: string): string[] {
  const findFiles = (directory: string, namePattern: RegExp): string[] =>
    readDirectoryNames(join(root, directory))
      .filter((name) => namePattern.test(name))
      .map((name) => join(root, directory, name));
  return [
    ...[".", "tests", "test"].flatMap((directory) => findFiles(directory, REQUIREMENT_FILE_NAME)),
    ...findFiles("requirements", /\.(txt|in)$/),
  ];
}

/**
 * The standard tables and those of uv, hatch and pdm contain lists of requirements. Poetry's tables have package
 * names as keys.
 */
function collectDependencies(value: unknown, isInDependencyTable = false): string[] {
  if (typeof value === "string") return isInDependencyTable ? [value] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    ...(isInDependencyTable ? [key] : []),
    ...collectDependencies(inner, isInDependencyTable || DEPENDENCY_KEY.test(key)),
  ]);
}

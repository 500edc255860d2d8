// Helpers for plugins whose tool is a Python package.
export { getToolCommand, findTool } from "./environment.ts";
export type { Tool } from "./environment.ts";
export { parseLauncher } from "./launcher.ts";
export { hasToolTable, declaresDependency, PROJECT_FILES, VENDORED_DIRECTORIES } from "./manifest.ts";
export { PythonProcess } from "./python-process.ts";
export { readToml, getNestedValue } from "./toml.ts";
export { hasPreCommitHook, usesBlack } from "./tool-usage.ts";
export { readToolVersion } from "./tool-version.ts";

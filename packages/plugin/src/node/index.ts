// Helpers for plugins whose tool is an npm package.
export {
  findConfigFiles,
  restartOnConfig,
  restartOnLoadedModules,
  readConfigSpecifiers,
} from "./config-files.ts";
export {
  DEPENDENCY_FILES,
  isSource,
  isVendored,
  SOURCE_FILES,
  TESTED_FILES,
  VENDORED_DIRECTORIES,
} from "./file-patterns.ts";
export { FileSystemRecorder } from "./file-system-recorder.ts";
export { matchesGlob } from "./glob-match.ts";
export { ImportGraph } from "./import-graph.ts";
export { declaresDependency, readJson, readManifest, detectTestRunners } from "./manifest.ts";
export { findPackageDependencies } from "./package-dependencies.ts";
export { resolveAsNode, resolveRelative } from "./resolve.ts";
export type { Resolver } from "./resolve.ts";
export { findStackLocation } from "./stack-trace.ts";
export { mergeTestArguments, type TestArguments } from "./test-arguments.ts";
export { TestSelector } from "./test-selector.ts";
export { requireTool } from "./find-tool.ts";
export type { Tool } from "./find-tool.ts";
export { deferUnusedImport, isInImport, TS_SUPPRESSION } from "./unused-imports.ts";

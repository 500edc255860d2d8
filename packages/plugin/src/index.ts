export { logDiscardedError, logFallback } from "./debug/debug-log.ts";
export { ConcurrentTestPhases } from "./cancellation/concurrent-test-phases.ts";
export { DurationStore, KILL_LIMITS } from "./cancellation/duration-store.ts";
export { API_VERSION, definePlugin } from "./api/check.ts";
export type { Check, Plugin, TargetCheck } from "./api/check.ts";
export { matchesFileFilter } from "./api/command-step.ts";
export type { CommandStep, InvocationSupport } from "./api/command-step.ts";
export {
  decodeText,
  encodingOf,
  readDirectoryEntries,
  isDirectory,
  isFile,
  readDirectoryNames,
  readText,
} from "./fs/read-files.ts";
export { FileCache } from "./fs/file-cache.ts";
export { isStatSignatureReliable, mayBeWrittenSince } from "./fs/timestamps.ts";
export { FileWatch } from "./fs/file-watch.ts";
export { ABSENT, computeDigest, computeFingerprint, stampOf, watchWrites } from "./fs/fingerprint.ts";
export type { Fingerprint } from "./fs/fingerprint.ts";
export { formatter, restoreBomAndLineEndings } from "./builders/formatter.ts";
export { linter } from "./builders/linter.ts";
export { mergeSelections } from "./selection/merge-selections.ts";
export { isDocument, listDirectoriesBelowRoot, pathClues } from "./selection/path-heuristics.ts";
export { collectReachable, DependencyGraph } from "./selection/dependency-graph.ts";
export {
  matchDirectoryReaders,
  matchPathReaders,
  type RuleMatch,
  selectTests,
} from "./selection/select-tests.ts";
export { SIDE_EFFECT_WORDS } from "./process/side-effect-words.ts";
export { listAncestorDirectories, isInside, toPosixPath } from "./fs/paths.ts";
export type { Encoding, ExecOptions, ExecResult, ProjectPaths, Project } from "./api/project.ts";
export type {
  Change,
  PreviousContent,
  Finding,
  FormatResult,
  Formatter,
  Outcome,
  Runner,
  Selection,
  Target,
} from "./api/runner.ts";
export { withoutCodeFrame, withoutLineNumbers, withoutTempNames } from "./results/normalize-message.ts";
export { testNames } from "./results/test-names.ts";
export { UNVERIFIED_REASONS, Unverified } from "./api/unverified.ts";
export type { Reason } from "./api/unverified.ts";
export { askVersion, parseVersionOutput, parseVersion } from "./process/tool-version.ts";
export { PrestartedProcessPool } from "./process/prestarted-process-pool.ts";
export { StepArguments } from "./process/step-arguments.ts";
export {
  deduplicateFindings,
  describeOutOfScope,
  getPathsOrDefault,
  getStepsOrDefault,
  matchStepPaths,
} from "./selection/step-scope.ts";
export type { PathMatch } from "./selection/step-scope.ts";

// The arguments with which the project's command starts jest.
import type { CommandStep } from "@afteredit/plugin";
import { mergeTestArguments, type TestArguments } from "@afteredit/plugin/node";

const APPLIED_FLAGS = [
  ...["automock", "clearMocks", "detectLeaks", "errorOnDeprecated", "injectGlobals", "randomize"],
  ...["resetMocks", "resetModules", "restoreMocks"],
];
const APPLIED_VALUES = [
  ...["c", "config", "env", "globals", "globalSetup", "globalTeardown", "ignoreProjects", "maxConcurrency"],
  ...[
    "moduleDirectories",
    "moduleFileExtensions",
    "moduleNameMapper",
    "modulePathIgnorePatterns",
    "modulePaths",
  ],
  ...["preset", "projects", "resolver", "rootDir", "roots", "seed", "selectProjects", "setupFiles"],
  ...[
    "setupFilesAfterEnv",
    "snapshotSerializers",
    "t",
    "testEnvironment",
    "testEnvironmentOptions",
    "testMatch",
  ],
  ...["testNamePattern", "testPathIgnorePatterns", "testPathPattern", "testPathPatterns", "testRegex"],
  ...["testTimeout", "transform", "transformIgnorePatterns"],
];
const IGNORED_FLAGS = [
  ...[
    "all",
    "b",
    "cache",
    "ci",
    "collectCoverage",
    "color",
    "colors",
    "coverage",
    "debug",
    "detectOpenHandles",
  ],
  ...["e", "expand", "forceExit", "i", "json", "lastCommit", "logHeapUsage", "noStackTrace", "notify", "o"],
  ...["onlyChanged", "passWithNoTests", "runInBand", "showSeed", "silent", "testLocationInResults", "u"],
  ...["updateSnapshot", "useStderr", "verbose", "watch", "watchAll", "watchman", "workerThreads", "bail"],
];
const IGNORED_VALUES = [
  ...[
    "cacheDirectory",
    "changedSince",
    "collectCoverageFrom",
    "coverageDirectory",
    "coveragePathIgnorePatterns",
  ],
  ...["coverageProvider", "coverageReporters", "coverageThreshold", "maxWorkers", "openHandlesTimeout"],
  ...["outputFile", "reporters", "testFailureExitCode", "testResultsProcessor", "w", "workerIdleMemoryLimit"],
];
const LISTS = [
  ...[
    "ignoreProjects",
    "moduleDirectories",
    "moduleFileExtensions",
    "modulePathIgnorePatterns",
    "modulePaths",
  ],
  ...[
    "projects",
    "roots",
    "selectProjects",
    "setupFiles",
    "setupFilesAfterEnv",
    "snapshotSerializers",
    "testMatch",
  ],
  ...[
    "testPathIgnorePatterns",
    "testPathPattern",
    "testPathPatterns",
    "testRegex",
    "transformIgnorePatterns",
  ],
  ...["coveragePathIgnorePatterns", "coverageReporters", "reporters"],
];

/** Throws for arguments that a warm run cannot reproduce, such as `--shard` and `--filter`. */
export function parseJestSteps(steps: CommandStep[], root: string): TestArguments {
  // The count that --bail may take would be read as a pattern.
  const normalized = steps.map((step) => ({
    ...step,
    args: step.args.filter(
      (arg, index, args) => !(/^\d+$/.test(arg) && /^(-b|--bail)$/.test(args[index - 1] ?? "")),
    ),
  }));
  return mergeTestArguments(normalized, root, {
    applied: [...APPLIED_FLAGS, ...APPLIED_VALUES],
    ignored: [...IGNORED_FLAGS, ...IGNORED_VALUES],
    flags: [...APPLIED_FLAGS, ...IGNORED_FLAGS],
    lists: LISTS,
  });
}

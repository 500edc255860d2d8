// The arguments with which the project's command starts vitest.
import type { CommandStep } from "@afteredit/plugin";
import { mergeTestArguments, type TestArguments } from "@afteredit/plugin/node";

const APPLIED_FLAGS = [
  ...[
    "globals",
    "isolate",
    "fileParallelism",
    "allowOnly",
    "passWithNoTests",
    "dangerouslyIgnoreUnhandledErrors",
  ],
];
const APPLIED_VALUES = [
  ...["config", "configLoader", "root", "dir", "workspace", "project", "mode", "environment", "browser"],
  ...["testNamePattern", "tagsFilter", "pool", "poolOptions", "execArgv", "maxWorkers", "maxConcurrency"],
  ...["testTimeout", "hookTimeout", "teardownTimeout", "retry", "sequence", "expect"],
];
const IGNORED_FLAGS = [
  ...["run", "watch", "w", "ui", "open", "coverage", "silent", "hideSkippedTests", "logHeapUsage", "color"],
  ...[
    "cache",
    "clearScreen",
    "update",
    "u",
    "disableConsoleIntercept",
    "printConsoleTrace",
    "expandSnapshotDiff",
  ],
  ...["includeTaskLocation", "typecheck"],
];
const IGNORED_VALUES = [
  "reporter",
  "reporters",
  "outputFile",
  "bail",
  "changed",
  "minWorkers",
  "slowTestThreshold",
];

/** The names under which vitest's own parser returns the options that are applied as they are. */
export const APPLIED_OPTIONS = new Set([...APPLIED_FLAGS, ...APPLIED_VALUES]);

/** Throws for arguments that a warm run cannot reproduce, such as `bench` and `--shard`. */
export function parseVitestSteps(steps: CommandStep[], root: string): TestArguments {
  const optionSpec = {
    applied: [...APPLIED_OPTIONS, "c", "r", "t", "dom", "exclude"],
    ignored: [...IGNORED_FLAGS, ...IGNORED_VALUES],
    flags: [...APPLIED_FLAGS, ...IGNORED_FLAGS, "dom"],
  };
  const withoutSubcommands = steps.map((step) => {
    // The subcommand is the first operand, which options may precede.
    const [operand = ""] = mergeTestArguments([step], root, optionSpec).patterns;
    if (/^(bench|related|list|init|typecheck)$/.test(operand))
      throw new Error(`unsupported argument \`${operand}\` of vitest`);
    if (step.args.some((arg) => arg.startsWith("--typecheck.only")))
      throw new Error("unsupported argument `--typecheck.only` of vitest");
    return /^(run|watch|dev)$/.test(operand)
      ? { ...step, args: step.args.toSpliced(step.args.indexOf(operand), 1) }
      : step;
  });
  return mergeTestArguments(withoutSubcommands, root, optionSpec);
}

export function describeRemainder({ args }: CommandStep): string | undefined {
  return args.some((arg) => arg.startsWith("--typecheck")) ? "a warm vitest runs no type tests" : undefined;
}

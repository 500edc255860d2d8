// The arguments of the project's own eslint command.
import {
  type CommandStep,
  getPathsOrDefault,
  type InvocationSupport,
  matchStepPaths,
  type PathMatch,
  StepArguments,
} from "@afteredit/plugin";
import { matchesGlob } from "@afteredit/plugin/node";

const RESULT_FLAGS = [
  "no-config-lookup",
  "no-eslintrc",
  "no-ignore",
  "no-inline-config",
  "quiet",
  "report-unused-disable-directives",
  "pass-on-unpruned-suppressions",
];
const RESULT_OPTIONS = [
  "env",
  "ext",
  "flag",
  "global",
  "ignore-pattern",
  "max-warnings",
  "parser",
  "parser-options",
  "plugin",
  "report-unused-disable-directives-severity",
  "report-unused-inline-configs",
  "rule",
];
const PATH_OPTIONS = [
  "config",
  "ignore-path",
  "resolve-plugins-relative-to",
  "rulesdir",
  "suppressions-location",
];
/** These only affect output, caching, concurrency or fixing. */
const IGNORED_FLAGS = [
  ...["cache", "color", "fix", "error-on-unmatched-pattern", "warn-ignored"].flatMap((name) => [
    name,
    `no-${name}`,
  ]),
  ...["debug", "exit-on-fatal-error", "fix-dry-run", "pass-on-no-patterns", "stats"],
];
const IGNORED_OPTIONS = [
  "cache-file",
  "cache-location",
  "cache-strategy",
  "concurrency",
  "fix-type",
  "format",
  "output-file",
];

const SPEC = {
  flags: [...RESULT_FLAGS, "prune-suppressions", ...IGNORED_FLAGS],
  valueOptions: [...RESULT_OPTIONS, ...PATH_OPTIONS, ...IGNORED_OPTIONS],
  shortNames: { config: "c", format: "f", "output-file": "o" },
};

export const invocation: InvocationSupport = {
  prefixes: [["eslint"]],
  validate: (steps) => steps.forEach(parseEslintStep),
  writesFiles: ({ args }) =>
    args.some((arg) =>
      /^(--(fix|prune-suppressions|suppress-all|suppress-rule|output-file)|-o)(=|$)/.test(arg),
    ),
};

export function parseEslintStep(step: CommandStep): StepArguments {
  // `parseArgs` would take a separate negative number for an option.
  const args = step.args.join("\0").replace("--max-warnings\0-1", "--max-warnings=-1").split("\0");
  const parsed = new StepArguments(step, SPEC, step.args.length > 0 ? args : []);
  const maxWarnings = parsed.getValue("max-warnings") ?? "-1";
  if (maxWarnings !== "0" && maxWarnings !== "-1")
    throw new Error(
      `--max-warnings ${maxWarnings} limits the total over all files, so they cannot be linted singly.`,
    );
  return parsed;
}

export function matchPaths({ step, positionals }: StepArguments, file: string): PathMatch | undefined {
  const paths = getPathsOrDefault(step, positionals);
  return matchStepPaths(step, paths, file, (pattern) => matchesGlob(step.directory, pattern, file));
}

/** The options of the first of `steps` that selects `file`, for a command in any directory. */
export function serializeFileOptions(steps: CommandStep[], file: string): string[] {
  const parsed = steps.map(parseEslintStep).find((candidate) => matchPaths(candidate, file));
  if (!parsed) return [];
  return [
    ...parsed.serializeOptions([...RESULT_FLAGS, ...RESULT_OPTIONS]),
    ...parsed.serializePathOptions(PATH_OPTIONS),
  ];
}

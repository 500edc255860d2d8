// The arguments of the project's own `ruff check` and `ruff format` commands.
import { resolve } from "node:path";
import {
  type CommandStep,
  getPathsOrDefault,
  type InvocationSupport,
  matchStepPaths,
  type PathMatch,
  StepArguments,
} from "@afteredit/plugin";

const SETTING_FLAGS = ["isolated", "preview", "no-preview"];
const SETTING_OPTIONS = ["config", "target-version", "line-length", "extension"];
const SCOPE_FLAGS = ["force-exclude", "no-force-exclude", "respect-gitignore", "no-respect-gitignore"];
const SCOPE_OPTIONS = ["exclude", "extend-exclude"];
const RULE_OPTIONS = [
  "select",
  "ignore",
  "extend-select",
  "extend-ignore",
  "per-file-ignores",
  "extend-per-file-ignores",
  "dummy-variable-rgx",
];
/** The options that determine the findings or the formatted text of a file. */
export const RESULT_OPTION_NAMES = [...SETTING_FLAGS, ...SETTING_OPTIONS, ...RULE_OPTIONS, "ignore-noqa"];
/** The options that determine which files ruff finds. */
export const SCOPE_OPTION_NAMES = [...SETTING_FLAGS, ...SETTING_OPTIONS, ...SCOPE_FLAGS, ...SCOPE_OPTIONS];

/** These only affect output, caching or fixing. */
const IGNORED_FLAGS = ["diff", "no-cache", "verbose", "quiet", "silent"];
const IGNORED_OPTIONS = ["output-format", "cache-dir", "color"];
const IGNORED_CHECK_FLAGS = [
  ...["fix", "unsafe-fixes", "show-fixes"].flatMap((name) => [name, `no-${name}`]),
  ...["no-fix-only", "exit-non-zero-on-fix", "statistics", "watch"],
];
const IGNORED_CHECK_OPTIONS = ["fixable", "unfixable", "extend-fixable", "output-file"];

const COMMON_FLAGS = [...SETTING_FLAGS, ...SCOPE_FLAGS, ...IGNORED_FLAGS];
const COMMON_OPTIONS = [...SETTING_OPTIONS, ...SCOPE_OPTIONS, ...IGNORED_OPTIONS];
const shortNames = {
  "no-cache": "n",
  verbose: "v",
  quiet: "q",
  silent: "s",
  watch: "w",
  "exit-zero": "e",
  "output-file": "o",
};
const FORMAT_SPEC = {
  flags: [...COMMON_FLAGS, "check", "exit-non-zero-on-format"],
  valueOptions: COMMON_OPTIONS,
  shortNames,
};
const CHECK_SPEC = {
  flags: [...COMMON_FLAGS, ...IGNORED_CHECK_FLAGS, "ignore-noqa", "exit-zero"],
  valueOptions: [...COMMON_OPTIONS, ...RULE_OPTIONS, ...IGNORED_CHECK_OPTIONS],
  shortNames,
};

const validateSteps = (steps: CommandStep[]): void => steps.forEach(parseRuffStep);

export const formatInvocation: InvocationSupport = {
  prefixes: [["ruff", "format"]],
  validate: validateSteps,
  writesFiles: ({ args }) => !args.includes("--check") && !args.includes("--diff"),
};

export const checkInvocation: InvocationSupport = {
  prefixes: [["ruff", "check"]],
  validate: validateSteps,
  writesFiles: ({ args }) =>
    !args.includes("--diff") && args.some((arg) => /^--(fix|fix-only|add-noqa|add-ignore)(=|$)/.test(arg)),
};

export function parseRuffStep(step: CommandStep): StepArguments {
  const [subcommand, ...args] = step.args;
  return new StepArguments(step, subcommand === "format" ? FORMAT_SPEC : CHECK_SPEC, args);
}

export function matchPaths({ step, positionals }: StepArguments, file: string): PathMatch | undefined {
  return matchStepPaths(step, getPathsOrDefault(step, positionals), file);
}

/** A value of `--config` is either a path or a TOML setting. */
export function isInlineConfig(value: string): boolean {
  return value.includes("=");
}

/** The options with which the first of `steps` that selects `file` treats it, for a command in any directory. */
export function serializeFileOptions(steps: CommandStep[], file: string): string[] {
  const parsed = steps.map(parseRuffStep).find((candidate) => matchPaths(candidate, file));
  if (!parsed) return [];
  return [
    ...parsed.serializeOptions(RESULT_OPTION_NAMES.filter((name) => name !== "config")),
    ...parsed
      .getValues("config")
      .flatMap((value) => [
        "--config",
        isInlineConfig(value) ? value : resolve(parsed.step.directory, value),
      ]),
  ];
}

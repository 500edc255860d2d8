// The arguments of the project's own black command.
import { type CommandStep, type InvocationSupport, matchStepPaths, StepArguments } from "@afteredit/plugin";

const STYLE_FLAGS = [
  "pyi",
  "preview",
  "unstable",
  "skip-source-first-line",
  "skip-string-normalization",
  "skip-magic-trailing-comma",
  "experimental-string-processing",
  "fast",
  "safe",
];
const STYLE_OPTIONS = [
  "line-length",
  "target-version",
  "enable-unstable-feature",
  "python-cell-magics",
  "required-version",
];
export const SCOPE_OPTIONS = ["include", "exclude", "extend-exclude", "force-exclude"];
/** These affect neither which files are formatted nor how. */
const IGNORED_FLAGS = ["check", "diff", "color", "no-color", "quiet", "verbose", "no-cache"];

const SPEC = {
  flags: [...STYLE_FLAGS, ...IGNORED_FLAGS],
  valueOptions: [...STYLE_OPTIONS, ...SCOPE_OPTIONS, "config", "workers"],
  shortNames: {
    "line-length": "l",
    "target-version": "t",
    "skip-source-first-line": "x",
    "skip-string-normalization": "S",
    "skip-magic-trailing-comma": "C",
    workers: "W",
    quiet: "q",
    verbose: "v",
  },
};

export const invocation: InvocationSupport = {
  prefixes: [["black"]],
  validate: (steps) => steps.forEach(parseBlackStep),
  writesFiles: ({ args }) => !args.includes("--check") && !args.includes("--diff"),
};

export function parseBlackStep(step: CommandStep): StepArguments {
  const parsed = new StepArguments(step, SPEC);
  if (parsed.positionals.length === 0 && !step.fileFilter) throw new Error("black has no path argument.");
  return parsed;
}

/** The options that determine the formatted text, for a command in any directory. */
export function getFormatOptions(parsed: StepArguments): string[] {
  return [
    ...parsed.serializeOptions([...STYLE_FLAGS, ...STYLE_OPTIONS]),
    ...parsed.serializePathOptions(["config"]),
  ];
}

export function serializeFileOptions(steps: CommandStep[], file: string): string[] {
  const parsed = steps
    .map(parseBlackStep)
    .findLast(({ step, positionals }) => matchStepPaths(step, positionals, file));
  return parsed ? getFormatOptions(parsed) : [];
}

// The arguments of the project's own CSharpier command, in the syntax of version 0 or 1.
import { type CommandStep, type InvocationSupport, matchStepPaths, StepArguments } from "@afteredit/plugin";

const PREFIXES = ["csharpier", "dotnet-csharpier"].flatMap((name) => [
  [name],
  ["dotnet", name],
  ["dotnet", "tool", "run", name],
]);

/** These affect neither which files are formatted nor how. */
const IGNORED_FLAGS = [
  "check",
  "no-cache",
  "use-cache",
  "no-msbuild-check",
  "fast",
  "skip-validation",
  "skip-write",
  "write-stdout",
  "compilation-errors-as-warnings",
  "syntax-errors-as-warnings",
  "unformatted-as-warnings",
];
const IGNORED_OPTIONS = ["loglevel", "log-level", "log-format"];

// `--ignore-path` is missing because CSharpier applies it only while it traverses a directory.
const SPEC = {
  flags: ["include-generated", ...IGNORED_FLAGS],
  valueOptions: ["config-path", ...IGNORED_OPTIONS],
};

export const invocation: InvocationSupport = {
  prefixes: PREFIXES,
  validate: (steps) => steps.forEach(parseCsharpierStep),
  writesFiles: ({ args }) => !args.some((arg) => /^(check|--check|--skip-write|--write-stdout)$/.test(arg)),
};

export function parseCsharpierStep(step: CommandStep): StepArguments {
  const launcherLength =
    step.program === "dotnet" ? step.args.findIndex((arg) => arg.endsWith("csharpier")) + 1 : 0;
  const args = step.args.slice(launcherLength);
  // `dotnet tool run` consumes a leading `--`.
  if (launcherLength > 0 && args[0] === "--") args.shift();
  if (args[0] === "format" || args[0] === "check") args.shift();
  const parsed = new StepArguments(step, SPEC, args);
  if (parsed.positionals.length === 0 && !step.fileFilter)
    throw new Error("CSharpier has no path argument, so it reads standard input.");
  return parsed;
}

/** The last of `steps` whose paths select `file`, which determines the result. */
export function findSelectingStep(steps: CommandStep[], file: string): StepArguments | undefined {
  return steps
    .map(parseCsharpierStep)
    .findLast(({ step, positionals }) => matchStepPaths(step, positionals, file));
}

/** The options that determine the formatted text. CSharpier's server accepts none of them. */
export function getFormatOptions(parsed: StepArguments | undefined): string[] {
  if (!parsed) return [];
  return [...parsed.serializePathOptions(["config-path"]), ...parsed.serializeOptions(["include-generated"])];
}

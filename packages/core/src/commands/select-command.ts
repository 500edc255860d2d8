// Chooses, among the commands of one directory, those that define how a check runs.
import { basename } from "node:path";
import type { GlobMatcher } from "../system/globs.ts";
import { isInert, isSetup, isStaticCheck, mentionsScript } from "./classify-step.ts";
import type { DirectoryCommands } from "./command-cache.ts";
import {
  describeUnknownStep,
  findOwner,
  type MatchContext,
  matchCommand,
  validateSteps,
} from "./match-command.ts";
import type { CommandKind, ProjectCommand, Step } from "./model.ts";

export type Selection =
  | { command: ProjectCommand; steps: Step[]; prerequisites: Step[] }
  /** `command` starts the tool, or may start it, in a way that the check cannot reproduce. */
  | { command: ProjectCommand; unsupportedReason: string }
  /** `command` does the check's job with another tool. */
  | { command: ProjectCommand; usesOtherTool: true };

export interface SelectionContext extends MatchContext {
  /** Whether a file name marks a project of the check, as package.json does for jest. */
  isManifest: GlobMatcher;
}

/** The kinds of default command in which each kind of check looks for its tool, in order. */
const SEARCHED_KINDS: Record<"test" | "lint" | "build", CommandKind[]> = {
  test: ["test", "check"],
  lint: ["lint", "check", "test"],
  build: ["typecheck", "lint", "check", "test"],
};

/** Returns undefined if no command in `entry` concerns the check. */
export function selectCommand(entry: DirectoryCommands, context: SelectionContext): Selection | undefined {
  const commands = entry.commands.filter(({ sourceType }) => sourceType !== "config");
  const selectFromWorkflows = (): Selection | undefined =>
    selectWorkflow(entry.getWorkflowCommands(), context);
  const { kind } = context.check;
  if (kind === "format") return selectFormatCommands(commands, context) ?? selectFromWorkflows();

  const defaults = SEARCHED_KINDS[kind].flatMap((searched) =>
    commands.filter((command) => command.isDefault && command.kind === searched),
  );
  for (const command of defaults) {
    const match = matchCommand(command, context);
    const wrapper = match && findOpaqueCaller(command, defaults);
    if (wrapper) return wrapper;
    if (match) return { command, ...match };
  }
  const mainCommands = defaults.filter((command) => command.kind === SEARCHED_KINDS[kind][0]);
  const blocking = findBlockingCommand(mainCommands, context);
  if (blocking) return blocking;

  const others = commands.filter((command) => !defaults.includes(command) && command.kind !== "format");
  if (kind === "test") return selectFromWorkflows() ?? selectSpecialTestCommand(others, context);
  if (kind === "lint")
    return (
      mergeFirstSource(
        others.filter((command) => command.kind !== "build"),
        context,
      ) ?? selectFromWorkflows()
    );
  // A script such as `build` or `test:types` compiles only a part, so it does not define what a compiler checks.
  const builds = others.filter((command) => command.kind === "build" && command.sourceType !== "package");
  return builds.flatMap((command) => selectFirstMatch(command, context) ?? [])[0];
}

/** Returns a command that calls the package script `command` behind a wrapper that is not understood. */
function findOpaqueCaller(command: ProjectCommand, defaults: ProjectCommand[]): Selection | undefined {
  if (command.sourceType !== "package" || command.kind !== "test") return undefined;
  for (const caller of defaults.slice(0, defaults.indexOf(command))) {
    const step = caller.steps.find((candidate) => mentionsScript(candidate, command.name));
    if (step) return { command: caller, unsupportedReason: describeUnknownStep(step) };
  }
  return undefined;
}

/** Of main commands that do not name the tool, returns one that may hide it or that uses another tool for the job. */
function findBlockingCommand(commands: ProjectCommand[], context: SelectionContext): Selection | undefined {
  const { check, toolChecks, isManifest } = context;
  for (const command of commands) {
    const isCheckManifest = isManifest(basename(command.file));
    const isTaskRunner = command.sourceType === "make" || command.sourceType === "just";
    // A linter that runs with its defaults does no harm, so only its own ecosystem's command overrides it.
    if (!isCheckManifest && !(isTaskRunner && (check.kind === "test" || check.kind === "format"))) continue;
    const steps = command.steps.filter(
      (step) => !isInert(step) && (check.kind !== "test" || !isStaticCheck(step)),
    );
    const unknown = steps.find((step) => !findOwner(step, toolChecks) && !isSetup(step));
    if (unknown && check.kind === "test") return { command, unsupportedReason: describeUnknownStep(unknown) };
    if (unknown) return { command, usesOtherTool: true };
    if (
      isCheckManifest &&
      check.kind === "test" &&
      steps.some((step) => findOwner(step, toolChecks)?.kind === "test")
    )
      return { command, usesOtherTool: true };
  }
  return undefined;
}

/** A runner that only a command such as `test:e2e` starts must not run with its defaults. */
function selectSpecialTestCommand(
  commands: ProjectCommand[],
  context: SelectionContext,
): Selection | undefined {
  const command = commands.find((candidate) => candidate.kind === "test" && matchCommand(candidate, context));
  return command && { command, unsupportedReason: "it is not the default test command" };
}

function selectFormatCommands(commands: ProjectCommand[], context: SelectionContext): Selection | undefined {
  const formatCommands = commands.filter(
    ({ kind, sourceType }) => kind === "format" && sourceType !== "git-hook",
  );
  const checkCommands = commands.filter(
    (command) => command.kind !== "build" && !formatCommands.includes(command),
  );
  const isGitHook = ({ sourceType }: ProjectCommand): boolean => sourceType === "git-hook";
  const [unsupported] = [...formatCommands, ...commands.filter(isGitHook)].flatMap(
    (command) => selectFirstMatch(command, context) ?? [],
  );
  return (
    mergeFirstSource(formatCommands, context) ??
    mergeFirstSource(checkCommands, context) ??
    unsupported ??
    findBlockingCommand(
      formatCommands.filter(({ isDefault }) => isDefault),
      context,
    )
  );
}

function selectFirstMatch(command: ProjectCommand, context: SelectionContext): Selection | undefined {
  const match = matchCommand(command, context);
  return match && { command, ...match };
}

/** Returns the steps of all usable `commands` in the first file that has one: `lint:src` and `lint:test` add up. */
function mergeFirstSource(commands: ProjectCommand[], context: SelectionContext): Selection | undefined {
  let merged: { command: ProjectCommand; steps: Step[]; prerequisites: Step[] } | undefined;
  for (const command of commands) {
    if (merged && command.file !== merged.command.file) break;
    const match = matchCommand(command, context);
    if (!match || "unsupportedReason" in match) continue;
    const steps = [
      ...(merged?.steps ?? []),
      ...match.steps.filter((step) => !merged?.steps.some((other) => isSameStep(step, other))),
    ];
    if (!merged) merged = { command, ...match };
    else if (validateSteps(steps, context) === undefined) merged.steps = steps;
  }
  return merged;
}

/** CI is the last source. A workflow step that is not understood stops a test runner only. */
function selectWorkflow(commands: ProjectCommand[], context: SelectionContext): Selection | undefined {
  const selections = commands.flatMap((command) => selectFirstMatch(command, context) ?? []);
  const usable = selections.find((selection) => selection.command.isDefault && "steps" in selection);
  if (usable || context.check.kind !== "test") return usable;
  const [first] = selections.filter(({ command }) => command.isDefault);
  return first;
}

export function isSameStep(a: Step, b: Step): boolean {
  const getKey = ({ program, args, directory, fileFilter }: Step): string =>
    JSON.stringify([program, args, directory, fileFilter]);
  return getKey(a) === getKey(b);
}

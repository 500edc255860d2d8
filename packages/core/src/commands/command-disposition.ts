// Decides whether the checks cover a command, and if not, whether it runs as written.
import { listAncestorDirectories, isInside } from "@afteredit/plugin";
import type { EnabledCheck } from "../config/resolved-config.ts";
import type { CheckSelector } from "./check-selector.ts";
import { findSideEffect, isInert, isSetup, mentionsScript } from "./classify-step.ts";
import { COMMAND_KIND_BY_CHECK_KIND, CONVENTIONAL_NAMES } from "./command-names.ts";
import { COMMAND_CHECK_PREFIX } from "../config/check-settings.ts";
import { hasCoverageThreshold } from "./coverage-threshold.ts";
import { describeUnknownStep, findOwner, isCompilation, toPublicStep, writesFiles } from "./match-command.ts";
import type { ProjectCommand, Step } from "./model.ts";
import { isSameStep, selectCommand } from "./select-command.ts";

export interface CommandDisposition {
  /** The checks that run steps of the command. */
  checkIds: string[];
  /** Why those checks do not cover all of it. Undefined if they do. */
  uncoveredReason?: string;
  /** Why it does not run as written despite `uncoveredReason`. Undefined if it does, or need not. */
  skipReason?: string;
}

export function computeDisposition(command: ProjectCommand, selector: CheckSelector): CommandDisposition {
  if (isSuperseded(command, selector)) return { checkIds: [] };
  const taskRunner = findTaskRunner(command, selector);
  const runnerSelection =
    taskRunner && selector.getSelection(taskRunner, findProjectRoot(taskRunner, command.directory, selector));
  const stopsRunner = runnerSelection?.command === command && !("steps" in runnerSelection);
  if (taskRunner && !stopsRunner) return { checkIds: [taskRunner.check.id] };

  const checkIds = new Set<string>();
  const prerequisites: Step[] = [];
  const uncovered: { step: Step; reason: string }[] = [];
  for (const step of command.steps) {
    const owner = findOwner(step, selector.toolChecks);
    const enabledCheck =
      owner && !isCompilation(step, owner, command) ? selector.setup.checks.get(owner.id) : undefined;
    if (!enabledCheck) {
      const prefixed = selector.findPrefixedChecks(step);
      for (const { check } of prefixed) checkIds.add(check.id);
      if (!isInert(step) && prefixed.length === 0)
        uncovered.push({ step, reason: describeUnknownStep(step) });
      continue;
    }
    const { id, kind } = enabledCheck.check;
    const selection = selector.getSelection(
      enabledCheck,
      findProjectRoot(enabledCheck, step.directory, selector),
    );
    const running = selection && "steps" in selection ? selection : undefined;
    prerequisites.push(...(running?.prerequisites ?? []));
    const isCovered = running?.steps.some((other) => kind === "format" || isSameStep(step, other));
    const remainder = isCovered ? owner?.invocation.describeRemainder?.(toPublicStep(step)) : undefined;
    if (remainder !== undefined) uncovered.push({ step, reason: remainder });
    if (isCovered || enabledCheck.when === "never") checkIds.add(id);
    else if (selection?.command === command && "unsupportedReason" in selection)
      uncovered.push({ step, reason: selection.unsupportedReason });
    else uncovered.push({ step, reason: `${id} does not run with its arguments` });
  }
  const isPrerequisite = (step: Step): boolean =>
    isSetup(step) && prerequisites.some((other) => isSameStep(step, other));
  for (const step of command.steps)
    if (hasCoverageThreshold(step, selector.lookUpDirectory(command.directory).files))
      uncovered.push({ step, reason: "its coverage threshold needs a complete run" });
  const remaining = uncovered.find(
    ({ step }) => !isPrerequisite(step) && !isRunByNestedCommand(step, command, selector),
  );
  if (!remaining) return { checkIds: [...checkIds] };
  return {
    checkIds: [...checkIds],
    uncoveredReason: remaining.reason,
    skipReason: findSkipReason(command, selector),
  };
}

function findProjectRoot({ isRootMarker }: EnabledCheck, directory: string, selector: CheckSelector): string {
  const { worktreeRoot } = selector.setup;
  const isMarked = (candidate: string): boolean =>
    selector
      .lookUpDirectory(candidate)
      .files.listDirectory(candidate)
      .some((name) => isRootMarker(name));
  return (
    (isInside(worktreeRoot, directory)
      ? listAncestorDirectories(directory, worktreeRoot).find(isMarked)
      : undefined) ?? worktreeRoot
  );
}

/** A task runner's plugin applies only where the config lists it. */
function findTaskRunner(
  { sourceType, name }: ProjectCommand,
  { setup }: CheckSelector,
): EnabledCheck | undefined {
  if (sourceType !== "package" || !setup.config.plugins) return undefined;
  return [...setup.checks.values()].find(
    ({ check }) => check.kind !== "format" && check.scripts?.includes(name),
  );
}

/** Whether `step` is reached through a nested conventional script, which is a command of its own. */
function isRunByNestedCommand(step: Step, command: ProjectCommand, selector: CheckSelector): boolean {
  const nestedNames = step.callStack
    .slice(1)
    .filter((name) => name !== command.name && CONVENTIONAL_NAMES.includes(name));
  return nestedNames
    .flatMap((name) => selector.findCommands(name, command.directory))
    .some(
      ({ steps }) =>
        steps.some((other) => other.scriptText === step.scriptText && isSameStep(step, other)) &&
        steps.every(({ callStack }) => !callStack.includes(command.name)),
    );
}

/** Whether a configured command replaces `command`, or a command of the same name with precedence calls it. */
function isSuperseded(command: ProjectCommand, selector: CheckSelector): boolean {
  if (command.sourceType === "config") return false;
  const { config, checks } = selector.setup;
  const peers = selector.findCommands(command.name, command.directory);
  const callsCommand = (step: Step): boolean =>
    command.steps.some(({ scriptText }) => scriptText === step.scriptText) ||
    (command.sourceType === "package" && mentionsScript(step, command.name));
  const index = peers.indexOf(command);
  if (
    peers[0]?.sourceType === "config" ||
    (index > 0 && peers.slice(0, index).some(({ steps }) => steps.some(callsCommand)))
  )
    return true;
  return [...checks.values()].some((enabledCheck) => {
    const { id, kind } = enabledCheck.check;
    if (config.checks[id]?.command === undefined || COMMAND_KIND_BY_CHECK_KIND[kind] !== command.kind)
      return false;
    const context = selector.createContext(enabledCheck, command.directory);
    return (
      context && selectCommand(selector.lookUpDirectory(command.directory), context)?.command === command
    );
  });
}

function findSkipReason(command: ProjectCommand, { setup, toolChecks }: CheckSelector): string | undefined {
  const id = COMMAND_CHECK_PREFIX + command.name;
  const enabledCheck = setup.checks.get(id);
  if (!command.commandLine) return "it is only read for its arguments";
  if (command.kind === "format" && setup.config.checks[id] === undefined)
    return "a format command does not run as written";
  if (enabledCheck?.when === "never") return `"checks" in afteredit.json turns ${id} off`;
  if (enabledCheck && !enabledCheck.prefix && Object.keys(setup.config.prefix).length > 0)
    return `"prefix" in afteredit.json has no entry for ${id}`;
  if (setup.config.checks[id] !== undefined || command.sourceType === "config") return undefined;
  if (!command.isDefault) return `it is not the default ${command.kind} command`;
  if (!enabledCheck) return "only the commands test, lint, typecheck and check run as written";
  for (const step of command.steps) {
    const owner = findOwner(step, toolChecks);
    const sideEffect =
      owner && owner.kind !== "build" && writesFiles(step, owner) ? "fixes files" : findSideEffect(step);
    if (sideEffect) return `it ${sideEffect}`;
  }
  return undefined;
}

// Decides whether a check can run its part of one command.
import { isDeepStrictEqual } from "node:util";
import {
  type Check,
  type CommandStep,
  type ProjectPaths,
  type InvocationSupport,
  isInside,
  logDiscardedError,
} from "@afteredit/plugin";
import { getErrorMessage } from "../system/user-error.ts";
import {
  findSideEffect,
  isInert,
  isSetup,
  isStaticCheck,
  mentionsTool,
  startsTool,
} from "./classify-step.ts";
import type { ProjectCommand, Step } from "./model.ts";
import { quoteToken } from "./shell/parse-shell-command.ts";

export type ToolCheck = Check & { invocation: InvocationSupport };

/** What a check is matched for. */
export interface MatchContext {
  check: ToolCheck;
  paths: ProjectPaths;
  /** All enabled checks that run steps, `check` among them. */
  toolChecks: ToolCheck[];
}

export type Match = { steps: Step[]; prerequisites: Step[] } | { unsupportedReason: string };

/** Returns undefined if `command` does not name the check's tool for this project. */
export function matchCommand(command: ProjectCommand, context: MatchContext): Match | undefined {
  const { check, paths, toolChecks } = context;
  const isRelated = ({ directory }: Step): boolean =>
    isInside(directory, paths.root) || isInside(paths.root, directory);
  const allSteps = command.steps.filter(isRelated);
  const hiding = allSteps.find(
    (step) => !findOwner(step, toolChecks) && mentionsTool(step, check.invocation),
  );
  if (hiding) return { unsupportedReason: describeUnknownStep(hiding) };
  const steps = selectNearestSteps(
    allSteps.filter((step) => findOwner(step, toolChecks) === check && !isCompilation(step, check, command)),
    paths.root,
  );
  const [first] = steps;
  if (!first) return undefined;
  const unsupportedReason = validateSteps(steps, context);
  if (unsupportedReason !== undefined) return { unsupportedReason };
  if (check.kind === "format" || command.kind === "build" || command.sourceType === "ci")
    return { steps, prerequisites: [] };

  const prerequisites: Step[] = [];
  const firstIndex = command.steps.indexOf(first);
  for (const [index, step] of command.steps.entries()) {
    const owner = findOwner(step, toolChecks);
    if (isInert(step) || (owner && !isCompilation(step, owner, command))) continue;
    if (index < firstIndex && isSetup(step)) prerequisites.push(step);
    // An unknown step may set up or tear down what the tests work on. A linter is independent of it.
    else if (check.kind === "test" && !isStaticCheck(step) && findSideEffect(step) !== "fixes files")
      return { unsupportedReason: describeUnknownStep(step) };
  }
  return { steps, prerequisites };
}

/** Returns why the check cannot run `steps` together, or undefined if it can. */
export function validateSteps(
  steps: (CommandStep & Partial<Step>)[],
  { check, paths }: MatchContext,
): string | undefined {
  const environments = steps.map(({ env }) => ({ ...env, npm_lifecycle_event: undefined }));
  if (check.kind !== "format" && environments.some((env) => !isDeepStrictEqual(env, environments[0])))
    return `${check.id} is started several times with different variables`;
  try {
    check.invocation.validate(steps.map(toPublicStep), paths);
    return undefined;
  } catch (error) {
    return getErrorMessage(error).replace(/\.$/, "");
  }
}

/** Returns the check whose tool `step` starts. Of several, the one with the longest prefix wins. */
export function findOwner(step: Step, toolChecks: ToolCheck[]): ToolCheck | undefined {
  const getLength = ({ invocation }: ToolCheck): number =>
    Math.max(
      ...invocation.prefixes.map((prefix) =>
        startsTool(step, { ...invocation, prefixes: [prefix] }) ? prefix.length : 0,
      ),
    );
  return toolChecks
    .filter(({ invocation }) => startsTool(step, invocation))
    .sort((a, b) => getLength(b) - getLength(a))[0];
}

/** Whether `step` runs a compiler for its output, which later steps need, rather than as a check. */
export function isCompilation(step: Step, owner: ToolCheck, { kind }: ProjectCommand): boolean {
  const needsOutput =
    kind === "test" || (kind !== "build" && step.callStack.length > 1 && isSetup({ ...step, program: "" }));
  return needsOutput && owner.kind === "build" && writesFiles(step, owner);
}

export function writesFiles(step: Step, { invocation }: ToolCheck): boolean {
  try {
    return invocation.writesFiles?.(toPublicStep(step)) ?? false;
  } catch (error) {
    logDiscardedError(error);
    // Arguments that the plugin cannot parse may mean anything.
    return true;
  }
}

export function describeUnknownStep({ unsupportedReason, executable, args }: Step): string {
  return unsupportedReason ?? `no plugin runs ${quoteToken([executable, ...args].join(" "))}`;
}

/** Returns `step` without its environment, which may hold secrets. */
export function toPublicStep({
  source,
  program,
  executable,
  args,
  wrappers,
  directory,
  fileFilter,
}: CommandStep): CommandStep {
  return { source, program, executable, args, wrappers, directory, ...(fileFilter && { fileFilter }) };
}

/** A command may start a tool in several projects. Prefers the deepest directory that contains `root`. */
function selectNearestSteps(steps: Step[], root: string): Step[] {
  const containing = steps.map(({ directory }) => directory).filter((directory) => isInside(directory, root));
  const nearest = containing.sort((a, b) => b.length - a.length)[0];
  return nearest === undefined ? steps : steps.filter(({ directory }) => directory === nearest);
}

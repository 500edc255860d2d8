// Constructors of steps and of nested scopes.
import { basename } from "node:path";
import { NestingLimitError, type Scope, type Step, UnsupportedSyntaxError } from "./model.ts";

const MAX_CALL_DEPTH = 12;
const MAX_STEP_COUNT = 200;

/** Returns the name of the program that `executable` starts: `jest` for `node_modules/jest/bin/jest.js`. */
export function getProgramName(executable: string): string {
  return basename(executable).replace(/\.(exe|cmd|[cm]?js)$/, "");
}

export function createStep(words: string[], scope: Scope): Step {
  const [executable = "", ...args] = words;
  const { source, directory, env, scriptText, callStack, isDeclaredSetup, hasEnvFile } = scope;
  return {
    ...{ source, directory, env, scriptText, callStack, isDeclaredSetup, hasEnvFile },
    program: getProgramName(executable),
    executable,
    args,
    wrappers: [],
    asWritten: { words, env, directory },
  };
}

/**
 * Returns the result of `resolveSteps`, or one unsupported step that runs `words` if it meets unknown syntax.
 * `getCalledText` returns the text of what `words` stand for.
 */
export function resolveOrFailClosed(
  words: string[],
  scope: Scope,
  resolveSteps: () => Step[],
  getCalledText?: () => string,
): Step[] {
  try {
    const steps = resolveSteps();
    if (steps.length > MAX_STEP_COUNT) throw new NestingLimitError(`more than ${MAX_STEP_COUNT} steps`);
    return steps;
  } catch (error) {
    if (error instanceof NestingLimitError && scope.callStack.length > 0) throw error;
    // A parser reports input that is nested too deeply by overflowing the stack.
    if (!(error instanceof UnsupportedSyntaxError || error instanceof RangeError)) throw error;
    return [{ ...createStep(words, scope), unsupportedReason: error.message, calledText: getCalledText?.() }];
  }
}

/** Returns the scope of the script or target `name`, called from `scope`. */
export function enterScript(name: string, scope: Scope): Scope {
  if (scope.callStack.length >= MAX_CALL_DEPTH)
    throw new NestingLimitError(`scripts are nested more than ${MAX_CALL_DEPTH} levels deep`);
  scope.files.countScriptCall();
  return { ...scope, callStack: [...scope.callStack, name] };
}

export function addVariables(scope: Scope, variables: Record<string, string | undefined>): Scope {
  return { ...scope, env: { ...scope.env, ...variables } };
}

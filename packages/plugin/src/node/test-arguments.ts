// Validates and merges the arguments with which a project's command starts a JavaScript test runner.
import { isDeepStrictEqual } from "node:util";
import type { CommandStep } from "../api/command-step.ts";

/** Option names without dashes, in camel case. A dotted name such as `coverage.enabled` counts as its first part. */
export interface TestOptions {
  /** They decide which tests run and whether they pass, and the runner applies them. */
  applied: string[];
  /** They only shape the output or the scheduling of a complete run. */
  ignored: string[];
  /** The members of both lists that take no value. */
  flags: string[];
  /** The members of both lists that take every operand up to the next option. */
  lists?: string[];
}

/** The result of `mergeTestArguments`. */
export interface TestArguments {
  /** The applied and the ignored options with their values, for the tool's own parser. */
  options: string[];
  /** The applied options with their values. */
  appliedOptions: string[];
  /** The operands that restrict which test files run. */
  patterns: string[];
}

/**
 * Returns the arguments of one run that equals all of `steps`. Throws for an unknown option, for a step outside `root`,
 * and for steps that differ in more than their patterns.
 */
export function mergeTestArguments(
  steps: CommandStep[],
  root: string,
  supportedOptions: TestOptions,
): TestArguments {
  const parsed = steps.map((step) => {
    if (step.directory !== root)
      throw new Error(`${step.program} is started outside its package's directory`);
    return parseArguments(step, supportedOptions);
  });
  const [first = { options: [], appliedOptions: [], patterns: [] }] = parsed;
  if (parsed.some(({ appliedOptions }) => !isDeepStrictEqual(appliedOptions, first.appliedOptions)))
    throw new Error(`${steps[0]?.program ?? ""} is started several times with different options`);
  const isRestricted = parsed.every(({ patterns }) => patterns.length > 0);
  return { ...first, patterns: isRestricted ? parsed.flatMap(({ patterns }) => patterns) : [] };
}

function parseArguments(
  { program, args }: CommandStep,
  { applied, ignored, flags, lists = [] }: TestOptions,
): TestArguments {
  const result: TestArguments = { options: [], appliedOptions: [], patterns: [] };
  // The option that the next operand is a value of, if any.
  let current: { isApplied: boolean; isFlag: boolean; isList: boolean } | undefined;
  for (const argument of args) {
    const name = /^--?(?:no-)?([^=.]*)/
      .exec(argument)?.[1]
      ?.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    if (name !== undefined && !applied.includes(name) && !ignored.includes(name))
      throw new Error(`unsupported argument \`${argument}\` of ${program}`);
    if (name !== undefined) {
      const isFlag = argument.startsWith("--no-") || (flags.includes(name) && !/^[^=]*\./.test(argument));
      current = { isApplied: applied.includes(name), isFlag, isList: lists.includes(name) };
    } else if (current?.isFlag && argument !== "true" && argument !== "false") current = undefined;

    if (current) result.options.push(argument);
    if (current?.isApplied) result.appliedOptions.push(argument);
    // A preloaded module may read NAME=VALUE from process.argv, which a warm runner does not have.
    if (!current && argument.includes("="))
      throw new Error(`unsupported argument \`${argument}\` of ${program}`);
    if (!current) result.patterns.push(argument);
    if (!current?.isList && (name === undefined || argument.includes("="))) current = undefined;
  }
  return result;
}

import { parseArgs, type ParseArgsConfig } from "node:util";
import { type Scope, type Step, UnsupportedSyntaxError } from "../model.ts";
import { quoteToken } from "../shell/parse-shell-command.ts";

/** The command that a wrapper launches, which is a suffix of the wrapper's arguments, and its scope. */
export interface WrappedCommand {
  words: string[];
  scope: Scope;
}

/** Returns the wrapped command, the steps of a called script, or undefined if the program is itself the step. */
export type Wrapper = (args: string[], scope: Scope, program: string) => WrappedCommand | Step[] | undefined;

export interface ParsedOption {
  name: string;
  value: string | undefined;
}

/**
 * Splits `args` at the first operand or after `--`. `options` lists names such as `quiet`, `quiet|q`, or `file|f=`
 * for one that takes a value. Throws `UnsupportedSyntaxError` for any other option.
 */
export function parseLeadingOptions(
  program: string,
  args: string[],
  options: string[],
): { options: ParsedOption[]; rest: string[] } {
  const config: ParseArgsConfig["options"] = {};
  for (const option of options) {
    const [name = "", short] = option.replace(/=$/, "").split("|");
    config[name] = { type: option.endsWith("=") ? "string" : "boolean", ...(short && { short }) };
  }
  const parsed: ParsedOption[] = [];
  for (const token of parseArgs({ args, options: config, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option")
      return { options: parsed, rest: args.slice(token.index + (token.kind === "positional" ? 0 : 1)) };
    const type = Object.hasOwn(config, token.name) ? config[token.name]?.type : undefined;
    if (type === undefined || (type === "string") !== (token.value !== undefined))
      throw createOptionError(program, args[token.index] ?? "");
    parsed.push({ name: token.name, value: token.value });
  }
  return { options: parsed, rest: [] };
}

export function getOptionValues(options: ParsedOption[], name: string): string[] {
  return options.filter((option) => option.name === name).map(({ value = "" }) => value);
}

export function createOptionError(program: string, argument: string): UnsupportedSyntaxError {
  return new UnsupportedSyntaxError(`unsupported argument ${quoteToken(argument)} of ${program}`);
}

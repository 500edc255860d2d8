// Word expansion as in POSIX sh. What needs a process to be run is unsupported.
import fastGlob from "fast-glob";
import type { Word, WordPart } from "unbash";
import { UnsupportedSyntaxError } from "../model.ts";
import { quoteToken } from "./parse-shell-command.ts";

export interface ExpansionContext {
  getVariable: (name: string) => string | undefined;
  expandGlob: (pattern: string) => string[];
}

/** Returns the arguments that `word` becomes after variable expansion, field splitting and globbing. */
export function expandWord(word: Word, context: ExpansionContext): string[] {
  const parts = getParts(word, context);
  const [first] = parts;
  if (parts.length === 1 && first && isVariable(first)) return splitFields(word, expandPart(first, context));
  const values = parts.map((part) => {
    const value = expandPart(part, context);
    if (isVariable(part) && /[\s*?[]/.test(value)) throw createError(word.text);
    return value;
  });
  const text = values.join("");
  const hasGlob = parts.some(({ type }) => type === "Glob");
  // Only some shells expand braces. Tools that take globs expand them too, so there the difference is harmless.
  if (parts.some(({ type }) => type === "BraceExpansion")) {
    if (!hasGlob) throw createError(word.text);
    return [text];
  }
  if (!hasGlob) return text === "" && parts.every(isVariable) ? [] : [text];
  const pattern = values.map((value, index) =>
    parts[index]?.type === "Glob" || value === "" ? value : fastGlob.posix.escapePath(value),
  );
  const matches = context.expandGlob(pattern.join(""));
  return matches.length > 0 ? matches : [text];
}

/** Returns the value of `word` with no field splitting or globbing, as in an assignment. */
export function expandText(word: Word, context: ExpansionContext): string {
  return getParts(word, context)
    .map((part) => expandPart(part, context))
    .join("");
}

function getParts(word: Word, context: ExpansionContext): readonly WordPart[] {
  const [first, ...rest] = word.parts ?? [{ ...word, type: "Literal", value: word.value }];
  if (!first) return [];
  if (first.type !== "Literal" || !word.text.startsWith("~")) return [first, ...rest];
  const home = context.getVariable("HOME");
  if (home === undefined || !/^~(\/|$)/.test(word.text)) throw createError(word.text);
  return [{ ...first, value: home + first.value.slice(1) }, ...rest];
}

function expandPart(part: WordPart, context: ExpansionContext): string {
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "Glob":
      return part.value;
    case "BraceExpansion":
      if (/["'$`\\]/.test(part.text)) throw createError(part.text);
      return part.text;
    case "DoubleQuoted":
      return part.parts.map((child) => expandPart(child, context)).join("");
    case "SimpleExpansion":
      return readVariable(part.text.slice(1), context) ?? "";
    case "ParameterExpansion": {
      const { parameter, prefix, index, operation } = part;
      if (prefix !== undefined || index !== undefined) throw createError(part.text);
      const value = readVariable(parameter, context);
      if (!operation) return value ?? "";
      if (operation.type !== "Default" || !operation.operator.endsWith("-") || /["'\\]/.test(part.text))
        throw createError(part.text);
      const isSet = value !== undefined && (value !== "" || operation.operator === "-");
      return isSet ? value : expandText(operation.operand, context);
    }
    case "CommandExpansion":
      if (/^(\$\(pwd\)|`pwd`)$/.test(part.text)) return context.getVariable("PWD") ?? "";
      throw createError(part.text);
    default:
      throw createError(part.text);
  }
}

function readVariable(name: string, context: ExpansionContext): string | undefined {
  const value = context.getVariable(name);
  // The shell or the package manager would compute these.
  const isComputed =
    !/^[A-Za-z_]\w*$/.test(name) || /^(npm_|BASH|RANDOM$|PPID$|E?UID$|OSTYPE$|HOSTNAME$)/.test(name);
  if (value === undefined && isComputed) throw createError(`$${name}`);
  return value;
}

function splitFields(word: Word, value: string): string[] {
  if (/[*?[]/.test(value)) throw createError(word.text);
  return value.split(/[ \t\n]+/).filter((field) => field !== "");
}

function isVariable({ type }: WordPart): boolean {
  return type === "SimpleExpansion" || type === "ParameterExpansion" || type === "CommandExpansion";
}

function createError(token: string): Error {
  return new UnsupportedSyntaxError(`unsupported shell expansion ${quoteToken(token)}`);
}

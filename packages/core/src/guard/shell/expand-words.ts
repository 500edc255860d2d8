// Performs shell word expansion with the values that are known statically.
import { logDiscardedError } from "@afteredit/plugin";
import fastGlob from "fast-glob";
import type { ParsedScript, Word, WordPart } from "unbash";
import { SECRET_VALUE, UNKNOWN } from "../access.ts";
import type { Output } from "./output.ts";
import type { Shell } from "./shell.ts";

export interface Expansion {
  shell: Shell;
  substitute: (script: ParsedScript) => Output;
}

/** A partially expanded word, as plain text and as a glob in which quoted characters are escaped. */
interface Field {
  text: string;
  glob: string;
}

const FIELD_SEPARATOR = Symbol("field separator");
const MAX_FIELDS = 1000;
const MAX_PARTS = 500;
const MAX_TEXT_LENGTH = 1024 * 1024;
const MAX_GLOB_LENGTH = 1000;

/** Expands `word` to arguments, with field splitting and pathname expansion. */
export function expandWord(word: Word, expansion: Expansion): string[] {
  let lines: (Field | typeof FIELD_SEPARATOR)[][] = [[]];
  const parts = getWordParts(word, expansion.shell);
  for (const part of parts) {
    const alternatives = expandAlternatives(part, expansion);
    if (alternatives.length === 1) {
      for (const line of lines) for (const piece of alternatives.flat()) line.push(piece);
    } else if (parts.length > MAX_PARTS)
      throw new RangeError(`A word with alternatives exceeds MAX_PARTS=${MAX_PARTS}.`);
    else
      lines = lines
        .flatMap((line) => alternatives.map((alternative) => line.concat(alternative)))
        .slice(0, MAX_FIELDS);
  }
  const fields: (Field | undefined)[] = [];
  for (const piece of lines.flatMap((line) => [FIELD_SEPARATOR, ...line] as const)) {
    const last = piece === FIELD_SEPARATOR ? undefined : (fields.pop() ?? { text: "", glob: "" });
    fields.push(
      last && piece !== FIELD_SEPARATOR
        ? { text: last.text + piece.text, glob: last.glob + piece.glob }
        : last,
    );
  }
  return fields.flatMap((field) => (field ? expandGlob(field, expansion.shell) : []));
}

/** Expands `word` without field splitting or pathname expansion, as in an assignment. */
export function expandWordAsText(word: Word, expansion: Expansion): string {
  return expandParts(getWordParts(word, expansion.shell), expansion);
}

export function expandParts(parts: readonly WordPart[], expansion: Expansion): string {
  return parts.reduce((text, part) => (text + expandPart(part, expansion)).slice(0, MAX_TEXT_LENGTH), "");
}

function getWordParts(word: Word, { variables }: Shell): readonly WordPart[] {
  const [first, ...rest] = word.parts ?? [{ ...word, type: "Literal", value: word.value }];
  if (first?.type !== "Literal" || !/^~(\/|$)/.test(word.text)) return first ? [first, ...rest] : [];
  return [{ ...first, value: (variables.get("HOME") ?? UNKNOWN) + first.value.slice(1) }, ...rest];
}

function expandAlternatives(part: WordPart, expansion: Expansion): (Field | typeof FIELD_SEPARATOR)[][] {
  const text = expandPart(part, expansion);
  const createUnquotedField = (piece: string): Field => ({
    text: piece,
    glob: piece.replace(/[^\w/*?.-]/g, "\\$&"),
  });
  switch (part.type) {
    case "BraceExpansion":
      return text
        .slice(1, -1)
        .split(",")
        .map((alternative) => [createUnquotedField(alternative.replace(/["'{}]/g, ""))]);
    case "Glob":
    case "ExtendedGlob":
      return [[{ text, glob: text }]];
    case "SimpleExpansion":
    case "ParameterExpansion":
    case "CommandExpansion":
      return [
        text
          .split(/(\s+)/)
          .flatMap((piece) => (/\s/.test(piece) ? FIELD_SEPARATOR : piece ? createUnquotedField(piece) : [])),
      ];
    default:
      // "$@" and "${list[@]}" expand to one field per item.
      if (/^"\$(@|\{\w*\[?@]?})"$/.test(part.text))
        return text.split("\n").map((item) => [createQuotedField(item)]);
      return [[createQuotedField(text)]];
  }
}

function createQuotedField(text: string): Field {
  return { text, glob: text.replace(/[*?[\](){}!@+|\\]/g, "\\$&") };
}

function expandPart(part: WordPart, expansion: Expansion): string {
  const { shell, substitute } = expansion;
  switch (part.type) {
    case "DoubleQuoted":
    case "LocaleString":
      return expandParts(part.parts, expansion);
    case "SimpleExpansion":
      return shell.getVariable(part.text.slice(1)) ?? UNKNOWN;
    case "ParameterExpansion": {
      const { operation, prefix, parameter } = part;
      const value = shell.getVariable(parameter);
      if (operation?.type !== "Default") {
        if (!operation && !prefix) return value ?? UNKNOWN;
        // A slice of a secret, or an indirect expansion, is secret too. A length is not.
        const isSecret =
          prefix === "!" ? shell.envFiles.length > 0 : !prefix && value?.includes(SECRET_VALUE);
        return isSecret ? SECRET_VALUE : UNKNOWN;
      }
      const fallback = expandWordAsText(operation.operand, expansion);
      return operation.operator.endsWith("+") ? fallback : value || fallback;
    }
    case "CommandExpansion":
      return part.script ? substitute(part.script)().trimEnd() : UNKNOWN;
    case "ProcessSubstitution":
      if (part.script) substitute(part.script);
      return UNKNOWN;
    case "ArithmeticExpansion":
      return UNKNOWN;
    case "BraceExpansion":
    case "ExtendedGlob":
      return part.text;
    default:
      return part.value;
  }
}

function expandGlob({ text, glob }: Field, shell: Shell): string[] {
  if (glob === createQuotedField(text).glob || !/[*?[(]/.test(text) || glob.length > MAX_GLOB_LENGTH)
    return [text];
  // Without globstar, `**` equals `*`. An invalid glob is kept as literal text.
  const options = { cwd: shell.cwd, onlyFiles: false, globstar: false, suppressErrors: true };
  try {
    const matches = fastGlob.sync(glob, { ...options, braceExpansion: false }).sort();
    return matches.length > 0 ? truncateFileList(matches, shell) : [text];
  } catch (error) {
    logDiscardedError(error);
    return [text];
  }
}

const MAX_ORDINARY_FILES = 200;

/**
 * Keeps the first `MAX_ORDINARY_FILES` of `words` and those that satisfy `isRelevant`, up to `MAX_FIELDS` in
 * total.
 */
export function truncateFileList(words: string[], shell: Shell): string[] {
  const isRelevant = (word: string): boolean => shell.analysis.isRelevant(shell.resolvePath(word));
  return words.filter((word, index) => index < MAX_ORDINARY_FILES || isRelevant(word)).slice(0, MAX_FIELDS);
}

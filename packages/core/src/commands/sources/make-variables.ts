// GNU make's variables and their expansion.
import type { Environment } from "../../model/hook-event.ts";
import { UnsupportedSyntaxError } from "../model.ts";
import { quoteToken } from "../shell/parse-shell-command.ts";

/** Unexpanded text, or an error for a value that only running make would give. */
type Value = string | UnsupportedSyntaxError;

const MAX_EXPANSION_DEPTH = 20;
const MAX_EXPANSION_COUNT = 20_000;
const MAX_VALUE_LENGTH = 100_000;

/** Function calls whose result is equivalent to a fixed text. */
const EQUIVALENT_CALLS: [RegExp, string][] = [
  [/^(?:info|warning) [^$]*$/, ""],
  [/^shell find \. (?:-type f )?-name ["']\*\.go["'](?: -type f)?$/, "."],
  [/^shell pwd$/, "$$(CURDIR)"],
  [/^shell (?:which|command -v) ([\w.-]+)(?: 2> ?\/dev\/null)?$/, "$1"],
  [/^shell (?:go|\$\(GO\)) list \.\/\.\.\.(?: ?\| ?grep -v ["']?\/?vendor\/?["']?)?$/, "./..."],
];

export class MakeVariables {
  readonly #env: Environment;
  readonly #variables: Map<string, Value>;
  readonly #exportedNames: Set<string>;
  #exportsAll: boolean;
  #expansionCount = 0;

  constructor(env: Environment, parent?: MakeVariables) {
    this.#env = env;
    this.#variables = new Map(parent ? parent.#variables : []);
    this.#exportedNames = new Set(parent ? parent.#exportedNames : []);
    this.#exportsAll = parent ? parent.#exportsAll : false;
  }

  /** Returns a copy for the variables of one target. */
  createChild(): MakeVariables {
    return new MakeVariables(this.#env, this);
  }

  setLiteral(name: string, value: string): void {
    this.#variables.set(name, value.replaceAll("$", "$$$$"));
  }

  setUnknown(name: string, reason: string): void {
    this.#variables.set(name, new UnsupportedSyntaxError(reason));
  }

  assign(name: string, operator: string, text: string): void {
    const previous = this.#getValue(name);
    if (operator === "?=" && previous !== undefined) return;
    if (operator === "!=")
      return this.setUnknown(name, `the make variable ${name} is the output of a command`);
    if (operator === "+=" && previous !== undefined && previous !== "") {
      if (typeof previous === "string") this.#variables.set(name, `${previous} ${text}`);
    } else if (!operator.startsWith(":")) this.#variables.set(name, text);
    else {
      try {
        this.setLiteral(name, this.expand(text));
      } catch (error) {
        if (!(error instanceof UnsupportedSyntaxError)) throw error;
        this.#variables.set(name, error);
      }
    }
  }

  /** With no `names`, exports every variable. */
  exportVariables(names: string[]): void {
    this.#exportsAll ||= names.length === 0;
    for (const name of names) this.#exportedNames.add(name);
  }

  /** Returns the variables that make adds to the environment of a recipe, or changes in it. */
  getExportedVariables(): Record<string, string> {
    const isExported = (name: string): boolean =>
      /^[A-Za-z_]\w*$/.test(name) &&
      !/^(SHELL|MAKE|CURDIR|PWD|RM)$/.test(name) &&
      (this.#exportsAll || this.#exportedNames.has(name) || this.#env[name] !== undefined);
    const names = [...this.#variables.keys()].filter(isExported);
    return Object.fromEntries(names.map((name) => [name, this.expand(`$(${name})`)]));
  }

  /** Throws `UnsupportedSyntaxError` if `text` depends on a function call or on an unknown value. */
  expand(text: string, depth = 0): string {
    if (depth > MAX_EXPANSION_DEPTH || ++this.#expansionCount > MAX_EXPANSION_COUNT)
      throw new UnsupportedSyntaxError("make variables are nested too deeply");
    let result = "";
    for (let index = 0; index < text.length;) {
      const start = text.indexOf("$", index);
      if (start < 0) return result + text.slice(index);
      const end = findReferenceEnd(text, start);
      const reference = text.slice(start + 1, end).replace(/^[({](.*)[)}]$/s, "$1");
      result +=
        text.slice(index, start) + (reference === "$" ? "$" : this.#expandReference(reference, depth + 1));
      if (result.length > MAX_VALUE_LENGTH) throw new UnsupportedSyntaxError("a make variable is too long");
      index = end;
    }
    return result;
  }

  #expandReference(reference: string, depth: number): string {
    const equivalent = EQUIVALENT_CALLS.find(([pattern]) => pattern.test(reference));
    if (equivalent) return this.expand(reference.replace(...equivalent), depth);
    const name = /[\s:]/.test(reference) ? undefined : this.expand(reference, depth);
    const value = name === undefined ? undefined : this.#getValue(name);
    // make itself defines automatic variables, and those that describe its invocation.
    if (
      name === undefined ||
      (value === undefined && /^([^\w]|MAKE[A-Z_]*$)/.test(name) && name !== "MAKEFLAGS")
    )
      throw new UnsupportedSyntaxError(`unsupported make expression ${quoteToken(`$(${reference})`)}`);
    if (value instanceof UnsupportedSyntaxError) throw value;
    return this.expand(value ?? "", depth);
  }

  #getValue(name: string): Value | undefined {
    return this.#variables.get(name) ?? this.#env[name]?.replaceAll("$", "$$$$");
  }
}

/** Returns the index after the reference that starts with the `$` at `start`. */
export function findReferenceEnd(text: string, start: number): number {
  const opening = text[start + 1];
  if (opening !== "(" && opening !== "{") return start + 2;
  const closing = opening === "(" ? ")" : "}";
  let depth = 0;
  for (let index = start + 1; index < text.length; index++) {
    if (text[index] === opening) depth++;
    else if (text[index] === closing && --depth === 0) return index + 1;
  }
  return text.length;
}

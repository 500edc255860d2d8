import { resolve } from "node:path";
import type { Assignment, Command } from "unbash";
import { type Scope, type Step, UnsupportedSyntaxError } from "../model.ts";
import { addVariables, enterScript, resolveOrFailClosed } from "../steps.ts";
import { type ExpansionContext, expandText, expandWord } from "./expand-word.ts";
import { parseShellCommand, quoteToken } from "./parse-shell-command.ts";

/** Builtins that change the shell's state or control flow in a way that is not modelled. */
const UNSUPPORTED_BUILTINS =
  /^(alias|declare|eval|exit|local|popd|pushd|read|readonly|return|shift|shopt|trap|typeset|ulimit|umask)$/;

/** Returns the steps of the shell script `text`. A script with unknown syntax is one unsupported step. */
export function resolveScript(text: string, parentScope: Scope): Step[] {
  const scope = { ...parentScope, scriptText: text };
  return resolveOrFailClosed(["sh", "-c", text], scope, () => new ShellSession(scope).evaluate(text));
}

/** Models the variables and working directory of one shell process. It runs nothing. */
export class ShellSession {
  #scope: Scope;
  readonly #unexportedVariables = new Map<string, string>();
  #exportsAll = false;
  #exitsOnError = false;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** Throws `UnsupportedSyntaxError` unless all of `text` is understood. */
  evaluate(text: string): Step[] {
    const steps: Step[] = [];
    for (const chain of parseShellCommand(text)) {
      if (steps.length > 0 && !this.#exitsOnError)
        throw new UnsupportedSyntaxError(
          "`;` or a line break ignores the exit code of the command before it",
        );
      for (const node of chain)
        steps.push(
          ...(node.type === "Command" ? this.#evaluateCommand(node) : this.#evaluateSubshell(node.text)),
        );
    }
    return steps;
  }

  get #context(): ExpansionContext {
    const { env, directory, files } = this.#scope;
    return {
      getVariable: (name) =>
        name === "PWD" ? directory : (this.#unexportedVariables.get(name) ?? env[name]),
      expandGlob: (pattern) => files.expandGlob(pattern, directory),
    };
  }

  #evaluateSubshell(text: string): Step[] {
    const subshell = new ShellSession(this.#scope);
    for (const [name, value] of this.#unexportedVariables) subshell.#unexportedVariables.set(name, value);
    subshell.#exportsAll = this.#exportsAll;
    return subshell.evaluate(text);
  }

  #evaluateCommand({ name, prefix, args }: Command): Step[] {
    const assignments = prefix.filter((node) => node.type === "Assignment");
    if (!name) {
      for (const assignment of assignments) this.#assign(assignment.name, this.#expandValue(assignment));
      return [];
    }
    const words = [name, ...args].flatMap((word) =>
      word.type === "Word" ? expandWord(word, this.#context) : `${word.name}=${this.#expandValue(word)}`,
    );
    if (words.length === 0) throw new UnsupportedSyntaxError(`${quoteToken(name.text)} expands to nothing`);
    if (this.#evaluateBuiltin(words)) {
      if (assignments.length > 0) throw new UnsupportedSyntaxError(`an assignment precedes \`${name.text}\``);
      return [];
    }
    let scope = this.#scope;
    const precedingAssignments = new Map<string, string>();
    for (const assignment of assignments) {
      precedingAssignments.set(assignment.name, this.#expandValue(assignment, precedingAssignments));
      scope = addVariables(scope, Object.fromEntries(precedingAssignments));
    }
    return scope.resolveWords(words, scope);
  }

  /** Applies `words` to the session if it is a builtin, and returns whether it was one. */
  #evaluateBuiltin(words: string[]): boolean {
    const [name = "", ...args] = words;
    const [first] = args;
    const createError = (): Error =>
      new UnsupportedSyntaxError(`unsupported shell builtin ${quoteToken(words.join(" "))}`);
    if (UNSUPPORTED_BUILTINS.test(name)) throw createError();
    if (name === "set") {
      if (!/^([-+][aeuvx]*(o (pipefail|allexport|errexit))? ?)+$/.test(args.join(" "))) throw createError();
      this.#setOptions(args);
    } else if (name === "export" || name === "unset") {
      if (!args.every((arg) => /^[A-Za-z_]\w*(=|$)/.test(arg))) throw createError();
      for (const arg of args) this.#exportVariable(arg, name === "unset");
    } else if (name === "cd" || name === "." || name === "source") {
      if (first === undefined || first.startsWith("-") || args.length > 1) throw createError();
      const path = resolve(this.#scope.directory, first);
      if (name === "cd") this.#scope = { ...this.#scope, directory: path };
      else this.#sourceFile(path, first);
    } else return false;
    return true;
  }

  #setOptions(args: string[]): void {
    for (const [index, flags] of args.entries()) {
      if (!/^[-+]/.test(flags)) continue;
      const longName = flags.endsWith("o") ? args[index + 1] : undefined;
      if (flags.includes("a") || longName === "allexport") this.#exportsAll = flags.startsWith("-");
      if (flags.includes("e") || longName === "errexit") this.#exitsOnError = flags.startsWith("-");
    }
  }

  #exportVariable(argument: string, isRemoval: boolean): void {
    const [, name = "", value = this.#context.getVariable(name)] = /^(\w+)(?:=(.*))?$/s.exec(argument) ?? [];
    this.#unexportedVariables.delete(name);
    this.#scope = addVariables(this.#scope, { [name]: isRemoval ? undefined : value });
  }

  #sourceFile(path: string, name: string): void {
    const text = this.#scope.files.readText(path);
    if (text === undefined) throw new UnsupportedSyntaxError(`the sourced file ${name} does not exist`);
    const { callStack } = this.#scope;
    this.#scope = enterScript(name, this.#scope);
    // The cause could quote a line of the file, which may hold a secret.
    const isUnderstood = resolveOrFailClosed([], this.#scope, () => this.evaluate(text)).length === 0;
    if (!isUnderstood)
      throw new UnsupportedSyntaxError(`the sourced file ${name} does more than set variables`);
    this.#scope = { ...this.#scope, callStack, hasEnvFile: true };
  }

  #assign(name: string, value: string): void {
    if (this.#exportsAll || this.#scope.env[name] !== undefined)
      this.#exportVariable(`${name}=${value}`, false);
    else this.#unexportedVariables.set(name, value);
  }

  #expandValue(
    { value, append, index, name }: Assignment,
    precedingAssignments?: Map<string, string>,
  ): string {
    if (value.type !== "Word" || append || index || value.text.includes(":~"))
      throw new UnsupportedSyntaxError(`unsupported assignment to ${name}`);
    const context = this.#context;
    return expandText(value, {
      ...context,
      getVariable: (variable) => precedingAssignments?.get(variable) ?? context.getVariable(variable),
    });
  }
}

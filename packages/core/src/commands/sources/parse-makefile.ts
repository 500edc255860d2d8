// Reads the rules and variables of a Makefile without running make.
import { resolve } from "node:path";
import { type Scope, UnsupportedSyntaxError } from "../model.ts";
import { quoteToken } from "../shell/parse-shell-command.ts";
import { findReferenceEnd, MakeVariables } from "./make-variables.ts";

export interface MakeRule {
  /** Expanded. */
  prerequisites: string[];
  /** Unexpanded lines. */
  recipe: string[];
  /** Target-specific variables. */
  assignments: MakeAssignment[];
  unsupportedReason?: string;
}

export interface MakeAssignment {
  name: string;
  operator: string;
  text: string;
  isExported: boolean;
}

export interface Makefile {
  /** By target, in the order of the file. */
  rules: Map<string, MakeRule>;
  variables: MakeVariables;
  /** Set if a line that may affect any rule is not understood. */
  unsupportedReason?: string;
}

const ASSIGNMENT = /^((?:(?:export|override)\s+)*)([^\s:#=?+!$]+)\s*(:{0,3}=|[?+!]=)\s*(.*)$/s;
const CONDITION_REASON = "depends on a make conditional that cannot be evaluated";
const MAX_INCLUDE_COUNT = 20;

export function parseMakefile(file: string, scope: Scope): Makefile {
  const parser = new MakefileParser(scope);
  parser.parseText(scope.files.readText(file) ?? "");
  return parser.makefile;
}

export function applyAssignment(variables: MakeVariables, assignment: MakeAssignment): void {
  variables.assign(assignment.name, assignment.operator, assignment.text);
  if (assignment.isExported) variables.exportVariables([assignment.name]);
}

class MakefileParser {
  readonly makefile: Makefile;
  readonly #scope: Scope;
  /** For each open conditional: whether this branch, and any earlier one, is taken. Undefined if that is unknown. */
  readonly #conditionals: { isTaken: boolean | undefined; wasTaken: boolean | undefined }[] = [];
  #currentRules: MakeRule[] = [];
  #includeCount = 0;

  constructor(scope: Scope) {
    const variables = new MakeVariables(scope.env);
    const builtins = {
      MAKE: "make",
      RM: "rm -f",
      SHELL: "/bin/sh",
      CURDIR: scope.directory,
      PWD: scope.directory,
    };
    for (const [name, value] of Object.entries(builtins)) variables.setLiteral(name, value);
    this.#scope = scope;
    this.makefile = { rules: new Map(), variables };
  }

  parseText(text: string): void {
    const lines = text.split(/(?<!\\)\n/)[Symbol.iterator]();
    for (const line of lines) {
      const definedName = /^\s*(?:(?:export|override)\s+)*define\s+([^\s=:]+)/.exec(line)?.[1];
      if (definedName !== undefined) {
        for (let next = lines.next(); !next.done && !/^\s*endef\b/.test(next.value);) next = lines.next();
        this.makefile.variables.setUnknown(definedName, `the make variable ${definedName} uses \`define\``);
        if (/^\s*export\b/.test(line)) this.makefile.variables.exportVariables([definedName]);
      } else if (line.startsWith("\t") && this.#currentRules.length > 0) this.#addRecipeLine(line.slice(1));
      else this.#catchUnsupported(this.makefile, () => this.#parseLine(line));
    }
  }

  /** False in a branch that is not taken, undefined in one that may be. */
  get #isActive(): boolean | undefined {
    const states = this.#conditionals.map(({ isTaken }) => isTaken);
    return states.includes(false) ? false : states.includes(undefined) ? undefined : true;
  }

  #addRecipeLine(line: string): void {
    for (const rule of this.#isActive === false ? [] : this.#currentRules) {
      rule.recipe.push(line.replaceAll("\\\n\t", "\\\n"));
      if (this.#isActive === undefined) rule.unsupportedReason = `the recipe ${CONDITION_REASON}`;
    }
  }

  #parseLine(rawLine: string): void {
    const line = rawLine
      .replace(/[ \t]*\\\n[ \t]*/g, " ")
      .replace(/(?<!\\)#.*/s, "")
      .replaceAll("\\#", "#")
      .trimStart();
    if (line === "" || this.#parseConditional(line.trimEnd()) || this.#isActive === false) return;
    const { variables } = this.makefile;
    const [keyword = "", ...operands] = line.trimEnd().split(/\s+/);
    const assignment = parseAssignment(line);
    const colonIndex = findRuleColon(line);
    this.#currentRules = [];
    if (assignment) {
      applyAssignment(variables, assignment);
      if (!this.#isActive) variables.setUnknown(assignment.name, `${assignment.name} ${CONDITION_REASON}`);
    } else if (colonIndex >= 0)
      this.#parseRule(line.slice(0, colonIndex), line.slice(colonIndex).replace(/^::?/, ""));
    else if (/^\$[({](info|warning|error)\s/.test(line)) return;
    else if (keyword === "export" && this.#isActive)
      variables.exportVariables(this.#expandWords(operands.join(" ")));
    else if (/^[-s]?include$/.test(keyword) && this.#isActive)
      for (const file of this.#expandWords(operands.join(" ")))
        this.#includeFile(file, keyword !== "include");
    // The rest of the line may come from an included env file.
    else
      throw new UnsupportedSyntaxError(
        `unsupported make directive ${quoteToken(keyword.replace(/=.*/, "="))}`,
      );
  }

  #parseRule(targetText: string, rest: string): void {
    const { rules } = this.makefile;
    let targets: string[] = [];
    // A computed target is left out. A rule that needs it then has an unknown prerequisite.
    this.#catchUnsupported({}, () => (targets = this.#expandWords(targetText)));
    if (targets.includes(".EXPORT_ALL_VARIABLES")) this.makefile.variables.exportVariables([]);
    const assignment = parseAssignment(rest.trimStart());
    const [prerequisiteText = "", ...inlineRecipe] = rest.split(";");
    const declaredRules = targets.map((target) => {
      const rule = rules.get(target) ?? { prerequisites: [], recipe: [], assignments: [] };
      rules.set(target, rule);
      if (!this.#isActive) rule.unsupportedReason = `the target "${target}" ${CONDITION_REASON}`;
      if (assignment) rule.assignments.push(assignment);
      else
        this.#catchUnsupported(rule, () =>
          rule.prerequisites.push(...this.#expandWords(prerequisiteText.replace("|", " "))),
        );
      return rule;
    });
    if (assignment) return;
    // The recipe of a computed target must not be read as directives.
    this.#currentRules =
      targets.length > 0 ? declaredRules : [{ prerequisites: [], recipe: [], assignments: [] }];
    if (inlineRecipe.length > 0) this.#addRecipeLine(inlineRecipe.join(";"));
  }

  /** Returns whether `line` is a conditional directive. */
  #parseConditional(line: string): boolean {
    const [, isElse, condition] = /^(else\b\s*)?(ifn?(?:eq|def)\b.*)?$/.exec(line) ?? [];
    const open = this.#conditionals.at(-1);
    if (line === "endif") this.#conditionals.pop();
    else if (isElse === undefined && condition === undefined) return false;
    else {
      const result = condition === undefined || this.#evaluateCondition(condition);
      if (isElse === undefined || !open) this.#conditionals.push({ isTaken: result, wasTaken: result });
      else if (open.wasTaken === false) open.isTaken = open.wasTaken = result;
      else open.isTaken = open.wasTaken ? false : undefined;
    }
    return true;
  }

  #evaluateCondition(condition: string): boolean | undefined {
    const { variables } = this.makefile;
    const name = /^ifn?def\s+(\w+)$/.exec(condition)?.[1];
    const [, left, right = ""] = /^ifn?eq\s*\(([^,]*),([^,]*)\)$/.exec(condition) ?? [];
    let holds: boolean | undefined;
    this.#catchUnsupported({}, () => {
      if (name !== undefined) holds = variables.expand(`$(${name})`) !== "";
      else if (left !== undefined)
        holds = variables.expand(left.trimEnd()) === variables.expand(right.trimStart());
    });
    return holds === undefined ? undefined : holds !== condition.startsWith("ifn");
  }

  #includeFile(name: string, isOptional: boolean): void {
    if (++this.#includeCount > MAX_INCLUDE_COUNT || /[*?[]/.test(name))
      throw new UnsupportedSyntaxError(`unsupported make include ${quoteToken(name)}`);
    const text = this.#scope.files.readText(resolve(this.#scope.directory, name));
    if (text !== undefined) this.parseText(text);
    else if (!isOptional) throw new UnsupportedSyntaxError(`the included file ${name} does not exist`);
  }

  #expandWords(text: string): string[] {
    return this.makefile.variables.expand(text).split(/\s+/).filter(Boolean);
  }

  #catchUnsupported(target: { unsupportedReason?: string }, action: () => unknown): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof UnsupportedSyntaxError)) throw error;
      target.unsupportedReason ??= error.message;
    }
  }
}

function parseAssignment(line: string): MakeAssignment | undefined {
  const [, modifiers = "", name, operator = "", text = ""] = ASSIGNMENT.exec(line) ?? [];
  return name === undefined ? undefined : { name, operator, text, isExported: modifiers.includes("export") };
}

/** Returns the index of the first `:` outside variable references, or -1 if there is none before an `=`. */
function findRuleColon(line: string): number {
  for (let index = 0; index < line.length && line[index] !== "=";) {
    if (line[index] === ":") return /^:+=/.test(line.slice(index)) ? -1 : index;
    index = line[index] === "$" ? findReferenceEnd(line, index) : index + 1;
  }
  return -1;
}

import { scanNonCSharp } from "./scan-non-csharp.ts";
import { tokenizeCSharp } from "./tokenize.ts";

export interface TypeDeclaration {
  name: string;
  /** In the runtime's notation: `Name.Space.Outer+Inner`. */
  fullName: string;
  /** The simple names of its base type and interfaces. */
  bases: string[];
  /** The simple names of the attributes on its members. */
  attributes: string[];
  /** Its tests run only in derived classes. Also true for an interface. */
  isAbstractOrGeneric: boolean;
}

export interface SourceScan {
  types: TypeDeclaration[];
  /** The names through which other files use this file without naming a type: extension members and delegates. */
  members: string[];
  referencedNames: Set<string>;
  /** True if it affects files that do not reference it. */
  isGlobal: boolean;
  /** True if it contains a program's entry point. */
  hasEntryPoint: boolean;
  /** True if its braces are balanced. Otherwise, as `#if` can cause, `types` may be wrong. */
  isBalanced: boolean;
}

const IDENTIFIER = /^[\p{L}_]/u;
const TYPE_KEYWORDS = new Set(["class", "struct", "interface", "enum", "record"]);
const GLOBAL_EFFECT_NAMES = [
  "ModuleInitializer",
  "IIncrementalGenerator",
  "ISourceGenerator",
  "DiagnosticAnalyzer",
];
const CLOSING_BRACKETS: Record<string, string> = { "{": "}", "(": ")", "[": "]", "<": ">" };

export function scanCSharp(text: string): SourceScan {
  try {
    return readDeclarations(text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // The nesting overflowed the stack.
    return { ...scanNonCSharp(text), isBalanced: false };
  }
}

/** Member bodies are not parsed. They contribute only to `referencedNames`. */
function readDeclarations(text: string): SourceScan {
  const { code, stringIdentifiers } = tokenizeCSharp(text);
  const referencedNames = new Set([...code.filter((token) => IDENTIFIER.test(token)), ...stringIdentifiers]);
  const countTokens = (punctuation: string): number => code.filter((token) => token === punctuation).length;
  const source: SourceScan = {
    types: [],
    members: [],
    referencedNames,
    isGlobal: GLOBAL_EFFECT_NAMES.some((name) => referencedNames.has(name)),
    hasEntryPoint: code.some((token, index) => token === "Main" && code[index + 1] === "("),
    isBalanced: countTokens("{") === countTokens("}"),
  };
  let position = 0;
  while (position < code.length) readScope("");
  return source;

  function readScope(outer: string, owner?: TypeDeclaration, isExtension = false): void {
    let prefix = outer;
    while (position < code.length && code[position] !== "}") {
      const head = readHead(owner);
      const hasBody = code[position] === "{";
      if (code[position] !== "}") position++;
      const keywordIndex = head.findIndex(
        (token, index) => TYPE_KEYWORDS.has(token) && isName(head[index + 1]),
      );
      if (head[0] === "namespace") {
        const inner = `${prefix}${head.slice(1).join("")}.`;
        if (hasBody) readScope(inner);
        else prefix = inner;
      } else if (keywordIndex !== -1 && !head.slice(0, keywordIndex).some((token) => /^[(=]$/.test(token))) {
        const type = declareType(head, keywordIndex, prefix);
        if (hasBody) readScope(`${type.fullName}+`, type);
      } else if (head[0] === "extension" && hasBody) readScope(prefix, owner, true);
      else {
        recordMember(head, owner, isExtension);
        if (hasBody) skipGroup("{");
      }
    }
    position++;
  }

  /**
   * Reads the tokens up to a declaration's body or end. A bracketed group is reduced to its opening bracket,
   * followed by `this` if it is an extension's parameter list.
   */
  function readHead(owner: TypeDeclaration | undefined): string[] {
    const head: string[] = [];
    const precedingTokens = new Set<string>();
    for (let token; (token = code[position]) !== undefined && !/^[{};]$/.test(token);) {
      const start = ++position;
      const isGroup = token === "(" || token === "[" || (token === "<" && isTypeList(precedingTokens));
      if (isGroup) skipGroup(token);
      const inner = code.slice(start, position);
      if (token === "[" && head.length === 0) {
        source.isGlobal ||= inner[0] === "assembly" || inner[0] === "module";
        owner?.attributes.push(...parseAttributeNames(inner));
      } else head.push(token);
      precedingTokens.add(token);
      if (token === "(" && !precedingTokens.has("=") && inner.includes("this")) head.push("this");
    }
    return head;
  }

  function skipGroup(opener: string): void {
    for (let depth = 1; depth > 0 && position < code.length; position++) {
      if (code[position] === opener) depth++;
      else if (code[position] === CLOSING_BRACKETS[opener]) depth--;
    }
  }

  function declareType(head: string[], keywordIndex: number, prefix: string): TypeDeclaration {
    const [name = "", ...rest] = head.slice(keywordIndex + 1);
    const signature = rest.includes("where") ? rest.slice(0, rest.indexOf("where")) : rest;
    const bases = signature.filter((token, index) => IDENTIFIER.test(token) && signature[index + 1] !== ".");
    const isAbstractOrGeneric =
      head.includes("abstract") || head[keywordIndex] === "interface" || rest[0] === "<";
    const type = { name, fullName: prefix + name, bases, attributes: [], isAbstractOrGeneric };
    source.types.push(type);
    return type;
  }

  function recordMember(head: string[], owner: TypeDeclaration | undefined, isExtension: boolean): void {
    const signature = head.includes("=") ? head.slice(0, head.indexOf("=")) : head;
    if (isExtension || signature.includes("delegate") || signature.includes("this")) {
      const isCalled = (index: number): boolean =>
        signature[index + 1] === "(" || (signature[index + 1] === "<" && signature[index + 2] === "(");
      const names = signature.filter(
        (token, index) => IDENTIFIER.test(token) && token !== "static" && isCalled(index),
      );
      source.members.push(...(names.length > 0 ? names : signature.slice(-1)));
      // The compiler calls these members implicitly, so their users do not name them.
      source.isGlobal ||= signature.some((token) =>
        /^(operator|Deconstruct|Get(Awaiter|\w*Enumerator))$/.test(token),
      );
    } else if (!owner && head[0] === "global") source.isGlobal = true;
    else if (!owner && head.length > 0 && head[0] !== "using" && head[0] !== "extern")
      source.hasEntryPoint = true;
  }
}

function isName(token = ""): boolean {
  return IDENTIFIER.test(token) && !TYPE_KEYWORDS.has(token) && token !== "where";
}

function isTypeList(precedingTokens: Set<string>): boolean {
  return !precedingTokens.has("=") && !precedingTokens.has("operator");
}

function parseAttributeNames(tokens: string[]): string[] {
  let depth = 0;
  return tokens.filter((token) => {
    depth += Number(token === "(") - Number(token === ")");
    return depth === 0 && IDENTIFIER.test(token);
  });
}

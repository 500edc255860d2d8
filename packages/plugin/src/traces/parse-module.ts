// Splits compiled JavaScript into the parts that can change independently: the top level, and each function's body.
import { createHash } from "node:crypto";
import {
  type BlockStatement,
  type Function as FunctionNode,
  type Options,
  parse,
  type Program,
  type Statement,
} from "acorn";
import { simple } from "acorn-walk";
import { logDiscardedError } from "../debug/debug-log.ts";

export interface Unit {
  /** The function's index within each enclosing unit, such as `/2/0`. Empty for the top level. */
  path: string;
  /** The hash of the unit's tokens, excluding the bodies of nested functions, comments and whitespace. */
  digest: string;
  /** The offset at which an inserted statement runs before all statements of the unit. */
  entryOffset: number;
}

export type SourceType = "script" | "module";

// Syntax that the oldest supported Node rejects must not parse here, or a syntax error in an unexecuted function
// would go undetected.
const OPTIONS: Options = { ecmaVersion: 2024, allowReturnOutsideFunction: true };
const MAX_CHARACTERS = 1_000_000;

export interface ParsedModule {
  /** The top level comes first. */
  units: Unit[];
  /** The offset of the body of each loop that has a condition. */
  loopOffsets: number[];
}

/** Returns `undefined` if `code` does not parse or is longer than `MAX_CHARACTERS`. */
export function parseModule(code: string, sourceType: SourceType): ParsedModule | undefined {
  if (code.length > MAX_CHARACTERS) return undefined;
  const tokens: { start: number; text: string }[] = [];
  const bodies: BlockStatement[] = [];
  const loopOffsets: number[] = [];
  const recordLoop = ({ body }: { body: Statement }): void => void loopOffsets.push(body.start);
  let program: Program;
  try {
    program = parse(code, {
      ...OPTIONS,
      sourceType,
      onToken: ({ start, end }) => tokens.push({ start, text: code.slice(start, end) }),
      // A line break can end a statement, but is not a token.
      onInsertedSemicolon: (end) => tokens.push({ start: end, text: ";" }),
    });
    simple(program, {
      Function: ({ body }: FunctionNode) => body.type === "BlockStatement" && bodies.push(body),
      WhileStatement: recordLoop,
      DoWhileStatement: recordLoop,
      ForStatement: recordLoop,
    });
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
  const pendingBodies = bodies
    .filter((body) => isAtLineEnd(code, getEntryOffset(body)))
    .sort((a, b) => b.start - a.start);

  const createUnitBuilder = (path: string, node: Program | BlockStatement): UnitBuilder => ({
    path,
    node,
    tokenTexts: [],
    childCount: 0,
  });
  const topLevel = createUnitBuilder("", program);
  const [builders, openBuilders] = [[topLevel], [topLevel]];
  for (const { start, text } of tokens) {
    while (openBuilders.length > 1 && start >= (openBuilders.at(-1) ?? topLevel).node.end) openBuilders.pop();
    const builder = openBuilders.at(-1) ?? topLevel;
    builder.tokenTexts.push(text);
    const body = pendingBodies.at(-1)?.start === start ? pendingBodies.pop() : undefined;
    if (!body) continue;
    const child = createUnitBuilder(`${builder.path}/${builder.childCount++}`, body);
    builders.push(child);
    openBuilders.push(child);
  }
  const units = builders.map(({ path, node, tokenTexts }): Unit => ({
    path,
    digest: createHash("sha1").update(JSON.stringify(tokenTexts)).digest("base64url"),
    entryOffset: getEntryOffset(node),
  }));
  return { units, loopOffsets };
}

interface UnitBuilder {
  path: string;
  node: Program | BlockStatement;
  tokenTexts: string[];
  childCount: number;
}

/**
 * Returns the offset after any directive such as `"use strict"`, which takes effect only at the start of the body.
 */
function getEntryOffset({ type, start, body }: Program | BlockStatement): number {
  const directive = body.findLast((statement) => "directive" in statement);
  return directive?.end ?? (type === "Program" ? (body[0]?.start ?? Infinity) : start + 1);
}

/**
 * An insertion that is not at a line end would shift the columns of the source map, so such a function stays part
 * of its parent unit.
 */
function isAtLineEnd(code: string, offset: number): boolean {
  const rest = /[ \t]*(?:\r?\n|\/\/)/y;
  rest.lastIndex = offset;
  return rest.test(code);
}

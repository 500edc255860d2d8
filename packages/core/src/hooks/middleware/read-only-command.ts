// Recognizes shell commands that write no file and run none of the project's code. Anything unknown counts as a write.
import {
  type Command,
  forEachChild,
  parse,
  type Redirect,
  type SyntaxNode,
  type Word,
  type WordPart,
} from "unbash";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import type { HookEvent, ToolCall } from "../../model/hook-event.ts";
import { isReadOnlyProgram } from "./read-only-programs.ts";

const MAX_COMMAND_LENGTH = 10_000;
/** The nodes that do nothing beyond what their children do. */
const NEUTRAL_NODE_TYPES = new Set<SyntaxNode["type"]>([
  "AnsiCQuoted",
  "BraceExpansion",
  "BraceGroup",
  "CompoundList",
  "DoubleQuoted",
  "Elif",
  "FileDescriptor",
  "Glob",
  "HereString",
  "If",
  "Literal",
  "Negation",
  "Pipeline",
  "Redirected",
  "SimpleExpansion",
  "SingleQuoted",
  "Subshell",
  "Word",
]);

/** Returns `event` with `mayWriteAnywhere` cleared for each read-only shell command, and for itself if no other call has it. */
export function markReadOnlyCommands(event: HookEvent): HookEvent {
  if (!event.mayWriteAnywhere) return event;
  const calls = event.calls.map((call) =>
    isReadOnlyCall(call) ? { ...call, mayWriteAnywhere: false } : call,
  );
  const isReadOnly = calls.length > 0 && calls.every((call) => call.mayWriteAnywhere === false);
  return { ...event, calls, mayWriteAnywhere: !isReadOnly };
}

export function isReadOnlyCommand(command: string): boolean {
  return (
    command.length <= MAX_COMMAND_LENGTH && tryOrUndefined(() => isReadOnlyNode(parse(command))) === true
  );
}

/** PowerShell has another syntax, and an MCP tool may take arguments outside `command`. */
function isReadOnlyCall({ name, aliases = [name], command }: ToolCall): boolean {
  return aliases.includes("Bash") && command !== undefined && isReadOnlyCommand(command);
}

function isReadOnlyNode(node: SyntaxNode): boolean {
  if (node.type === "AndOr")
    return node.commands.every(
      (command, index) => (index > 0 && isTrueCommand(command)) || isReadOnlyNode(command),
    );
  let isReadOnly = isNodeTypeAllowed(node);
  forEachChild(node, (child) => {
    isReadOnly &&= isReadOnlyNode(child);
  });
  return isReadOnly;
}

/** Matches the `true` of `COMMAND || true`. */
function isTrueCommand(node: SyntaxNode): boolean {
  return (
    node.type === "Command" && node.name?.text === "true" && node.prefix.length + node.suffix.length === 0
  );
}

function isNodeTypeAllowed(node: SyntaxNode): boolean {
  switch (node.type) {
    case "Script":
      return !node.errors?.length;
    case "Statement":
      return !node.background;
    case "Command":
      return isReadOnlySimpleCommand(node);
    case "Redirect":
      return isReadOnlyRedirect(node);
    case "CommandExpansion":
      return node.script !== undefined;
    case "ParameterExpansion":
      return !node.operation && !node.index && !node.prefix;
    default:
      return NEUTRAL_NODE_TYPES.has(node.type);
  }
}

function isReadOnlySimpleCommand({ name, args }: Command): boolean {
  const program = name && getStaticText(name);
  const texts = args.map((arg) => (arg.type === "Word" ? getStaticText(arg) : undefined));
  return program !== undefined && isReadOnlyProgram(program, texts);
}

function isReadOnlyRedirect({ operator, target }: Redirect): boolean {
  const text = (target && getStaticText(target)) ?? "";
  return operator === "<" || text === "/dev/null" || (operator.endsWith("&") && /^(\d+|-)$/.test(text));
}

/** Returns the value of `word`, or undefined if it contains an expansion or an unquoted glob. */
function getStaticText({ parts = [], value }: Word): string | undefined {
  const isStatic = (part: WordPart): boolean =>
    part.type === "DoubleQuoted"
      ? part.parts.every(isStatic)
      : ["Literal", "SingleQuoted"].includes(part.type);
  return parts.every(isStatic) ? value : undefined;
}

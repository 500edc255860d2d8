import { type Command, parse, type PipelineNode, type Statement } from "unbash";
import { UnsupportedSyntaxError } from "../model.ts";

export interface SubshellText {
  type: "SubshellText";
  /** Without the parentheses. */
  text: string;
}

const MAX_SCRIPT_LENGTH = 100_000;
const MAX_QUOTED_LENGTH = 80;

/**
 * Returns the statements of `text`, each as the simple commands and subshells of its `&&` chain.
 * Throws `UnsupportedSyntaxError` for any other construct: pipes, redirections, `||`, `&`, `if`, loops.
 */
export function parseShellCommand(text: string): (Command | SubshellText)[][] {
  const createError = ({ pos, end }: Statement | PipelineNode): Error =>
    new UnsupportedSyntaxError(`unsupported shell syntax in ${quoteToken(text.slice(pos, end))}`);
  return parseStatements(text).map((statement) => {
    const { command, background } = statement;
    if (background || (command.type === "AndOr" && command.operators.includes("||")))
      throw createError(statement);
    return (command.type === "AndOr" ? command.commands : [command]).map((node) => {
      if (node.type === "Subshell")
        return { type: "SubshellText", text: text.slice(node.pos + 1, node.end - 1) };
      if (node.type !== "Command" || node.redirects.length > 0) throw createError(node);
      return node;
    });
  });
}

/** Returns the source text of each top-level statement of `text`. */
export function splitStatements(text: string): string[] {
  return parseStatements(text).map(({ pos, end }) => text.slice(pos, end));
}

export function quoteToken(token: string): string {
  return `\`${token.length > MAX_QUOTED_LENGTH ? `${token.slice(0, MAX_QUOTED_LENGTH)}…` : token}\``;
}

/** Returns `words` as shell text that expands to exactly these words. */
export function quoteWords(words: string[]): string {
  const quoteWord = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
  return words.map(quoteWord).join(" ");
}

function parseStatements(text: string): readonly Statement[] {
  if (text.length > MAX_SCRIPT_LENGTH)
    throw new UnsupportedSyntaxError(`the script is longer than ${MAX_SCRIPT_LENGTH} characters`);
  const { commands, errors: [error] = [] } = parse(text);
  if (error) throw new UnsupportedSyntaxError(`shell syntax error: ${error.message}`);
  return commands;
}

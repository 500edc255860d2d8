// A CI runner executes commands in a job's output: a line that starts with `::`, and `##[` or `##vso[` at any
// position.
export const BRACKET_COMMAND_PATTERN = /#(?=#(?:vso)?\[)/gi;

/** Disables CI commands in human-readable `text` by inserting a space. */
export function escapeCiCommands(text: string): string {
  return text.replace(BRACKET_COMMAND_PATTERN, "# ").replace(/^((?:[^\S\r\n]|\u0085)*):(?=:)/gm, "$1: ");
}

/** Disables CI commands with a Unicode escape, so the JSON still parses to `value`. */
export function formatEscapedJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(BRACKET_COMMAND_PATTERN, "\\u0023");
}

// Formatting helpers shared by agent replies and terminal output.
/** Prefixes each line of tool output, so that it cannot be mistaken for afteredit's own text. */
export function quoteOutput(text: string): string[] {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return lines.map((line) => `  | ${escapeControlCharacters(line)}`);
}

/** Escapes line breaks and terminal control codes, which file names and test titles can contain. */
export function escapeControlCharacters(text: string): string {
  return text.replace(
    /(?!\t)[\p{Cc}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function formatCount(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function formatList(names: string[], maxCount = 3): string {
  return (
    names.slice(0, maxCount).join(", ") +
    (names.length > maxCount ? ` and ${names.length - maxCount} more` : "")
  );
}

export function truncateText(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** Returns the text of a message or a tool result, in the nesting of any of the APIs. */
export function extractText(part) {
  if (Array.isArray(part)) return part.map(extractText).join("\n");
  if (typeof part === "string") return part;
  const { text, content, parts, output, error, functionResponse } = part;
  return extractText(text ?? content ?? parts ?? output ?? error ?? functionResponse?.response ?? "");
}

import { computeDigest, type Finding } from "@afteredit/plugin";

// The parts that vary between two reports of one error: source locations, which edits shift, and memory addresses.
const VOLATILE_PATTERNS: [RegExp, string][] = [
  [/(\.\w+)(:\d+(:\d+)?|\(\d+(,\d+)?\))/g, "$1"],
  [/\b(lines?|column) \d+/gi, "$1"],
  [/\b(at) 0x[\da-f]{6,}\b/gi, "$1"],
];

/** Returns a hash of the finding that does not depend on its position in the file. */
export function computeFindingId({ file, rule, test, message }: Finding): string {
  return computeDigest(JSON.stringify([file, rule, test, normalizeMessage(message)]));
}

export function normalizeMessage(message: string): string {
  return VOLATILE_PATTERNS.reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    message,
  );
}

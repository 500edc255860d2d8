import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import type { Replacement, FileWrite } from "../model/hook-event.ts";
import { readSmallFile } from "./small-file.ts";

/**
 * Returns the content that `file` will have after a pending write, or undefined if it is unknown or the edit will
 * fail.
 */
export function computeProposedText({ file, text, replacements }: FileWrite): string | undefined {
  if (text !== undefined || !replacements) return text;
  return applyReplacements(readCurrentText(file), replacements);
}

/** Returns undefined if one of `replacements` has no match, or an ambiguous one. */
export function applyReplacements(text: string | undefined, replacements: Replacement[]): string | undefined {
  return replacements.reduce<string | undefined>(
    (before, replacement) => (before === undefined ? undefined : applyReplacement(before, replacement)),
    text,
  );
}

/** Returns an empty string if `file` does not exist, and undefined if it is too large or not UTF-8. */
export function readCurrentText(file: string): string | undefined {
  if (!existsSync(file)) return "";
  const bytes = readSmallFile(file);
  return bytes && isUtf8(bytes) ? bytes.toString() : undefined;
}

function applyReplacement(text: string, { from, to, all }: Replacement): string | undefined {
  if (from === "") return text.trim() === "" ? to : undefined;
  // Agents quote a CRLF file with LF, and their tools preserve its line endings.
  const isCrlf = text.split("\r\n").length > text.split(/(?<!\r)\n/).length;
  const convertLineEndings = (part: string): string => (isCrlf ? part.replace(/\r?\n/g, "\r\n") : part);
  const pieces = text.split(text.includes(convertLineEndings(from)) ? convertLineEndings(from) : from);
  return pieces.length === 2 || (all && pieces.length > 2) ? pieces.join(convertLineEndings(to)) : undefined;
}

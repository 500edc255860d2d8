import { runInNewContext } from "node:vm";
import { logFallback, logDiscardedError } from "@afteredit/plugin";
import type { SearchAccess } from "./access.ts";

const MATCH_TIMEOUT_MS = 1000;
// Regular expression syntax that JavaScript accepts with a different meaning.
const INCOMPATIBLE_SYNTAX = /\\[pPAzZhQK]|\[:\w+:]|\\x\{/;

/**
 * Returns the lines of `text` that the search selects, or all lines if `patterns` cannot be evaluated in
 * JavaScript.
 */
export function selectLines(
  text: string,
  { patterns, ignoreCase, isInverted = false }: SearchAccess,
): string[] {
  const lines = text.split(/\r?\n/).filter(Boolean);
  if (patterns.length === 0) return lines;
  if (patterns.some((pattern) => INCOMPATIBLE_SYNTAX.test(pattern))) {
    logFallback("A search pattern has syntax that JavaScript lacks, so it is assumed to match all lines.");
    return lines;
  }
  try {
    const regexes = patterns.map((pattern) => {
      const source = pattern.replace(/^\(\?i\)/, "");
      return new RegExp(source, ignoreCase || source !== pattern ? "ims" : "ms");
    });
    const matchLines = (): string[] => {
      const selected = lines.filter((line) => regexes.some((regex) => regex.test(line)) !== isInverted);
      const spansLines = (regex: RegExp): boolean => /\\n|\\s\\S/.test(regex.source) && regex.test(text);
      return selected.length === 0 && regexes.some(spansLines) ? lines : selected;
    };
    // Only a `vm` timeout can interrupt catastrophic backtracking.
    return runInNewContext("matchLines()", { matchLines }, { timeout: MATCH_TIMEOUT_MS }) as string[];
  } catch (error) {
    logDiscardedError(error);
    return lines;
  }
}

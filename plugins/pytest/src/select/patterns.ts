import { basename, isAbsolute, sep } from "node:path";

const WILDCARDS: Record<"fnmatch" | "glob", Record<string, string | undefined>> = {
  fnmatch: { "*": ".*", "**": ".*", "**/": ".*/", "?": "." },
  glob: { "*": "[^/]*", "**": ".*", "**/": "(.*/)?", "?": "[^/]" },
};

/**
 * Matches Python `fnmatch` or `glob` patterns as pytest does: a pattern without a slash applies to the base name.
 */
export function createPatternMatcher(
  patterns: string[],
  kind: keyof typeof WILDCARDS = "fnmatch",
): (path: string) => boolean {
  const matchers = patterns.map((pattern) => {
    const text = pattern.replaceAll(sep, "/");
    const body = text.replace(
      /\[(!?)([^\]/]+)\]|\*\*\/?|[^\w/]/g,
      (token, negation?: string, set?: string) => {
        if (set === undefined) return WILDCARDS[kind][token] ?? `\\${token}`;
        // Brackets also match literally, because the work tree's path may contain them.
        const literal = token.replace(/\W/g, "\\$&");
        return `([${negation ? "^" : ""}${set.replace(/[\\^]/g, "\\$&").replace(/(.)-(.)/g, dropReversedRange)}]|${literal})`;
      },
    );
    const expression = new RegExp(`${isAbsolute(pattern) ? "^" : "(^|/)"}${body}$`, "s");
    return (path: string) => expression.test(text.includes("/") ? path.replaceAll(sep, "/") : basename(path));
  });
  return (path) => matchers.some((matches) => matches(path));
}

/** A reversed range is empty in Python, but a syntax error in JavaScript. */
function dropReversedRange(range: string, from: string, to: string): string {
  return from <= to ? range : "";
}

import { readText } from "../fs/read-files.ts";
import type { Finding } from "../api/runner.ts";

/** Matches the comments that suppress TypeScript errors. */
export const TS_SUPPRESSION = /@ts-(?:ignore|expect-error|nocheck)\b/;

const UNUSED_DECLARATION_CODE = /^TS(6133|6192|6196|6198)$/;
const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|(?![^]))`;
// Each alternative matches from the keyword to the end of the bound names.
const BINDINGS = new RegExp(
  String.raw`(?=[iclv])(?<=(?:^|;|\*/)[ \t]*)(?:import\b(?!\s*[.(:])(?:${COMMENT}|[^;"'\x60()=/]+|/)*` +
    String.raw`|(?:const|let|var)\b\s*(?:[\p{L}\d_$]+|\{[^{}]*\})(?=\s*=\s*require\([^()]*\)(?!\s*\()))`,
  "gmu",
);

/** Whether `line` and `column` in `text` are within the names that an `import` or a `require` binds. */
export function isInImport(text: string, { line, column = 1 }: Pick<Finding, "line" | "column">): boolean {
  const source = text.replace(/^\uFEFF/, "");
  const lines = source.split(/(?<=\r(?!\n)|[\n\u2028\u2029])/);
  if (line === undefined) return false;
  const offset = lines.slice(0, line - 1).join("").length + column - 1;
  return [...source.matchAll(BINDINGS)].some(
    ({ index, 0: names }) => index <= offset && offset < index + names.length,
  );
}

/**
 * Marks `diagnostic` as `deferred` if it reports an unused import. TypeScript uses the same codes for other unused
 * declarations, which are not deferred.
 */
export function deferUnusedImport(diagnostic: Finding): Finding {
  const { rule = "", file = "" } = diagnostic;
  return UNUSED_DECLARATION_CODE.test(rule) && isInImport(readText(file), diagnostic)
    ? { ...diagnostic, deferred: true }
    : diagnostic;
}

import type TS from "typescript";

const AUGMENTATION = /\bdeclare\s+(global|module)\b|\bexport\s+as\s+namespace\b/;
const PRIVATE_MEMBER = /\bprivate\s+(?:(?:static|readonly|override|async|accessor|get|set)\s+)*([\w$]+)/g;

/**
 * Whether the change from `before` to `after` can affect files that the builder, like `tsc --incremental`, would
 * not recheck. The builder rechecks a file's importers only if its declarations changed, and other files only if
 * it is global in `after`.
 */
export function requiresFullRecheck(ts: typeof TS, before: TS.Program, after: TS.Program): boolean {
  const changed = [...listDifferingFiles(before, after), ...listDifferingFiles(after, before)];
  const hasGlobalEffect = (file: TS.SourceFile): boolean =>
    AUGMENTATION.test(file.text) || (/\.[cm]?tsx?$/.test(file.fileName) && !ts.isExternalModule(file));
  if (changed.some(hasGlobalEffect)) return true;

  // Declarations omit the type of a private member, which is still accessible as `object["member"]`.
  const names = changed.flatMap(({ text }) => [...text.matchAll(PRIVATE_MEMBER)].map(([, name]) => name));
  if (names.length === 0) return false;
  const access = new RegExp(`\\[["'\`](${[...new Set(names)].join("|").replaceAll("$", "\\$")})["'\`]\\]`);
  return after.getSourceFiles().some((file) => !file.isDeclarationFile && access.test(file.text));
}

function listDifferingFiles(program: TS.Program, other: TS.Program): TS.SourceFile[] {
  return program
    .getSourceFiles()
    .filter(({ fileName, text }) => other.getSourceFile(fileName)?.text !== text);
}

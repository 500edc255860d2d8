// An unedited importer is linted only for findings that the change of an imported file can cause.
import { basename, dirname, relative, resolve } from "node:path";
import { type Finding, type ProjectPaths, readText } from "@afteredit/plugin";

/** A file to lint. If it is selected only as an importer, `changedImport` is the changed file that it imports. */
export interface LintTarget {
  file: string;
  changedImport?: string;
}

const SEPARATOR = " <- ";
const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;
const EXPORTED =
  /\bexport\s+(?:(?:default|declare|abstract|async|const)\s+)*(?:function\s*\*?|class|const|let|var|type|interface|enum|namespace)\s*([^\s(<:=;]+)|\bexport\s*(?:type\s*)?\{([^}]*)/g;
const MEMBER =
  /(?:^|[{,;])[ \t]*(?:(?:public|protected|static|readonly|abstract|async|get)\s+)*([\p{L}_$][\p{L}\d_$]*)\??(?:\s*:| ?[(<][^\n]*?\)\s*[:{]|\($)/gmu;
const IMPORT = /\bimport\s([^"';]*?)from\s*["']([^"']+)["']/g;
const ALIAS = /(?<![\w$])([\w$]+)\s+as\s+([\w$]+)/g;
const ACCESS = /\.([\p{L}\d_$]+)/gu;
const KEYWORDS = ["as", "type", "default"];

/** Returns a name such as `src/run.ts <- src/store.ts`. */
export function formatTargetName({ tree }: ProjectPaths, importer: string, changedFile: string): string {
  return [importer, changedFile].map((file) => relative(tree, file)).join(SEPARATOR);
}

export function parseTarget({ tree }: ProjectPaths, name: string): LintTarget {
  const [file = name, changedImport] = name.startsWith(tree) ? [] : name.split(SEPARATOR);
  return { file: resolve(tree, file), changedImport: changedImport && resolve(tree, changedImport) };
}

/**
 * Returns a predicate for the lines of the importer's `text`: whether a line imports `changedFile` or uses a name
 * declared in `source`, the content of `changedFile`.
 */
export function createUsageMatcher(
  text: string,
  changedFile: string,
  source: string,
): (line: string) => boolean {
  const stems = [
    getFileStem(changedFile),
    ...(getFileStem(changedFile) === "index" ? [basename(dirname(changedFile))] : []),
  ];
  const imports = [...text.matchAll(IMPORT)].filter(([, , specifier = ""]) =>
    stems.includes(getFileStem(specifier)),
  );
  const declared = [...source.matchAll(EXPORTED)].map(([, name, list]) => name ?? list);
  const names = new Set([...declared, ...imports.map(([, clause]) => clause)].join(" ").match(NAME));
  for (const [, name = "", alias = ""] of text.matchAll(ALIAS)) if (names.has(name)) names.add(alias);
  for (const keyword of KEYWORDS) names.delete(keyword);
  const usesImportedName = (code: string): boolean =>
    (code.match(NAME) ?? []).some((name) => names.has(name));
  // Member names are ambiguous, so they match only after a dot, and only if `text` uses an export of
  // `changedFile`.
  const members = new Set(usesImportedName(text) ? [...source.matchAll(MEMBER)].map(([, name]) => name) : []);
  return (line) =>
    usesImportedName(line) ||
    imports.some(([, , specifier = ""]) => line.includes(specifier)) ||
    [...line.matchAll(ACCESS)].some(([, name]) => members.has(name));
}

/** Returns the `findings` that the change of `changedImport` can have caused, or all if there is none. */
export function filterCausedFindings({ file, changedImport }: LintTarget, findings: Finding[]): Finding[] {
  if (changedImport === undefined) return findings;
  const text = readText(file);
  const lines = text.split("\n");
  const usesChangedFile = createUsageMatcher(text, changedImport, readText(changedImport));
  // Keep parsing errors, which have no rule: a file that was not linted must not pass.
  return findings.filter(
    ({ rule, crossFile = false, line = 0 }) =>
      rule === undefined || (crossFile && usesChangedFile(lines[line - 1] ?? "")),
  );
}

export function getFileStem(path: string): string {
  return basename(path).replace(/(\.d)?\.\w+$/, "");
}

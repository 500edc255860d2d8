// Finds the source location of each error. TeX reports the line that it was reading, which is not always the
// faulty one.
import { basename, dirname, parse, resolve } from "node:path";
import { deduplicateFindings, type Finding, isInside, readText, withoutLineNumbers } from "@afteredit/plugin";
import { blankNonCode, findUnclosedBrace } from "../source/scan.ts";
import type { LogError, LogWarning } from "./parse-log.ts";

export interface Sources {
  document: string;
  buildDirectory: string;
  /** The project files that the build read, in reading order. */
  inputs: string[];
}

type SourceLocation = Pick<Finding, "file" | "line">;

const TEXT_SOURCE = /\.(tex|cls|sty|bib|tikz|pgf)$/;
export const MAX_ERRORS = 20;

export function locateErrors(errors: LogError[], sources: Sources): Finding[] {
  const findings = errors
    .slice(0, MAX_ERRORS)
    .map((error): Finding => ({ severity: "error", ...locateError(error, sources) }));
  return deduplicateFindings(findings);
}

export function locateWarnings(warnings: LogWarning[], sources: Sources): Finding[] {
  const search = createSourceSearch(sources);
  const findings = warnings.map(({ rule, message, subject, line }): Finding => {
    const location =
      subject === undefined ? locateUnclosedBrace(sources) : search(createArgumentPattern(subject), line);
    return { severity: "warning", rule, message, file: sources.document, ...location };
  });
  return deduplicateFindings(findings);
}

function locateError(error: LogError, sources: Sources): SourceLocation & { message: string } {
  const { document, buildDirectory, inputs } = sources;
  const { line, context = "" } = error;
  const file = error.file === undefined ? document : resolve(dirname(document), error.file);
  const message = normalizeErrorMessage(error.message, file, sources);
  const reported = inputs.includes(file) ? { file, line } : { file: document };
  if (message.startsWith("File ended while scanning"))
    return { message, ...(locateUnclosedBrace(sources) ?? reported) };

  const [, missing, extension] = /File `(.{1,1000}?)(\.\w+)?' not found/.exec(message) ?? [];
  if (missing !== undefined) {
    const isPackage = extension === ".sty" || extension === ".cls";
    return {
      message: isPackage ? `${message} Its name is wrong, or it is not installed.` : message,
      ...(createSourceSearch(sources)(createArgumentPattern(missing), line, file) ?? reported),
    };
  }
  if (inputs.includes(file)) return { message, ...reported };
  // Text in a generated file was copied from a source, so search for it. For an error in a package, search for the
  // line that loads it.
  const lastWord = /(?<!\S)\S{3,}(?=\s*$)/.exec(context)?.[0];
  const pattern = isInside(buildDirectory, file)
    ? lastWord && new RegExp(escapeRegExp(lastWord))
    : createArgumentPattern(parse(file).name);
  const location = pattern ? createSourceSearch(sources)(pattern) : undefined;
  return { message: `${message} (in ${basename(file)})`, ...(location ?? reported) };
}

/**
 * Removes bare line numbers from `message`, since they would change the finding's identity when lines move. A
 * number after a file name is ignored for identity.
 */
function normalizeErrorMessage(message: string, file: string, sources: Sources): string {
  const messageWithFile = message.replace(
    /(\\begin\{[^{}]*\}) on input line (\d+)/,
    (_, begin: string, line: string) => {
      const location = createSourceSearch(sources)(new RegExp(escapeRegExp(begin)), Number(line), file);
      return location?.file === undefined
        ? begin
        : `${begin} (${basename(location.file)}:${location.line ?? line})`;
    },
  );
  return withoutLineNumbers(messageWithFile).replace(/ after line \d+/, "");
}

/** Searches `inputs` in reverse: the file that was opened last is the one that ended prematurely. */
function locateUnclosedBrace({ inputs }: Sources): SourceLocation | undefined {
  return inputs
    .filter((file) => TEXT_SOURCE.test(file))
    .map((file) => ({ file, line: findUnclosedBrace(readText(file)) }))
    .findLast(({ line }) => line !== undefined);
}

/**
 * Returns a function that finds the closest match at or before `reportedLine`, since TeX reports a multi-line
 * argument at its end.
 */
function createSourceSearch({
  inputs,
}: Sources): (pattern: RegExp, reportedLine?: number, reportedFile?: string) => SourceLocation | undefined {
  let texts: { file: string; lines: string[] }[] | undefined;
  return (pattern, reportedLine, reportedFile) => {
    texts ??= inputs
      .filter((file) => TEXT_SOURCE.test(file))
      .map((file) => ({ file, lines: blankNonCode(readText(file)).split("\n") }));
    const locations = texts.flatMap(({ file, lines }) =>
      lines.flatMap((text, index) => (pattern.test(text) ? [{ file, line: index + 1 }] : [])),
    );
    if (reportedLine === undefined) return locations[0];
    const before = locations.filter(({ line }) => line <= reportedLine).sort((a, b) => b.line - a.line);
    return before.find(({ file }) => file === reportedFile) ?? before[0] ?? locations[0];
  };
}

/** Returns a pattern that matches `name` as a command's argument, with or without an extension. */
function createArgumentPattern(name: string): RegExp {
  return new RegExp(`(?:^|[{,]|\\\\input )\\s*${escapeRegExp(name)}(?:\\.\\w+)?\\s*(?:[},]|$)`);
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

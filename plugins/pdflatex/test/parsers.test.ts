import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../test/support/seed.ts";
import { parseRecordedPaths } from "../src/build/engine-command.ts";
import { parseLogErrors, parseLogWarnings } from "../src/log/parse-log.ts";
import { blankNonCode, scanSource, findUnclosedBrace } from "../src/source/scan.ts";
import { parseBiberErrors } from "../src/steps/biber.ts";
import { parseBibtexErrors } from "../src/steps/bibtex.ts";

const assertProperty = (...parts) => fc.assert(fc.property(...parts), { seed, numRuns: 200 });
const name = fc.stringMatching(/^[a-z][a-z0-9-]{0,8}$/);
const line = fc.integer({ min: 1, max: 9999 });
const inertLines = fc.array(
  fc.constantFrom(
    "text",
    "{a {b}}",
    "\\{",
    "50\\% {x}",
    "\\\\% { \\input{no}",
    "\\verb|{\\input{no}|",
    "\\url{a%20b}",
    "",
  ),
);

test("the scanner finds loaded files, and ignores comments and verbatim text", () => {
  assertProperty(inertLines, name, (lines, file) => {
    const text = [...lines, `\\input{${file}.tex}`, "\\begin{verbatim}\n\\include{no}\n\\end{verbatim}"].join(
      "\n",
    );
    expect(scanSource(text).loads).toEqual([`${file}.tex`]);
  });
});

test("blanking preserves the line count of any text", () => {
  const piece = fc.constantFrom(
    "\\",
    "%",
    "\n",
    "\r\n",
    "{",
    "\\verb",
    "|",
    "\\begin{comment}",
    "\\end{comment}",
    "a",
  );
  assertProperty(fc.string({ unit: piece }), (text) => {
    expect(blankNonCode(text).split("\n")).toHaveLength(text.split("\n").length);
  });
});

test("an unclosed brace is found on its line", () => {
  assertProperty(inertLines, inertLines, (before, after) => {
    expect(findUnclosedBrace([...before, ...after].join("\n"))).toBeUndefined();
    expect(findUnclosedBrace([...before, "\\emph{open", ...after].join("\n"))).toBe(before.length + 1);
  });
});

test("every error and undefined reference in a log is parsed with its location", () => {
  assertProperty(fc.array(fc.tuple(name, line)), (locations) => {
    const log = locations
      .map(
        ([file, lineNumber]) =>
          `time:12: noise\n./${file}.tex:${lineNumber}: Missing $ inserted.\nl.${lineNumber} a_\n\nLaTeX Warning: Reference \`${file}' on page 1 undefined on input line ${lineNumber}.\n`,
      )
      .join("");
    const errors = parseLogErrors(log, (file) => file.endsWith(".tex"));
    expect(errors.map((error) => [error.file, error.line])).toEqual(
      locations.map(([file, lineNumber]) => [`./${file}.tex`, lineNumber]),
    );
    expect(parseLogWarnings(log).map((warning) => [warning.subject, warning.line])).toEqual(locations);
  });
});

test("recorded paths are deduplicated after resolution", () => {
  assertProperty(fc.uniqueArray(name), (files) => {
    const recording = files.map((file) => `INPUT ./${file}\nINPUT ${file}\nOUTPUT ${file}.aux\n`).join("");
    expect(parseRecordedPaths(recording, "INPUT", "/paper")).toEqual(files.map((file) => `/paper/${file}`));
  });
});

test("the errors of bibtex and biber are parsed, and their warnings are ignored", () => {
  assertProperty(name, line, (file, lineNumber) => {
    const expected = [{ file: `${file}.bib`, line: lineNumber, message: "bad entry" }];
    const bibtex = `Warning--odd\n--line 1 of file a.bib\nbad entry---line ${lineNumber} of file ${file}.bib\n : x\n`;
    expect(parseBibtexErrors(bibtex)).toMatchObject(expected);
    const biber = `INFO - Found BibTeX data source '${file}.bib'\nWARN - odd\nERROR - BibTeX subsystem: /t/1.utf8, line ${lineNumber}, bad entry\n`;
    expect(parseBiberErrors(biber)).toMatchObject(expected);
  });
});

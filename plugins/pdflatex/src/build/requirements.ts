// Detects build steps that a document needs besides the engine, bibtex, biber and makeindex without options.
import { basename, dirname, resolve } from "node:path";
import { isFile, readText } from "@afteredit/plugin";
import { replaceExtension } from "../files.ts";
import type { LogError } from "../log/parse-log.ts";
import type { Job } from "./job.ts";

export interface PassRecord {
  log: string;
  /** The absolute paths that TeX read and wrote. */
  readFiles: string[];
  writtenFiles: string[];
  /** The path of the auxiliary files, without extension. */
  jobPath: string;
}

const SHELL_ESCAPE = "shell escape";
const SHELL_ESCAPE_ERROR = /shell[- ]escape|-eps-converted-to\.pdf|_svg-tex\.pdf/;

/** By the name of a file that TeX writes, the program that processes it and that latexmk has no rule for. */
const PROGRAMS_BY_REQUEST: [RegExp, string][] = [
  [/\.asy$/, "asy"],
  [/\.pytxcode$/, "pythontex"],
  [/\.sagetex\.sage$/, "sage"],
  [/\.mp$/, "mpost"],
  [/\.gnuplot$/, "gnuplot"],
];
/** Files that TeX writes and does not read back, and that request no other program. */
const FINAL_OUTPUT =
  /(\.(aux|log|pdf|xdv|dvi|out|bcf|run\.xml|idx|toc|lo[aflt]|tdo|nav|snm|vrb|xmpi|bib|tex)|\.synctex.*)$/;
/** LaTeX reports these as missing when the document has no such entries. */
const OPTIONAL_INPUT = /\.(aux|bbl|ind|toc|lo[aflt]|tex)$/;

export function findShellEscapeError([error]: LogError[]): string | undefined {
  return SHELL_ESCAPE_ERROR.test(error?.message ?? "") ? SHELL_ESCAPE : undefined;
}

/** Without shell escape, `\includegraphics{name}` does not try name.eps and reports the file as missing. */
export function findEpsError([error]: LogError[], { document, outline }: Job): string | undefined {
  const name = /File `(.+)' not found/.exec(error?.message ?? "")?.[1];
  if (name === undefined) return undefined;
  const graphicsDirectories = [...outline.values()].flatMap(
    ({ code }) => /\\graphicspath\s*\{((?:\s*\{[^{}]*\})+)/.exec(code)?.[1]?.match(/(?<=\{)[^{}]+/g) ?? [],
  );
  const hasEpsFile = (directory: string): boolean =>
    isFile(resolve(dirname(document), directory, `${name}.eps`));
  return [".", ...graphicsDirectories].some(hasEpsFile) ? "epstopdf" : undefined;
}

/** Returns what a pass without shell escape shows that the direct engine build lacks. */
export function findRequirement(pass: PassRecord, document: string): string | undefined {
  const { log, writtenFiles, jobPath } = pass;
  const hasWritten = (extension: string): boolean => writtenFiles.some((file) => file.endsWith(extension));
  if (/^\\@istfilename/m.test(readText(`${jobPath}.aux`))) return "makeglossaries";
  if (hasWritten(".nlo")) return "makeindex for its nomenclature";
  const hasIndexOptions =
    /\(imakeidx\)\s+`(?!makeindex +\S+\.idx')/.test(log) || isFile(replaceExtension(document, ".mst"));
  if (hasWritten(".idx") && hasIndexOptions) return "an index style";
  return findUnsupportedRequirement(pass);
}

/** Returns a step that neither the direct engine build nor latexmk without an rc file runs. */
export function findUnsupportedRequirement(pass: PassRecord): string | undefined {
  const disabledCommand = /^runsystem\((\S+?)[\s)].*\.\.\.disabled/m.exec(pass.log)?.[1];
  if (disabledCommand !== undefined) return `${SHELL_ESCAPE} for ${disabledCommand}`;
  const [missingFile] = listMissingGeneratedFiles(pass);
  return findExternalProgram(pass) ?? (missingFile && `a program that generates ${missingFile}`);
}

/** Returns a program for which TeX wrote an input file, and which TeX did not run through shell escape. */
export function findExternalProgram({ log, writtenFiles, jobPath }: PassRecord): string | undefined {
  const executedCommands = log.match(/^runsystem\(.*\.\.\.executed/gm)?.join("\n") ?? "";
  const isPending = ([pattern, program]: [RegExp, string]): boolean =>
    writtenFiles.some((file) => pattern.test(file)) && !executedCommands.includes(program);
  const [, program] = PROGRAMS_BY_REQUEST.find(isPending) ?? [];
  if (program !== undefined) return `the program ${program}`;
  return readText(`${jobPath}.aux`).includes("\\glsxtr@resource") ? "the program bib2gls" : undefined;
}

/** Returns the files that another program should have generated for this pass and that TeX did not find. */
export function listMissingGeneratedFiles({ log, readFiles, writtenFiles, jobPath }: PassRecord): string[] {
  const writtenNames = writtenFiles.map((file) => basename(file));
  const hasRequest = writtenFiles.some(
    (file) => !FINAL_OUTPUT.test(file) && !readFiles.includes(file) && readText(file) !== "",
  );
  const isGenerated = (name: string): boolean =>
    hasRequest &&
    name.startsWith(basename(jobPath)) &&
    !OPTIONAL_INPUT.test(name) &&
    !writtenNames.includes(name);
  return [
    ...[...log.matchAll(/^No file "?(.+?)"?\.$/gm)].map(([, name = ""]) => name).filter(isGenerated),
    ...[...log.matchAll(/^No file (.+)\r?\nLABELS NOT IMPORTED/gm)].map(([, name = ""]) => name),
    ...[
      ...log.matchAll(/^Package (?:asymptote|pgf) Warning: (?:Plot data )?file [`'](.+?)' not found/gm),
    ].map(([, name = ""]) => name),
    ...(/Run PythonTeX to create it/.test(log) ? ["the PythonTeX output"] : []),
  ];
}

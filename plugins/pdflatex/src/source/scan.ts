// Static analysis of a LaTeX source. Macros can hide any construct, so the recording of a build takes precedence.

export interface Scan {
  /** The names of the loaded sources as written, with the extension that TeX would add. */
  loads: string[];
  /** Whether the source computes a file name from macros. */
  isDynamic: boolean;
  /** The base names of all arguments that could be file names. */
  names: Set<string>;
  /** The occurrences of `\documentclass`, `\begin{document}` and `\end{document}`. */
  documentMarkers: string[];
  /** The text without comments and verbatim parts. */
  code: string;
  magicRoot?: string;
  magicProgram?: string;
}

const NOT_CODE =
  /\\begin\{(verbatim\*?|Verbatim|lstlisting|minted|comment|filecontents\*?)\}[^]*?(?:\\end\{\1\}|$)|\\verb\*?([^a-zA-Z\s*]).*?\2|\\(?:url|href)\{[^{}\n]*\}|\\[^a-zA-Z]|%.*/g;
const LOAD =
  /\\(input|include|subfile|subfileinclude|includestandalone|InputIfFileExists|usepackage|RequirePackage|documentclass|LoadClass)(?:WithOptions)?\s*(?:\[[^[\]]*\]\s*)?\{([^{}]*)/g;
const BARE_INPUT = /\\input\s+([^\s{}]+)/g;
const IMPORT = /\\(?:sub)?(?:import|inputfrom|includefrom)\*?\s*\{([^{}]*)\}\s*\{([^{}]*)\}/g;
const COMPUTED_NAME =
  /\\(?:includegraphics|includepdf|lstinputlisting|bibliography|addbibresource)\*?\s*(?:\[[^[\]]*\]\s*)?\{[^{}]*[\\#]/;
const DOCUMENT_MARKER = /\\documentclass|\\(?:begin|end)\s*\{document\}/g;

/** Blanks comments, verbatim text and escaped characters, and preserves line numbers. */
export function blankNonCode(text: string): string {
  return text.replace(NOT_CODE, (match) => match.replace(/[^\n]+/g, match.startsWith("%") ? "" : "\\ "));
}

export function scanSource(text: string): Scan {
  const code = blankNonCode(text);
  const loads = [
    ...[...code.matchAll(LOAD)].flatMap(([, command = "", list = ""]) => getLoadedFileNames(command, list)),
    ...[...code.matchAll(BARE_INPUT)].flatMap(([, name = ""]) => getLoadedFileNames("input", name)),
    ...[...code.matchAll(IMPORT)].flatMap(([, directory = "", name = ""]) =>
      getLoadedFileNames("input", `${directory || "."}/${name}`),
    ),
  ];
  const argumentValues = [...code.matchAll(/\{([^{}]{1,400})\}/g)].flatMap(([, list = ""]) =>
    list.split(","),
  );
  return {
    loads: loads.filter((name) => !/[\\#]/.test(name)),
    isDynamic: loads.some((name) => /[\\#]/.test(name)) || COMPUTED_NAME.test(code),
    names: new Set(
      [...argumentValues, ...loads].map((value) => value.slice(value.lastIndexOf("/") + 1).trim()),
    ),
    documentMarkers: (code.match(DOCUMENT_MARKER) ?? []).map((marker) => marker.replace(/\s/g, "")),
    code,
    magicRoot: /^[ \t]*%+[ \t]*![ \t]*TEX\s+root\s*=\s*(.*\S)/im.exec(text)?.[1],
    magicProgram: /^[ \t]*%+[ \t]*![ \t]*TEX\s+(?:TS-)?program\s*=\s*(\w+)/im.exec(text)?.[1]?.toLowerCase(),
  };
}

/** Returns the line number of the first unclosed `{`. */
export function findUnclosedBrace(text: string): number | undefined {
  const open: number[] = [];
  let line = 1;
  for (const [character] of blankNonCode(text).matchAll(/[{}\n]/g)) {
    if (character === "\n") line++;
    else if (character === "{") open.push(line);
    else open.pop();
  }
  return open[0];
}

function getLoadedFileNames(command: string, list: string): string[] {
  if (/package/i.test(command)) return list.split(",").map((name) => `${name.trim()}.sty`);
  const name = list.trim().replaceAll('"', "");
  if (/class/i.test(command)) return [`${name}.cls`];
  return name.endsWith(".tex") ? [name] : [`${name}.tex`, name];
}

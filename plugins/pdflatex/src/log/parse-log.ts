// Reads a TeX log that was written with -file-line-error and without line wrapping.

export interface LogError {
  message: string;
  /** The file that TeX was reading, as the log names it. */
  file?: string;
  line?: number;
  /** The end of the text that TeX had read from that line. */
  context?: string;
  /** Whether the error is independent of the auxiliary files of earlier passes. */
  isSourceError: boolean;
}

export interface LogWarning {
  rule: string;
  message: string;
  /** The label, citation key or file that the warning names. */
  subject?: string;
  line?: number;
}

const ERROR_LINE = /^(?:! ?|(.+?):(\d+): )(.+)/;
const FATAL_STOP = /^\s*(Emergency stop|==> Fatal error)/;
const UNDEFINED_WARNING =
  /Warning: (Reference|Hyper reference|Citation) [`'](.{1,500}?)' (?:on page \S+ )?undefined(?: on input line (\d+))?/g;

/** `isSource` distinguishes a file name from other text that is followed by a colon and a number. */
export function parseLogErrors(log: string, isSource: (name: string) => boolean): LogError[] {
  const lines = log.split(/\r?\n/);
  const starts = lines.flatMap((text, index) => {
    const [, file, line, message] = ERROR_LINE.exec(text) ?? [];
    const isError = message !== undefined && (file === undefined || isSource(file));
    return isError ? [{ index, file, line: line === undefined ? undefined : Number(line), message }] : [];
  });
  const errors: LogError[] = [];
  for (const [position, { index, file, line, message }] of starts.entries()) {
    const body = lines.slice(index + 1, starts[position + 1]?.index);
    const context = body.map((text) => /^l\.\d+ (?:\.\.\.)?(.*)/.exec(text)?.[1]).find(Boolean);
    const last = errors.at(-1);
    if (!FATAL_STOP.test(message) || !last)
      errors.push({ file, line, context, ...describeError(message, body) });
    // A "file not found" error has no location. The emergency stop that follows it has one.
    else if (last.file === undefined) Object.assign(last, { file, line });
  }
  return errors;
}

/** Whether TeX aborted before the end of the document. */
export function isAborted(log: string): boolean {
  return /Emergency stop|==> Fatal error|\(That makes 100 errors/.test(log);
}

export function parseLogWarnings(log: string): LogWarning[] {
  const warnings: LogWarning[] = [];
  for (const [, kind, subject = "", line] of log.matchAll(UNDEFINED_WARNING)) {
    const noun = kind === "Citation" ? "citation" : "reference";
    const message = `The ${noun} "${subject}" is undefined.`;
    warnings.push({ rule: `undefined-${noun}`, message, subject, line: line ? Number(line) : undefined });
  }
  for (const [, subject = ""] of log.matchAll(/Warning: Label `(.{1,500}?)' multiply defined/g))
    warnings.push({ rule: "duplicate-label", message: `The label "${subject}" is defined twice.`, subject });
  for (const [, subject = ""] of log.matchAll(/^No file (.+)\.tex\.$/gm))
    warnings.push({ rule: "missing-include", message: `There is no ${subject}.tex to include.`, subject });
  if (/^\(\\end occurred inside a group/m.test(log))
    warnings.push({ rule: "open-group", message: "A group is still open at the end of the document." });
  return warnings;
}

function describeError(firstLine: string, body: string[]): Pick<LogError, "message" | "isSourceError"> {
  if (firstLine.startsWith("Undefined control sequence")) {
    // TeX breaks the first context line directly after the undefined control sequence.
    const controlSequence = /\\(?:[a-zA-Z@_:]+|.)(?=\s*$)/.exec(body[0] ?? "")?.[0];
    const message = controlSequence ? `Undefined control sequence ${controlSequence}` : firstLine;
    return { message, isSourceError: /^l\.\d/.test(body[0] ?? "") };
  }
  const reason = FATAL_STOP.test(firstLine) ? body.find((text) => text.startsWith("*** ")) : undefined;
  if (reason?.includes("no legal \\end"))
    return { message: "\\end{document} is missing.", isSourceError: true };
  // A package continues its message on lines that start with its name in parentheses.
  const rest = body.slice(body[0] === "" ? 1 : 0);
  const end = rest.findIndex((text) => !/^\([\w-]+\)(\s|$)/.test(text));
  const continuationLines = rest.slice(0, end < 0 ? undefined : end).map((text) => text.replace(/^\S+/, ""));
  const message = [firstLine, ...continuationLines, reason ?? ""].join(" ").replace(/\s+/g, " ").trim();
  return { message, isSourceError: /File `.{0,1000}' not found/.test(message) };
}

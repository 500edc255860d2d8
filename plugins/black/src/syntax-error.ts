import type { ExecResult, Finding } from "@afteredit/plugin";

// Errors from black's parser, and from Python's, which reports indentation errors.
const BLACK_PARSE_ERROR = /Cannot parse.{0,200}?: (\d+):(\d+)(?::? (.*))?/;
const PYTHON_PARSE_ERROR = /: ([^:\n]*) \(<\w+>, line (\d+)\)/;

/**
 * Parses the syntax error in `stderr`. Throws for an error without a location, which is caused by black or its
 * config.
 */
export function parseSyntaxError(file: string, { exitCode, stderr }: ExecResult): Finding {
  const finding = { severity: "error", file, rule: "syntax", syntax: true } as const;
  const [, line, column, text] = BLACK_PARSE_ERROR.exec(stderr) ?? [];
  if (line !== undefined) {
    const detail = text ?? /^\w+Error: (.*)/m.exec(stderr)?.[1] ?? "bad input";
    return { ...finding, line: Number(line), column: Number(column) + 1, message: `Cannot parse: ${detail}` };
  }
  const [, message, pythonLine] = PYTHON_PARSE_ERROR.exec(stderr) ?? [];
  // An internal error refers to black's output, not to its input.
  if (message === undefined || stderr.includes("INTERNAL ERROR"))
    throw new Error(`black exited with code ${exitCode} for ${file}: ${stderr}`);
  return { ...finding, line: Number(pythonLine), message };
}

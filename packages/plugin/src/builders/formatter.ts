import type { FormatCheck } from "../api/check.ts";
import { type CommandOptions, readCommandVersion, runCommand } from "./command-template.ts";
import type { ExecResult, Project } from "../api/project.ts";
import type { Finding } from "../api/runner.ts";
import { Unverified } from "../api/unverified.ts";

/** `command` reads the text from stdin and prints the formatted text to stdout. */
type FormatterOptions = Omit<FormatCheck, "kind" | "start"> &
  CommandOptions & {
    /**
     * Returns the arguments to append to `command` for `file`, or the reason why `project.steps` exclude the file.
     */
    resolveArguments?: (file: string, project: Project) => string[] | { skipped: string };
  };

/** Builds a format check from a command-line tool. */
export function formatter(options: FormatterOptions): FormatCheck {
  return {
    version: (project) => readCommandVersion(project, options),
    ...options,
    kind: "format",
    start: (project) => ({
      async format(file, input, signal, encoding) {
        const args = options.resolveArguments?.(file, project) ?? [];
        if ("skipped" in args) return args;
        const command = [...options.command, ...args];
        const result = await runCommand(project, { ...options, command }, file, { input, signal, encoding });
        if (result.exitCode !== 0) return { findings: [parseSyntaxError(options.id, file, result)] };
        if (result.stdout.trim() === "" && input.trim() !== "")
          throw new Error(`Formatter "${options.id}" printed no output for ${file}.`);
        // A tool that does not treat a bare CR as a line ending may merge all the code into a comment on the first
        // line.
        if (/\r(?!\n)/.test(input.trim()) && !/[\r\n]/.test(result.stdout.trim()))
          throw new Unverified("not-covered", `${file} was not formatted: its lines end in a bare CR.`);
        return { text: restoreBomAndLineEndings(input, result.stdout) };
      },
    }),
  };
}

/**
 * Returns `formatted` with the byte order mark and the CRLF line endings of `original`, for tools that drop them.
 */
export function restoreBomAndLineEndings(original: string, formatted: string): string {
  const isCrlf = original.includes("\r\n") && !/(?<!\r)\n/.test(original);
  const text = isCrlf ? formatted.replace(/\r?\n/g, "\r\n") : formatted;
  return original.startsWith("\uFEFF") ? text.replace(/^\uFEFF?/, "\uFEFF") : text;
}

/** Throws if `stderr` has no `:line:column` location: the formatter then failed before it parsed the text. */
function parseSyntaxError(checkId: string, file: string, { stderr, exitCode }: ExecResult): Finding {
  const [, line, column, message] = /:\s?(\d+):(\d+):?\s*(.*)/.exec(stderr) ?? [];
  if (message === undefined)
    throw new Error(`Formatter "${checkId}" exited with code ${exitCode}: ${stderr}`);
  return { severity: "error", file, line: Number(line), column: Number(column), message, syntax: true };
}

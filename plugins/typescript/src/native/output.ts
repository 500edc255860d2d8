import { isAbsolute, resolve } from "node:path";
import type { Finding } from "@afteredit/plugin";

export interface Output {
  findings: Finding[];
  files: string[];
}

const DIAGNOSTIC = /^(?:(.+?)\((\d+),(\d+)\): )??(error|warning) (TS\d+): (.*)$/s;

/** Parses the output of `tsc --pretty false --listFiles`, run in `cwd`. Throws on an unrecognized line. */
export function parseOutput(text: string, cwd: string): Output {
  const output: Output = { findings: [], files: [] };
  for (const outputLine of text.split(/\r?\n/).filter(Boolean)) {
    const last = output.findings.at(-1);
    const [, file, line, column, severity, rule, message] = DIAGNOSTIC.exec(outputLine) ?? [];
    if (last && outputLine.startsWith("  ")) last.message += `\n${outputLine}`;
    else if (message !== undefined) {
      output.findings.push({
        severity: severity === "error" ? "error" : "warning",
        ...(file !== undefined && { file: resolve(cwd, file), line: Number(line), column: Number(column) }),
        rule,
        message,
      });
    } else if (isAbsolute(outputLine)) output.files.push(resolve(outputLine));
    else if (!outputLine.startsWith("bundled:"))
      throw new Error(`tsc printed an unrecognized line: ${outputLine}`);
  }
  return output;
}

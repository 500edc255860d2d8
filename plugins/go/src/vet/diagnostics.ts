import type { Finding } from "@afteredit/plugin";
import { parseJsonObjects } from "../parse-output.ts";

type VetReport = Record<string, Record<string, { posn: string; message: string }[] | { error: string }>>;

/** Parses the output of `go vet -json` into findings by import path. */
export function parseVetDiagnostics(output: string): Map<string, Finding[]> {
  const findingsByPath = new Map<string, Finding[]>();
  for (const [unit, analyzers] of (parseJsonObjects(output) as VetReport[]).flatMap((report) =>
    Object.entries(report),
  )) {
    const path = /\[(.*)\.test\]$/.exec(unit)?.[1] ?? unit;
    for (const [rule, diagnostics] of Object.entries(analyzers)) {
      if (!Array.isArray(diagnostics))
        throw new Error(`The go vet analyzer ${rule} failed on ${path}: ${diagnostics.error}`);
      const findings = diagnostics.map(({ posn, message }): Finding => {
        const [, file, line, column] = /^(.*?):(\d+)(?::(\d+))?$/.exec(posn) ?? [];
        const location = file && { file, line: Number(line), column: column ? Number(column) : undefined };
        return { severity: "error", rule, message, ...location };
      });
      findingsByPath.set(path, [...(findingsByPath.get(path) ?? []), ...findings]);
    }
  }
  return findingsByPath;
}

// Records the source code that a result refers to, as it was at the time of the run.
import { type Check, computeDigest } from "@afteredit/plugin";
import { readSmallFile } from "../worktree/small-file.ts";
import type { Baseline } from "./state/check-state.ts";
import { isError, type RunResult } from "./run-result.ts";

/**
 * Adds hashes of the source lines around each error, and the line numbers of the suppression comments in the files
 * that have or had errors.
 */
export function addSourceContext(
  result: RunResult,
  check: Check | undefined,
  baseline: Baseline | undefined,
  getText?: (file: string) => string | undefined,
): RunResult {
  const readSource = (file: string): string => getText?.(file) ?? readSmallFile(file)?.toString() ?? "";
  const baselineFindings = [
    ...(baseline?.findings ?? []),
    ...(baseline?.preEditRun?.runResult.findings ?? []),
  ];
  const nonTestErrors = [...result.findings.filter(isError), ...baselineFindings].filter(
    ({ test }) => test === undefined,
  );
  const files = new Set([
    ...nonTestErrors.flatMap(({ file }) => file ?? []),
    ...(baseline?.previousVersions?.keys() ?? []),
  ]);
  const linesByFile = new Map(
    [...files].map((file) => [
      file,
      readSource(file)
        .split("\n")
        .map((line) => line.trim()),
    ]),
  );

  const findings = result.findings.map((finding) => {
    const { file = "", line, test } = finding;
    const lines = linesByFile.get(file);
    if (!lines || line === undefined || test !== undefined) return finding;
    const hashContext = (radius: number): string =>
      computeDigest(lines.slice(Math.max(0, line - 1 - radius), line + radius).join("\n"));
    return { ...finding, contextHashes: [hashContext(1), hashContext(0)] };
  });
  const suppressionPattern = check?.kind === "format" ? undefined : check?.silencers?.comment;
  const findSuppressionLines = (lines: string[]): number[] =>
    lines.flatMap((line, index) =>
      suppressionPattern && line.search(suppressionPattern) >= 0 ? index + 1 : [],
    );
  const suppressions = new Map([...linesByFile].map(([file, lines]) => [file, findSuppressionLines(lines)]));
  return { ...result, findings, suppressions };
}

// Detects errors that disappeared through a suppression comment or a change of rule configuration.
import { existsSync } from "node:fs";
import type { MutableBaseline, BaselineFinding } from "./baseline.ts";
import type { RunResult, SuppressedFinding, Suppression } from "../run-result.ts";

/**
 * Returns how an error that is absent from a complete run was suppressed, or undefined if it appears to be fixed.
 */
export function detectSuppression(
  baselineFinding: BaselineFinding,
  { changedRuleConfigFile }: MutableBaseline,
  runResult: RunResult,
): Suppression | undefined {
  const { file, test, suppression } = baselineFinding;
  if (test !== undefined || (file !== undefined && !existsSync(file))) return undefined;
  const commentLines = runResult.suppressions?.get(file ?? "") ?? [];
  if (commentLines.length > baselineFinding.suppressionCount)
    return { type: "comment", line: commentLines.length === 1 ? commentLines[0] : undefined };
  if (suppression?.type === "rule-config") return suppression;
  return changedRuleConfigFile === undefined || changedRuleConfigFile === file
    ? undefined
    : { type: "rule-config", file: changedRuleConfigFile };
}

export function listSuppressedFindings({ findings }: MutableBaseline): SuppressedFinding[] {
  return findings.flatMap(({ label, file, suppression }) =>
    suppression ? { label, file, suppression } : [],
  );
}

// Groups failures with a common cause, so that each group is reported once.
import { normalizeMessage } from "../checks/finding-identity.ts";
import type { CheckFinding } from "./failures.ts";

/** The first finding is shown in full. */
export type FailureGroup = [CheckFinding, ...CheckFinding[]];

// Fewer similar test failures than this are listed individually, each with its values.
const MIN_GROUP_SIZE = 4;

/** Groups failures with equal messages, and test failures whose messages differ only in literals. */
export function groupFailures(failures: CheckFinding[]): FailureGroup[] {
  const counts = new Map<string, number>();
  const patternKeys = failures.map((checkFinding) =>
    getGroupKey(checkFinding, checkFinding.finding.test === undefined ? normalizeMessage : maskLiterals),
  );
  for (const patternKey of patternKeys) counts.set(patternKey, (counts.get(patternKey) ?? 0) + 1);

  const groups = new Map<string, FailureGroup>();
  for (const [index, checkFinding] of failures.entries()) {
    const patternKey = patternKeys[index] ?? "";
    const key =
      (counts.get(patternKey) ?? 0) >= MIN_GROUP_SIZE
        ? patternKey
        : getGroupKey(checkFinding, normalizeMessage);
    if (!groups.get(key)?.push(checkFinding)) groups.set(key, [checkFinding]);
  }
  return [...groups.values()];
}

function getGroupKey({ check, finding }: CheckFinding, normalize: (message: string) => string): string {
  return JSON.stringify([check.id, check.root, finding.rule, finding.age, normalize(finding.message)]);
}

function maskLiterals(message: string): string {
  return normalizeMessage(message).replace(/"[^"\n]*"|'[^'\n]*'|-?\d[\d.]*/g, "#");
}

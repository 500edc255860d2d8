import type { MutableBaseline, BaselineFinding } from "./baseline.ts";
import { computeFindingId } from "../finding-identity.ts";
import type { RunFinding } from "../run-result.ts";

type MatchPredicate = (finding: RunFinding, baselineFinding: BaselineFinding) => boolean;

// If there are three equal errors where there were two, the new one is the one with different source context.
const PREDICATES_BY_STRICTNESS: MatchPredicate[] = [
  (finding, baselineFinding) => finding.contextHashes?.[0] === baselineFinding.contextHashes?.[0],
  (finding, baselineFinding) => finding.contextHashes?.[1] === baselineFinding.contextHashes?.[1],
  () => true,
];

/** Pairs `errors` with baseline findings. Each is used at most once. */
export function matchFindings(
  errors: RunFinding[],
  {
    findings: baselineFindings,
    nondeterministicTests,
  }: Pick<MutableBaseline, "findings" | "nondeterministicTests">,
): Map<RunFinding, BaselineFinding> {
  // A test whose failure message varies, for example with a timestamp, is matched by name only.
  const getMatchKey = (test: string | undefined, id: string): string =>
    test !== undefined && nondeterministicTests?.get(test) === "varying-message" ? test : id;
  const unpaired = new Map<string, BaselineFinding[]>();
  for (const entry of baselineFindings.toSorted(
    (a, b) => Number(b.age === "old") - Number(a.age === "old"),
  )) {
    const key = getMatchKey(entry.test, entry.id);
    unpaired.set(key, [...(unpaired.get(key) ?? []), entry]);
  }

  const pairs = new Map<RunFinding, BaselineFinding>();
  const candidates = errors.map(
    (finding) => unpaired.get(getMatchKey(finding.test, computeFindingId(finding))) ?? [],
  );
  for (const isMatch of PREDICATES_BY_STRICTNESS) {
    for (const [errorIndex, finding] of errors.entries()) {
      const equalFindings = candidates[errorIndex] ?? [];
      const index = pairs.has(finding) ? -1 : equalFindings.findIndex((entry) => isMatch(finding, entry));
      for (const entry of index < 0 ? [] : equalFindings.splice(index, 1)) pairs.set(finding, entry);
    }
  }
  return pairs;
}

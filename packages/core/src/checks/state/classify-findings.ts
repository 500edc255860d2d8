// Classifies each error of a run as new, old or unknown by comparing it with the baseline of its target.
import type { BaselineState } from "../../model/report.ts";
import type { MutableBaseline, BaselineFinding } from "./baseline.ts";
import { computeFindingId } from "../finding-identity.ts";
import type { MutableCheckState } from "./mutable-state.ts";
import { findRemovedTests, recordTests } from "./removed-tests.ts";
import { matchFindings } from "./match-findings.ts";
import {
  isError,
  isComplete,
  type ClassifiedResult,
  type PreEditRun,
  type RunFinding,
  type RunResult,
} from "../run-result.ts";
import { detectSuppression, listSuppressedFindings } from "./suppressed-findings.ts";

const MAX_LABEL_LENGTH = 80;

/**
 * Returns `runResult` with each error classified, and updates `baseline`. Errors are attributed to
 * `fallbackAuthorIds` if `baseline.pendingAuthorIds` is empty.
 */
export function classifyFindings(
  checkState: MutableCheckState,
  baseline: MutableBaseline,
  runResult: RunResult,
  fallbackAuthorIds: string[],
): ClassifiedResult {
  const candidateAuthorIds =
    baseline.pendingAuthorIds.size > 0 ? [...baseline.pendingAuthorIds] : fallbackAuthorIds;
  if (baseline.preEditRun) mergePreEditRun(checkState, baseline, baseline.preEditRun);
  if (baseline.isStale) invalidateClassifications(baseline, candidateAuthorIds);
  if (baseline.hasUncertainAuthor && baseline.completeness === "complete") baseline.completeness = "none";

  const errors = getErrors(runResult);
  const matches = matchFindings(errors, baseline);
  const unmatched = errors.filter((finding) => !matches.has(finding));
  // A compile error can appear in any target that it aborts, so search the other baselines for it. That does not
  // apply to a test target that loaded before.
  const mayBeShared =
    baseline.completeness === "partial" || (baseline.completeness === "none" && checkState.kind !== "test");
  const sharedFindings = mayBeShared ? matchInOtherBaselines(checkState, baseline, unmatched) : undefined;
  for (const finding of unmatched) {
    const isOld = sharedFindings?.get(finding)?.age === "old";
    const age = isOld ? "old" : baseline.completeness === "complete" ? "new" : "unknown";
    matches.set(
      finding,
      createBaselineFinding(finding, age, isOld ? [] : candidateAuthorIds, isOld ? -1 : Date.now()),
    );
  }

  const present = updateMatchedFindings(matches, runResult);
  const hasNewError = [...present].some(({ age }) => age === "new");
  const absent = baseline.findings.filter((baselineFinding) => !present.has(baselineFinding));
  baseline.findings = [
    ...present,
    ...absent.filter((baselineFinding) =>
      shouldRetainFinding(baselineFinding, baseline, runResult, hasNewError),
    ),
  ];
  const removedTests = checkState.kind === "test" ? findRemovedTests(baseline, runResult) : [];
  Object.assign(baseline, { isStale: false, previousVersions: undefined });
  if (isComplete(runResult))
    Object.assign(baseline, {
      completeness: "complete",
      pendingAuthorIds: new Set(),
      hasUncertainAuthor: false,
      changedRuleConfigFile: undefined,
    });

  const findings = runResult.findings.map((finding) => {
    const baselineFinding = matches.get(finding);
    return baselineFinding
      ? { ...finding, age: baselineFinding.age, authorIds: baselineFinding.authorIds }
      : finding;
  });
  return { ...runResult, findings, removedTests, suppressedFindings: listSuppressedFindings(baseline) };
}

/**
 * Whether `baselineFinding`, which is absent from `runResult`, stays in the baseline. Once removed, it is new if
 * it recurs.
 */
function shouldRetainFinding(
  baselineFinding: BaselineFinding,
  baseline: MutableBaseline,
  runResult: RunResult,
  hasNewError: boolean,
): boolean {
  const hasRun = (test: string): boolean => runResult.tests?.ran.includes(test) ?? runResult.checked > 0;
  if (!isComplete(runResult) || (baselineFinding.test !== undefined && !hasRun(baselineFinding.test)))
    return true;
  baselineFinding.suppression = detectSuppression(baselineFinding, baseline, runResult);
  // A new error can replace or mask an older one.
  return baselineFinding.suppression !== undefined || (hasNewError && baselineFinding.age !== "new");
}

/** Merges a pre-edit run into `baseline`. Its errors are old unless they are already attributed to an agent. */
function mergePreEditRun(
  checkState: MutableCheckState,
  baseline: MutableBaseline,
  { runResult, pendingAuthorIds, isInexact, seenAt = -1 }: PreEditRun,
): void {
  const errors = getErrors(runResult);
  const matches = matchFindings(errors, baseline);
  const unmatched = errors.filter((finding) => !matches.has(finding));
  const sharedFindings = matchInOtherBaselines(checkState, baseline, unmatched);
  const attributedFindings = baseline.findings.filter(({ age }) => age !== "old");
  for (const finding of unmatched) {
    // A test that an agent broke stays attributed to that agent when a change by the user alters its failure
    // message.
    const counterpart =
      sharedFindings.get(finding) ??
      attributedFindings.find(({ test }) => test !== undefined && test === finding.test);
    const authorIds = [
      ...pendingAuthorIds,
      ...(counterpart?.age === "old" ? [] : (counterpart?.authorIds ?? [])),
    ];
    const age = authorIds.length > 0 || finding.age === "unknown" ? "unknown" : "old";
    matches.set(
      finding,
      createBaselineFinding(
        finding,
        age,
        authorIds.length > 0 || age === "old" ? authorIds : baseline.pendingAuthorIds,
        seenAt,
      ),
    );
  }
  const present = updateMatchedFindings(matches, runResult);
  const isCompleteRun = isComplete(runResult);
  baseline.findings = [
    ...present,
    ...(isCompleteRun ? [] : attributedFindings.filter((baselineFinding) => !present.has(baselineFinding))),
  ];
  baseline.completeness = isCompleteRun
    ? isInexact
      ? "none"
      : "complete"
    : runResult.unverified
      ? "none"
      : "partial";
  baseline.tests = undefined;
  if (checkState.kind === "test") recordTests(baseline, runResult, false);
  Object.assign(baseline, { isStale: false, preEditRun: undefined });
}

/** Downgrades old errors to unknown: the user may have fixed one that an agent then reintroduced. */
function invalidateClassifications(baseline: MutableBaseline, candidateAuthorIds: string[]): void {
  Object.assign(baseline, { completeness: "none", tests: undefined, changedRuleConfigFile: undefined });
  for (const baselineFinding of baseline.findings) {
    if (baselineFinding.age === "old") baselineFinding.age = "unknown";
    baselineFinding.suppressionCount = Infinity;
    for (const agentId of candidateAuthorIds) baselineFinding.authorIds.add(agentId);
  }
}

/** Matches `errors` against the baselines of the check's other targets. */
function matchInOtherBaselines(
  checkState: MutableCheckState,
  currentBaseline: MutableBaseline,
  errors: RunFinding[],
): Map<RunFinding, BaselineFinding> {
  const matches = new Map<RunFinding, BaselineFinding>();
  for (const otherBaseline of errors.length > 0 ? checkState.baselines.values() : []) {
    if (otherBaseline === currentBaseline || otherBaseline.findings.length === 0) continue;
    for (const [finding, baselineFinding] of matchFindings(errors, otherBaseline)) {
      const isUsable = baselineFinding.age !== "old" || (!otherBaseline.isStale && !matches.has(finding));
      if (isUsable && finding.file !== undefined) matches.set(finding, baselineFinding);
    }
  }
  return matches;
}

function getErrors({ findings }: RunResult): RunFinding[] {
  return findings.filter((finding) => isError(finding) && finding.age !== "old");
}

function createBaselineFinding(
  finding: RunFinding,
  age: BaselineState,
  authorIds: Iterable<string>,
  seenAt: number,
): BaselineFinding {
  const { file, test, rule, message } = finding;
  const label = rule ?? message.split("\n", 1).join("").slice(0, MAX_LABEL_LENGTH);
  return {
    id: computeFindingId(finding),
    age,
    authorIds: new Set(authorIds),
    seenAt,
    file,
    test,
    label,
    suppressionCount: 0,
  };
}

function updateMatchedFindings(
  matches: Map<RunFinding, BaselineFinding>,
  { suppressions }: RunResult,
): Set<BaselineFinding> {
  for (const [{ contextHashes, file = "" }, baselineFinding] of matches)
    Object.assign(baselineFinding, {
      contextHashes,
      suppressionCount: suppressions?.get(file)?.length ?? 0,
      suppression: undefined,
    });
  return new Set(matches.values());
}

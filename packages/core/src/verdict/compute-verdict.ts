import { type CheckState, getLastRevision } from "../checks/state/check-state.ts";
import { isError, isFailing } from "../checks/run-result.ts";
import { type UncoveredChange, findUncoveredChanges } from "./uncovered-changes.ts";
import {
  findAbortedReason,
  findFlakyReason,
  getUncoveredReason,
  getNothingCheckedReason,
  getProblemReason,
  type UnverifiedReason,
} from "./unverified-reasons.ts";
import type { CheckReport, Verdict } from "../model/report.ts";
import { getWorstVerdict } from "./worst-verdict.ts";
import { type FilteredResult, createCheckView, type VerdictQuery } from "./check-view.ts";
import { findWeakenedReason, findWeakenings, type Weakening } from "./weakened-checks.ts";

export interface VerdictResult {
  verdict: Verdict;
  checks: CheckVerdict[];
  /** A change since the queried revision affected a check or altered a result. */
  hasUnreportedChanges: boolean;
}

/** The data of a `CheckReport`, with structured reasons instead of its messages. */
export interface CheckVerdict extends Omit<
  CheckReport,
  "reason" | "message" | "weakened" | "unit" | "reproduce"
> {
  unverified?: UnverifiedReason;
  weakenings: Weakening[];
  failingTargets: string[];
  hasUnreportedChanges: boolean;
}

const KIND_ORDER = ["format", "lint", "build", "test"];

/** Returns the verdict on the changes that `query` selects, including earlier open targets. Paths are absolute. */
export function computeVerdict(checkStates: CheckState[], query: VerdictQuery): VerdictResult {
  const uncoveredChanges = findUncoveredChanges(checkStates, query);
  const checkVerdicts = checkStates
    .toSorted((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind))
    .flatMap((checkState) => {
      const checkChanges = uncoveredChanges.filter(
        (uncoveredChange) => uncoveredChange.checkState === checkState,
      );
      return (
        (checkState.removedAtRevision
          ? computeRemovedCheckVerdict(checkState, query)
          : computeCheckVerdict(checkState, query, checkChanges)) ?? []
      );
    });
  return {
    verdict: getWorstVerdict(checkVerdicts.map(({ verdict }) => verdict)),
    checks: checkVerdicts,
    hasUnreportedChanges: checkVerdicts.some(({ hasUnreportedChanges }) => hasUnreportedChanges),
  };
}

function computeCheckVerdict(
  checkState: CheckState,
  query: VerdictQuery,
  uncoveredChanges: UncoveredChange[],
): CheckVerdict | undefined {
  const { targets, results, isWaiting, revision } = createCheckView(checkState, query);
  if (targets.length === 0 && uncoveredChanges.length === 0 && !isWaiting) return undefined;

  const isPending = isWaiting && !checkState.problem;
  const checkedCount = sumNumbers(results.map((result) => result.checked));
  const findings = results.flatMap((result) => result.findings);
  const failingTargets = results.filter(isFailing).map(({ target }) => target);
  const weakenings = findWeakenings(checkState, results);
  const unverified =
    getProblemReason(isWaiting ? checkState.problem : undefined) ??
    getProblemReason(results.find((result) => result.unverified)?.unverified) ??
    findAbortedReason(results) ??
    getUncoveredReason(checkState, uncoveredChanges) ??
    (checkedCount === 0 && !isPending && failingTargets.length === 0
      ? getNothingCheckedReason(checkState)
      : undefined) ??
    findWeakenedReason(weakenings) ??
    findFlakyReason(results);

  const verdicts: Verdict[] = ["passed"];
  if (failingTargets.length > 0) verdicts.push("failed");
  if (isPending) verdicts.push("pending");
  if (unverified) verdicts.push("unverified");
  if (findings.some(isError)) verdicts.push("nothing-new");

  return {
    id: checkState.check,
    kind: checkState.kind,
    root: checkState.root,
    verdict: getWorstVerdict(verdicts),
    checked: checkedCount,
    ms: Math.round(sumNumbers(results.map(({ ms }) => ms))),
    targets,
    findings,
    ...(isPending && { pending: isPending }),
    ...collectOptionalFields(results),
    unverified,
    weakenings,
    failingTargets,
    hasUnreportedChanges: uncoveredChanges.length > 0 || revision >= query.revision,
  };
}

function computeRemovedCheckVerdict(
  { check, kind, root, targetStates, removedAtRevision }: CheckState,
  { revision, agentFilter }: VerdictQuery,
): CheckVerdict | undefined {
  const removalRevision = getLastRevision(removedAtRevision, agentFilter);
  if (removalRevision === 0) return undefined;
  const wasFailing = [...targetStates.values()].some(({ result }) => isFailing(result));
  return {
    ...{ id: check, kind, root, verdict: "unverified", checked: 0, ms: 0, targets: [], findings: [] },
    unverified: { cause: "removed-check", reason: "weakened" },
    weakenings: [{ type: "removed-check", wasFailing }],
    failingTargets: [],
    hasUnreportedChanges: removalRevision >= revision,
  };
}

function collectOptionalFields(
  results: FilteredResult[],
): Pick<CheckReport, "rewrites" | "outputs" | "deferred" | "reused"> {
  const rewrites = results.flatMap(({ target, rewrittenHunks }) =>
    rewrittenHunks ? [{ file: target, hunks: rewrittenHunks }] : [],
  );
  const outputs = results.flatMap((result) => result.outputs?.[0]?.to ?? []);
  const deferred = sumNumbers(results.map(({ withheldFindings }) => withheldFindings.filter(isError).length));
  const reused = sumNumbers(results.map((result) => (result.reused ? result.checked : 0)));
  return {
    ...(reused > 0 && { reused }),
    ...(rewrites.length > 0 && { rewrites }),
    ...(outputs.length > 0 && { outputs }),
    ...(deferred > 0 && { deferred }),
  };
}

function sumNumbers(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

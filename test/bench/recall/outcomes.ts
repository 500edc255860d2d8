// Classifies and counts the results of the mutations.

/** No reply counts as a pass, because it warns of nothing. `unverified` never counts as caught. */
export function classifyOutcome({ failed, hung }, verdict) {
  if (!failed) return verdict === "failed" ? "false alarm" : "harmless";
  if (verdict !== "failed" && verdict !== "unverified") return "missed";
  if (hung) return "hung";
  return verdict === "failed" ? "caught" : "unverified";
}

/** Derives the verdict of running only `selected` from the full run. An empty selection passes. */
export function getPeerVerdict(selected, { failed, units }, alwaysBuilds = false) {
  const failing = Object.keys(units).filter((name) => units[name].failed);
  // A failure that belongs to no unit, such as a broken build or setup file, fails every run.
  const selectsFailure =
    failing.length === 0
      ? alwaysBuilds || selected.length > 0
      : selected.some((name) => failing.includes(name));
  return failed && selectsFailure ? "failed" : "passed";
}

/** Returns the fraction of the unmutated suite's tests that are in the `selected` units. */
export function computeTestShare(selected, units) {
  const countTests = (names) => names.reduce((total, name) => total + (units[name]?.tests ?? 0), 0);
  return countTests([...new Set(selected)]) / countTests(Object.keys(units));
}

/** `results` has one `{ outcome, share, alarmAfterRevert }` per mutation. */
export function countOutcomes(results) {
  const countMatching = (...outcomes) => results.filter(({ outcome }) => outcomes.includes(outcome)).length;
  return {
    mutations: results.length,
    failing: countMatching("caught", "missed", "unverified"),
    excluded: countMatching("hung", "flaky"),
    caught: countMatching("caught"),
    missed: countMatching("missed"),
    unverified: countMatching("unverified"),
    falseAlarms: countMatching("false alarm") + results.filter((result) => result.alarmAfterRevert).length,
    share: results.reduce((total, { share }) => total + share, 0) / results.length,
  };
}

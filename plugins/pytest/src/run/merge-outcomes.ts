import type { PytestOutcome } from "./outcomes.ts";

/** Combines the outcomes that several steps of one command gave for `target`. */
export function mergeOutcomes(target: string, outcomes: PytestOutcome[]): PytestOutcome {
  const collected = outcomes.filter(({ skipped }) => skipped === undefined);
  if (collected.length === 0) return { target, checked: 0, findings: [], skipped: outcomes[0]?.skipped };
  const ran = [...new Set(collected.flatMap(({ tests }) => tests?.ran ?? []))];
  const skipped = [...new Set(collected.flatMap(({ tests }) => tests?.skipped ?? []))];
  const hasRun = (name: string): boolean =>
    ran.some((test) => test === name || test.startsWith(`${name}[`) || test.startsWith(`${name}::`));
  return {
    target,
    checked: collected.reduce((sum, { checked }) => sum + checked, 0),
    findings: collected.flatMap(({ findings }) => findings),
    tests: collected.every(({ tests }) => tests)
      ? { ran, skipped: skipped.filter((name) => !hasRun(name)) }
      : undefined,
    partial: collected.some(({ partial }) => partial),
    reused: collected.every(({ reused }) => reused),
    unverified: collected.find(({ unverified }) => unverified)?.unverified,
    deselected: collected.flatMap(({ deselected = [] }) => deselected).filter(({ name }) => !hasRun(name)),
  };
}

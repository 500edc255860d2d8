import { isDeepStrictEqual } from "node:util";
import { type Outcome, type Runner, testNames } from "@afteredit/plugin";

/** Combines the runners of a command that starts the tool several times with different flags. They run in order. */
export function combineRunners(runners: Runner[]): Runner {
  if (runners.length === 1 && runners[0]) return runners[0];
  return {
    warm: () => runners.at(-1)?.warm?.(),
    stop: () => runners.at(-1)?.stop?.(),
    select: async (changes) =>
      (await Promise.all(runners.map(async (runner) => runner.select(changes)))).flat(),
    async run(targets, signal) {
      const outcomes = new Map<string, Outcome>();
      for (const runner of runners) {
        for await (const outcome of await runner.run(targets, signal))
          outcomes.set(outcome.target, mergeOutcomes(outcomes.get(outcome.target), outcome));
      }
      return [...outcomes.values()];
    },
  };
}

function mergeOutcomes(first: Outcome | undefined, second: Outcome): Outcome {
  if (!first || first.skipped) return second;
  if (second.skipped) return first;
  const collectNames = (key: "ran" | "skipped"): string[] => [
    ...new Set([first, second].flatMap(({ tests }) => tests?.[key] ?? [])),
  ];
  const addedFindings = second.findings.filter(
    (finding) => !first.findings.some((other) => isDeepStrictEqual(finding, other)),
  );
  return {
    ...second,
    ...first,
    checked: first.checked + second.checked,
    findings: [...first.findings, ...addedFindings],
    tests: (first.tests ?? second.tests) && testNames(collectNames("ran"), collectNames("skipped")),
  };
}

import { basename } from "node:path";
import { type Finding, type Outcome, testNames } from "@afteredit/plugin";
import type { ProjectJob } from "./project-jobs.ts";
import type { TestRun } from "./test-launcher.ts";
import type { TestResult } from "./trx.ts";

/** Accumulates the outcomes of a run. A finding that occurs in several frameworks is recorded once. */
export class OutcomeCollector {
  readonly #outcomes: Outcome[];

  constructor(targets: string[]) {
    this.#outcomes = targets.map((target) => ({ target, checked: 0, findings: [] }));
  }

  getOutcomes(job: ProjectJob): Outcome[] {
    return this.#outcomes.filter(({ target }) => job.targets.has(target));
  }

  markUnverified(job: ProjectJob, { reason, message }: NonNullable<Outcome["unverified"]>): void {
    for (const outcome of this.getOutcomes(job)) outcome.unverified ??= { reason, message };
  }

  /**
   * The first target receives `findings`. The others are unverified, so that they run again when the code
   * compiles.
   */
  addBuildErrors(job: ProjectJob, findings: Finding[]): void {
    const message = `${basename(job.project.path)} does not build, so its tests did not run.`;
    for (const outcome of this.getOutcomes(job)) {
      addUniqueFindings(outcome, findings, this.#outcomes);
      outcome.partial = true;
      if (outcome.findings.length === 0) outcome.unverified ??= { reason: "not-covered", message };
    }
  }

  /**
   * The tests and findings of a target do not depend on the other targets of the run, so that runs are comparable.
   */
  addResults(job: ProjectJob, { results, skipped }: TestRun): void {
    const requestedClasses = new Set([...job.targets.values()].flat());
    const otherResults = results.filter(({ className }) => !requestedClasses.has(className));
    const outcomes = this.getOutcomes(job);
    for (const outcome of outcomes) {
      const classes = job.targets.get(outcome.target) ?? [];
      const belongsToTarget = ({ className }: TestResult): boolean =>
        classes.length === 0 || classes.includes(className);
      const mergeNames = (tests: TestResult[], existingNames: string[] = []): string[] =>
        [...new Set([...existingNames, ...tests.filter(belongsToTarget).map(({ name }) => name)])].sort();
      const targetResults = results.filter(belongsToTarget);
      // A project target does not count the tests that its class targets have counted.
      outcome.checked +=
        classes.length === 0 && otherResults.length > 0 ? otherResults.length : targetResults.length;
      outcome.tests = testNames(
        mergeNames(results, outcome.tests?.ran),
        mergeNames(skipped, outcome.tests?.skipped),
      );
      addUniqueFindings(outcome, listFailures(targetResults), [outcome]);
    }
    // Reports the failures of tests that the substring filter matched unintentionally.
    if (outcomes[0]) addUniqueFindings(outcomes[0], listFailures(otherResults), outcomes);
  }
}

function listFailures(results: TestResult[]): Finding[] {
  return results.flatMap(({ failure }) => failure ?? []);
}

/** Adds to `outcome` the `findings` that none of `existingOutcomes` contains. */
function addUniqueFindings(outcome: Outcome, findings: Finding[], existingOutcomes: Outcome[]): void {
  const findingKeys = new Set(
    existingOutcomes.flatMap((existing) => existing.findings).map((finding) => JSON.stringify(finding)),
  );
  for (const finding of findings) {
    const key = JSON.stringify(finding);
    if (!findingKeys.has(key)) outcome.findings.push(finding);
    findingKeys.add(key);
  }
}

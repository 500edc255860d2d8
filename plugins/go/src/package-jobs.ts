import type { Finding, Outcome } from "@afteredit/plugin";
import { parseToolMissingError } from "./go-command.ts";
import type { PackageGraph, Package } from "./graph/list-packages.ts";
import { collectLoadErrors, findPackage } from "./graph/go-module.ts";

export interface PackageJob {
  target: string;
  package: Package;
}

/** The outcome of a package that does not compile. It is `partial` because `findings` may hide further errors. */
export function createCompileErrorOutcome(target: string, findings: Finding[]): Outcome {
  return { target, checked: 0, findings, partial: true };
}

/**
 * Returns a job for each target that loads, and a final outcome for each other target. A package that does not
 * load would abort the go command for all targets.
 */
export function partitionTargets(
  graph: PackageGraph,
  targets: string[],
  handleLoadErrors: (target: string, errors: Finding[]) => Outcome,
): { outcomes: Outcome[]; jobs: PackageJob[] } {
  const outcomes: Outcome[] = [];
  const jobs: PackageJob[] = [];
  for (const target of targets) {
    const foundPackage = findPackage(graph, target);
    const errors = foundPackage ? collectLoadErrors(graph, foundPackage) : graph.errors;
    const toolMissingError = parseToolMissingError(errors.map(({ message }) => message).join("\n"));
    const emptyOutcome = { target, checked: 0, findings: [] };
    if (toolMissingError)
      outcomes.push({
        ...emptyOutcome,
        unverified: { reason: toolMissingError.reason, message: toolMissingError.message },
      });
    else if (foundPackage?.isInModule === false || (!foundPackage && errors.length === 0))
      outcomes.push({ ...emptyOutcome, skipped: "it is not a package of this module" });
    else if (foundPackage && errors.length === 0) jobs.push({ target, package: foundPackage });
    else outcomes.push(handleLoadErrors(target, errors));
  }
  return { outcomes, jobs };
}

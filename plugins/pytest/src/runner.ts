import { mergeSelections, type Project, type Runner } from "@afteredit/plugin";
import { parseInvocations } from "./invocation/invocation.ts";
import { DeselectedEdits } from "./run/deselected-edits.ts";
import { mergeOutcomes } from "./run/merge-outcomes.ts";
import type { PytestOutcome } from "./run/outcomes.ts";
import { PytestLauncher } from "./run/pytest-launcher.ts";
import { StepRunner } from "./step-runner.ts";

export async function startPytest(project: Project): Promise<Runner> {
  const deselectedEdits = new DeselectedEdits(project);
  const runners = await Promise.all(
    parseInvocations(project.steps, project).map(
      async (invocation) =>
        new StepRunner(project, await PytestLauncher.start(project, invocation, deselectedEdits.editedFiles)),
    ),
  );

  return {
    async warm() {
      await Promise.all(runners.map((runner) => runner.warm()));
    },
    async select(changes) {
      deselectedEdits.recordChanges(changes);
      return mergeSelections((await Promise.all(runners.map((runner) => runner.select(changes)))).flat());
    },
    async *run(targets, signal, reusable = new Set()) {
      for await (const outcome of runSteps(
        runners,
        targets,
        signal,
        deselectedEdits.filterReusable(reusable),
      ))
        if (!signal.aborted) yield await deselectedEdits.verifyOutcome(outcome);
    },
    async stop() {
      await Promise.all(runners.map((runner) => runner.stop()));
    },
  };
}

/** Runs the steps in order. A target's outcome is complete when the last step has reported it. */
async function* runSteps(
  runners: StepRunner[],
  targets: string[],
  signal: AbortSignal,
  reusable: ReadonlySet<string>,
): AsyncGenerator<PytestOutcome> {
  const outcomesByTarget = new Map<string, PytestOutcome[]>();
  for (const runner of runners) {
    for await (const outcome of runner.run(targets, signal, reusable)) {
      const outcomes = [...(outcomesByTarget.get(outcome.target) ?? []), outcome];
      outcomesByTarget.set(outcome.target, outcomes);
      if (runners.length === 1) yield outcome;
      else if (outcomes.length === runners.length) yield mergeOutcomes(outcome.target, outcomes);
    }
  }
}

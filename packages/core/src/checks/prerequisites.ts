// Runs the setup steps of a project's command before the check that needs them.
import type { Outcome } from "@afteredit/plugin";
import { createFailureOutcome } from "../commands/command-check.ts";
import type { RunPlan } from "../commands/command-plan.ts";
import { createProblem, type RunnerResponse } from "../runners/executor.ts";
import type { RequestSender } from "./run-targets.ts";
import { getDefinedVariables } from "../system/environment.ts";

export interface PrerequisiteRun {
  plan: RunPlan;
  worktreeRoot: string;
  /** Behind a prefix, PATH is the container's. */
  hasPrefix: boolean;
  /** Returns a sender that also masks the secrets among `variables`. */
  createSender: (variables: Record<string, string>) => RequestSender;
  targets: string[];
  onOutcome?: (outcome: Outcome) => void;
}

/**
 * Returns undefined if every prerequisite succeeded. Otherwise the project's own command would stop at that step, so
 * each of `targets` fails with its output, and the response that ends the run is returned.
 */
export async function runPrerequisites(run: PrerequisiteRun): Promise<RunnerResponse | undefined> {
  for (const { asWritten } of run.plan.prerequisites) {
    const { words, directory } = asWritten;
    const env = getDefinedVariables({ ...asWritten.env, ...(run.hasPrefix && { PATH: undefined }) });
    // The runner's environment has variables that only the later step gets.
    const surplus = Object.keys(run.plan.env).filter((name) => name !== "PATH" && !(name in env));
    const command =
      surplus.length > 0 ? ["env", ...surplus.flatMap((name) => ["-u", name]), ...words] : words;
    const { execResult, problem } = await run.createSender(env)({
      method: "run-prerequisite",
      command,
      directory,
      env,
    });
    if (!execResult) return { problem };
    if (execResult.exitCode === 0) continue;
    try {
      const outcome = createFailureOutcome("", words, execResult, run.worktreeRoot);
      for (const target of run.targets) run.onOutcome?.({ ...outcome, target });
      return {};
    } catch (error) {
      return { problem: createProblem(error) };
    }
  }
  return undefined;
}

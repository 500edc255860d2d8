import { CommandPlan, type RunPlan } from "../commands/command-plan.ts";
import type { EnabledCheck, ResolvedConfig } from "../config/resolved-config.ts";
import type { Environment } from "../model/hook-event.ts";
import type { Problem } from "../model/problem.ts";
import type { RunnerCall } from "./supervisor.ts";
import { getDefinedVariables } from "../system/environment.ts";

export type PlannedCall =
  { call: RunnerCall; plan: RunPlan; problem?: undefined } | { call?: undefined; problem: Problem };

/**
 * Returns the call of the runner of `enabledCheck` in `root`, with the steps and the environment of the project's own
 * command, or the problem that forbids starting the runner. Every call to a pool or a supervisor, `warm` included, must use
 * it: a runner that is started with other steps or variables is replaced at the next call.
 */
export function createRunnerCall(
  resolvedConfig: ResolvedConfig,
  enabledCheck: EnabledCheck,
  root: string,
  env: Environment,
): PlannedCall {
  const { check, prefix } = enabledCheck;
  // A container has an environment of its own, to which only the command's variables are added.
  const plan = new CommandPlan(resolvedConfig, prefix ? {} : env).planCheck(enabledCheck, root);
  if (plan.status === "unsupported") return { problem: { reason: "not-covered", message: plan.message } };
  if (plan.status === "replaced")
    return { problem: { reason: "disabled", message: `The project's commands do not run ${check.id}.` } };
  const call: Omit<RunnerCall, "env"> = {
    enabledCheck,
    steps: plan.steps,
    timeoutSeconds: resolvedConfig.config.timeout,
  };
  if (!prefix) return { plan, call: { ...call, env: getDefinedVariables(plan.env) } };
  const variables = getDefinedVariables({ ...plan.env, PATH: undefined });
  const prefixedCheck: typeof check = { ...check, env: (paths) => ({ ...variables, ...check.env?.(paths) }) };
  return { plan, call: { ...call, env, enabledCheck: { ...enabledCheck, check: prefixedCheck } } };
}

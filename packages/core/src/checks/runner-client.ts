import PQueue from "p-queue";
import { mayGenerateFiles } from "../commands/classify-step.ts";
import type { RunPlan } from "../commands/command-plan.ts";
import { quoteWords } from "../commands/shell/parse-shell-command.ts";
import { findUnmetCondition } from "../config/only-if.ts";
import type { EnabledCheck, ResolvedConfig } from "../config/resolved-config.ts";
import type { Environment } from "../model/hook-event.ts";
import type { CheckState } from "./state/check-state.ts";
import type { RunnerResponse } from "../runners/executor.ts";
import type { RunnerPool } from "../runners/pool.ts";
import type { RunResult } from "./run-result.ts";
import { validateOutcome } from "./validate-outcome.ts";
import { runPrerequisites } from "./prerequisites.ts";
import type { RequestSender } from "./run-targets.ts";
import { createRunnerCall } from "../runners/runner-call.ts";

/** The config and environment of the latest hook call. */
export interface RunContext {
  resolvedConfig: ResolvedConfig;
  env: Environment;
  /** The ids of the checks that the user has disabled for this conversation. */
  disabledCheckIds?: Set<string>;
}

export interface MaskingContext extends Pick<CheckState, "check" | "root"> {
  resolvedConfig: Pick<ResolvedConfig, "worktreeRoot" | "vendored">;
  /** The runner's final environment, with the variables and env files of the project's command. */
  env: Environment;
}

/** Removes secrets from what checks return, before it is compared, stored or reported. */
export interface OutputMasker {
  maskResponses: (context: MaskingContext, send: RequestSender) => RequestSender;
  maskRewrittenLines: (resolvedConfig: ResolvedConfig, root: string, result: RunResult) => RunResult;
}

/** Sends requests to the runners of checks. Every outcome that it returns is validated and masked. */
export class RunnerClient {
  readonly pool: RunnerPool;
  readonly masker: OutputMasker;
  /** Setup steps and commands that run as written may rebuild the same output or database, so they run serially. */
  readonly #exclusiveQueue = new PQueue({ concurrency: 1 });

  constructor(pool: RunnerPool, masker: OutputMasker) {
    this.pool = pool;
    this.masker = masker;
  }

  /** Returns the function that sends requests to the runner of `checkState.check` in `checkState.root`. */
  createSender(
    { resolvedConfig, env, disabledCheckIds }: RunContext,
    checkState: Pick<CheckState, "check" | "root" | "mayRunDeferred">,
    signal?: AbortSignal,
  ): RequestSender {
    return async (request, onOutcome) => {
      const enabledCheck = resolvedConfig.checks.get(checkState.check);
      const disabledReason = disabledCheckIds?.has(checkState.check)
        ? `The user has disabled check "${checkState.check}" for this conversation.`
        : findUnmetCondition(resolvedConfig.config, env);
      if (!enabledCheck || disabledReason !== undefined)
        return {
          problem: {
            reason: "disabled",
            message: disabledReason ?? `Check "${checkState.check}" is not enabled.`,
          },
        };
      const planned = createRunnerCall(resolvedConfig, enabledCheck, checkState.root, env);
      if (planned.problem) return { problem: planned.problem };
      const { call, plan } = planned;
      if (enabledCheck.when === "stop" && !checkState.mayRunDeferred && request.method !== "select")
        return { problem: { reason: "deferred", message: formatDeferral(enabledCheck, plan) } };
      const createSender = (variables = {}): RequestSender =>
        this.masker.maskResponses(
          {
            resolvedConfig,
            env: { ...env, ...plan.env, ...variables },
            check: checkState.check,
            root: checkState.root,
          },
          validateResponses(checkState.check, (next, listener) =>
            this.pool.call(checkState.root, next, { ...call, signal, onOutcome: listener }),
          ),
        );
      const send = createSender();

      // Tests may reach a change through generated files, which no import graph connects to their sources.
      if (
        request.method === "select" &&
        enabledCheck.check.kind === "test" &&
        plan.prerequisites.some(mayGenerateFiles)
      )
        return send({ ...request, changes: request.changes.map((change) => ({ ...change, config: true })) });
      const isExclusive = plan.prerequisites.length > 0 || enabledCheck.commandName !== undefined;
      if (request.method !== "run" || !isExclusive) return send(request, onOutcome);

      const run = {
        plan,
        createSender,
        onOutcome,
        targets: request.targets,
        worktreeRoot: resolvedConfig.worktreeRoot,
        hasPrefix: enabledCheck.prefix !== undefined,
      };
      // A rerun needs the setup too: the first run may have used up the data that it seeded.
      return this.#exclusiveQueue.add(
        async (): Promise<RunnerResponse> => (await runPrerequisites(run)) ?? send(request, onOutcome),
      );
    };
  }
}

function validateResponses(checkId: string, send: RequestSender): RequestSender {
  return async (request, onOutcome) => {
    const response = await send(
      request,
      onOutcome && ((outcome) => onOutcome(validateOutcome(outcome, checkId))),
    );
    return response.outcome ? { ...response, outcome: validateOutcome(response.outcome, checkId) } : response;
  };
}

function formatDeferral({ check, commandName }: EnabledCheck, { steps }: RunPlan): string {
  const commands = steps.map(({ executable, args }) => `\`${quoteWords([executable, ...args])}\``);
  const subject = commandName === undefined ? check.id : commands.join(" and ");
  return `${subject} runs when you finish. There is no need to run it yourself.`;
}

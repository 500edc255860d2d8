import type { EventEmitter } from "node:events";
import { logFallback, type Selection, watchWrites } from "@afteredit/plugin";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import { toWorktreePath } from "../system/globs.ts";
import type { Delivery } from "../model/file-content.ts";
import type { OutputMasker } from "./runner-client.ts";
import { getDueTargets, type RevisionByAgent, isReusable, type CheckState } from "./state/check-state.ts";
import type { CheckStateStore } from "./state/check-state-store.ts";
import type { DeepReadonly } from "../model/deep-readonly.ts";
import { isFailing, type ClassifiedResult, type RunResult } from "./run-result.ts";
import type { RoutedChange } from "../projects/route-changes.ts";
import { checkPreviousContent, needsPreviousContentCheck } from "./check-previous-content.ts";
import { formatBatch } from "./formatting/format-batch.ts";
import type { RunnerResponse } from "../runners/executor.ts";
import { deliverOutputs } from "./deliver-outputs.ts";
import { type RequestSender, type OutcomeListener, runTargets } from "./run-targets.ts";
import { addSourceContext } from "./source-context.ts";

export interface CheckStepContext {
  resolvedConfig: ResolvedConfig;
  checkStateStore: CheckStateStore;
  checkState: CheckState;
  sendRequest: RequestSender;
  masker: OutputMasker;
  signal: AbortSignal;
  /**
   * By file, the content before the agent's changes. An entry is kept until the file has been formatted without a
   * syntax error.
   */
  previousContents: Map<string, Buffer | undefined>;
  events: EventEmitter<SchedulerEvents>;
}

export interface SchedulerEvents {
  idle: [];
  /** A check has finished one `runNextCheckStep`. */
  progress: [];
  /** A target that was not failing has started to fail. */
  failure: [lastRevisionByAgent: RevisionByAgent];
  rewrite: [file: string, from: Buffer, to: Buffer];
  output: [file: string, delivery?: Delivery];
  /** A target has run, and its outputs have been copied into the work tree. */
  ran: [check: string, result: RunResult];
}

// Above this many external changes, as after a branch switch, `select` would cost more than recomputing every
// baseline.
const MAX_SELECTED_EXTERNAL_CHANGES = 200;

/**
 * Runs one step of a check: processes external changes, or else selects targets for the agents' changes, or else
 * runs the due targets.
 */
export async function runNextCheckStep(context: CheckStepContext): Promise<void> {
  const { checkStateStore, checkState, sendRequest, signal } = context;
  if (checkState.externalChanges.size > 0)
    return processExternalChanges(checkStateStore, checkState, sendRequest, signal);
  if (checkState.unplannedChanges.size === 0) return runDueTargets(context);
  const changes = [...checkState.unplannedChanges.values()];
  const { selections, problem } = await selectTargets(changes, sendRequest);
  if (selections) checkStateStore.applySelections(checkState, changes, selections);
  else if (!signal.aborted)
    checkStateStore.recordSelectionFailure(
      checkState,
      problem ?? {
        reason: "crashed",
        message: `\`select\` of check "${checkState.check}" returned nothing.`,
      },
    );
}

export async function processExternalChanges(
  checkStateStore: CheckStateStore,
  checkState: CheckState,
  sendRequest: RequestSender,
  signal: AbortSignal,
): Promise<void> {
  const changes = [...checkState.externalChanges.values()];
  const isTooMany = changes.length > MAX_SELECTED_EXTERNAL_CHANGES;
  if (isTooMany)
    logFallback(`${changes.length} external changes mark every baseline of ${checkState.check} as stale`);
  const shouldSelect = changes.length > 0 && !isTooMany && checkState.baselines.size > 0;
  const { selections } = shouldSelect ? await selectTargets(changes, sendRequest) : {};
  if (changes.length > 0 && !signal.aborted)
    checkStateStore.applyExternalSelections(checkState, changes, selections);
}

export async function selectTargets(
  changes: DeepReadonly<RoutedChange>[],
  sendRequest: RequestSender,
): Promise<RunnerResponse> {
  if (changes[0]?.kind !== "format") {
    return sendRequest({
      method: "select",
      changes: changes.map(({ file, deleted, owned, config }) => ({ file, deleted, owned, config })),
    });
  }
  const selectFileItself = ({ file, deleted }: DeepReadonly<RoutedChange>): Selection => ({
    file,
    targets: deleted ? [] : [{ name: file, why: "it is this file" }],
  });
  return { selections: changes.map(selectFileItself) };
}

async function runDueTargets(context: CheckStepContext): Promise<void> {
  const { resolvedConfig, checkStateStore, checkState, sendRequest, signal, events } = context;
  const { epoch } = checkState;
  const check = resolvedConfig.checks.get(checkState.check)?.check;
  const recordResult = (result: RunResult): void => {
    const targetState = checkState.targetStates.get(result.target);
    const wasFailing = hasImmediateFailure(targetState?.result);
    checkStateStore.recordResult(checkState, epoch, result);
    if (targetState && !wasFailing && hasImmediateFailure(targetState.result))
      events.emit("failure", targetState.lastRevisionByAgent);
  };
  const run = (targets: string[], onOutcome: OutcomeListener): Promise<RunnerResponse> =>
    checkState.kind === "format"
      ? formatBatch(context, targets, onOutcome)
      : sendRequest(
          {
            method: "run",
            targets,
            reusable: targets.filter((name) => isReusable(checkState, name)),
            isRerun: targets.every((name) => checkState.targetStates.get(name)?.isDirty === false),
          },
          onOutcome,
        );

  // These results need a run on the previous content, which must wait: a runner handles one request at a time.
  const unclassifiedResults: RunResult[] = [];
  const due = getDueTargets(checkState);
  const wereSourcesWritten = watchEditedSources(resolvedConfig, checkState);
  await runTargets(due, run, signal, (rawResult) => {
    const baseline = checkState.baselines.get(rawResult.target);
    const deliveredResult = deliverOutputs(resolvedConfig.worktreeRoot, rawResult, (file, delivery) =>
      events.emit("output", file, delivery),
    );
    events.emit("ran", checkState.check, deliveredResult);
    const result = addSourceContext(
      context.masker.maskRewrittenLines(resolvedConfig, checkState.root, deliveredResult),
      check,
      baseline,
    );
    if (needsPreviousContentCheck(baseline, result)) unclassifiedResults.push(result);
    else recordResult(result);
  });
  for (const result of unclassifiedResults) {
    const previousRun = await checkPreviousContent(checkState, check, result.target, sendRequest);
    if (signal.aborted || epoch !== checkState.epoch) break;
    checkStateStore.recordPreEditRun(checkState, result.target, previousRun);
    recordResult(result);
  }
  // This applies to a cancelled run too, which may already have recorded results.
  if (wereSourcesWritten()) checkStateStore.retryAfterConcurrentWrite(checkState, epoch, due);
}

/**
 * Returns a function that reports whether an edited source file of the check was written since this call. Other
 * files are excluded because runs write logs and outputs. `formatFile` detects concurrent writes itself.
 */
function watchEditedSources({ worktreeRoot, checks }: ResolvedConfig, checkState: CheckState): () => boolean {
  const isSourceFile = checkState.kind === "format" ? undefined : checks.get(checkState.check)?.isSourceFile;
  return watchWrites(
    [...checkState.editedFiles].filter((file) => isSourceFile?.(toWorktreePath(worktreeRoot, file))),
  );
}

function hasImmediateFailure(result: DeepReadonly<ClassifiedResult> | undefined): boolean {
  return isFailing({ findings: result?.findings.filter(({ deferred }) => !deferred) ?? [] });
}

// Turns the pending changes of a check into dirty targets, using the selections of its plugin.
import { mergeSelections, type Selection } from "@afteredit/plugin";
import type { FormatMode, RoutedChange } from "../../projects/route-changes.ts";
import { mergeAuthors } from "../../worktree/change-author.ts";
import { markBaselineStale, recordAgentChange } from "./baseline.ts";
import { getOrCreateBaseline, type MutableCheckState, type MutableUnplannedChange } from "./mutable-state.ts";
import type { Problem } from "../../model/problem.ts";

const MODES_BY_PERMISSIVENESS: FormatMode[] = ["rewrite", "restore", "keep", "verify"];

export function applySelections(
  checkState: MutableCheckState,
  changes: MutableUnplannedChange[],
  selections: Selection[],
  revision: number,
): void {
  const byFile = new Map(mergeSelections(selections).map((selection) => [selection.file, selection]));
  for (const entry of changes) {
    const change = checkState.wasSelectionDelayed ? { ...entry, revision } : entry;
    const { targets: selected = [], skipped } = byFile.get(change.file) ?? {};
    const targets = [...selected, ...change.mappedTargets.map((name) => ({ name, guess: false }))];
    const names = targets.map(({ name }) => name);
    for (const name of new Set([...names, ...getDroppedTargets(checkState, change)]))
      markDirty(checkState, name, change);
    checkState.selectedTargets.set(change.file, names);

    const confirmedTargets = targets.filter(({ guess }) => !guess).map(({ name }) => name);
    const author = mergeAuthors(checkState.coverage.get(change.file)?.change.author, change.author);
    checkState.coverage.set(change.file, {
      change: { ...change, author, previousVersion: undefined },
      targets: confirmedTargets,
      skipped,
    });
    // If the file changed again during the selection, keep the newer entry.
    if (checkState.unplannedChanges.get(change.file) === entry)
      checkState.unplannedChanges.delete(change.file);
  }
  checkState.wasSelectionDelayed = false;
}

export function applyExternalSelections(
  checkState: MutableCheckState,
  changes: RoutedChange[],
  selections: Selection[] | undefined,
): void {
  const selectedTargets =
    selections?.flatMap(({ targets }) => targets.map(({ name }) => name)) ?? checkState.baselines.keys();
  const relatedTargets = changes.flatMap((change) => [
    change.file,
    ...change.mappedTargets,
    ...getDroppedTargets(checkState, change),
  ]);
  for (const name of [...selectedTargets, ...relatedTargets]) {
    const baseline = checkState.baselines.get(name);
    if (baseline) markBaselineStale(baseline);
  }
  for (const change of changes)
    if (checkState.externalChanges.get(change.file) === change)
      checkState.externalChanges.delete(change.file);
  checkState.selectedTargets.clear();
}

export function recordSelectionFailure(checkState: MutableCheckState, problem: Problem): void {
  // If the tool is missing or disabled, drop the files that only might affect it.
  if (problem.reason === "tool-missing" || problem.reason === "disabled") {
    for (const [file, { owned, config, mappedTargets }] of checkState.unplannedChanges) {
      if (!owned && !config && mappedTargets.length === 0) checkState.unplannedChanges.delete(file);
    }
  }
  if (checkState.unplannedChanges.size > 0) Object.assign(checkState, { problem, wasSelectionDelayed: true });
  else for (const targetState of checkState.targetStates.values()) targetState.pendingRerun = undefined;
}

/**
 * Returns the more permissive mode, so a file that the agent wrote in full stays `rewrite` until it is formatted.
 */
export function mergeFormatModes(formatMode: FormatMode, previousMode?: FormatMode): FormatMode {
  return MODES_BY_PERMISSIVENESS.find((mode) => mode === formatMode || mode === previousMode) ?? formatMode;
}

/**
 * Returns the targets with a recorded result that the change may have removed. A change that deletes a test or
 * excludes a file no longer selects that target.
 */
function getDroppedTargets(
  { kind, baselines, selectedTargets }: MutableCheckState,
  { file, config, isRuleConfig }: RoutedChange,
): string[] {
  if (kind === "format") return [];
  const previousTargets =
    config || isRuleConfig ? [...baselines.keys()] : [file, ...(selectedTargets.get(file) ?? [])];
  return previousTargets.filter((name) => {
    const { findings: baselineFindings = [], tests, preEditRun } = baselines.get(name) ?? {};
    const preEditResult = preEditRun?.runResult;
    return (
      baselineFindings.length +
        (tests?.size ?? 0) +
        (preEditResult?.findings.length ?? 0) +
        (preEditResult?.tests?.ran.length ?? 0) >
      0
    );
  });
}

function markDirty(checkState: MutableCheckState, name: string, change: MutableUnplannedChange): void {
  const baseline = getOrCreateBaseline(checkState, name);
  // Only a build check can run with the previous content of other files, and not of its config files.
  const canUsePreviousVersion =
    checkState.kind === "build" ? !change.config && !change.isRuleConfig : name === change.file;
  recordAgentChange(
    baseline,
    change.author,
    change.firstRevision,
    canUsePreviousVersion ? change.previousVersion : undefined,
  );
  if (change.isRuleConfig && change.author.isAttributionCertain) baseline.changedRuleConfigFile = change.file;

  const targetState = checkState.targetStates.get(name);
  const dirtyState = targetState?.isDirty ? targetState : undefined;
  const lastRevisionByAgent = targetState?.lastRevisionByAgent ?? new Map<string, number>();
  for (const agentId of change.author.agentIds)
    lastRevisionByAgent.set(agentId, Math.max(change.revision, lastRevisionByAgent.get(agentId) ?? 0));
  // Delete and reinsert, so that the map follows the order of this selection.
  if (!dirtyState) checkState.targetStates.delete(name);
  checkState.targetStates.set(name, {
    lastRevisionByAgent,
    isDirty: true,
    result: targetState?.result,
    isMapped: change.mappedTargets.includes(name) || dirtyState?.isMapped,
    formatMode: mergeFormatModes(change.formatMode, dirtyState?.formatMode),
  });
}

import type { RoutedChange } from "../../projects/route-changes.ts";
import { mergeAuthors } from "../../worktree/change-author.ts";
import { mergeFormatModes } from "./apply-selections.ts";
import { isOpen } from "./check-state.ts";
import {
  getCheckKey,
  getOrCreateCheckState,
  type MutableCheckState,
  type MutableStoreData,
} from "./mutable-state.ts";

export function enqueueChanges(data: MutableStoreData, changes: RoutedChange[]): number {
  const revision = ++data.revision;
  data.lastAuthorIds = [...new Set(changes.flatMap(({ author }) => author.agentIds))];
  for (const checkState of data.checkStates.values()) markOpenTargetsDirty(checkState);
  for (const change of changes) {
    const checkState = getOrCreateCheckState(data, change);
    const existingChange = checkState.unplannedChanges.get(change.file);
    checkState.unplannedChanges.set(change.file, {
      ...change,
      formatMode: mergeFormatModes(change.formatMode, existingChange?.formatMode),
      author: mergeAuthors(existingChange?.author, change.author),
      previousVersion: (existingChange ?? change).previousVersion,
      revision,
      firstRevision: existingChange?.firstRevision ?? revision,
    });
    checkState.editedFiles.add(change.file);
    checkState.epoch++;
  }
  return revision;
}

export function recordExternalChanges(data: MutableStoreData, changes: RoutedChange[]): void {
  for (const checkState of data.checkStates.values()) markOpenTargetsDirty(checkState);
  for (const change of changes) {
    const checkState = data.checkStates.get(getCheckKey(change));
    if (!checkState) continue;
    checkState.externalChanges.set(change.file, change);
    checkState.epoch++;
  }
}

export function downgradeErrorsSince(
  { checkStates }: MutableStoreData,
  changes: RoutedChange[],
  sinceMs: number,
): void {
  for (const key of new Set(changes.map(getCheckKey)))
    for (const { findings } of checkStates.get(key)?.baselines.values() ?? [])
      for (const finding of findings)
        if (finding.seenAt >= sinceMs && finding.age === "new") finding.age = "unknown";
}

function markOpenTargetsDirty(checkState: MutableCheckState): void {
  checkState.problem = undefined;
  for (const [name, targetState] of checkState.targetStates) {
    // A wrong `map` entry may have been corrected. If not, the next change to a mapped file reports it again.
    if (targetState.isMapped && !targetState.isDirty && targetState.result?.unverified?.reason === "no-tests")
      checkState.targetStates.delete(name);
    else if (isOpen(targetState)) {
      targetState.isDirty = true;
      checkState.epoch++;
    }
  }
}

import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { ProjectIndex } from "../../projects/project-index.ts";
import type { RevisionByAgent } from "./check-state.ts";
import { deleteCheckState, type MutableStoreData } from "./mutable-state.ts";
import { type ClassifiedResult, isFailing } from "../run-result.ts";

const IGNORED_REASON = "afteredit.json ignores it";

export async function removeInapplicableChecks(
  data: MutableStoreData,
  projects: ProjectIndex,
  lastRevisionByAgent: RevisionByAgent,
): Promise<void> {
  const { checks, isWatched } = projects.resolvedConfig;
  for (const checkState of [...data.checkStates.values()]) {
    const enabledCheck = checks.get(checkState.check);
    if (
      enabledCheck &&
      (await projects.resolveProjectRoot(enabledCheck, checkState.root)) === checkState.root
    ) {
      // Changes made while the check was removed were not recorded.
      for (const baseline of checkState.removedAtRevision ? checkState.baselines.values() : [])
        baseline.hasUncertainAuthor = true;
      checkState.removedAtRevision = undefined;
    } else if (lastRevisionByAgent.size > 0 && existsSync(checkState.root)) {
      checkState.removedAtRevision ??= new Map(lastRevisionByAgent);
      checkState.epoch++;
    } else if (!checkState.removedAtRevision) deleteCheckState(data, checkState);

    if (checkState.kind !== "format" && checkState.kind !== "lint") continue;
    for (const [target, targetState] of checkState.targetStates) {
      if (!isAbsolute(target) || isWatched(target) || targetState.result?.skipped === IGNORED_REASON)
        continue;
      const result: ClassifiedResult = {
        target,
        checked: 0,
        ms: 0,
        findings: [],
        skipped: IGNORED_REASON,
        suppressedFindings: [{ file: target, suppression: { type: "ignored-file" } }],
      };
      if (lastRevisionByAgent.size > 0 && isFailing(targetState.result))
        checkState.targetStates.set(target, {
          lastRevisionByAgent: new Map(lastRevisionByAgent),
          isDirty: false,
          result,
        });
      else checkState.targetStates.delete(target);
    }
  }
}

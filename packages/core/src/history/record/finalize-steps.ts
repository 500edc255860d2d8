// Converts the pending steps that have ended to numbered steps. This can spawn git, so it runs after the reply.
import { logDiscardedError } from "@afteredit/plugin";
import { createStepEntry } from "../audit/audit-entry.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { resolveMoves } from "./detect-moves.ts";
import { WorktreeReader, NO_LIMITS } from "../files/worktree-reader.ts";
import { readCommittedVersions, UNSEEN } from "../files/committed-versions.ts";
import {
  getActor,
  type PendingChange,
  type PendingStep,
  type CommittedVersionRef,
  isCommittedVersionRef,
} from "../store/history-index.ts";
import { isSameVersion, isSaved, isUnsaved, type Step, type StepFile, type Version } from "../store/step.ts";

export async function finalizeSteps(transaction: HistoryTransaction): Promise<void> {
  const { historyIndex, store, settings } = transaction;
  for (const [id, pendingStep] of historyIndex.ended) {
    const files = await resolveStepFiles(transaction, pendingStep);
    if (files.length > 0) {
      const { tools, interrupted, endedAt = Date.now() } = pendingStep;
      const step: Step = {
        step: allocateStepNumber(transaction),
        time: new Date(endedAt).toISOString(),
        ...getActor(pendingStep),
        tools,
        files,
        folders: pendingStep.folders,
        interrupted,
        objects: settings.checkpoints ? [] : undefined,
      };
      store.writeStep(step);
      transaction.queueLogEntry(createStepEntry(step));
      historyIndex.counters.set("toolStep", step.step);
      historyIndex.stepsAwaitingVerdict.set(id, {
        ...getActor(pendingStep),
        step: step.step,
        at: endedAt,
        pending: interrupted,
      });
    }
    historyIndex.ended.delete(id);
    historyIndex.journal.save();
  }
}

export function allocateStepNumber({ historyIndex, store }: HistoryTransaction): number {
  let step = (historyIndex.counters.get("step") ?? store.listStepNumbers().at(-1) ?? 0) + 1;
  while (store.hasStep(step)) step++;
  historyIndex.counters.set("step", step);
  return step;
}

async function resolveStepFiles(
  { worktreeRoot, historyIndex, store, settings }: HistoryTransaction,
  pendingStep: PendingStep,
): Promise<StepFile[]> {
  const reader = new WorktreeReader(
    worktreeRoot,
    settings.checkpoints ? store.objects : undefined,
    NO_LIMITS,
  );
  const changes = pendingStep.changes.map((change): PendingChange => {
    const { path, after } = change;
    const isOnDisk =
      isCommittedVersionRef(after) && (reader.stat(path)?.ctimeMs ?? Infinity) < (after.onDiskAt ?? 0);
    return isOnDisk ? { ...change, after: reader.readVersion(path).version } : change;
  });

  const getHeadsKey = (version: Version | CommittedVersionRef): string =>
    isCommittedVersionRef(version) ? JSON.stringify(version.heads) : "";
  const lookups = new Map<string, Awaited<ReturnType<typeof readCommittedVersions>> | undefined>();
  for (const version of changes.flatMap(({ before, after }) => [before, after])) {
    const key = getHeadsKey(version);
    if (!isCommittedVersionRef(version) || lookups.has(key)) continue;
    const paths = changes
      .filter(({ before, after }) => [before, after].map(getHeadsKey).includes(key))
      .map(({ path }) => path);
    const source = { worktreeRoot, reader, modes: historyIndex.lastScan?.modes ?? {} };
    lookups.set(key, await readCommittedVersions(source, version.heads, paths).catch(logDiscardedError));
  }
  const resolveVersion = (path: string, version: Version | CommittedVersionRef): Version => {
    if (!isCommittedVersionRef(version)) return version;
    const lookUp = lookups.get(getHeadsKey(version));
    const committedVersion = lookUp ? lookUp(path, version) : UNSEEN;
    return isSaved(committedVersion) && version.expected?.includes(committedVersion.blob) === false
      ? UNSEEN
      : committedVersion;
  };

  const files = changes
    .map((change) => ({
      ...change,
      before: resolveVersion(change.path, change.before),
      after: resolveVersion(change.path, change.after),
    }))
    .filter(({ before, after }) => !isSameVersion(before, after))
    .map(dropGuardedVersions)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  return resolveMoves(files);
}

/** If one version of `file` is guarded, drops the other too: the guard rule may be newer than the file's record. */
function dropGuardedVersions<T extends StepFile>(file: T): T {
  const isGuarded = [file.before, file.after].some(
    (version) => isUnsaved(version) && version.unsaved === "guarded",
  );
  const dropIfGuarded = (version: Version): Version =>
    isSaved(version) && isGuarded ? { unsaved: "guarded" } : version;
  return { ...file, before: dropIfGuarded(file.before), after: dropIfGuarded(file.after) };
}

// Converts the writes of checks to step files, and stores them.
import { constants } from "node:fs";
import type { Delivery, FileContent } from "../../model/file-content.ts";
import { createStepEntry } from "../audit/audit-entry.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { WorktreeReader, NO_LIMITS } from "../files/worktree-reader.ts";
import { UNSEEN } from "../files/committed-versions.ts";
import { isGuardedContent } from "../files/guarded-content.ts";
import type { PendingChange } from "../store/history-index.ts";
import { allocateStepNumber } from "./finalize-steps.ts";
import {
  isSameVersion,
  LINK_MODE,
  MAX_CHECK_FILE_BYTES,
  type Step,
  type StepFile,
  type Version,
} from "../store/step.ts";

/**
 * The change of `file` from `previous` to `current`, by default its content on disk. Undefined if they are equal or
 * `file` is not in the work tree.
 */
export function createCheckFile(
  transaction: HistoryTransaction,
  file: string,
  previous: FileContent,
  current?: FileContent,
): StepFile | undefined {
  const { worktreeRoot, settings, store, historyIndex } = transaction;
  const path = transaction.toTreePath(file);
  if (path === undefined) return undefined;
  const reader = new WorktreeReader(
    worktreeRoot,
    settings.checkpoints ? store.objects : undefined,
    NO_LIMITS,
  );
  const before = saveVersion(worktreeRoot, reader, path, previous);
  const after =
    current === undefined
      ? reader.readVersion(path, undefined, false, MAX_CHECK_FILE_BYTES).version
      : saveVersion(worktreeRoot, reader, path, current);
  // The next scan must not attribute this change to a tool call.
  historyIndex.files.set(path, { ...reader.readVersion(path), watch: "dirty" });
  return isSameVersion(before, after) ? undefined : { path, before, after };
}

/** Writes `files` as a new step, and returns its number. `check` is undefined for delivered outputs. */
export function writeCheckStep(transaction: HistoryTransaction, files: StepFile[], check?: string): number {
  const { historyIndex, store, settings } = transaction;
  const causedBy = historyIndex.isTurnActive ? historyIndex.counters.get("toolStep") : undefined;
  const step: Step = {
    step: allocateStepNumber(transaction),
    time: new Date().toISOString(),
    ...{ host: "", session: "", agent: "", tools: [`check ${check ?? "output"}`] },
    files: files.toSorted((a, b) => (a.path < b.path ? -1 : 1)),
    folders: [],
    objects: settings.checkpoints ? [] : undefined,
    byCheck: true,
    causedBy,
  };
  store.writeStep(step);
  transaction.queueLogEntry(createStepEntry(step));
  return step.step;
}

/** Adds a delivered output to the step that caused the build. A build that no step caused gets a step of its own. */
export function recordOutput(
  transaction: HistoryTransaction,
  file: string,
  { previous, current }: Delivery,
): void {
  const { historyIndex, store } = transaction;
  const change = createCheckFile(transaction, file, previous, current);
  if (!change) return;
  const output: StepFile = { ...change, generated: true };
  const pending = [...historyIndex.ended].findLast(([, { interrupted }]) => !interrupted);
  if (pending) {
    const [id, pendingStep] = pending;
    return void historyIndex.ended.set(id, {
      ...pendingStep,
      changes: mergeOutput(pendingStep.changes, output),
    });
  }
  const latest = store.readStep(historyIndex.counters.get("step") ?? 0);
  if (!latest || latest.interrupted || !(historyIndex.isTurnActive || latest.undoes !== undefined))
    return void writeCheckStep(transaction, [output]);
  store.writeStep({ ...latest, files: mergeOutput(latest.files, output) });
  transaction.queueLogEntry({
    type: "format",
    step: latest.step,
    files: createStepEntry({ ...latest, files: [output] }).files,
  });
}

function mergeOutput<T extends PendingChange>(files: T[], output: StepFile): (T | StepFile)[] {
  if (!files.some(({ path }) => path === output.path)) return [...files, output];
  // If `before` differs from the recorded `after`, the user changed the file in between, and undo restores that version.
  return files.map((file) => {
    if (file.path !== output.path) return file;
    return isSameVersion(file.after, output.before)
      ? { ...file, after: output.after, generated: true }
      : output;
  });
}

function saveVersion(
  worktreeRoot: string,
  reader: WorktreeReader,
  path: string,
  source: FileContent,
): Version {
  if (source === null) return null;
  if (reader.isGuarded(path)) return { unsaved: "guarded" };
  if (source === "unknown") return UNSEEN;
  if ("linkTarget" in source)
    return { blob: reader.storeBlob(Buffer.from(source.linkTarget)), mode: LINK_MODE };
  if (source.content.length > MAX_CHECK_FILE_BYTES) return { unsaved: "too-large" };
  if (isGuardedContent(worktreeRoot, path, source.content)) return { unsaved: "guarded" };
  const mode = constants.S_IFREG | (source.mode & 0o7777);
  return { blob: reader.storeBlob(source.content), mode: mode.toString(8) };
}

import {
  chmodSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import { getErrorMessage } from "../../system/user-error.ts";
import { type LoggedFile, createStepEntry } from "../audit/audit-entry.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { WorktreeReader, listAncestorDirectories, NO_LIMITS } from "../files/worktree-reader.ts";
import { findCaseCollisions, restoreDirectoryCase } from "../files/letter-case.ts";
import { requireStep } from "../history-reader.ts";
import { allocateStepNumber, finalizeSteps } from "../record/finalize-steps.ts";
import { isSaved, LINK_MODE, type SavedVersion, type Step } from "../store/step.ts";
import type { ExternalRestore } from "./undo-moves.ts";
import { TEMPORARY_FILE_NAME, type UndoConflict, planUndo } from "./plan-undo.ts";

export interface UndoRequest {
  /** The first step to revert. */
  step: number;
  /** Restore what can be restored, even if some files cannot. */
  partial?: boolean;
  /** Also revert what changed during declined or interrupted tool calls, which may be the user's work. */
  includeInterrupted?: boolean;
}

export interface UndoResult {
  /** The range of steps to revert. */
  from: number;
  to: number;
  /** The number of the step that records the undo. Undefined if no file changed. */
  step?: number;
  files: LoggedFile[];
  /** The conflicts: files that made undo refuse or, with `partial`, were not restored. */
  obstacles: UndoConflict[];
  /** The other files that were not restored. They never make undo refuse. */
  skipped: UndoConflict[];
  /** The paths whose changes during declined or interrupted tool calls were not reverted. */
  kept: string[];
  /** After a refusal: the paths that `partial` would restore. */
  restorable?: string[];
  /** The absolute paths outside the work tree to which moved files were returned. */
  returned?: string[];
  /** Files that a check had overwritten or deleted were restored. */
  revertedSideEffects?: boolean;
  /** Warnings: errors that did not prevent the undo. */
  troubles?: string[];
}

/** Stores both versions of every file as a step before it modifies the first file, so a crash loses no data. */
export async function undoSteps(
  transaction: HistoryTransaction,
  { step: from, partial, includeInterrupted }: UndoRequest,
): Promise<UndoResult> {
  const { worktreeRoot, store, historyIndex } = transaction;
  await finalizeSteps(transaction);
  requireStep(store, from);
  const steps = store
    .listStepNumbers()
    .flatMap((number) => (number < from ? [] : requireStep(store, number)));
  const range = { from, to: steps.at(-1)?.step ?? from };
  const reader = new WorktreeReader(worktreeRoot, undefined, NO_LIMITS);
  const { files, externalRestores, ...unrestored } = planUndo(transaction, reader, steps, includeInterrupted);
  if (files.length === 0 || (unrestored.obstacles.length > 0 && !partial))
    return { ...range, files: [], ...unrestored, restorable: files.map(({ path }) => path) };

  // This comes first, so that a failure leaves the work tree unchanged.
  restoreExternalFiles(transaction, externalRestores);

  const missingDirectories = files
    .flatMap(({ path, after }) => (after ? listAncestorDirectories(path) : []))
    .filter((path) => !reader.isDirectory(path));
  const step: Step = {
    step: allocateStepNumber(transaction),
    time: new Date().toISOString(),
    ...{ host: "", session: "", agent: "", tools: [] },
    files,
    folders: [...new Set(missingDirectories)],
    objects: [],
    undoes: from,
  };
  for (const { before } of files) if (isSaved(before)) syncFile(store.objects.getObjectPath(before.blob));
  store.writeStep({ ...step, unfinished: true }, true);
  // Later scans must not attribute the restored versions to a tool call.
  for (const { path, after } of files) historyIndex.files.set(path, { version: after, watch: "dirty" });
  historyIndex.journal.save();
  const entry = createStepEntry(step);
  transaction.queueLogEntry(entry);
  await transaction.flushLog();

  try {
    applyUndoStep(transaction, step, steps);
  } catch (error) {
    throw new Error(
      `The undo is incomplete: ${getErrorMessage(error)}. Nothing is lost: \`afteredit undo ${from}\` finishes it.`,
      {
        cause: error,
      },
    );
  }
  store.writeStep(step);
  const revertedSideEffects = steps.some(
    ({ byCheck, files }) => byCheck && files.some(({ generated }) => !generated),
  );
  const returned = externalRestores.map(({ file }) => file);
  return {
    ...range,
    step: step.step,
    files: entry.files ?? [],
    ...unrestored,
    returned,
    revertedSideEffects,
  };
}

function restoreExternalFiles({ store }: HistoryTransaction, restores: ExternalRestore[]): void {
  for (const { file, version } of restores) {
    const bytes = store.objects.read(version.blob);
    if (!bytes) throw new Error(`The checkpoint of ${file} is missing or damaged.`);
    restoreFile(file, bytes, version);
  }
}

function applyUndoStep(
  { worktreeRoot, store }: HistoryTransaction,
  { files }: Step,
  revertedSteps: Step[],
): void {
  const unfinishedFiles = revertedSteps.flatMap((step) => (step.unfinished ? step.files : []));
  for (const { path } of unfinishedFiles)
    tryOrUndefined(() => rmSync(join(worktreeRoot, dirname(path), TEMPORARY_FILE_NAME), { force: true }));
  for (const { path, after } of files) if (after === null) unlinkSync(join(worktreeRoot, path));

  const reader = new WorktreeReader(worktreeRoot, undefined);
  const created = new Set(revertedSteps.flatMap((step) => step.folders));
  for (const directory of [...created]
    .filter((path) => reader.isDirectory(path))
    .sort((a, b) => b.length - a.length))
    tryOrUndefined(() => rmdirSync(join(worktreeRoot, directory)));

  const collisions = findCaseCollisions(files.map(({ path }) => path));
  for (const { path, after } of files) {
    const bytes = isSaved(after) ? store.objects.read(after.blob) : undefined;
    if (!isSaved(after) || !bytes) continue;
    if (collisions.has(path))
      restoreDirectoryCase(worktreeRoot, new WorktreeReader(worktreeRoot, undefined), path);
    if (reader.stat(path)?.isDirectory()) removeEmptyDirectories(join(worktreeRoot, path));
    restoreFile(join(worktreeRoot, path), bytes, after);
  }
}

function restoreFile(file: string, bytes: Buffer, { mode }: SavedVersion): void {
  const temporaryFile = join(dirname(file), TEMPORARY_FILE_NAME);
  mkdirSync(dirname(file), { recursive: true });
  rmSync(temporaryFile, { force: true });
  try {
    if (mode === LINK_MODE) symlinkSync(bytes, temporaryFile);
    else {
      writeFileSync(temporaryFile, bytes, { mode: 0o600, flag: "wx" });
      chmodSync(temporaryFile, parseInt(mode, 8) & 0o7777);
    }
    renameSync(temporaryFile, file);
  } finally {
    rmSync(temporaryFile, { force: true });
  }
}

/** Throws if `directory` contains a file at any depth. */
function removeEmptyDirectories(directory: string): void {
  for (const entry of readdirSync(directory, { withFileTypes: true }))
    if (entry.isDirectory()) removeEmptyDirectories(join(directory, entry.name));
  rmdirSync(directory);
}

function syncFile(file: string): void {
  const fileDescriptor = openSync(file, "r+");
  try {
    fsyncSync(fileDescriptor);
  } finally {
    closeSync(fileDescriptor);
  }
}

import { accessSync, constants, readdirSync } from "node:fs";
import { join } from "node:path";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { type WorktreeReader, listAncestorDirectories } from "../files/worktree-reader.ts";
import { findCaseCollisions, foldCase, isCaseAlias } from "../files/letter-case.ts";
import {
  isSameVersion,
  isSaved,
  MAX_CHECK_FILE_BYTES,
  type Step,
  type StepFile,
  type Version,
  getUnsavedReason,
} from "../store/step.ts";
import { type ExternalRestore, findMoveConflict, listExternalRestores, traceOrigins } from "./undo-moves.ts";

export interface UndoConflict {
  path: string;
  why: string;
}

export interface UndoPlan {
  /** `before` is each file's current version, and `after` the version to restore. */
  files: StepFile[];
  externalRestores: ExternalRestore[];
  /** The files that cannot be restored, and make undo refuse. */
  obstacles: UndoConflict[];
  /** The files that cannot be restored, and do not make undo refuse. */
  skipped: UndoConflict[];
  /** The paths that interrupted steps changed. Those changes may be the user's, and are not reverted. */
  kept: string[];
}

/** One step's change of one file. */
interface Revision {
  step: Step;
  file: StepFile;
}

/** The temporary file that undo writes and then renames. The next attempt removes one that a crash left. */
export const TEMPORARY_FILE_NAME = ".afteredit-undo";

/** Computes the changes that restore the state before the first of `steps`. */
export function planUndo(
  transaction: HistoryTransaction,
  reader: WorktreeReader,
  steps: Step[],
  includeInterrupted = false,
): UndoPlan {
  const isReverted = (step: Step): boolean => includeInterrupted || !step.interrupted;
  const revertedSteps = steps.filter(isReverted);
  const revisionsByPath = new Map<string, Revision[]>();
  for (const step of revertedSteps)
    for (const file of step.files)
      revisionsByPath.set(file.path, [...(revisionsByPath.get(file.path) ?? []), { step, file }]);

  let files: StepFile[] = [];
  const conflicts = new Map<string, string>();
  const collisions = findCaseCollisions(revisionsByPath.keys());
  for (const [path, revisions] of [...revisionsByPath].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const maxBytes = revisions.some(isSideEffect) ? MAX_CHECK_FILE_BYTES : undefined;
    const isAlias = collisions.has(path) && isCaseAlias(reader, path);
    const current = isAlias ? null : reader.readVersion(path, undefined, false, maxBytes).version;
    const result = planFile(transaction, path, revisions, current);
    if (typeof result === "string") conflicts.set(path, result);
    else if (result) files.push(result);
  }

  // A file that cannot be restored can block others, so this repeats until no conflict is added.
  const origins = traceOrigins(revertedSteps);
  for (let previousCount = -1; previousCount < conflicts.size;) {
    previousCount = conflicts.size;
    const deletedPaths = new Set(files.flatMap(({ path, after }) => (after === null ? path : [])));
    const unrestored = new Set(conflicts.keys());
    for (const file of files) {
      const moveConflicts = origins
        .get(file.path)
        ?.map((origin) => findMoveConflict(transaction, origin, unrestored));
      const reason =
        moveConflicts?.find(Boolean) ??
        findPathConflict(transaction.worktreeRoot, reader, file, deletedPaths);
      if (reason !== undefined) conflicts.set(file.path, reason);
    }
    files = files.filter(({ path }) => !conflicts.has(path));
  }

  const listConflicts = (isSkippable: boolean): UndoConflict[] =>
    [...conflicts].flatMap(([path, reason]) =>
      revisionsByPath.get(path)?.every(isSideEffect) === isSkippable ? { path, why: reason } : [],
    );
  const keptPaths = steps.flatMap((step) => (isReverted(step) ? [] : step.files.map(({ path }) => path)));
  return {
    files,
    externalRestores: listExternalRestores(files.flatMap(({ path }) => origins.get(path) ?? [])),
    obstacles: listConflicts(false),
    skipped: listConflicts(true),
    kept: [...new Set(keptPaths)].sort(),
  };
}

/** The change that reverts `revisions`, the reason why there is none, or undefined if none is needed. */
function planFile(
  transaction: HistoryTransaction,
  path: string,
  revisions: Revision[],
  current: Version,
): StepFile | string | undefined {
  if (isSameVersion(current, revisions[0]?.file.before ?? null)) return undefined;
  const generated = revisions.some(({ file }) => file.generated) || undefined;
  const revertible = getRevertibleRevisions(revisions, current);
  // An output that was built again since is newer than every recorded version.
  if (revertible.length === 0 && generated) return undefined;
  const chain = revertible.length > 0 ? revertible : revisions;
  const file = { path, before: current, after: chain[0]?.file.before ?? null, generated };
  if (isSameVersion(file.before, file.after)) return undefined;
  return (
    getUnsavedReason(file) ??
    findUnrecordedChange(chain, current) ??
    findMissingBlob(transaction, file) ??
    file
  );
}

function isSideEffect({ step, file }: Revision): boolean {
  return step.byCheck === true || file.generated === true;
}

/**
 * Omits the leading side effects that an unrecorded change has superseded, so that undo returns to that change instead
 * of refusing. Also omits a side effect that the preceding step already holds.
 */
function getRevertibleRevisions(all: Revision[], current: Version): Revision[] {
  const revisions = all.filter((revision, index) => {
    const previous = all[index - 1];
    const followsToolCall = previous !== undefined && !isSideEffect(previous) && isSideEffect(revision);
    return !(followsToolCall && isSameVersion(previous.file.after, revision.file.after));
  });
  const lastSuperseded = revisions.findLastIndex(({ file }, index) => {
    const next = revisions[index + 1];
    return !isSameVersion(file.after, next ? next.file.before : current);
  });
  const superseded = revisions.slice(0, lastSuperseded + 1);
  return superseded.every(isSideEffect) ? revisions.slice(superseded.length) : revisions;
}

/**
 * Each revision must start at the version at which the previous one ended. Otherwise undo would discard an
 * unrecorded change.
 */
function findUnrecordedChange(fileHistory: Revision[], current: Version): string | undefined {
  for (const [index, { step, file }] of fileHistory.entries()) {
    if (!step.objects) return `checkpoints were off in step ${step.step}`;
    const next = fileHistory[index + 1];
    const nextVersion = next ? next.file.before : current;
    if (
      isSameVersion(file.after, nextVersion) ||
      (step.unfinished && isSameVersion(file.before, nextVersion))
    )
      continue;
    return (
      getUnsavedReason({ before: file.after, after: nextVersion }) ??
      (next
        ? `it was changed between steps ${step.step} and ${next.step.step}`
        : `it has changed since step ${step.step}`)
    );
  }
  return undefined;
}

function findMissingBlob({ store }: HistoryTransaction, { before, after }: StepFile): string | undefined {
  const hasAllBlobs = [before, after].filter(isSaved).every(({ blob }) => store.objects.read(blob));
  return hasAllBlobs ? undefined : "its checkpoint is missing or damaged";
}

function findPathConflict(
  worktreeRoot: string,
  reader: WorktreeReader,
  { path, before, after }: StepFile,
  deletedPaths: Set<string>,
): string | undefined {
  const ancestors = listAncestorDirectories(path);
  const existingAncestor = ancestors.find((directory) => reader.isDirectory(directory)) ?? ".";
  if (!tryOrUndefined(() => (accessSync(join(worktreeRoot, existingAncestor), constants.W_OK), true)))
    return "its directory is not writable";
  if (after === null) return undefined;
  const isOccupied = before === null && !reader.isDirectory(path) && isCaseAlias(reader, path);
  if (isOccupied && ![...deletedPaths].some((other) => foldCase(other) === foldCase(path)))
    return "a file whose name differs only in letter case is in the way";
  const other = ancestors.find(
    (directory) => reader.stat(directory) && !reader.isDirectory(directory) && !deletedPaths.has(directory),
  );
  if (other !== undefined) return `${other} is in the way`;
  const hasRemainingFiles = (directory: string): boolean =>
    readdirSync(join(worktreeRoot, directory), { withFileTypes: true }).some((entry) =>
      entry.isDirectory()
        ? hasRemainingFiles(`${directory}/${entry.name}`)
        : !deletedPaths.has(`${directory}/${entry.name}`),
    );
  return reader.isDirectory(path) && hasRemainingFiles(path)
    ? "a directory with other files exists at its path"
    : undefined;
}

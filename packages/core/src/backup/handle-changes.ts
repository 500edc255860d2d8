// Restores, records or archives the files that changed during a run, and words the notices about them.
import { join } from "node:path";
import { ABSENT } from "@afteredit/plugin";
import { toWorktreePath } from "../system/globs.ts";
import { findGitDirectory } from "../system/paths.ts";
import { isGuardedVersion } from "../history/files/guarded-content.ts";
import { formatFileList } from "../history/notices.ts";
import { recordSideEffects } from "../history/side-effects.ts";
import { MAX_CHECK_FILE_BYTES } from "../history/store/step.ts";
import type { Interruption } from "../runners/executor.ts";
import type { BackupState, Recipient } from "./backup-state.ts";
import { type ChangeExtent, findGeneratedRoot, measureChange } from "./classify-change.ts";
import { CopyArchive } from "./copy-archive.ts";
import {
  computeDigest,
  getByteCount,
  getBytes,
  readSavedFile,
  type SavedFile,
  writeSavedFile,
} from "./saved-file.ts";
import { statFile } from "../system/stat-file.ts";
import type { WorkspacePaths } from "../model/workspace-paths.ts";

export interface RunChange {
  file: string;
  previous: SavedFile;
  /** When the runner made its own backup, which proves that it wrote `file`. Otherwise anybody may have. */
  backupTimeMs?: number;
  /** Set if `file` is git-ignored data and nothing proves that the run wrote it. A development server may have. */
  isIgnored?: boolean;
}

export interface ChangeContext {
  location: WorkspacePaths;
  state: BackupState;
  /** The checks that were running, as the notices name them. */
  checkNames: string;
  interruption?: Interruption;
}

interface DescribedChange extends RunChange {
  path: string;
  why: "deleted" | "overwritten";
}

type Action = "ignore" | "archive" | "archive-ignored" | "archive-guarded" | "restore" | "record";

const BOTH: Recipient[] = ["agent", "user"];
/** A write this long after the runner's last report and its backup of the file counts as a later edit. */
const LATER_EDIT_MS = 2000;
const NO_BACKUP_ADVICE = "No backup exists: a size limit was exceeded, or the copy failed.";
/** A file that every run rewrites is copied each time only up to this size, which bounds the archive. */
const MAX_REPEATED_COPY_BYTES = 1024 * 1024;
const MAX_COMPARED_BYTES = 10 * 1024 * 1024;

export async function handleChanges(changes: RunChange[], context: ChangeContext): Promise<void> {
  const { worktreeRoot, stateDirectory } = context.location;
  const groups: Record<Action, DescribedChange[]> = {
    ignore: [],
    archive: [],
    "archive-ignored": [],
    "archive-guarded": [],
    restore: [],
    record: [],
  };
  for (const change of changes.toSorted((a, b) => (a.file < b.file ? -1 : 1))) {
    const why = statFile(change.file) ? "overwritten" : "deleted";
    groups[chooseAction(change, context)].push({
      ...change,
      path: toWorktreePath(worktreeRoot, change.file),
      why,
    });
  }
  const archive = new CopyArchive(stateDirectory);
  const unrestored = restoreFiles(groups.restore, archive, context);
  await recordFiles([...groups.record, ...unrestored], archive, context);
  archiveEditedFiles(groups.archive, archive, context);
  archiveIgnoredFiles(groups["archive-ignored"], archive, context);
  archiveGuardedFiles(groups["archive-guarded"], context);
}

function chooseAction(change: RunChange, { location, state, interruption }: ChangeContext): Action {
  const { file, previous, backupTimeMs } = change;
  const isGuarded = isGuardedVersion(location.worktreeRoot, file, getBytes(previous.content));
  const extent = backupTimeMs === undefined ? readChangeExtent(change) : "replacement";
  // A small difference in a file that the last run wrote, such as a new timestamp, is not the user's edit.
  const lastRunDigest = state.digests.get(toWorktreePath(location.worktreeRoot, file));
  const isRewrite = extent === "edit" && lastRunDigest !== undefined && lastRunDigest === previous.digest;
  if (extent !== "replacement" && !isRewrite) return extent === "edit" && !isGuarded ? "archive" : "ignore";
  // Restoring it would also revert what a development server wrote to its database, or the user to `.env`.
  if (change.isIgnored && statFile(file)) return isGuarded ? "archive-guarded" : "archive-ignored";
  if (!interruption) return isGuarded ? "restore" : "record";
  const lastActivityMs = Math.max(interruption.lastReportTimeMs ?? Infinity, backupTimeMs ?? 0);
  const hasLaterEdit = (statFile(file)?.ctimeMs ?? 0) > lastActivityMs + LATER_EDIT_MS;
  return hasLaterEdit && !isGuarded ? "record" : "restore";
}

function readChangeExtent({ file, previous }: RunChange): ChangeExtent {
  const previousBytes = getByteCount(previous) > MAX_COMPARED_BYTES ? undefined : getBytes(previous.content);
  const currentBytes = previousBytes && getBytes(readSavedFile(file, MAX_COMPARED_BYTES).content);
  return previousBytes && currentBytes ? measureChange(previousBytes, currentBytes) : "replacement";
}

/** Returns the changes that could not be restored. */
function restoreFiles(
  changes: DescribedChange[],
  archive: CopyArchive,
  { location, state, checkNames }: ChangeContext,
): DescribedChange[] {
  const [restored, unrestored]: [DescribedChange[], DescribedChange[]] = [[], []];
  const sentences = new Set<string>();
  for (const change of changes) {
    const { file, path, previous, backupTimeMs } = change;
    // The replaced content may be somebody's edit after all.
    const replaced = readSavedFile(file, MAX_CHECK_FILE_BYTES);
    if (!writeSavedFile(file, previous)) {
      unrestored.push(change);
      continue;
    }
    restored.push(change);
    if (replaced.content === null) continue;
    if (!isGuardedVersion(location.worktreeRoot, file, getBytes(replaced.content))) {
      if (archive.add(path, replaced)) sentences.add(` The replaced content is in ${archive.directory}.`);
    } else if (backupTimeMs === undefined && writeSavedFile(`${file}.replaced`, replaced))
      sentences.add(" The replaced content of a guarded file is beside it, with the suffix .replaced.");
  }
  const notice = `Restored what changed while ${checkNames} ran: ${formatFileList(restored)}.`;
  if (restored.length > 0) state.addNotice(notice + [...sentences].join(""), BOTH);
  return unrestored;
}

async function recordFiles(
  changes: DescribedChange[],
  archive: CopyArchive,
  { location, state, checkNames }: ChangeContext,
): Promise<void> {
  const { digests } = state;
  // Content that an earlier run left is not the user's work. It is still recorded, since `undo` needs every version.
  const isRunOutput = ({ path, previous }: DescribedChange): boolean =>
    previous.digest !== undefined && digests.get(path) === previous.digest;
  const isKnownGenerated = ({ path }: DescribedChange): boolean => digests.has(findGeneratedRoot(path) ?? "");
  const recorded = changes.filter((change) => !(isRunOutput(change) && isKnownGenerated(change)));
  const reported = recorded.filter((change) => !isRunOutput(change) && !isKnownGenerated(change));
  for (const { path, file } of changes) {
    digests.set(findGeneratedRoot(path) ?? path, ABSENT);
    digests.set(path, computeDigest(file) ?? ABSENT);
  }
  if (recorded.length === 0) return;

  const effects = recorded.map(({ file, previous }) => ({ file, previous: previous.content }));
  const { step, unrestorable } = await recordSideEffects(location, checkNames, effects);
  const unrestorablePaths = new Set(unrestorable.map(({ path }) => path));
  const groups: Record<"undo" | "archive" | "lost", DescribedChange[]> = { undo: [], archive: [], lost: [] };
  for (const change of reported) {
    const { file, path, previous } = change;
    if (step !== undefined && !unrestorablePaths.has(path) && !path.split("/").includes(".git"))
      groups.undo.push(change);
    else if (
      !isGuardedVersion(location.worktreeRoot, file, getBytes(previous.content)) &&
      archive.add(path, previous)
    )
      groups.archive.push(change);
    else groups.lost.push(change);
  }
  const undoAdvice = `\`afteredit undo ${step ?? ""}\` restores the previous content.`;
  addChangeNotice(groups.undo, undoAdvice, state, checkNames);
  addChangeNotice(groups.archive, `The previous content is in ${archive.directory}.`, state, checkNames);
  addChangeNotice(groups.lost, NO_BACKUP_ADVICE, state, checkNames);
}

/** These are probably the user's edits, so they get no `undo` step, and the agent is not notified. */
function archiveEditedFiles(
  changes: DescribedChange[],
  archive: CopyArchive,
  { state, checkNames }: ChangeContext,
): void {
  const archived = changes.filter(({ path, previous }) => archive.add(path, previous));
  const reported = archived.filter(({ path }) => !state.digests.has(path));
  for (const { path } of reported) state.digests.set(path, ABSENT);
  const files = formatFileList(reported.map(({ path }) => ({ path, why: "edited" })));
  const advice = `If that was not your edit, the previous content is in ${archive.directory}.`;
  if (reported.length > 0) state.addNotice(`Changed while ${checkNames} ran: ${files}. ${advice}`, ["user"]);
}

/** Names each file once. Content from an earlier run is copied too, since a development server may have written it. */
function archiveIgnoredFiles(
  changes: DescribedChange[],
  archive: CopyArchive,
  { state, checkNames }: ChangeContext,
): void {
  const groups: Record<"archived" | "lost", DescribedChange[]> = { archived: [], lost: [] };
  for (const change of changes) {
    const { file, path, previous } = change;
    const lastDigest = state.digests.get(path);
    const needsCopy = lastDigest !== previous.digest || getByteCount(previous) <= MAX_REPEATED_COPY_BYTES;
    const isArchived = needsCopy && archive.add(path, previous);
    if (lastDigest === undefined) groups[isArchived ? "archived" : "lost"].push(change);
    state.digests.set(path, previous.digest === undefined ? ABSENT : (computeDigest(file) ?? ABSENT));
  }
  addChangeNotice(groups.archived, `The previous content is in ${archive.directory}.`, state, checkNames);
  addChangeNotice(groups.lost, NO_BACKUP_ADVICE, state, checkNames);
}

/** No secret may be in the state directory or become trackable, so these copies go to git's own directory. */
function archiveGuardedFiles(
  changes: DescribedChange[],
  { location, state, checkNames }: ChangeContext,
): void {
  const gitDirectory = changes.length > 0 ? findGitDirectory(location.worktreeRoot) : undefined;
  if (gitDirectory === undefined) return;
  const archive = new CopyArchive(join(gitDirectory, "afteredit"));
  const isArchived = changes.map(({ path, previous }) => archive.add(path, previous)).every(Boolean);
  const advice = isArchived ? `The previous content is in ${archive.directory}.` : NO_BACKUP_ADVICE;
  const unreported = changes.filter(({ path }) => !state.digests.has(path));
  for (const { path } of unreported) state.digests.set(path, ABSENT);
  if (unreported.length > 0)
    state.addNotice(`Changed while ${checkNames} ran: ${formatFileList(unreported)}. ${advice}`, ["user"]);
}

function addChangeNotice(
  changes: DescribedChange[],
  advice: string,
  state: BackupState,
  checkNames: string,
): void {
  if (changes.length > 0)
    state.addNotice(`Changed while ${checkNames} ran: ${formatFileList(changes)}. ${advice}`, BOTH);
}

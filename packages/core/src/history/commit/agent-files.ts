// Finds the uncommitted files that contain only the agent's changes.
import { runGit } from "../../system/git.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { WorktreeReader, NO_LIMITS } from "../files/worktree-reader.ts";
import { getGitMode } from "../store/object-store.ts";
import { finalizeSteps } from "../record/finalize-steps.ts";
import {
  isSameVersion,
  isSaved,
  LINK_MODE,
  type Step,
  type StepFile,
  type Version,
  getUnsavedReason,
} from "../store/step.ts";
import type { UncommittedFile } from "./repository-state.ts";

export interface AgentFiles {
  paths: string[];
  excludedFiles: { path: string; why: string; isGuarded?: boolean }[];
}

interface FileHistoryEntry {
  step: Step;
  file: StepFile;
}

const MAX_SEARCHED_STEPS = 5000;
const MIXED_CHANGES_REASON = "it also holds changes that are not the agent's";

export async function findAgentFiles(
  transaction: HistoryTransaction,
  session: string,
  uncommitted: Map<string, UncommittedFile>,
): Promise<AgentFiles> {
  await finalizeSteps(transaction);
  const { worktreeRoot, store } = transaction;
  const historyByPath = new Map<string, FileHistoryEntry[]>();
  for (const stepNumber of store.listStepNumbers().slice(-MAX_SEARCHED_STEPS).reverse()) {
    const step = store.readStep(stepNumber);
    if (!step || (step.session !== session && step.undoes === undefined)) continue;
    for (const file of step.files.filter(({ path, generated }) => uncommitted.has(path) && !generated))
      historyByPath.set(file.path, [...(historyByPath.get(file.path) ?? []), { step, file }]);
  }

  const result: AgentFiles = { paths: [], excludedFiles: [] };
  const disk = new WorktreeReader(worktreeRoot, undefined, NO_LIMITS);
  for (const [path, fileHistory] of [...historyByPath].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const { head, index } = uncommitted.get(path) ?? {};
    const edits = fileHistory.filter(({ step }) => step.undoes === undefined);
    const currentVersion = disk.readVersion(path).version;
    // The agent's changes to the file are already committed.
    if (!edits[0] || (await matchesGitEntry(transaction, path, edits[0].file.after, head))) continue;
    const versions = listConsecutiveVersions(currentVersion, fileHistory);
    const matchesAnyVersion = async (entry: UncommittedFile["head"]): Promise<boolean> => {
      for (const version of versions.toReversed())
        if (await matchesGitEntry(transaction, path, version, entry)) return true;
      return false;
    };
    const unsavedReason = getUnsavedReason({ before: currentVersion, after: versions.at(-1) ?? null });
    const isBasedOnHead = await matchesAnyVersion(head);
    // The agent's changes were undone, so the remaining ones are the user's.
    if (!isBasedOnHead && isSameVersion(currentVersion, edits.at(-1)?.file.before ?? null)) continue;
    if (disk.isGuarded(path)) result.excludedFiles.push({ path, why: "it is guarded", isGuarded: true });
    else if (currentVersion !== null && !isSaved(currentVersion))
      result.excludedFiles.push({ path, why: unsavedReason ?? MIXED_CHANGES_REASON });
    else if (!isBasedOnHead) result.excludedFiles.push({ path, why: unsavedReason ?? MIXED_CHANGES_REASON });
    else if (!(await matchesAnyVersion(index)))
      result.excludedFiles.push({ path, why: "other changes to it are staged" });
    else result.paths.push(path);
  }
  return result;
}

/** Returns the versions of a file, newest first, back to the last change that is not in `fileHistory`. */
function listConsecutiveVersions(currentVersion: Version, fileHistory: FileHistoryEntry[]): Version[] {
  const versions = [currentVersion];
  for (const { step, file } of fileHistory) {
    if (step.interrupted || !isSameVersion(file.after, versions.at(-1) ?? null)) break;
    versions.push(file.before);
  }
  return versions;
}

/** Whether git would store `version` as `entry`. */
async function matchesGitEntry(
  { worktreeRoot, store }: HistoryTransaction,
  path: string,
  version: Version,
  entry: UncommittedFile["head"],
): Promise<boolean> {
  if (!isSaved(version) || !entry) return version === null && !entry;
  // Windows has no executable bit.
  if (process.platform !== "win32" && getGitMode(version) !== entry.mode) return false;
  if (version.blob === entry.id) return true;
  const bytes = store.objects.read(version.blob);
  const filters = version.mode === LINK_MODE ? "--no-filters" : `--path=${path}`;
  return (
    bytes !== undefined &&
    (await runGit(worktreeRoot, ["hash-object", "--stdin", filters], { input: bytes })).trim() === entry.id
  );
}

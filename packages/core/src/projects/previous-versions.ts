import { basename, extname } from "node:path";
import type { FileChange } from "../worktree/snapshot.ts";
import type { PreviousVersion } from "./route-changes.ts";

export type ChangedFile = Pick<FileChange, "file" | "deleted" | "previousContent" | "previousCommit">;

/**
 * Returns a function that locates the previous content of a change. Deleted files in `batch` are candidate rename
 * sources.
 */
export function createPreviousVersionFinder(
  batch: ChangedFile[],
): (change: ChangedFile, isAttributionCertain: boolean) => PreviousVersion {
  const toPreviousVersion = (
    { file, previousContent, previousCommit }: ChangedFile,
    isAttributionCertain: boolean,
  ): PreviousVersion => {
    // If the previous content was not recorded, the last commit still provides an inexact version.
    return {
      file,
      text: previousContent,
      commit: previousCommit,
      isExact: isAttributionCertain && (previousContent ?? previousCommit) !== undefined,
    };
  };
  const deleted = batch.filter((change) => change.deleted);
  const byName = new Map(deleted.map((change) => [basename(change.file), change]));
  const byExtension = new Map(deleted.map((change) => [extname(change.file), change]));
  return (change, isAttributionCertain) => {
    const source = byName.get(basename(change.file)) ?? byExtension.get(extname(change.file));
    return {
      ...toPreviousVersion(change, isAttributionCertain),
      movedFrom: source && toPreviousVersion(source, false),
    };
  };
}

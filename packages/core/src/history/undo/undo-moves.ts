// Keeps undo from deleting or overwriting a moved file unless its data returns to where it came from.
import { lstatSync, readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { computeObjectId } from "../../system/git-object.ts";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { isSaved, type SavedVersion, type Step, type Version } from "../store/step.ts";

/** Where the data at a path was before the first step. */
export interface Origin {
  /** As `StepFile.movedFrom`. */
  source: string | null;
  /** The version just after it was moved from `source`. */
  version: Version;
}

/** A file that undo writes back to the location outside the work tree from which a step moved it. */
export interface ExternalRestore {
  file: string;
  version: SavedVersion;
}

/** By tree path, the origins of the files that `steps` moved, followed through successive moves. */
export function traceOrigins(steps: Step[]): Map<string, Origin[]> {
  const origins = new Map<string, Origin[]>();
  for (const { files } of steps) {
    const moves = files.flatMap(({ path, movedFrom: source, after: version }) => {
      if (source === undefined) return [];
      const previousOrigins = source === null ? undefined : origins.get(source);
      return { path, added: previousOrigins ?? [{ source, version }] };
    });
    for (const { path, added } of moves) origins.set(path, [...(origins.get(path) ?? []), ...added]);
  }
  return origins;
}

/** Why undo cannot return the data to `origin`, if it cannot. `unrestored` has the tree paths that undo leaves as they are. */
export function findMoveConflict(
  { store }: HistoryTransaction,
  { source, version }: Origin,
  unrestored: Set<string>,
): string | undefined {
  if (source === null) return "it existed before the step at an unknown location, and may be the only copy";
  const conflict = `it was moved from ${source}, which cannot be restored`;
  if (!isAbsolute(source)) return unrestored.has(source) ? conflict : undefined;
  if (!isSaved(version) || !store.objects.read(version.blob)) return conflict;
  return !pathExists(source) || tryOrUndefined(() => computeObjectId(readFileSync(source))) === version.blob
    ? undefined
    : conflict;
}

export function listExternalRestores(origins: Origin[]): ExternalRestore[] {
  return origins.flatMap(({ source, version }) =>
    source !== null && isAbsolute(source) && isSaved(version) && !pathExists(source)
      ? { file: source, version }
      : [],
  );
}

function pathExists(file: string): boolean {
  return tryOrUndefined(() => lstatSync(file)) !== undefined;
}

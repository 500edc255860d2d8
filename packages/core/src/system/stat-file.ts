import { lstatSync, type Stats } from "node:fs";
import { tryOrUndefined } from "./try-or-undefined.ts";

/** Returns the stats of a regular file or a symlink, or undefined if `path` is neither. */
export function statFile(path: string): Stats | undefined {
  const stats = tryOrUndefined(() => lstatSync(path, { throwIfNoEntry: false }));
  return stats?.isFile() || stats?.isSymbolicLink() ? stats : undefined;
}

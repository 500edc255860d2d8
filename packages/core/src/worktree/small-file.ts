import { readFileSync, statSync } from "node:fs";
import { logDiscardedError } from "@afteredit/plugin";

export const MAX_SMALL_FILE_BYTES = 2 * 1024 * 1024;

/** Returns undefined unless `file` is a readable regular file of at most `MAX_SMALL_FILE_BYTES`. */
export function readSmallFile(file: string): Buffer | undefined {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= MAX_SMALL_FILE_BYTES ? readFileSync(file) : undefined;
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}

import { readFileSync } from "node:fs";
import { logDiscardedError } from "@afteredit/plugin";

/** Returns undefined if `file` is missing or unreadable. */
export function tryReadFile(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}

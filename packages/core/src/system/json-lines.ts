import { readFileSync } from "node:fs";
import { tryOrUndefined } from "./try-or-undefined.ts";

/** Parses `text` as JSON Lines. Skips invalid lines, such as those truncated by a crash or a full disk. */
export function parseJsonLines<T>(text: string): T[] {
  return text
    .split("\n")
    .flatMap((line) => (line === "" ? [] : (tryOrUndefined(() => [JSON.parse(line) as T]) ?? [])));
}

/** Returns an empty string if `file` does not exist. Throws on any other read error. */
export function readTextIfExists(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "";
    throw error;
  }
}

import { parse } from "smol-toml";
import { logDiscardedError } from "../debug/debug-log.ts";
import { readText } from "../fs/read-files.ts";

/** Parses the TOML `file`. A missing or malformed file yields an empty table: its tool reports the error. */
export function readToml(file: string): unknown {
  try {
    return parse(readText(file));
  } catch (error) {
    logDiscardedError(error);
    return {};
  }
}

/** Returns the value at the path `keys` in `table`, or undefined. */
export function getNestedValue(table: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], table);
}

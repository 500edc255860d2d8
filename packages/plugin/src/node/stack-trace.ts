import { fileURLToPath } from "node:url";
import { logDiscardedError } from "../debug/debug-log.ts";
import { isInside } from "../fs/paths.ts";
import type { Finding } from "../api/runner.ts";
import { isVendored } from "./file-patterns.ts";

type SourceLocation = Pick<Finding, "file" | "line" | "column">;

// A longer line is a value quoted in the error message, and would be slow to match.
const MAX_FRAME_LENGTH = 2000;

/**
 * Returns the location of the innermost frame of the V8 `stack` that is in the file or directory `scopePath`,
 * excluding installed packages.
 */
export function findStackLocation(stack: string, scopePath: string): SourceLocation | undefined {
  for (const frame of stack.split(/\r?\n/).filter(({ length }) => length <= MAX_FRAME_LENGTH)) {
    const [, location, line, column] =
      /^\s*at (?:.*? \(|async )??((?:file:\/\/|\/|[A-Za-z]:\\).*):(\d+):(\d+)\)?$/.exec(frame) ?? [];
    const file = location && toFilePath(location);
    if (file && isInside(scopePath, file) && !isVendored(file))
      return { file, line: Number(line), column: Number(column) };
  }
  return undefined;
}

function toFilePath(location: string): string | undefined {
  try {
    return location.startsWith("file:") ? fileURLToPath(location) : location;
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}

// The log that `AFTEREDIT_DEBUG=1` enables. Its path is in the environment, which every bundle and worker shares.
import { appendFileSync } from "node:fs";

export const DEBUG_FILE_VARIABLE = "AFTEREDIT_DEBUG_FILE";

const MAX_MESSAGE_LENGTH = 300;
const STACK_FRAME_COUNT = 3;
const NOT_FOUND_CODES = ["ENOENT", "ENOTDIR", "ESRCH"];
/** Parsers quote their input in error messages, and that input may be a secret. */
const QUOTED_TEXT = /".*"/;

/** In a test process `appendFileSync` is intercepted, and the interceptor may itself discard an error. */
let isAppending = false;

/** Records in the debug log that a slower or less precise method is used. `reason` must not contain file content. */
export function logFallback(reason: string): void {
  if (process.env[DEBUG_FILE_VARIABLE]) appendEntry(`fallback: ${reason}`);
}

/**
 * Records in the debug log an `error` that is not reported to the user. Can be passed to `promise.catch`. An error that
 * only says that a file or process does not exist is the normal result of a lookup, and is omitted.
 */
export function logDiscardedError(error: unknown): undefined {
  if (!process.env[DEBUG_FILE_VARIABLE]) return;
  const { code = "", stack } = (error ?? {}) as NodeJS.ErrnoException;
  if (NOT_FOUND_CODES.includes(code)) return;
  const [firstLine = ""] = String(error).split("\n");
  const frames = stack?.match(/^ {4}at (?!.*node:).*/gm) ?? [];
  const message = firstLine.replace(QUOTED_TEXT, '"…"').slice(0, MAX_MESSAGE_LENGTH);
  appendEntry([`discarded: ${message}`, ...frames.slice(0, STACK_FRAME_COUNT)].join("\n"));
}

function appendEntry(text: string): void {
  if (isAppending) return;
  isAppending = true;
  const entry = `${new Date().toISOString()} [${process.pid}] ${text}\n`;
  try {
    appendFileSync(process.env[DEBUG_FILE_VARIABLE] ?? "", entry, { mode: 0o600 });
  } catch {
    // A full disk or a deleted state directory must not change the result of a check.
  }
  isAppending = false;
}

// A finding's identity includes its message, so any nondeterministic part would make a pre-existing finding appear
// new.
import { tmpdir } from "node:os";
import { sep } from "node:path";

const FRAME_MARKER = /^[ \t]*> *\d+ \|/m;
const FRAME_LINE = /\n *(?:(?:> *)?\d+ \|.*|\| *\^.*)/g;
const LINE_NUMBER =
  / \((?:detected )?(?:at|on) line \d+\)| (?:at|on|from) (?:input )?line \d+(?:,? column \d+)?/g;
const RANDOM_NAME = /^tmp\w{6}|(?=[a-z]{0,5}[A-Z\d])[A-Za-z\d]{6}(?:\.\w{1,4})?$/;

/** Removes a code frame (numbered source lines, one of them marked with `>`) from `message`. */
export function withoutCodeFrame(message: string): string {
  return FRAME_MARKER.test(message) ? `\n${message}`.replace(FRAME_LINE, "").trim() : message;
}

/**
 * Removes a code frame and phrases such as "on line 3" from a tool's `message`. Do not apply it to a test failure,
 * where such a phrase may be the asserted value.
 */
export function withoutLineNumbers(message: string): string {
  return withoutCodeFrame(message).replace(LINE_NUMBER, "");
}

/**
 * Masks the random names of temporary files and directories in `message`. Paths in the work tree `tree` are kept,
 * even if it is in the temporary directory.
 */
export function withoutTempNames(message: string, tree: string): string {
  const temporaryPrefix = tmpdir() + sep;
  const [head = "", ...rest] = message.split(temporaryPrefix);
  const masked = rest.map((text) =>
    (temporaryPrefix + text).startsWith(tree)
      ? text
      : text.replace(/^[\w.-]*\w/, (name) => (RANDOM_NAME.test(name) ? "…" : name)),
  );
  return [head, ...masked].join(temporaryPrefix);
}

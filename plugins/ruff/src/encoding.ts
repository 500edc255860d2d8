import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { logDiscardedError } from "@afteredit/plugin";

// PEP 263: a comment on the first or second line.
const CODING_LINE = /^(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;

/**
 * For a file that declares an encoding other than UTF-8, which ruff cannot read, returns that encoding, and the
 * text if Node can decode it.
 */
export function readNonUtf8Source(file: string): { encoding: string; text?: string } | undefined {
  const bytes = readFileSync(file);
  const [, encoding] = isUtf8(bytes) ? [] : (CODING_LINE.exec(bytes.toString("latin1")) ?? []);
  if (encoding === undefined || /^utf[-_]?8/i.test(encoding)) return undefined;
  for (const label of [encoding, encoding.replaceAll("_", "-"), encoding.replace(/[-_]/g, "")]) {
    try {
      return { encoding, text: new TextDecoder(label).decode(bytes) };
    } catch (error) {
      // Python accepts spellings of an encoding that TextDecoder does not. Try the next spelling.
      logDiscardedError(error);
    }
  }
  return { encoding };
}

import { isUtf8 } from "node:buffer";
import { structuredPatch } from "diff";
import type { ObjectStore } from "./object-store.ts";
import { isSaved, getChangeKind, type Step, type StepFile, type Version, getUnsavedReason } from "./step.ts";

export interface FileDiff {
  path: string;
  change: ReturnType<typeof getChangeKind>;
  oldMode?: string;
  newMode?: string;
  /** The encoding with which the lines were decoded. Latin-1 preserves every byte of text that is not UTF-8. */
  encoding: "utf8" | "latin1";
  /** Each line starts with a space, `+`, `-` or `\`, as in a unified diff. */
  hunks: Hunk[];
  binary?: boolean;
  /** The reason why the content is unavailable. */
  missing?: string;
}

interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  lines: string[];
}

// Diffing two texts with few common lines takes quadratic time.
const MAX_DIFFED_LINES = 2000;

export function computeFileDiff(objects: ObjectStore, step: Step, file: StepFile): FileDiff {
  const getMode = (version: Version): string | undefined => (isSaved(version) ? version.mode : undefined);
  const readContent = (version: Version): Buffer | undefined =>
    isSaved(version) ? objects.read(version.blob) : Buffer.alloc(0);
  const diff: FileDiff = {
    path: file.path,
    change: getChangeKind(file),
    oldMode: getMode(file.before),
    newMode: getMode(file.after),
    encoding: "utf8",
    hunks: [],
  };
  const missing = step.objects ? getUnsavedReason(file) : "checkpoints were off";
  const [before, after] = [readContent(file.before), readContent(file.after)];
  if (missing !== undefined || !before || !after)
    return { ...diff, missing: missing ?? "its checkpoint is missing or damaged" };
  if (before.equals(after)) return diff;
  if (before.includes(0) || after.includes(0)) return { ...diff, binary: true };

  const encoding = isUtf8(before) && isUtf8(after) ? "utf8" : "latin1";
  const [oldText, newText] = [before.toString(encoding), after.toString(encoding)];
  const patch =
    oldText &&
    newText &&
    structuredPatch("", "", oldText, newText, "", "", { context: 3, maxEditLength: MAX_DIFFED_LINES });
  return { ...diff, encoding, hunks: patch ? patch.hunks : [createReplacementHunk(oldText, newText)] };
}

function createReplacementHunk(oldText: string, newText: string): Hunk {
  const prefixLines = (text: string, sign: string): { count: number; lines: string[] } => {
    const lines = text.split("\n").map((line) => sign + line);
    if (text === "" || text.endsWith("\n")) return { count: lines.length - 1, lines: lines.slice(0, -1) };
    return { count: lines.length, lines: [...lines, "\\ No newline at end of file"] };
  };
  const [removed, added] = [prefixLines(oldText, "-"), prefixLines(newText, "+")];
  return {
    oldStart: Math.min(1, removed.count),
    oldLines: removed.count,
    newStart: Math.min(1, added.count),
    newLines: added.count,
    lines: [...removed.lines, ...added.lines],
  };
}

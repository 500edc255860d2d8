import { isUtf8 } from "node:buffer";
import { accessSync, constants } from "node:fs";
import { type Encoding, type FormatResult, isInside, logFallback } from "@afteredit/plugin";
import { structuredPatch } from "diff";
import writeFileAtomic from "write-file-atomic";
import { readCommittedContent } from "../../worktree/git-queries.ts";
import { MAX_SMALL_FILE_BYTES, readSmallFile } from "../../worktree/small-file.ts";
import type { Hunk } from "../../model/report.ts";
import type { RunFinding, RunResult } from "../run-result.ts";
import { resolveRealPath } from "../../system/paths.ts";
import type { FormatMode } from "../../projects/route-changes.ts";
import { isCrlfUncommitted, MAX_DIFF_LINES, restoreLineEndings } from "./line-endings.ts";

export interface FormatJob {
  worktreeRoot: string;
  file: string;
  formatMode: FormatMode;
  supportsAnyEncoding: boolean;
  /** The content of `file` before the agent's change, if known. */
  previousContent: Buffer | undefined;
  /**
   * Returns the committed content of the file that `file`, which now contains `content`, was renamed or copied
   * from.
   */
  findSource: (content: Buffer) => Promise<Buffer | undefined>;
  format: (text: string, encoding: Encoding, isPreviousContent?: boolean) => Promise<FormatResult>;
  signal: AbortSignal;
  onRewrite: (from: Buffer, to: Buffer) => void;
}

export const NOT_FORMATTED_FINDING = {
  severity: "error",
  rule: "format",
  message: "Not formatted. --write formats it.",
} as const;

const MAX_ATTEMPTS = 3;

/**
 * Formats `job.file`. Writes the result only if the file has not changed since it was read, and retries otherwise.
 */
export async function formatFile(job: FormatJob): Promise<Omit<RunResult, "ms">> {
  const { file } = job;
  const checkedResult = { target: file, checked: 1, findings: [] };
  const uncheckedResult = { ...checkedResult, checked: 0 };
  const createUncoveredResult = (reason: string): Omit<RunResult, "ms"> => ({
    ...uncheckedResult,
    unverified: { reason: "not-covered", message: `${file} was not formatted: ${reason}.` },
  });
  if (!isInside(job.worktreeRoot, resolveRealPath(file)))
    return { ...uncheckedResult, skipped: "it links out of the project" };

  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const bytes = readSmallFile(file);
    const source = bytes && decodeContent(bytes, job);
    // Format an empty text if the file cannot be decoded, to learn whether the tool ignores the file.
    const formatted = await job.format(source?.text ?? "", source?.encoding ?? "utf8");
    if ("skipped" in formatted) return { ...uncheckedResult, skipped: formatted.skipped };
    if (!bytes)
      return createUncoveredResult(`it is unreadable, or larger than ${MAX_SMALL_FILE_BYTES / 1024 ** 2} MB`);
    if (!source) return createUncoveredResult("it is not UTF-8");
    if ("findings" in formatted)
      return { ...(formatted.findings.length > 0 ? checkedResult : uncheckedResult), ...formatted };
    if (formatted.text === source.text) return checkedResult;

    const rewritten = computeHunks(source.text, formatted.text);
    const finding = await findReasonNotToRewrite(job, bytes);
    if (finding)
      return { ...checkedResult, findings: [{ file, line: rewritten[0]?.line, rule: "format", ...finding }] };
    job.signal.throwIfAborted();
    const result = Buffer.from(formatted.text, source.encoding);
    // There must be no `await` between this comparison and the write.
    if (!readSmallFile(file)?.equals(bytes)) continue;
    accessSync(file, constants.W_OK);
    writeFileAtomic.sync(file, result, { fsync: false });
    job.onRewrite(bytes, result);
    return { ...checkedResult, rewrittenHunks: rewritten };
  }
  return createUncoveredResult("it kept changing");
}

function decodeContent(
  bytes: Buffer,
  { supportsAnyEncoding }: FormatJob,
): { text: string; encoding: Encoding } | undefined {
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  return encoding === "utf8" || supportsAnyEncoding
    ? { text: bytes.toString(encoding), encoding }
    : undefined;
}

async function findReasonNotToRewrite(job: FormatJob, content: Buffer): Promise<RunFinding | undefined> {
  if (job.formatMode === "verify") return NOT_FORMATTED_FINDING;
  if (job.formatMode === "keep")
    return { severity: "warning", message: "The file is not formatted, and is left as it is." };
  if (job.formatMode === "rewrite" || (await wasFormatted(job, content))) return undefined;
  return {
    severity: "error",
    age: "old",
    message: "The file was not formatted before either, so it is left as it is.",
  };
}

/**
 * Whether the latest previous content that parses was formatted. A file without one is new, and formatting it adds
 * nothing to the diff.
 */
async function wasFormatted(job: FormatJob, content: Buffer): Promise<boolean> {
  const readers = [
    () => job.previousContent,
    () => readCommittedContent(job.file),
    () => job.findSource(content),
  ];
  for (const read of readers) {
    const bytes = await read();
    const previous = bytes?.length ? decodeContent(bytes, job) : undefined;
    if (!previous) continue;
    const isFormatted = async (text: string): Promise<boolean | undefined> => {
      const formatted = await job.format(text, previous.encoding, true);
      return "text" in formatted ? formatted.text === text : undefined;
    };
    const restored = restoreLineEndings(previous.text, content.toString(previous.encoding));
    const result = await isFormatted(restored);
    if (result === undefined) continue;
    if (result || restored === previous.text) return result;
    // The change itself may have introduced the CRLFs.
    return (await isFormatted(previous.text)) === true && (await isCrlfUncommitted(job.file));
  }
  return true;
}

function computeHunks(before: string, after: string): Hunk[] {
  const patch = structuredPatch("", "", before, after, "", "", {
    context: 0,
    maxEditLength: MAX_DIFF_LINES,
  });
  if (!patch) {
    logFallback(`a formatter changed over ${MAX_DIFF_LINES} lines, so the whole file is one hunk`);
    return [{ line: 1, lines: after.trimEnd().split(/\r?\n/) }];
  }
  return patch.hunks.map(({ newStart, lines }) => ({
    line: newStart,
    lines: lines.filter((line) => line.startsWith("+")).map((line) => line.slice(1).replace(/\r$/, "")),
  }));
}

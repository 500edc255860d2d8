import { join } from "node:path";
import { createRuleLookup, HistoryReader, type WorkspacePaths } from "@afteredit/core";
import type { FileDiff, StepDetail, UndoResult, UndoScope } from "@afteredit/ui/api-types";
import { executeJob } from "../client/connection.ts";
import { openHistory } from "../commands/open-history.ts";
import { HttpError } from "./http.ts";

const MAX_FILES = 100;
const MAX_LINES = 3000;
const MAX_LINE_LENGTH = 2000;

export function readStepDetail(workspacePaths: WorkspacePaths, stepNumber: number): StepDetail {
  const history = new HistoryReader(workspacePaths);
  const step = history.readStep(stepNumber);
  const findGuardRule = createRuleLookup(workspacePaths.worktreeRoot);
  let isTruncated = step.files.length > MAX_FILES;
  let remainingLineCount = MAX_LINES;
  const truncateLines = (lines: string[]): string[] => {
    const retainedLines = lines.slice(0, remainingLineCount);
    remainingLineCount -= retainedLines.length;
    isTruncated ||=
      retainedLines.length < lines.length || retainedLines.some((line) => line.length > MAX_LINE_LENGTH);
    return retainedLines.map((line) => line.slice(0, MAX_LINE_LENGTH));
  };
  const diffs = history.diffStep({ ...step, files: step.files.slice(0, MAX_FILES) }).map((diff): FileDiff => {
    // The file's content may have been saved before the file became guarded.
    if (findGuardRule(join(workspacePaths.worktreeRoot, diff.path)) !== undefined)
      return { ...diff, hunks: [], missing: "it is guarded" };
    return { ...diff, hunks: diff.hunks.map((hunk) => ({ ...hunk, lines: truncateLines(hunk.lines) })) };
  });
  return { diffs, isTruncated, replies: history.readReplies(stepNumber) };
}

/** Returns the last step and the paths that an undo of `stepNumber` would revert. */
export function readUndoScope(workspacePaths: WorkspacePaths, stepNumber: number): UndoScope {
  const history = new HistoryReader(workspacePaths);
  const last = history.readStep().step;
  const steps = history.listSteps({ limit: last - history.readStep(stepNumber).step + 1 });
  const paths = steps.flatMap(({ step, files, interrupted }) =>
    step < stepNumber || interrupted ? [] : files.map(({ path }) => path),
  );
  return { last, paths: [...new Set(paths)].sort() };
}

/** `last` is the latest step that the user agreed to revert. Throws a 409 error if a later step exists. */
export async function undoSteps(
  { worktreeRoot }: WorkspacePaths,
  { step, last }: { step: number; last: number },
): Promise<UndoResult> {
  const latestStep = (await openHistory(worktreeRoot)).readStep().step;
  if (latestStep !== last)
    throw new HttpError(409, `Step ${latestStep} has come since you were asked, so nothing was changed.`);
  return executeJob(worktreeRoot, { job: "undo", step });
}

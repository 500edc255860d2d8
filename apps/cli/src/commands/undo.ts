import { escapeControlCharacters, type UndoResult } from "@afteredit/core";
import { executeJob } from "../client/connection.ts";
import { formatStepRange } from "./format-log-entry.ts";
import { openHistory } from "./open-history.ts";
import { printLines, printJson } from "./print.ts";

const VERBS = { created: "brought back", deleted: "removed", changed: "restored" };
const MAX_LISTED_LINES = 30;
// Exit code 1 means that no file was changed.
const INCOMPLETE_EXIT_CODE = 3;

export interface UndoOptions {
  partial?: boolean;
  includeInterrupted?: boolean;
  json?: boolean;
}

export async function runUndoCommand(
  worktreeRoot: string,
  stepNumber: number | undefined,
  { partial, includeInterrupted, json: isJsonOutput }: UndoOptions,
): Promise<void> {
  const history = await openHistory(worktreeRoot);
  // Resolve the step number here, so that a job that is sent twice, as after a server crash, does not revert its
  // own undo.
  const defaultStep = history.getDefaultUndoStep(includeInterrupted);
  if (defaultStep === undefined) {
    process.exitCode = 1;
    return void process.stderr.write("afteredit: There is no step to undo.\n");
  }
  const step = stepNumber ?? defaultStep;
  const result = await executeJob(worktreeRoot, { job: "undo", step, partial, includeInterrupted });
  const isIncomplete = result.obstacles.length + result.skipped.length > 0;
  const isRejected = result.step === undefined && (isIncomplete || result.kept.length > 0);
  if (isIncomplete || isRejected) process.exitCode = isRejected ? 1 : INCOMPLETE_EXIT_CODE;
  for (const warning of result.troubles ?? [])
    process.stderr.write(`afteredit: ${escapeControlCharacters(warning)}\n`);
  if (isJsonOutput) printJson(result);
  else if (isRejected) process.stderr.write(`${formatUndoRejection(result).join("\n")}\n`);
  else printLines(...formatUndoSummary(result));
}

function formatUndoSummary({
  from,
  to,
  step,
  files,
  obstacles: conflicts,
  skipped,
  kept,
  returned = [],
}: UndoResult): string[] {
  const unrestored = [...conflicts, ...skipped];
  if (step === undefined) return [`Nothing to do: the files are as they were before step ${from}.`];
  return [
    `Took back ${formatStepRange(from, to)}${unrestored.length > 0 ? " in part" : ""}:`,
    ...formatList(files.map(({ path, change }) => `${VERBS[change]} ${path}`)),
    ...formatList(returned.map((file) => `moved back to ${file}`)),
    ...formatKeptPaths(from, kept),
    ...(unrestored.length > 0 ? ["Not restored:", ...formatConflicts(unrestored)] : []),
    `This is step ${step}. \`afteredit undo ${step}\` reverts it.`,
  ];
}

function formatUndoRejection({
  from,
  to,
  obstacles: conflicts,
  skipped,
  kept,
  restorable = [],
}: UndoResult): string[] {
  return [
    `afteredit: Cannot undo ${formatStepRange(from, to)}, so nothing was changed.`,
    ...formatConflicts([...conflicts, ...skipped]),
    ...formatKeptPaths(from, kept),
    ...(restorable.length > 0
      ? [
          `\`afteredit undo ${from} --partial\` leaves these as they are, and reverts:`,
          ...formatList(restorable),
        ]
      : []),
  ];
}

function formatKeptPaths(from: number, kept: string[]): string[] {
  if (kept.length === 0) return [];
  return [
    "Changed during a declined or interrupted tool call, possibly by you, and not reverted:",
    ...formatList(kept),
    `\`afteredit undo ${from} --include-interrupted\` reverts those changes too.`,
  ];
}

function formatConflicts(conflicts: UndoResult["obstacles"]): string[] {
  return formatList(conflicts.map(({ path, why }) => `${path}: ${why}`));
}

function formatList(lines: string[]): string[] {
  const overflowLines =
    lines.length > MAX_LISTED_LINES ? [`and ${lines.length - MAX_LISTED_LINES} more`] : [];
  return [...lines.slice(0, MAX_LISTED_LINES), ...overflowLines].map(
    (line) => `  ${escapeControlCharacters(line)}`,
  );
}

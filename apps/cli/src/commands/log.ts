import { resolve } from "node:path";
import {
  formatCount,
  type HistoryReader,
  escapeControlCharacters,
  createStepEntry,
  formatTerminalReport,
  toWorktreePath,
} from "@afteredit/core";
import { resolveRealPath } from "@afteredit/core/paths";
import {
  formatEntry,
  formatFileChange,
  formatEntryHeading,
  isListedEntry,
  formatLocalTime,
} from "./format-log-entry.ts";
import { openHistory } from "./open-history.ts";
import { createStreamColors, printLines, printJson } from "./print.ts";

export interface LogOptions {
  file?: string[];
  since?: Date;
  until?: Date;
  agent?: string;
  limit?: number;
  allTrees?: boolean;
  verify?: boolean;
  json?: boolean;
}

const DEFAULT_LIMIT = 50;

export async function runLogCommand(
  worktreeRoot: string,
  step: number | undefined,
  options: LogOptions,
): Promise<void> {
  const history = await openHistory(worktreeRoot);
  if (options.verify) return verifyAuditLog(history, options.json);
  if (step !== undefined) return printStep(history, worktreeRoot, step, options.json);

  // A symlink is logged under its own path and an edit through it under the target's path, so match both.
  const files = options.file?.flatMap((file) =>
    [resolve(file), resolveRealPath(file)].map((path) => toWorktreePath(worktreeRoot, path)),
  );
  const entries = await history.queryAuditLog({ ...options, files });
  if (options.json) return printJson(entries.slice(-(options.limit ?? entries.length)));
  const listedEntries = entries.filter(isListedEntry);
  const limitedEntries = listedEntries.slice(-(options.limit ?? DEFAULT_LIMIT));
  const isFiltered = [files, options.since, options.until, options.agent].some(
    (filter) => filter !== undefined,
  );
  if (listedEntries.length === 0)
    printLines(isFiltered ? "No entry matches." : "Nothing has been recorded in this work tree.");
  if (limitedEntries.length < listedEntries.length)
    printLines(`The last ${limitedEntries.length} of ${listedEntries.length} entries. --limit shows more.`);
  for (const entry of limitedEntries) printLines(...formatEntry(entry, worktreeRoot));
}

function printStep(
  history: HistoryReader,
  worktreeRoot: string,
  stepNumber: number,
  isJsonOutput = false,
): void {
  const step = history.readStep(stepNumber);
  const replies = history.readReplies(stepNumber);
  const entry = { ...createStepEntry(step), time: step.time, verdict: step.verdict, tree: worktreeRoot };
  if (isJsonOutput)
    return printJson({ ...entry, told: replies.map((reply) => ({ ...reply, verdict: undefined })) });
  printLines(formatEntryHeading(`Step ${stepNumber}`, entry));
  for (const file of entry.files ?? []) printLines(`  ${formatFileChange(file)}`);
  if (step.unfinished) printLines("This undo did not finish.");
  const colors = createStreamColors(process.stdout);
  const lastTextByKind = new Map<string, string>();
  const printSection = (kind: string, text: string | undefined, title = kind): void => {
    if (text === undefined) return;
    // The report at stop usually repeats the previous report.
    if (lastTextByKind.get(kind) === text)
      return printLines("", `${colors.bold(`${title}:`)} the same as above.`);
    lastTextByKind.set(kind, text);
    // A report is already escaped and colored.
    const escapeLine = kind === "Report" ? String : escapeControlCharacters;
    printLines(
      "",
      colors.bold(`${title}:`),
      ...text.split("\n").map((line) => line && `  ${escapeLine(line)}`),
    );
  };
  for (const { time, atStop, report, toAgent, toUser } of replies) {
    const title = `Report${atStop ? " at stop" : ""}, ${formatLocalTime(time)}`;
    printSection("Report", report && formatTerminalReport(report, { colors }), title);
    printSection("The agent was told", toAgent);
    printSection("You were told", toUser);
  }
}

async function verifyAuditLog(history: HistoryReader, isJsonOutput = false): Promise<void> {
  const result = await history.verifyAuditLog();
  const { file, entries, hash, torn, broken } = result;
  if (broken) process.exitCode = 1;
  if (isJsonOutput) return printJson({ intact: !broken, ...result });
  if (broken)
    return printLines(
      escapeControlCharacters(`${file}:${broken.line}: the chain is broken here: ${broken.why}.`),
    );
  printLines(
    escapeControlCharacters(
      hash === undefined
        ? `${file} has no entries.`
        : `${file} is intact: ${formatCount(entries, "record")}.`,
    ),
  );
  for (const line of torn)
    printLines(
      `Line ${line} is truncated, for example by a crash or a full disk. The other lines are intact.`,
    );
  if (hash !== undefined) printLines(`The last hash is ${hash}.`);
}

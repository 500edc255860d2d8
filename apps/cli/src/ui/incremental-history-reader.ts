// Reads the history incrementally. Rereading all of it after each step would take CPU time from the checks.
import { createReadStream, statSync } from "node:fs";
import {
  tryOrUndefined,
  HistoryReader,
  loadHistorySettings,
  type Step,
  createStepEntry,
  type AuditLogItem,
  type WorkspacePaths,
} from "@afteredit/core";
import { isListedEntry } from "../commands/format-log-entry.ts";

// The most recent steps are always reread: a step's verdict or a formatter's rewrite is added soon after its
// creation.
const REREAD_STEP_COUNT = 50;
const NON_STEP_ENTRY_PATTERN = /"type":"(denial|commit)"|"atStop":true/;

/**
 * Reads the retained steps and the audit log's denials, stops and commits. Calls to `readEntries` must not
 * overlap.
 */
export class IncrementalHistoryReader {
  readonly #workspacePaths: WorkspacePaths;
  /** Oldest first. */
  #steps: AuditLogItem[] = [];
  #log = { identity: "", offset: 0, entries: [] as AuditLogItem[] };

  constructor(workspacePaths: WorkspacePaths) {
    this.#workspacePaths = workspacePaths;
  }

  /** Oldest first. */
  async readEntries(): Promise<AuditLogItem[]> {
    this.#readSteps();
    await this.#readLog();
    return [...this.#steps, ...this.#log.entries].sort(
      (a, b) => Number(a.time > b.time) - Number(a.time < b.time),
    );
  }

  #readSteps(): void {
    const history = new HistoryReader(this.#workspacePaths);
    const createEntry = (step: Step): AuditLogItem => ({
      ...createStepEntry(step),
      ...{ time: step.time, tree: this.#workspacePaths.worktreeRoot },
      verdict: step.verdict ?? readReplyVerdict(history, step),
    });
    const readRecentEntries = (limit: number): AuditLogItem[] =>
      history.listSteps({ limit }).map(createEntry).reverse();
    const latest = readRecentEntries(REREAD_STEP_COUNT);
    const overlapIndex = this.#steps.findLastIndex(({ step }) => step === latest[0]?.step);
    const [oldest] = this.#steps;
    const isCacheValid =
      overlapIndex >= 0 && tryOrUndefined(() => history.readStep(oldest?.step).time) === oldest?.time;
    const refreshIfPending = (entry: AuditLogItem): AuditLogItem =>
      entry.verdict === "pending"
        ? (tryOrUndefined(() => createEntry(history.readStep(entry.step))) ?? entry)
        : entry;
    this.#steps = isCacheValid
      ? [...this.#steps.slice(0, overlapIndex).map(refreshIfPending), ...latest]
      : readRecentEntries(Infinity);
  }

  async #readLog(): Promise<void> {
    const file = loadHistorySettings(this.#workspacePaths).logFile;
    const { ino = 0, size = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {};
    const identity = `${ino} ${file}`;
    if (identity !== this.#log.identity || size < this.#log.offset)
      this.#log = { identity, offset: 0, entries: [] };
    const log = this.#log;
    if (size === log.offset) return;
    let partialLine = Buffer.alloc(0);
    for await (const chunk of createReadStream(file, { start: log.offset }) as AsyncIterable<Buffer>) {
      const bytes = Buffer.concat([partialLine, chunk]);
      // An incomplete last line is left for the next read.
      const end = bytes.lastIndexOf("\n") + 1;
      for (const line of bytes.toString("utf8", 0, end).split("\n")) {
        const entry = NON_STEP_ENTRY_PATTERN.test(line)
          ? tryOrUndefined(() => JSON.parse(line.trim()) as AuditLogItem)
          : undefined;
        if (
          entry?.tree === this.#workspacePaths.worktreeRoot &&
          entry.step === undefined &&
          isListedEntry(entry)
        )
          log.entries.push(entry);
      }
      log.offset += end;
      partialLine = bytes.subarray(end);
    }
  }
}

/** A step that no check owns has no verdict, but its reply can report a failed rule or an invalid config. */
function readReplyVerdict(history: HistoryReader, { step }: Step): AuditLogItem["verdict"] {
  const { verdict, toAgent = "" } = history.readReplies(step).find(({ atStop }) => !atStop) ?? {};
  // A reply that release 0.4.2 stored has its verdict only in the text.
  return (["failed", "unverified"] as const).find((candidate) =>
    verdict ? verdict === candidate : toAgent.startsWith(`afteredit: ${candidate}`),
  );
}

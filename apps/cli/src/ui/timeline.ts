import { HistoryReader, type AuditLogItem, type WorkspacePaths } from "@afteredit/core";
import type { TimelineEntry, TimelinePage } from "@afteredit/ui/api-types";
import { formatActor, describeEntry } from "../commands/format-log-entry.ts";
import { computeHistoryVersion } from "./state.ts";
import { IncrementalHistoryReader } from "./incremental-history-reader.ts";

const PAGE_SIZE = 50;
const MAX_FILES = 5;

export class TimelineReader {
  readonly #workspacePaths: WorkspacePaths;
  readonly #historyReader: IncrementalHistoryReader;
  #entryCache: { signature: string; entries: Promise<AuditLogItem[]> } | undefined;

  constructor(workspacePaths: WorkspacePaths) {
    this.#workspacePaths = workspacePaths;
    this.#historyReader = new IncrementalHistoryReader(workspacePaths);
  }

  /**
   * Returns the page that ends before index `until`, or the newest page if `until` is 0. Indexes start at the
   * oldest entry, so a page is stable while steps are added.
   */
  async readPage(until: number, search: string, onlyProblems: boolean): Promise<TimelinePage> {
    const history = new HistoryReader(this.#workspacePaths);
    const signature = computeHistoryVersion(this.#workspacePaths);
    if (this.#entryCache?.signature !== signature) {
      const readEntries = (): Promise<AuditLogItem[]> => this.#historyReader.readEntries();
      this.#entryCache = {
        signature,
        entries: this.#entryCache?.entries.then(readEntries, readEntries) ?? readEntries(),
      };
    }
    const query = search.trim().normalize().toLowerCase();
    const matchingEntries = (await this.#entryCache.entries).filter(
      (entry) => (!onlyProblems || isProblem(entry)) && matchesQuery(entry, query),
    );
    const end = until > 0 ? Math.min(until, matchingEntries.length) : matchingEntries.length;
    const start = Math.max(0, end - PAGE_SIZE);
    return {
      entries: matchingEntries
        .slice(start, end)
        .map((entry, index) => createTimelineEntry(history, entry, start + index))
        .reverse(),
      total: matchingEntries.length,
      older: start > 0 ? start : undefined,
      newer:
        end === matchingEntries.length
          ? undefined
          : end + PAGE_SIZE < matchingEntries.length
            ? end + PAGE_SIZE
            : 0,
    };
  }
}

function isProblem({ type, verdict }: AuditLogItem): boolean {
  return type === "denial" || verdict === "failed" || verdict === "unverified";
}

function matchesQuery({ step, files = [], paths = [] }: AuditLogItem, query: string): boolean {
  if (query === "" || query === String(step)) return true;
  return [...paths, ...files.map(({ path }) => path)].some((path) =>
    path.normalize().toLowerCase().includes(query),
  );
}

function createTimelineEntry(history: HistoryReader, entry: AuditLogItem, index: number): TimelineEntry {
  const { time, type, step, verdict, files = [] } = entry;
  const reports = step !== undefined ? history.readReplies(step).flatMap(({ report }) => report ?? []) : [];
  // Reports up to the first one without pending checks describe this step. A later report, at stop, covers the
  // whole turn.
  const report = reports.find(({ checks }) => !checks.some(({ pending }) => pending)) ?? reports.at(-1);
  return {
    key: `${time} ${step ?? `-${index}`}`,
    ...{ time, type, step, verdict, actor: formatActor(entry) },
    title: describeEntry({ ...entry, verdict: undefined })
      .filter(Boolean)
      .join(" "),
    files: files.slice(0, MAX_FILES).map(({ path, change }) => ({ path, change })),
    fileCount: files.length,
    checks: (report?.checks ?? []).map(({ id, verdict, ms }) => ({ id, verdict, ms })),
  };
}

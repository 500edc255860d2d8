// Reading needs no lock and no server. Call `History.flushPendingSteps` first to include the latest step.
import { createGlobMatcher } from "../system/globs.ts";
import { UserError } from "../system/user-error.ts";
import { type LogRecord, createStepEntry } from "./audit/audit-entry.ts";
import { readLog, type LogVerification, verifyLog } from "./audit/audit-log.ts";
import { type FileDiff, computeFileDiff } from "./store/diff.ts";
import { loadHistorySettings } from "./settings.ts";
import type { Step, ReplyRecord } from "./store/step.ts";
import { CheckpointStore } from "./store/checkpoint-store.ts";
import type { WorkspacePaths } from "../model/workspace-paths.ts";

export interface AuditLogFilter {
  /** Tree paths of files or directories, or globs. */
  files?: string[];
  since?: Date;
  until?: Date;
  /** A host name, or a prefix of a session id or subagent id. */
  agent?: string;
  types?: LogRecord["type"][];
  /** Include the entries of other work trees that share the log. */
  allTrees?: boolean;
}

export interface AuditLogItem extends LogRecord {
  /** The step is in this work tree's checkpoint store, so `diff` and `undo` accept it. */
  kept?: boolean;
}

/**
 * Read-only access to a work tree's history. Throws `UserError` if the format version is newer than this
 * release's.
 */
export class HistoryReader {
  readonly #paths: WorkspacePaths;
  readonly #store: CheckpointStore;
  readonly #storeId: string | undefined;

  constructor(paths: WorkspacePaths) {
    this.#paths = paths;
    this.#store = new CheckpointStore(paths.stateDirectory);
    this.#storeId = this.#store.id();
  }

  /** Returns up to `limit` steps with a number below `before`, newest first. Reads only those. */
  listSteps({ before = Infinity, limit = 50 } = {}): Step[] {
    const numbers = this.#store.listStepNumbers().filter((number) => number < before);
    return numbers
      .reverse()
      .slice(0, limit)
      .flatMap((number) => this.#store.readStep(number) ?? []);
  }

  /** `number` defaults to the last step. */
  readStep(number = this.#store.listStepNumbers().at(-1)): Step {
    return requireStep(this.#store, number);
  }

  /**
   * The step from which `undo` starts if none is given: the last one, or the step that caused it if a check wrote it.
   * Interrupted steps are passed over unless `includeInterrupted` is set. Undefined if there is no step.
   */
  getDefaultUndoStep(includeInterrupted = false): number | undefined {
    const steps = this.listSteps();
    const last = steps.find(({ interrupted }) => includeInterrupted || !interrupted) ?? steps[0];
    const first = last?.unfinished ? last.undoes : last?.causedBy;
    return first !== undefined && this.#store.hasStep(first) ? first : last?.step;
  }

  /** Returns the stored replies about `step`, oldest first. */
  readReplies(step: number): ReplyRecord[] {
    return this.#store.readReplies(step);
  }

  /** Omits build outputs, which would keep `git apply` from accepting the patch. */
  diffStep(step: Step): FileDiff[] {
    return step.files.flatMap((file) =>
      file.generated ? [] : computeFileDiff(this.#store.objects, step, file),
    );
  }

  /**
   * Returns the entries that match `filter`, oldest first, including stored steps that the log lacks. Each step
   * has its latest verdict.
   */
  async queryAuditLog(filter: AuditLogFilter = {}): Promise<AuditLogItem[]> {
    const { worktreeRoot } = this.#paths;
    const entries: AuditLogItem[] = [];
    const steps = new Map<string, AuditLogItem>();
    const unlogged = new Set(this.#store.listStepNumbers());
    for await (const line of readLog(loadHistorySettings(this.#paths).logFile)) {
      const isFromThisStore = this.#storeId !== undefined && line.store === this.#storeId;
      if (!isFromThisStore && line.tree !== worktreeRoot && !filter.allTrees) continue;
      const entry: AuditLogItem = line;
      entries.push(entry);
      if (entry.step !== undefined && entry.type !== "format") {
        entry.kept = isFromThisStore && unlogged.delete(entry.step);
        steps.set(`${entry.store ?? ""} ${entry.step}`, entry);
      }
      if (entry.type === "format") addFiles(steps.get(`${entry.store ?? ""} ${entry.step ?? ""}`), entry);
      for (const step of entry.steps ?? [])
        Object.assign(steps.get(`${entry.store ?? ""} ${step}`) ?? {}, { verdict: entry.verdict });
    }
    for (const step of [...unlogged].flatMap((number) => this.#store.readStep(number) ?? []))
      entries.push({
        time: step.time,
        ...createStepEntry(step),
        verdict: step.verdict,
        tree: worktreeRoot,
        store: this.#storeId,
        kept: true,
      });
    if (unlogged.size > 0) entries.sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
    return entries.filter(createEntryPredicate(filter));
  }

  verifyAuditLog(): Promise<LogVerification> {
    return verifyLog(loadHistorySettings(this.#paths).logFile);
  }
}

export function requireStep(store: CheckpointStore, number: number | undefined): Step {
  const step = number === undefined ? undefined : store.readStep(number);
  if (step) return step;
  const numbers = store.listStepNumbers();
  if (number === undefined || numbers.length === 0)
    throw new UserError("No step has been recorded in this work tree.");
  if (numbers.includes(number)) throw new UserError(`The record of step ${number} is damaged.`);
  throw new UserError(
    `There is no step ${number}. Steps ${numbers[0] ?? 0} to ${numbers.at(-1) ?? 0} are kept.`,
  );
}

/** An output that was delivered after its step was logged is listed only in the `format` entry. */
function addFiles(step: AuditLogItem | undefined, { files = [] }: LogRecord): void {
  const added = files.filter((file) => !step?.files?.some(({ path }) => path === file.path));
  step?.files?.push(...added);
}

function createEntryPredicate({
  files,
  since,
  until,
  agent,
  types,
}: AuditLogFilter): (entry: AuditLogItem) => boolean {
  const matchesGlob = createGlobMatcher(files);
  const matchesFiles = (path: string): boolean =>
    matchesGlob(path) ||
    (files ?? []).some((file) => file === "." || `${path}/`.normalize().startsWith(`${file}/`.normalize()));
  return (entry) =>
    (!types || types.includes(entry.type)) &&
    (!since || Date.parse(entry.time) >= since.getTime()) &&
    (!until || Date.parse(entry.time) <= until.getTime()) &&
    (agent === undefined ||
      entry.host === agent ||
      [entry.session, entry.agent].some((id) => id?.startsWith(agent))) &&
    (!files || (entry.paths ?? entry.files?.map(({ path }) => path) ?? []).some(matchesFiles));
}

import { mkdirSync } from "node:fs";
import { isAbsolute } from "node:path";
import { isInside } from "@afteredit/plugin";
import PQueue from "p-queue";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import { toWorktreePath } from "../system/globs.ts";
import { resolveRealPath } from "../system/paths.ts";
import { getErrorMessage } from "../system/user-error.ts";
import type { AuditEntry, LogRecord } from "./audit/audit-entry.ts";
import { appendToLog } from "./audit/audit-log.ts";
import type { HistoryTransaction } from "./transaction.ts";
import { WorktreeReader } from "./files/worktree-reader.ts";
import { withFileLock } from "../system/file-lock.ts";
import { HistoryIndex } from "./store/history-index.ts";
import { type CheckWrite, applyCheckWrite } from "./record/check-writes.ts";
import { finalizeSteps } from "./record/finalize-steps.ts";
import { type HistorySettings, loadHistorySettings } from "./settings.ts";
import { CheckpointStore } from "./store/checkpoint-store.ts";
import type { WorkspacePaths } from "../model/workspace-paths.ts";

const histories = new WeakMap<object, History>();

export function getHistory(paths: WorkspacePaths): History {
  const history = histories.get(paths) ?? new History(paths);
  histories.set(paths, history);
  return history;
}

/**
 * The only writer of a work tree's checkpoints and audit log. Serializes transactions within and across processes.
 */
export class History {
  readonly paths: WorkspacePaths;
  /** As of the last `reloadSettings` call. */
  settings: HistorySettings;
  readonly #store: CheckpointStore;
  readonly #historyIndex: HistoryIndex;
  readonly #realStateDirectory: string;
  readonly #transactionQueue = new PQueue({ concurrency: 1 });
  readonly #warnings = new Set<string>();
  readonly #checkWrites: CheckWrite[] = [];
  readonly #deferredTasks = new Set<Promise<unknown>>();

  constructor(paths: WorkspacePaths) {
    this.paths = paths;
    this.settings = loadHistorySettings(paths);
    this.#store = new CheckpointStore(paths.stateDirectory);
    this.#historyIndex = new HistoryIndex(this.#store.directory);
    this.#realStateDirectory = resolveRealPath(paths.stateDirectory);
  }

  get isConvertedFileBackupDue(): boolean {
    return this.#historyIndex.lastScan?.censusDue ?? false;
  }

  reloadSettings(): HistorySettings {
    return (this.settings = loadHistorySettings(this.paths));
  }

  /** Returns and clears the warnings since the previous call. */
  takeWarnings(): string[] {
    const warnings = [...this.#warnings];
    this.#warnings.clear();
    return warnings;
  }

  isStateFile(file: string): boolean {
    return file === this.settings.logFile || isInside(this.#realStateDirectory, file);
  }

  /** Runs `action` under the history lock. Its changes to the index are on disk when the promise resolves. */
  runTransaction<T>(action: (transaction: HistoryTransaction) => T | Promise<T>): Promise<T> {
    return this.#transactionQueue.add(() => {
      mkdirSync(this.paths.stateDirectory, { recursive: true, mode: 0o700 });
      return withFileLock(this.#store.directory, async () => {
        const entries: AuditEntry[] = [];
        if (this.#store.id() === undefined) this.#store.create();
        try {
          const transaction = this.#createTransaction(entries);
          const result = await action(transaction);
          this.#historyIndex.journal.save();
          return result;
        } catch (error) {
          this.#historyIndex.journal.reset();
          throw error;
        } finally {
          await this.appendLogEntries(entries);
        }
      });
    });
  }

  /**
   * As `runTransaction`, but records an error as a warning, so that a hook's checks still run. Does nothing if
   * recording is disabled.
   */
  async tryTransaction<T>(
    action: (transaction: HistoryTransaction) => T | Promise<T>,
  ): Promise<T | undefined> {
    if (!this.settings.isRecording) return undefined;
    return this.runTransaction(action).catch((error: unknown) => {
      this.#warnings.add(`No checkpoint was saved. ${getErrorMessage(error)}`);
      return undefined;
    });
  }

  /** Runs `action` in a transaction after the reply is sent. */
  deferTransaction(action: (transaction: HistoryTransaction) => unknown): void {
    this.deferTask(() => this.tryTransaction(action));
  }

  /** Runs `task` after the reply is sent. `task` must start its own transactions and must not reject. */
  deferTask(task: () => Promise<unknown>): void {
    const completion = new Promise((resolve) => setTimeout(resolve, 1)).then(task);
    this.#deferredTasks.add(completion);
    void completion.then(() => this.#deferredTasks.delete(completion));
  }

  /** Resolves when all deferred tasks of this process have finished. */
  async waitForDeferredTasks(): Promise<void> {
    while (this.#deferredTasks.size > 0) await Promise.all(this.#deferredTasks);
  }

  /** Waits for the deferred tasks, then finalizes the pending steps, including those of a process that crashed. */
  async flushPendingSteps(): Promise<void> {
    await this.waitForDeferredTasks();
    if (this.reloadSettings().isRecording && this.#store.id() !== undefined)
      await this.tryTransaction(finalizeSteps);
  }

  queueCheckWrite(write: CheckWrite): void {
    if (!this.settings.isRecording) return;
    this.#checkWrites.push(write);
    this.deferTransaction(() => undefined);
  }

  /** Appends `entries` to the audit log. An error becomes a warning. */
  async appendLogEntries(entries: AuditEntry[]): Promise<void> {
    if (entries.length === 0 || this.settings.log === false) return;
    const [now, store] = [new Date().toISOString(), tryOrUndefined(() => this.#store.id())];
    const records = entries.map(({ time = now, ...entry }): LogRecord => ({
      time,
      ...entry,
      tree: this.paths.worktreeRoot,
      store,
    }));
    await appendToLog(this.settings.logFile, records).catch((error: unknown) =>
      this.#warnings.add(`The audit log was not written. ${getErrorMessage(error)}`),
    );
  }

  #createTransaction(entries: AuditEntry[]): HistoryTransaction {
    const { worktreeRoot } = this.paths;
    const [settings, store, historyIndex] = [this.settings, this.#store, this.#historyIndex];
    historyIndex.journal.load();
    // The blobs of records that were created while checkpoints were disabled are not stored.
    if (historyIndex.counters.get("saving") !== Number(settings.checkpoints)) {
      for (const [path, fileRecord] of historyIndex.files)
        historyIndex.files.set(path, { ...fileRecord, stamp: undefined });
      historyIndex.counters.set("saving", Number(settings.checkpoints));
    }
    const transaction: HistoryTransaction = {
      worktreeRoot,
      settings,
      store,
      historyIndex,
      createReader: () => new WorktreeReader(worktreeRoot, settings.checkpoints ? store.objects : undefined),
      toTreePath: (file) => {
        const path = toWorktreePath(worktreeRoot, file);
        const isOutside = path === "." || isAbsolute(path) || /(^|\/)\.(\.|git)(\/|$)/.test(path);
        return isOutside || this.isStateFile(file) ? undefined : path;
      },
      queueLogEntry: (entry) => entries.push(entry),
      flushLog: () => this.appendLogEntries(entries.splice(0)),
      applyCheckWrites: () =>
        this.#checkWrites.splice(0).forEach((write) => applyCheckWrite(transaction, write)),
    };
    transaction.applyCheckWrites();
    return transaction;
  }
}

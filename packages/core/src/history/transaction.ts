import type { AuditEntry } from "./audit/audit-entry.ts";
import type { WorktreeReader } from "./files/worktree-reader.ts";
import type { HistoryIndex } from "./store/history-index.ts";
import type { HistorySettings } from "./settings.ts";
import type { CheckpointStore } from "./store/checkpoint-store.ts";

/** The context that is available while the history lock is held. */
export interface HistoryTransaction {
  worktreeRoot: string;
  settings: HistorySettings;
  store: CheckpointStore;
  historyIndex: HistoryIndex;
  createReader: () => WorktreeReader;
  /**
   * Converts the absolute path `file` to a tree path. Undefined if it is outside the work tree, in `.git`, or a
   * state file.
   */
  toTreePath: (file: string) => string | undefined;
  /** Applies the queued writes of formatters and checks, which a scan would otherwise report as changes. */
  applyCheckWrites: () => void;
  /** Queues `entry` for the audit log. */
  queueLogEntry: (entry: AuditEntry) => void;
  /** Writes the queued entries now instead of at the end of the transaction. */
  flushLog: () => Promise<void>;
}

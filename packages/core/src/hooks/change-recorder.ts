import { EventEmitter } from "node:events";
import type { FileWrite } from "../model/hook-event.ts";
import type { FileChange } from "../worktree/snapshot.ts";
import { isGuardedVersion } from "../history/files/guarded-content.ts";
import { type AttributedChange, attributeChanges } from "../worktree/attribute-changes.ts";
import type { RunningTools } from "../worktree/tool-call-registry.ts";
import { createPreviousVersionFinder } from "../projects/previous-versions.ts";
import type { ProjectIndex } from "../projects/project-index.ts";
import { type Edit, type FormatMode, routeChanges } from "../projects/route-changes.ts";
import { createUncommittedSourceFinder } from "../checks/formatting/copy-sources.ts";
import type { Parts } from "./workspace-parts.ts";

export interface ScanRequest {
  /** The agent whose hook call requests the scan. */
  callerId: string;
  writes?: FileWrite[];
  /** The caller's tool calls that have just ended. */
  endedTools?: RunningTools;
  /** The work tree was scanned in the caller's turn, before those calls started. */
  wasScanned?: boolean;
  /** If `wasScanned`, scan only the files that tools name, unless a running call may write anywhere. */
  allowPartialScan?: boolean;
  /** Treat every change as attributed, so that it is not reported again when a later `writes` lists its file. */
  attributeAll?: boolean;
  /** No state is persisted, so the previous content may include earlier changes by the agent. */
  isStateless?: boolean;
  /** Returns undefined for a change by the user, which is not checked. */
  getFormatMode: (change: FileChange, isFirstScan: boolean) => FormatMode | undefined;
}

/** A change by the user has no `formatMode`. */
type ClassifiedChange = AttributedChange & { formatMode?: FormatMode };

export interface ScanResult {
  files: string[];
  /** Set if any of `files` is to be checked. */
  revision?: number;
}

type RecorderParts = Parts<
  | "projectLoader"
  | "toolCalls"
  | "changeDetector"
  | "stepRecorder"
  | "checkStateStore"
  | "scheduler"
  | "sessions"
>;

/** Scans the work tree, and passes the changes to the history, the check state and the listeners, in that order. */
export class ChangeRecorder {
  /** `changes` is emitted before any formatter runs. */
  readonly events = new EventEmitter<{ changes: [agentChanges: AttributedChange[], userFiles: string[]] }>();
  readonly #parts: RecorderParts;

  constructor(parts: RecorderParts) {
    this.#parts = parts;
  }

  recordChanges(request: ScanRequest): Promise<ScanResult> {
    const { projectLoader, toolCalls, changeDetector, stepRecorder } = this.#parts;
    const { callerId, writes = [], endedTools, wasScanned = false, attributeAll = false } = request;
    return projectLoader.withProjects(async (projects) => {
      const { resolvedConfig } = projects;
      const previousSnapshot = changeDetector.snapshot;
      const isFirstScan = !previousSnapshot;
      try {
        const scan = await changeDetector.scanFiles(resolvedConfig, listFilesToScan(request, toolCalls));
        // History must save the agent's content before a formatter rewrites it.
        await stepRecorder.recordScan(scan);
        const changes = await changeDetector.detectChanges(resolvedConfig, scan, writes, attributeAll);
        await projects.recordChanges(changes);
        const runningTools = toolCalls.running;
        if (endedTools) runningTools.set(callerId, endedTools);
        const classifiedChanges = attributeChanges(
          changes,
          callerId,
          runningTools,
          wasScanned && !isFirstScan,
        ).map((change): ClassifiedChange => ({
          ...change,
          formatMode: request.getFormatMode(change, isFirstScan),
        }));
        const revision = await enqueueChanges(
          this.#parts,
          projects,
          classifiedChanges,
          request.isStateless,
          previousSnapshot?.firstPartialScanTimeMs,
        );
        this.events.emit(
          "changes",
          classifiedChanges.filter(({ formatMode }) => formatMode),
          classifiedChanges.flatMap(({ file, formatMode }) => (formatMode ? [] : file)),
        );
        return { files: changes.map(({ file }) => file), revision };
      } catch (error) {
        // The changes were not recorded, so the next scan must detect them again.
        changeDetector.snapshot = previousSnapshot;
        throw error;
      }
    });
  }

  /** Prepares a partial scan of `files`, which tools are about to write. */
  expectWrites(files: string[]): Promise<void> {
    const { projectLoader, changeDetector } = this.#parts;
    return projectLoader.withProjects(({ resolvedConfig }) =>
      changeDetector.prepareForWrites(resolvedConfig, files),
    );
  }
}

/** Returns the only files that tool calls can have changed, or undefined if a full scan is needed. */
function listFilesToScan(
  { allowPartialScan, wasScanned, endedTools }: ScanRequest,
  toolCalls: RecorderParts["toolCalls"],
): string[] | undefined {
  if (!allowPartialScan || !wasScanned || toolCalls.mayWriteAnywhere || endedTools?.mayWriteAnywhere)
    return undefined;
  return [...toolCalls.namedFiles, ...(endedTools?.files ?? [])];
}

/**
 * Records a batch of changes in the check state: those by agents to be checked, and those by the user to
 * invalidate baselines. `partialScansSince` is the time since which only the files that tools name were scanned.
 * Returns the new revision, if any change is to be checked.
 */
async function enqueueChanges(
  { checkStateStore, scheduler, sessions, changeDetector }: RecorderParts,
  projects: ProjectIndex,
  changes: ClassifiedChange[],
  isStateless = false,
  partialScansSince = Infinity,
): Promise<number | undefined> {
  const isGuarded = ({ file, previousContent }: FileChange): boolean =>
    isGuardedVersion(projects.resolvedConfig.worktreeRoot, file, previousContent);
  // Previous versions are persisted with the check state, so exclude guarded content.
  const findPreviousVersion = createPreviousVersionFinder(
    changes.filter((change) => change.deleted && !isGuarded(change)),
  );
  const edits: (AttributedChange & Edit)[] = [];
  const externalEdits: Edit[] = [];
  for (const change of changes) {
    const { formatMode } = change;
    if (!formatMode) externalEdits.push({ file: change.file, deleted: change.deleted, formatMode: "keep" });
    else {
      const effectiveChange = isStateless ? { ...change, previousContent: undefined } : change;
      const previousVersion = isGuarded(change)
        ? undefined
        : findPreviousVersion(effectiveChange, change.author.isAttributionCertain);
      const { earliestTime, isAttributionCertain } = change.author;
      const author = {
        ...change.author,
        earliestTime: isAttributionCertain ? earliestTime : Math.min(earliestTime, partialScansSince),
      };
      edits.push({ ...change, formatMode, author, previousVersion });
    }
  }
  const routedChanges = await routeChanges(projects, edits);
  const routedExternalChanges =
    checkStateStore.checkStates.length > 0 ? await routeChanges(projects, externalEdits) : [];
  if (externalEdits.length > 0) checkStateStore.recordExternalChanges(routedExternalChanges);
  if (partialScansSince < Infinity)
    checkStateStore.downgradeErrorsSince(
      [...routedExternalChanges, ...routedChanges.filter(({ author }) => !author.isAttributionCertain)],
      partialScansSince,
    );

  const agentIds = new Set(edits.flatMap(({ author }) => author.agentIds));
  const lastRevisionByAgent = new Map(
    [...agentIds].map((agentId) => [agentId, checkStateStore.data.revision + 1]),
  );
  await checkStateStore.removeInapplicableChecks(projects, lastRevisionByAgent);
  const filesToFormat = new Set(
    routedChanges.filter(({ kind }) => kind === "format").map(({ file }) => file),
  );
  const findSource = createUncommittedSourceFinder(changes, changeDetector.snapshot ?? { files: {} });
  for (const edit of edits) {
    const { file, previousContent, formatMode, author } = edit;
    // A write detected in the middle of a batch is formatted later, based on the file's content before the batch.
    if (
      (formatMode === "restore" || author.isAttributionCertain) &&
      filesToFormat.has(file) &&
      !scheduler.previousContents.has(file)
    )
      scheduler.previousContents.set(
        file,
        previousContent?.length ? previousContent : (findSource(edit) ?? previousContent),
      );
  }
  const revision = edits.length > 0 ? checkStateStore.enqueueChanges(routedChanges) : undefined;
  if (revision !== undefined) sessions.markAwaitingVerdict(agentIds, revision);
  scheduler.cancelOutdated();
  return revision;
}

// Saves the files that a run may overwrite or delete, and finds afterwards which of them it did.
import { rmSync } from "node:fs";
import { isInside } from "@afteredit/plugin";
import PQueue from "p-queue";
import type { ScanScope } from "../worktree/scan-worktree.ts";
import { toWorktreePath } from "../system/globs.ts";
import { createMasker } from "../guard/masker.ts";
import { collectSecrets } from "../guard/secrets.ts";
import { formatCheckName } from "../report/format-check.ts";
import { type Interruption, type RunnerResponse, runsFixtures } from "../runners/executor.ts";
import { formatKillNotice } from "../runners/kill-messages.ts";
import { getErrorMessage } from "../system/user-error.ts";
import { statFile } from "../system/stat-file.ts";
import { BackupState } from "./backup-state.ts";
import { isCachePath } from "./classify-change.ts";
import { FileSnapshot } from "./file-snapshot.ts";
import { handleChanges, type RunChange } from "./handle-changes.ts";
import { isSqliteDatabase, listIgnoredDataFiles } from "./ignored-data.ts";
import { isChangedSinceBackup, readPluginChanges } from "./plugin-backups.ts";
import { emptyBackupDirectory, findAbandonedDirectories } from "../runners/backup-directory.ts";
import { TreeScanner } from "./tree-scanner.ts";
import type { RunDescription, RunProtector } from "../runners/run-protector.ts";
import type { WorkspacePaths } from "../model/workspace-paths.ts";

/** What the rest of the workspace knows at the moment of the call. */
export interface WorkspaceView {
  getScope: () => ScanScope;
  /** The files that change detection last found uncommitted. Undefined before its first scan. */
  getUncommittedFiles: () => string[] | undefined;
  /** The git-ignored paths of change detection's last full scan. */
  getIgnoredRoots: () => string[];
  /** The agents' tool calls that have begun and not ended. */
  getRunningTools: () => { files: string[]; hasCommand?: boolean }[];
  /** Whether afteredit keeps its own state in `file`. */
  isStateFile: (file: string) => boolean;
}

interface ActiveRun extends RunDescription {
  name: string;
  hasFixtures: boolean;
  startTimeMs: number;
  /** The work tree was scanned before this run, and so is scanned again after it. */
  isScanned?: boolean;
  /** The files that an agent, a formatter or a rule has written since `startTimeMs`. */
  externalWrites: Set<string>;
}

/** A scan of the work tree may add this share of a run's duration, before the run and again after it. */
const SCAN_SHARE = 0.1;
/** It may always add this much to a test or prerequisite that is not resident, and so intercepts no writes. */
const MIN_COMMAND_SCAN_MS = 50;
const SNAPSHOT_IDLE_MS = 60_000;

/**
 * One snapshot serves all concurrent runs. It is neither renewed nor compared while a test or a prerequisite is
 * running, since a fixture may have replaced a file that its teardown restores.
 */
export class RunBackups implements RunProtector {
  readonly state: BackupState;
  readonly #location: WorkspacePaths;
  readonly #cacheDirectory: string;
  readonly #view: WorkspaceView;
  readonly #scanner: TreeScanner;
  readonly #snapshot = new FileSnapshot();
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #activeRuns = new Set<ActiveRun>();
  readonly #durationMsByName = new Map<string, number>();
  /** The runs that have been active since the last comparison. */
  #comparedRuns: ActiveRun[] = [];
  /** The git-ignored data files in the snapshot. A test's child process or native library may write them. */
  #ignoredFiles = new Set<string>();
  #snapshotTimeMs = 0;
  #hasConcurrentCommand = false;
  #isScanRequired = false;
  #isFinalScanDue = false;
  #isRecovered = false;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(location: WorkspacePaths, cacheDirectory: string, view: WorkspaceView) {
    this.state = new BackupState(location.stateDirectory);
    this.#location = location;
    this.#cacheDirectory = cacheDirectory;
    this.#view = view;
    this.#scanner = new TreeScanner(location.worktreeRoot);
  }

  /** Calls `execute`, and handles the files that changed meanwhile before it returns the response. */
  async protectRun(
    description: RunDescription,
    execute: () => Promise<RunnerResponse>,
  ): Promise<RunnerResponse> {
    const { check, root, method } = description;
    const run: ActiveRun = {
      ...description,
      name: formatCheckName({ id: check.id, root: toWorktreePath(this.#location.worktreeRoot, root) }),
      hasFixtures: method !== "stop" && runsFixtures(check, method),
      startTimeMs: Date.now(),
      externalWrites: new Set(),
    };
    if (run.hasFixtures || method === "run") await this.#enqueue(() => this.#beginRun(run));
    let response: RunnerResponse = {};
    try {
      return (response = await execute());
    } finally {
      if (check.kind !== "format")
        await this.#endRun(run, run.hasFixtures ? response.interruption : undefined);
    }
  }

  /** Records that `file` was just written by something other than a run. */
  recordExternalWrite(file: string): void {
    if (this.#activeRuns.size > 0) this.#snapshot.save(file);
    for (const { externalWrites } of this.#activeRuns) externalWrites.add(file);
  }

  /** Records that an agent's command has ended, which may have made any change since the snapshot. */
  recordCommand(): void {
    this.#hasConcurrentCommand = true;
  }

  /** Makes the next run list the uncommitted files by itself, for a caller that has not run change detection. */
  requireScan(): void {
    this.#isScanRequired = true;
  }

  /** Whether a running test or prerequisite has replaced `file`, and so may yet restore it. */
  isChangedByActiveRun(file: string): boolean {
    const isChanged = ({ hasFixtures, externalWrites, backupDirectory }: ActiveRun): boolean =>
      hasFixtures &&
      ((!this.#ignoredFiles.has(file) && this.#snapshot.hasChanged(file)) ||
        (!externalWrites.has(file) && isChangedSinceBackup(backupDirectory, file)));
    return [...this.#activeRuns].some(isChanged) && !this.#getToolFiles().has(file);
  }

  /** Handles the backups of runners whose server died. */
  async recoverAbandonedRuns(): Promise<void> {
    if (this.#isRecovered) return;
    await this.#enqueue(async () => {
      const abandoned = findAbandonedDirectories(this.#cacheDirectory);
      this.#isRecovered = abandoned.every(({ isInUse }) => !isInUse);
      for (const { directory } of abandoned.filter(({ isInUse }) => !isInUse)) {
        const changes = readPluginChanges(directory, (file) => this.#isProtected(file));
        await this.#handleChanges(changes, "an interrupted check", { reason: "crash", lastReportTimeMs: 0 });
        rmSync(directory, { recursive: true, force: true });
      }
    });
  }

  async #beginRun(run: ActiveRun): Promise<void> {
    clearTimeout(this.#idleTimer);
    if (!this.#hasActiveFixtures()) {
      if (this.#activeRuns.size > 0) await this.#compareSnapshot([]);
      const expectedMs = this.#durationMsByName.get(run.name) ?? (run.hasFixtures ? Infinity : 0);
      const isListMissing = this.#scanner.costMs === 0 && this.#view.getUncommittedFiles() === undefined;
      if (this.#isScanRequired || isListMissing || this.#isScanAffordable(run, expectedMs)) {
        this.#isScanRequired = false;
        run.isScanned = true;
        await this.#scanner.scan(this.#view.getScope());
      }
      const files = [...(this.#view.getUncommittedFiles() ?? []), ...this.#scanner.uncommittedFiles];
      if (run.hasFixtures) this.#ignoredFiles = this.#listIgnoredFiles(files);
      this.#snapshotTimeMs = Date.now();
      this.#snapshot.replaceAll([...files, ...this.#ignoredFiles]);
      this.#hasConcurrentCommand = false;
    }
    run.startTimeMs = Date.now();
    this.#activeRuns.add(run);
    this.#comparedRuns.push(run);
  }

  async #endRun(run: ActiveRun, interruption: Interruption | undefined): Promise<void> {
    const durationMs = Date.now() - run.startTimeMs;
    const changes = readPluginChanges(run.backupDirectory, (file) => this.#isProtected(file));
    const wasActive = this.#activeRuns.has(run);
    if (!wasActive && changes.length === 0) return emptyBackupDirectory(run.backupDirectory);
    await this.#enqueue(async () => {
      this.#activeRuns.delete(run);
      const killNotice =
        interruption && formatKillNotice(run.name, interruption, this.#location.worktreeRoot);
      if (killNotice) this.#addKillNotice(killNotice, run.root);
      // The backup of a file that was written externally during the run may be older than that write.
      const runChanges = changes.flatMap((change) => {
        const previous = this.#snapshot.get(change.file);
        const isOnlyInSnapshot = previous !== undefined && change.previous.copyPath === undefined;
        if (!run.externalWrites.has(change.file) && !isOnlyInSnapshot)
          // A test that only connects to a database causes a backup too, so that is no proof of a write.
          return {
            ...change,
            isIgnored: this.#ignoredFiles.has(change.file) && isSqliteDatabase(change.previous),
          };
        return previous && this.#snapshot.hasChanged(change.file) ? { ...change, previous } : [];
      });
      if (wasActive && run.method === "run") this.#durationMsByName.set(run.name, durationMs);
      this.#isFinalScanDue ||=
        wasActive &&
        (run.isScanned === true || interruption !== undefined || this.#isScanAffordable(run, durationMs));
      const isKilled = Boolean(killNotice);
      if (wasActive && (isKilled || !this.#hasActiveFixtures()))
        await this.#compareSnapshot(runChanges, interruption);
      else await this.#handleChanges(runChanges, run.name, interruption);
      emptyBackupDirectory(run.backupDirectory);
      if (wasActive && this.#activeRuns.size === 0)
        this.#idleTimer = setTimeout(() => this.#snapshot.replaceAll([]), SNAPSHOT_IDLE_MS).unref();
    });
  }

  /** Handles `pluginChanges` together with every other file that differs from the snapshot or from its commit. */
  async #compareSnapshot(pluginChanges: RunChange[], interruption?: Interruption): Promise<void> {
    const withFixtures = this.#comparedRuns.filter(({ hasFixtures }) => hasFixtures);
    const names = new Set(
      (withFixtures.length > 0 ? withFixtures : this.#comparedRuns).map(({ name }) => name),
    );
    this.#comparedRuns = [...this.#activeRuns];
    const committed = this.#isFinalScanDue ? await this.#findChangedCommittedFiles() : [];
    this.#isFinalScanDue = false;
    // History records the changes during an agent's command as that command's step, except in ignored files.
    const isAttributable =
      !this.#hasConcurrentCommand && !this.#view.getRunningTools().some(({ hasCommand }) => hasCommand);
    const found = isAttributable
      ? [...this.#snapshot.findChanges(), ...committed.filter(([file]) => !this.#snapshot.get(file))]
      : this.#snapshot.findChanges().filter(([file]) => this.#ignoredFiles.has(file) && statFile(file));
    const pluginFiles = new Set(pluginChanges.map(({ file }) => file));
    const otherChanges = found
      .filter(([file]) => !pluginFiles.has(file) && this.#isProtected(file))
      .map(([file, previous]) => ({ file, previous, isIgnored: this.#ignoredFiles.has(file) }))
      .filter(({ isIgnored }) => !isIgnored || withFixtures.length > 0);
    await this.#handleChanges([...pluginChanges, ...otherChanges], [...names].join(" and "), interruption);
  }

  #listIgnoredFiles(uncommittedFiles: string[]): Set<string> {
    const { vendored } = this.#view.getScope();
    const roots = [...this.#view.getIgnoredRoots(), ...this.#scanner.ignoredRoots];
    const files = new Set(listIgnoredDataFiles(this.#location.worktreeRoot, roots, vendored));
    for (const file of uncommittedFiles) files.delete(file);
    return files;
  }

  async #findChangedCommittedFiles(): ReturnType<TreeScanner["readCommittedFiles"]> {
    const knownFiles = new Set(this.#scanner.uncommittedFiles);
    await this.#scanner.scan(this.#view.getScope());
    const files = this.#scanner.uncommittedFiles.filter(
      (file) => !knownFiles.has(file) && !this.#snapshot.get(file),
    );
    return this.#scanner.readCommittedFiles(files, this.#snapshotTimeMs);
  }

  async #handleChanges(changes: RunChange[], checkNames: string, interruption?: Interruption): Promise<void> {
    if (changes.length === 0) return;
    const toolFiles = this.#getToolFiles();
    const context = { location: this.#location, state: this.state, checkNames, interruption };
    await handleChanges(
      changes.filter(({ file }) => !toolFiles.has(file)),
      context,
    );
    for (const { file } of changes) this.#snapshot.save(file);
    this.state.save();
  }

  /** `notice` names a test, and the name of a parametrized test may contain a secret. */
  #addKillNotice(notice: string, root: string): void {
    const { vendored } = this.#view.getScope();
    const mask = createMasker(
      collectSecrets({ worktreeRoot: this.#location.worktreeRoot, vendored, roots: [root] }, false),
    );
    this.state.addNotice(mask(notice), ["user"]);
    this.state.save();
  }

  #isScanAffordable({ check, hasFixtures }: ActiveRun, runMs: number): boolean {
    const budgetMs = Math.max(SCAN_SHARE * runMs, hasFixtures && !check.resident ? MIN_COMMAND_SCAN_MS : 0);
    return this.#scanner.costMs < budgetMs;
  }

  #isProtected(file: string): boolean {
    const { worktreeRoot } = this.#location;
    const path = toWorktreePath(worktreeRoot, file);
    const { vendored } = this.#view.getScope();
    const isDependency = path.split("/").some((name) => name !== ".git" && vendored.includes(name));
    return (
      isInside(worktreeRoot, file) && !isDependency && !isCachePath(path) && !this.#view.isStateFile(file)
    );
  }

  #hasActiveFixtures(): boolean {
    return [...this.#activeRuns].some(({ hasFixtures }) => hasFixtures);
  }

  #getToolFiles(): Set<string> {
    return new Set(this.#view.getRunningTools().flatMap(({ files }) => files));
  }

  /** A failure here must not change the verdict of a run, so it becomes a notice. */
  async #enqueue(task: () => Promise<void>): Promise<void> {
    await this.#queue.add(task).catch((error: unknown) => {
      this.state.addNotice(`The backup of files around a check failed: ${getErrorMessage(error)}`, ["user"]);
    });
  }
}

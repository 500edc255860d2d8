// Constructs and connects the parts that serve one work tree.
import { join } from "node:path";
import { RunBackups } from "./backup/run-backups.ts";
import { recordCheckBuild } from "./checks/build-records.ts";
import { CheckStateStore } from "./checks/state/check-state-store.ts";
import { RunnerClient } from "./checks/runner-client.ts";
import { loadPersistedState, savePersistedState } from "./hooks/persisted-state.ts";
import { Scheduler } from "./checks/scheduler.ts";
import type { PluginCatalog } from "./config/locate-plugin.ts";
import { CommandChanges } from "./guard/command-changes.ts";
import { maskResponses, maskRewrittenLines } from "./guard/mask-responses.ts";
import { getHistory } from "./history/history.ts";
import { StepRecorder } from "./history/record/step-recorder.ts";
import { ChangeRecorder } from "./hooks/change-recorder.ts";
import { Dispatcher } from "./hooks/dispatcher.ts";
import { HookHandler } from "./hooks/hook-handler.ts";
import { BackupMiddleware } from "./hooks/middleware/backup-middleware.ts";
import { CommitMiddleware } from "./hooks/middleware/commit-middleware.ts";
import { EditBatcher } from "./hooks/middleware/edit-batcher.ts";
import { GuardMiddleware } from "./hooks/middleware/guard-middleware.ts";
import { HistoryMiddleware } from "./hooks/middleware/history-middleware.ts";
import { RulesMiddleware } from "./hooks/middleware/rules-middleware.ts";
import { SessionStore } from "./hooks/session-store.ts";
import type { WorkspaceParts } from "./hooks/workspace-parts.ts";
import { ProjectLoader } from "./projects/project-loader.ts";
import { UndeclaredChanges } from "./rules/undeclared-changes.ts";
import { RunnerPool } from "./runners/pool.ts";
import { ChangeDetector } from "./worktree/change-detector.ts";
import { getScanScope } from "./worktree/scan-worktree.ts";
import { isGuardedFile } from "./guard/is-guarded-file.ts";
import { ToolCallRegistry } from "./worktree/tool-call-registry.ts";

export interface WorkspaceOptions extends Pick<
  WorkspaceParts,
  "worktreeRoot" | "stateDirectory" | "isServer"
> {
  /** The directory for the caches of runners. Default: `cache` in `stateDirectory`. */
  cacheDirectory?: string;
  catalog: PluginCatalog;
  workerEntry: string;
}

export interface Workspace extends WorkspaceParts {
  /** Stops the checks and terminates the workers. */
  close: () => Promise<void>;
}

export function createWorkspace(options: WorkspaceOptions): Workspace {
  const { worktreeRoot, stateDirectory, isServer, catalog, workerEntry } = options;
  const { cacheDirectory = join(stateDirectory, "cache") } = options;
  const persistedState = loadPersistedState(stateDirectory);
  const projectLoader = new ProjectLoader(worktreeRoot, catalog);
  const history = getHistory(options);
  const isStateFile = (file: string): boolean => history.isStateFile(file);
  const changeDetector = new ChangeDetector(persistedState.snapshot, isStateFile);
  const checkStateStore = new CheckStateStore(persistedState.checkStates);
  const sessions = new SessionStore(persistedState.sessions);
  const toolCalls = new ToolCallRegistry(persistedState.toolCalls);
  const backups = new RunBackups(options, cacheDirectory, {
    getScope: () =>
      projectLoader.lastConfig ? getScanScope(projectLoader.lastConfig) : { vendored: [], ignore: [] },
    getUncommittedFiles: () => changeDetector.snapshot && Object.keys(changeDetector.snapshot.files),
    getIgnoredRoots: () => changeDetector.ignoredRoots,
    getRunningTools: () => [...toolCalls.running.values()],
    isStateFile,
  });
  const pool = new RunnerPool({
    worktreeRoot,
    workerEntry,
    cacheDirectory,
    keepWarm: isServer,
    isGuarded: isGuardedFile,
    backups,
  });
  const runnerClient = new RunnerClient(pool, { maskResponses, maskRewrittenLines });
  const scheduler = new Scheduler(checkStateStore, runnerClient);
  const stepRecorder = new StepRecorder(history);
  const changeParts = {
    projectLoader,
    toolCalls,
    changeDetector,
    stepRecorder,
    checkStateStore,
    scheduler,
    sessions,
  };

  scheduler.events.on("rewrite", (file, from, to) => changeDetector.recordRewrite(file, from, to));
  scheduler.events.on("output", (file, delivery) => changeDetector.recordOutput(file, delivery));
  scheduler.events.on("ran", (check, result) => recordCheckBuild(stateDirectory, check, result));
  changeDetector.events.on("write", (file, rewrite, delivery) => {
    backups.recordExternalWrite(file);
    history.queueCheckWrite({ file, rewrite, delivery });
  });

  return {
    ...changeParts,
    worktreeRoot,
    stateDirectory,
    isServer,
    changeRecorder: new ChangeRecorder(changeParts),
    pool,
    runnerClient,
    history,
    backups,
    // The lock waits for a running scan, whose snapshot is ahead of the check state.
    saveState: () =>
      projectLoader.withLock(() =>
        savePersistedState(stateDirectory, {
          checkStates: checkStateStore.data,
          snapshot: changeDetector.snapshot,
          sessions: sessions.data,
          toolCalls: toolCalls.data,
        }),
      ),
    close: async () => {
      await Promise.all([scheduler.pause(), pool.close()]);
    },
  };
}

export function createDispatcher(parts: WorkspaceParts): Dispatcher {
  const commandChanges = new CommandChanges(parts.stateDirectory, parts.projectLoader);
  const undeclaredChanges = new UndeclaredChanges(parts.toolCalls);
  parts.changeRecorder.events.on("changes", (agentChanges, userFiles) => {
    commandChanges.recordChanges([...agentChanges.map(({ file }) => file), ...userFiles]);
    undeclaredChanges.recordChanges(agentChanges, userFiles);
  });
  // Outermost first.
  const middleware = [
    new HistoryMiddleware(parts),
    new GuardMiddleware(parts, commandChanges),
    new BackupMiddleware(parts),
    new CommitMiddleware(parts),
    new RulesMiddleware(parts, undeclaredChanges),
  ];
  return new Dispatcher(parts, new EditBatcher(parts), middleware, new HookHandler(parts));
}

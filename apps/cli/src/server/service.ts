import { existsSync } from "node:fs";
import {
  checkFiles,
  createDispatcher,
  createWorkspace,
  type Dispatcher,
  explainFile,
  getErrorMessage,
  type RunningChecks,
  getStatus,
  undoAndRecheck,
  UserError,
  type Workspace,
  type WorkspaceOptions,
} from "@afteredit/core";
import { DEBUG_FILE_VARIABLE } from "@afteredit/plugin/debug";
import { getPluginCatalog, getDistPath } from "../installation.ts";
import type { JobResponse, JobRequest, JobResults } from "../protocol.ts";
import { denyOversizedCommand } from "./command-size-limit.ts";

type ServiceOptions = Omit<WorkspaceOptions, "catalog" | "workerEntry">;

/** Executes the jobs of one work tree, in the server or in the client process. */
export class JobService {
  readonly workspace: Workspace;
  readonly #dispatcher: Dispatcher;

  constructor(options: ServiceOptions) {
    this.workspace = createWorkspace({
      ...options,
      catalog: getPluginCatalog(),
      workerEntry: getDistPath("worker.mjs"),
    });
    this.#dispatcher = createDispatcher(this.workspace);
  }

  async handleRequest(
    request: JobRequest,
    abortSignal: AbortSignal,
    onProgress?: (runningChecks: RunningChecks) => void,
  ): Promise<JobResponse> {
    // The server outlives its callers, so the latest request decides whether it writes a debug log.
    const debugFile = request.env[DEBUG_FILE_VARIABLE];
    if (debugFile === undefined) Reflect.deleteProperty(process.env, DEBUG_FILE_VARIABLE);
    else process.env[DEBUG_FILE_VARIABLE] = debugFile;
    try {
      return { result: await this.#executeJob(request, abortSignal, onProgress) };
    } catch (error) {
      return { error: { message: getErrorMessage(error), isUsage: error instanceof UserError } };
    }
  }

  /** Terminates the workers and completes the history writes that were deferred until after a reply. */
  async close(): Promise<void> {
    await this.workspace.close();
    if (existsSync(this.workspace.stateDirectory)) await this.workspace.history.waitForDeferredTasks();
  }

  async #runCheck(
    request: Extract<JobRequest, { job: "check" }>,
    abortSignal: AbortSignal,
    onProgress?: (runningChecks: RunningChecks) => void,
  ): Promise<JobResults["check"]> {
    const { backups } = this.workspace;
    await backups.recoverAbandonedRuns();
    backups.requireScan();
    const report = await checkFiles(this.workspace, request, request.env, abortSignal, onProgress);
    return { ...report, notices: abortSignal.aborted ? undefined : this.#takeNotices() };
  }

  /**
   * Dequeues the user's notices for terminal output. Also discards the agents' notices, unless an agent is active.
   */
  #takeNotices(): string[] | undefined {
    const { backups, sessions } = this.workspace;
    if (sessions.oldestRevision === Infinity) backups.state.takeNotices("agent");
    const notices = backups.state.takeNotices("user");
    return notices.length > 0 ? notices : undefined;
  }

  async #executeJob(
    request: JobRequest,
    abortSignal: AbortSignal,
    onProgress?: (runningChecks: RunningChecks) => void,
  ): Promise<JobResponse["result"]> {
    switch (request.job) {
      case "event":
        return (
          denyOversizedCommand(request.event) ??
          this.#dispatcher.handle(request.event, request.env, abortSignal)
        );
      case "check":
        return this.#runCheck(request, abortSignal, onProgress);
      case "explain":
        return explainFile(this.workspace, request.file, request.env);
      case "catch-up":
        await this.workspace.history.flushPendingSteps();
        return {};
      case "undo":
        return undoAndRecheck(this.workspace, request, request.env);
      case "status":
        return getStatus(this.workspace);
      case "stop":
        return { pid: process.pid, notices: this.#takeNotices() };
    }
  }
}

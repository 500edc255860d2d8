import { randomUUID } from "node:crypto";
import { toDisplayPath } from "../../report/create-report.ts";
import { escapeControlCharacters } from "../../system/format-text.ts";
import type { HookCall, Middleware, MiddlewareReply } from "../../model/middleware.ts";
import type { Parts } from "../workspace-parts.ts";
import { backUpConvertedFiles } from "../../history/record/back-up-converted-files.ts";
import type { History } from "../../history/history.ts";
import { recordLastHook } from "../../history/last-hook.ts";
import { getActor } from "../../history/store/history-index.ts";
import { formatFileList, addUserAndAgentNotice, addUserNotice } from "../../history/notices.ts";
import type { StepRecorder } from "../../history/record/step-recorder.ts";
import { pruneCheckpoints } from "../../history/store/prune-checkpoints.ts";
import { finalizeSteps } from "../../history/record/finalize-steps.ts";
import { UNSAVED_REASONS } from "../../history/store/step.ts";
import { recordVerdict } from "../../history/record/record-verdict.ts";

type Next = () => Promise<MiddlewareReply>;

/** Records checkpoints and the audit log. Only the data that undo needs is saved before the reply. */
export class HistoryMiddleware implements Middleware {
  readonly #history: History;
  readonly #recorder: StepRecorder;
  readonly #isServer: boolean;
  readonly #reportedWarnings = new Set<string>();
  #lastBackup = Promise.resolve();

  constructor({ history, stepRecorder, isServer }: Parts<"history" | "stepRecorder" | "isServer">) {
    this.#history = history;
    this.#recorder = stepRecorder;
    this.#isServer = isServer;
  }

  async handle(call: HookCall, next: Next): Promise<MiddlewareReply> {
    const { event } = call;
    const recordHook = (): void => recordLastHook(this.#history.paths, event);
    // Only `doctor` reads this record, so the server writes it after the reply.
    if (this.#isServer) this.#history.deferTask(() => Promise.resolve(recordHook()));
    else recordHook();
    this.#history.reloadSettings();
    let reply: MiddlewareReply;
    if (event.type === "before-tool") reply = await this.#handlePreTool(call, next);
    else if (event.type === "after-tools") reply = await this.#handlePostTool(call, next);
    else reply = await this.#handleTurnBoundary(call, next);
    // After the agent stops, its container can be deleted at any time.
    if (!this.#isServer || event.type === "stop" || event.type === "session-end")
      await this.#history.waitForDeferredTasks();
    return this.#addWarnings(call, reply);
  }

  async #handlePreTool(call: HookCall, next: Next): Promise<MiddlewareReply> {
    const { event } = call;
    const arrivedAtMs = Date.now();
    const reply = await next();
    const { permission, denied } = reply;
    if (event.writes.length > 0 || event.mayWriteAnywhere)
      await this.#history.tryTransaction((transaction) =>
        this.#recorder.handlePreTool(transaction, call, arrivedAtMs, permission === "deny"),
      );
    if (permission) {
      const files = denied?.file === undefined ? event.writes.map(({ file }) => file) : [denied.file];
      const paths = files.map((file) => toDisplayPath(this.#history.paths.worktreeRoot, file));
      const tools = event.calls.map(({ name }) => name);
      await this.#history.appendLogEntries([
        { type: "denial", ...getActor(event), tools, permission, rule: denied?.rule, paths },
      ]);
    }
    // Due here only if no prompt preceded the command, which must not change clean files before they are backed
    // up.
    if (event.mayWriteAnywhere && this.#history.isConvertedFileBackupDue) await this.#backUpConvertedFiles();
    return reply;
  }

  async #handlePostTool(call: HookCall, next: Next): Promise<MiddlewareReply> {
    const { event } = call;
    // The event for the whole batch follows, and ends the step.
    if (event.isMidBatch) return next();
    const { postToolCalls, unsavedFiles } = this.#recorder;
    const mayHaveWritten = event.writes.length > 0 || event.mayWriteAnywhere;
    const postToolCall = { id: randomUUID(), event, arrivedAtMs: Date.now() };
    if (mayHaveWritten) postToolCalls.add(postToolCall);
    let reply = await next();
    // If the config is invalid, the change detector has not scanned.
    if (postToolCalls.has(postToolCall))
      await this.#history.tryTransaction((transaction) => this.#recorder.recordFullScan(transaction));
    postToolCalls.delete(postToolCall);
    // With only post-tool hooks, nearly every step has an `unseen` file. The docs and the log report that instead.
    const unrestorable =
      unsavedFiles.get(postToolCall)?.filter(({ why }) => why !== UNSAVED_REASONS.unseen) ?? [];
    if (unrestorable.length > 0 && this.#history.settings.checkpoints)
      reply = addUserAndAgentNotice(
        reply,
        `Not saved, so undo cannot restore: ${formatFileList(unrestorable)}.`,
      );
    if (mayHaveWritten || reply.report) this.#deferFinalization(call, reply, postToolCall.id);
    return reply;
  }

  async #handleTurnBoundary(call: HookCall, next: Next): Promise<MiddlewareReply> {
    const arrivedAtMs = Date.now();
    const reply = await next();
    await this.#history.tryTransaction(async (transaction) => {
      const needsScan = call.event.type !== "session-end" || transaction.historyIndex.running.size > 0;
      if (needsScan && this.#recorder.lastFullScanAtMs < arrivedAtMs)
        await this.#recorder.recordFullScan(transaction);
      this.#recorder.handleTurnBoundary(transaction, call.event);
    });
    this.#deferFinalization(call, reply);
    return reply;
  }

  #deferFinalization({ event }: HookCall, reply: MiddlewareReply, pendingStepId?: string): void {
    this.#history.deferTransaction(async (transaction) => {
      await finalizeSteps(transaction);
      recordVerdict(transaction, event, reply, pendingStepId);
      if (event.type !== "stop") await pruneCheckpoints(transaction);
    });
    if (this.#history.isConvertedFileBackupDue) this.#history.deferTask(() => this.#backUpConvertedFiles());
  }

  /** Runs are serialized. A run in progress may be for other commits, so another one is always queued. */
  #backUpConvertedFiles(): Promise<void> {
    return (this.#lastBackup = this.#lastBackup.then(() => backUpConvertedFiles(this.#history)));
  }

  /** Adds each warning to `reply` once per session, at the events for which hosts show the user a message. */
  #addWarnings({ event }: HookCall, reply: MiddlewareReply): MiddlewareReply {
    if (event.type !== "after-tools" && event.type !== "stop") return reply;
    const newWarnings = this.#history
      .takeWarnings()
      .filter((warning) => !this.#reportedWarnings.has(event.session + warning));
    for (const warning of newWarnings) this.#reportedWarnings.add(event.session + warning);
    return newWarnings.length > 0
      ? addUserNotice(reply, escapeControlCharacters(newWarnings.slice(0, 2).join(" ")))
      : reply;
  }
}

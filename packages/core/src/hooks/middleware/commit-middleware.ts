import { logDiscardedError } from "@afteredit/plugin";
import { isGitWorktree } from "../../worktree/scan-worktree.ts";
import type { ResolvedConfig } from "../../config/resolved-config.ts";
import { getActor } from "../../history/store/history-index.ts";
import { formatFileList, addUserNotice } from "../../history/notices.ts";
import type { Report } from "../../model/report.ts";
import { sanitizeOutput } from "../../report/create-report.ts";
import { formatCount, escapeControlCharacters, quoteOutput } from "../../system/format-text.ts";
import type { HookCall, Middleware, MiddlewareReply } from "../../model/middleware.ts";
import { getErrorMessage } from "../../system/user-error.ts";
import type { Parts } from "../workspace-parts.ts";
import { createCommit, pushBranch } from "../../history/commit/create-commit.ts";
import { findAgentFiles } from "../../history/commit/agent-files.ts";
import { readRepositoryState } from "../../history/commit/repository-state.ts";

const MAX_COMMIT_SECONDS = 120;
const MAX_PUSH_SECONDS = 30;
const MAX_QUOTED_LINES = 8;

/** Commits the agent's files when its stop is allowed and there are no new failures. */
export class CommitMiddleware implements Middleware {
  readonly #parts: Parts<"projectLoader" | "history">;

  constructor(parts: Parts<"projectLoader" | "history">) {
    this.#parts = parts;
  }

  async handle(call: HookCall, next: () => Promise<MiddlewareReply>): Promise<MiddlewareReply> {
    const reply = await next();
    // A turn that changed nothing has no report.
    if (call.event.type !== "stop" || call.event.agent !== "" || reply.sendBack || !reply.report)
      return reply;
    const resolvedConfig = await this.#parts.projectLoader.loadConfig().catch(logDiscardedError);
    if (!resolvedConfig?.config.commit.onStop || call.disconnectSignal.aborted) return reply;
    const notice = await this.#commitAgentFiles(call, resolvedConfig, reply.report).catch(
      (error: unknown) => `Not committed. ${formatGitFailure(resolvedConfig, error)}`,
    );
    return notice === undefined ? reply : addUserNotice(reply, notice);
  }

  /** Returns the notice for the user, or undefined if there is nothing to commit. */
  async #commitAgentFiles(
    { event, env }: HookCall,
    resolvedConfig: ResolvedConfig,
    { verdict, checks }: Report,
  ): Promise<string | undefined> {
    const { worktreeRoot, config } = resolvedConfig;
    if (!isGitWorktree(worktreeRoot)) return "Not committed: the work tree is not a git repository.";
    const { history } = this.#parts;
    const state = await readRepositoryState(worktreeRoot);
    const { paths, excludedFiles } = await history.runTransaction((transaction) =>
      findAgentFiles(transaction, event.session, state.uncommitted),
    );
    if (paths.length + excludedFiles.length === 0) return undefined;
    if (verdict !== "passed" && verdict !== "nothing-new") return `Not committed: the verdict is ${verdict}.`;
    if (state.conflict !== undefined) return `Not committed: ${state.conflict}.`;
    const requiredFiles = excludedFiles.filter(
      ({ path, isGuarded }) =>
        !isGuarded &&
        affectsVerdict(
          resolvedConfig,
          checks.map(({ id }) => id),
          path,
        ),
    );
    if (paths.length === 0) return `Not committed: ${formatFileList(excludedFiles)}.`;
    if (requiredFiles.length > 0)
      return `Not committed, since the rest may not work without ${formatFileList(requiredFiles)}.`;

    const timeoutSeconds = Math.min(config.timeout, MAX_COMMIT_SECONDS);
    const trailer = `Made by ${event.host}, and committed by afteredit with the verdict ${verdict}.`;
    const commit = await createCommit({ worktreeRoot, env, timeoutSeconds }, state, paths, trailer);
    const sentences = [`Committed ${formatCount(paths.length, "file")} as ${commit.slice(0, 7)}.`];
    if (excludedFiles.length > 0) sentences.push(`Left out: ${formatFileList(excludedFiles)}.`);
    let isPushed: boolean | undefined;
    try {
      if (config.commit.push) {
        const remote = await pushBranch(
          { worktreeRoot, env, timeoutSeconds: Math.min(timeoutSeconds, MAX_PUSH_SECONDS) },
          state.branch,
        );
        sentences.push(escapeControlCharacters(`Pushed ${state.branch} to ${removeUrlCredentials(remote)}.`));
        isPushed = true;
      }
    } catch (error) {
      sentences.push(`Not pushed. ${formatGitFailure(resolvedConfig, error)}`);
      isPushed = false;
    }
    await history.appendLogEntries([{ type: "commit", ...getActor(event), commit, paths, pushed: isPushed }]);
    return sentences.join(" ");
  }
}

/** Whether a check reads `path`, so that a commit without its changes might fail that check. */
function affectsVerdict({ checks }: ResolvedConfig, checkIds: string[], path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return [...checks.values()].some(
    ({ check, commandName, isSourceFile, isInput, isConfig, isRootMarker }) =>
      check.kind !== "format" &&
      (commandName === undefined || checkIds.includes(check.id)) &&
      (isSourceFile(path) || isInput(path) || isConfig(name) || isRootMarker(name)),
  );
}

function formatGitFailure({ worktreeRoot }: ResolvedConfig, error: unknown): string {
  const text = removeUrlCredentials(sanitizeOutput(worktreeRoot, getErrorMessage(error)));
  return ["git failed:", ...quoteOutput(text).slice(0, MAX_QUOTED_LINES)].join("\n");
}

function removeUrlCredentials(text: string): string {
  return text.replace(/:\/\/[^/@\s]+@/g, "://");
}

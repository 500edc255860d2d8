import { isInside, isDirectory, logDiscardedError } from "@afteredit/plugin";
import { resolveRealPath } from "../../system/paths.ts";
import { truncateText, escapeControlCharacters } from "../../system/format-text.ts";
import type { HookCall, Middleware, MiddlewareReply } from "../../model/middleware.ts";
import { getErrorMessage } from "../../system/user-error.ts";
import type { Parts } from "../workspace-parts.ts";
import { type Access, UNKNOWN } from "../../guard/access.ts";
import { collectAccesses } from "../../guard/collect-accesses.ts";
import type { CommandChanges } from "../../guard/command-changes.ts";
import { findDeletionConsent } from "../../guard/deletion-consent.ts";
import { findDenial, formatPath } from "../../guard/denial.ts";
import { findLintDenial } from "./lint-before-write.ts";
import { maskReply } from "../../guard/mask.ts";
import { ProtectedFileMonitor } from "../../guard/protected-file-monitor.ts";
import { findConsentRequest, listProtectedFiles } from "../../guard/protected-files.ts";
import { findPatchDenial } from "../../guard/patch-denial.ts";
import { loadPolicy } from "../../guard/policy.ts";

type GuardParts = Parts<"worktreeRoot" | "stateDirectory" | "projectLoader" | "runnerClient">;

const MAX_LISTED_NAMES = 5;
const MAX_LABEL_LENGTH = 200;

/** Denies access to guarded files and masks their content in replies. Works with an invalid config. */
export class GuardMiddleware implements Middleware {
  readonly #parts: GuardParts;
  readonly #protectedFileMonitor: ProtectedFileMonitor;
  readonly #commandChanges: CommandChanges;
  readonly #worktreeRoot: string;
  /** The names of dependency directories, from the last valid config. */
  #vendored: string[] = [];

  constructor(parts: GuardParts, commandChanges: CommandChanges) {
    this.#parts = parts;
    this.#worktreeRoot = parts.worktreeRoot;
    this.#protectedFileMonitor = new ProtectedFileMonitor(parts.stateDirectory);
    this.#commandChanges = commandChanges;
  }

  async handle(call: HookCall, next: () => Promise<MiddlewareReply>): Promise<MiddlewareReply> {
    const { event } = call;
    // Reading a single file walks no directory, so it need not wait for a scan in progress.
    const onlyReads = event.calls.length > 0 && !event.mayWriteAnywhere && event.writes.length === 0;
    if (!onlyReads || event.calls.some(({ search }) => search))
      this.#vendored =
        (await this.#parts.projectLoader.loadConfig().catch(logDiscardedError))?.vendored ?? this.#vendored;
    const decision =
      event.type === "before-tool"
        ? await this.#decidePermission(call).catch(createErrorConsentRequest)
        : undefined;
    if (decision && (decision.permission === "deny" || event.cannotAsk))
      return { ...decision, permission: "deny" };
    const wasAgentActive = this.#protectedFileMonitor.wasAgentActive(event);
    const changedFiles = this.#protectedFileMonitor.recordEvent(
      event,
      listProtectedFiles(this.#worktreeRoot, event),
      this.#vendored,
    );
    // The user may still consent, so the inner middleware must handle the pre-tool event.
    const reply = maskReply(this.#worktreeRoot, await next(), this.#vendored, call.env);
    const isTurnBoundary =
      event.type === "before-tool" ? !onlyReads && !wasAgentActive : event.type !== "after-tools";
    const changedCommands = isTurnBoundary
      ? await this.#commandChanges.detectChanges(event, wasAgentActive)
      : [];
    const changed = [
      ...changedFiles.map((file) => formatPath(this.#worktreeRoot, file)),
      ...changedCommands.map((label) => truncateText(escapeControlCharacters(label), MAX_LABEL_LENGTH)),
    ];
    if (decision && reply.permission !== "deny") return { ...reply, ...decision };
    return changed.length === 0
      ? reply
      : { ...reply, toUser: this.#formatChangeNotice(changed, reply.toUser) };
  }

  async #decidePermission(call: HookCall): Promise<MiddlewareReply | undefined> {
    const { event, env } = call;
    const [worktreeRoot, vendored] = [this.#worktreeRoot, this.#vendored];
    const { findRuleByName } = loadPolicy(worktreeRoot);
    const isRelevant = (file: string): boolean => findRuleByName(file) !== undefined;
    const { stated, parsed, effects } = collectAccesses(event, { cwd: event.cwd, env, vendored, isRelevant });
    const accesses = [...stated, ...parsed];
    call.likelyWrites = listLikelyWrites(worktreeRoot, parsed);

    const denial =
      (await findDenial(worktreeRoot, accesses, vendored)) ??
      (await findPatchDenial(worktreeRoot, effects.gitPatches));
    if (denial) return denial;
    const lintDenial = event.writes.length > 0 ? await findLintDenial(this.#parts, call) : undefined;
    if (lintDenial) return maskReply(worktreeRoot, lintDenial, vendored, env);
    return (
      (await findDeletionConsent(worktreeRoot, effects, vendored)) ??
      findConsentRequest(worktreeRoot, accesses, listProtectedFiles(worktreeRoot, event))
    );
  }

  #formatChangeNotice(names: string[], existingText: string | undefined): string {
    const overflow = names.length > MAX_LISTED_NAMES ? [`${names.length - MAX_LISTED_NAMES} more`] : [];
    const list = [...names.slice(0, MAX_LISTED_NAMES), ...overflow].join(", ");
    const notice = `afteredit: ${list} changed while the agent worked. This decides what is checked and guarded, so review it.`;
    return existingText === undefined ? notice : `${notice}\n${existingText}`;
  }
}

function listLikelyWrites(worktreeRoot: string, accesses: Access[]): string[] {
  const files = accesses.flatMap((access) =>
    access.kind === "write" || access.kind === "remove" ? access.file : [],
  );
  const resolvedFiles = files.filter((file) => !file.includes(UNKNOWN)).map(resolveRealPath);
  return [...new Set(resolvedFiles)].filter((file) => isInside(worktreeRoot, file) && !isDirectory(file));
}

/** If the guard throws, asks the user: allowing would be unsafe, and denying would block all work. */
function createErrorConsentRequest(error: unknown): MiddlewareReply {
  const cause = truncateText(getErrorMessage(error), 300);
  return {
    permission: "ask",
    toAgent: `afteredit: needs the user's consent\nThe guard could not determine whether this tool call accesses a guarded file: ${cause}`,
    denied: { rule: "undecided" },
  };
}

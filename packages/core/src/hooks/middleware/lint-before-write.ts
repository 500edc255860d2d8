import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Finding, type Outcome, logDiscardedError } from "@afteredit/plugin";
import { readCurrentText, computeProposedText } from "../../worktree/proposed-text.ts";
import type { ResolvedConfig } from "../../config/resolved-config.ts";
import type { FileWrite } from "../../model/hook-event.ts";
import { toWorktreePath } from "../../system/globs.ts";
import { computeFindingId } from "../../checks/finding-identity.ts";
import { ProjectIndex } from "../../projects/project-index.ts";
import { MAX_REPLY_LENGTH } from "../../model/reply-constants.ts";
import { MAX_LINE_LENGTH } from "../../report/reply-items.ts";
import { sanitizeOutput } from "../../report/create-report.ts";
import { truncateText, formatCount, quoteOutput } from "../../system/format-text.ts";
import { formatFindingHeading } from "../../report/format-check.ts";
import type { RequestSender } from "../../checks/run-targets.ts";
import type { HookCall, MiddlewareReply } from "../../model/middleware.ts";
import type { Parts } from "../workspace-parts.ts";
import { formatPath } from "../../guard/denial.ts";

interface NewError {
  check: string;
  finding: Finding;
}

interface LocatedFinding {
  finding: Finding;
  id: string;
  source?: string;
}

const MAX_LISTED_ERRORS = 10;
// Hosts kill a hook after 600 s.
const MAX_TIMEOUT_SECONDS = 300;

/** Denies a write that would add a lint error. A linter that fails or exceeds `config.budget` denies nothing. */
export async function findLintDenial(
  { projectLoader, runnerClient }: Parts<"projectLoader" | "runnerClient">,
  { event, env, disconnectSignal }: HookCall,
): Promise<MiddlewareReply | undefined> {
  const resolvedConfig = await projectLoader.loadConfig().catch(logDiscardedError);
  if (!resolvedConfig?.config.guard.lintBeforeWrite) return undefined;
  const abortController = new AbortController();
  const signal = AbortSignal.any([disconnectSignal, abortController.signal]);
  const timeout = sleep(Math.min(resolvedConfig.config.budget, MAX_TIMEOUT_SECONDS) * 1000, [], {
    signal,
  }).catch((error: unknown) => {
    logDiscardedError(error);
    return [];
  });
  const createSender = (check: string, root: string): RequestSender =>
    runnerClient.createSender({ resolvedConfig, env }, { check, root }, signal);
  try {
    for (const write of event.writes) {
      const results = startLinters(resolvedConfig, write, createSender).map((result) =>
        Promise.race([
          result.catch((error: unknown) => {
            logDiscardedError(error);
            return [];
          }),
          timeout,
        ]),
      );
      const errors = (await Promise.all(results)).flat();
      if (errors.length > 0) return createLintDenial(resolvedConfig.worktreeRoot, write.file, errors);
    }
    return undefined;
  } finally {
    abortController.abort();
  }
}

function startLinters(
  resolvedConfig: ResolvedConfig,
  write: FileWrite,
  createSender: (check: string, root: string) => RequestSender,
): Promise<NewError[]>[] {
  const { file } = write;
  const [proposed, current] = [computeProposedText(write), readCurrentText(file)];
  if (
    proposed === undefined ||
    current === undefined ||
    proposed === current ||
    !resolvedConfig.isWatched(file)
  )
    return [];
  const projects = new ProjectIndex(resolvedConfig);
  const linters = [...resolvedConfig.checks].filter(
    ([, { check, isSourceFile }]) =>
      check.kind === "lint" && isSourceFile(toWorktreePath(resolvedConfig.worktreeRoot, file)),
  );
  return linters.map(async ([check, enabled]) => {
    const root = await projects.resolveProjectRoot(enabled, dirname(file));
    if (root === undefined) return [];
    const lintText = async (text: string): Promise<Outcome | undefined> =>
      (await createSender(check, root)({ method: "lint-text", file, text })).outcome;
    const after = getErrors(await lintText(proposed));
    if (after.length === 0 || !existsSync(file)) return after.map((finding) => ({ check, finding }));
    const before = await lintText(current);
    // A syntax error in the current text can hide pre-existing findings.
    const isComplete =
      before && !before.unverified && !before.partial && !before.findings.some(({ syntax }) => syntax);
    return isComplete
      ? findAddedErrors(before.findings, current, after, proposed).map((finding) => ({ check, finding }))
      : [];
  });
}

function getErrors(outcome: Outcome | undefined): Finding[] {
  if (!outcome || outcome.unverified) return [];
  return outcome.findings.filter(({ severity, deferred }) => severity === "error" && !deferred);
}

/**
 * Returns the multiset difference of `after` and `before`. Among equal findings, those on an unchanged source line
 * are matched first.
 */
function findAddedErrors(before: Finding[], current: string, after: Finding[], proposed: string): Finding[] {
  const locateFindings = (findings: Finding[], text: string): LocatedFinding[] => {
    const lines = text.split("\n");
    return findings.map((finding) => ({
      finding,
      id: computeFindingId(finding),
      source: lines[(finding.line ?? 0) - 1],
    }));
  };
  const unmatched = locateFindings(before, current);
  const consumeMatch = ({ id, source }: LocatedFinding, byLine: boolean): boolean => {
    const index = unmatched.findIndex((old) => old.id === id && (!byLine || old.source === source));
    return index >= 0 && unmatched.splice(index, 1).length > 0;
  };
  return locateFindings(after, proposed)
    .filter((candidate) => !consumeMatch(candidate, true))
    .filter((candidate) => !consumeMatch(candidate, false))
    .map(({ finding }) => finding);
}

function createLintDenial(worktreeRoot: string, file: string, errors: NewError[]): MiddlewareReply {
  const name = formatPath(worktreeRoot, file);
  const items = errors
    .slice(0, MAX_LISTED_ERRORS)
    .flatMap(({ check, finding }) => [
      `${check}: ${formatFindingHeading({ ...finding, file: name, age: "new" })}`,
      ...quoteOutput(sanitizeOutput(worktreeRoot, finding.message)),
    ]);
  const heading = `afteredit: denied\nThis would add ${formatCount(errors.length, "lint error")} to ${name}, so nothing was written (guard.lintBeforeWrite). Correct the text and send it again. Line numbers are those of the proposed text.`;
  return {
    permission: "deny",
    toAgent: truncateText(
      [heading, ...items.map((line) => truncateText(line, MAX_LINE_LENGTH))].join("\n"),
      MAX_REPLY_LENGTH,
    ),
    denied: { rule: "lintBeforeWrite", file },
  };
}

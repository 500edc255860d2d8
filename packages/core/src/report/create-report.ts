import { isAbsolute, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { isInside } from "@afteredit/plugin";
import { getReproduceCommand } from "../commands/reproduce.ts";
import { quoteWords } from "../commands/shell/parse-shell-command.ts";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import { toWorktreePath } from "../system/globs.ts";
import type { CheckVerdict, VerdictResult } from "../verdict/compute-verdict.ts";
import type { ClassifiedFinding, CheckReport, Report } from "../model/report.ts";
import { formatUnverifiedMessage } from "./unverified-messages.ts";
import { formatWeakening } from "./weakening-messages.ts";

const MAX_MESSAGE_CHARACTERS = 4000;
const MAX_REPRODUCED_TARGETS = 3;

/**
 * Converts a verdict result to its public form: reasons as messages, paths relative to the work tree root, and tool
 * output as plain text.
 */
export function createReport(
  { verdict, checks }: VerdictResult,
  resolvedConfig: ResolvedConfig | Pick<ResolvedConfig, "worktreeRoot" | "checks">,
): Report {
  const { worktreeRoot } = resolvedConfig;
  const createCheckReport = (check: CheckVerdict): CheckReport => {
    const { unverified, pending, reused, deferred } = check;
    const failing = check.failingTargets.slice(0, MAX_REPRODUCED_TARGETS);
    const enabledCheck = resolvedConfig.checks.get(check.id);
    const definition = enabledCheck?.check;
    const command =
      enabledCheck && "config" in resolvedConfig && failing.length > 0
        ? getReproduceCommand(resolvedConfig, enabledCheck, check.root, failing)
        : undefined;
    const message = unverified && formatUnverifiedMessage(unverified);
    const weakeningMessages = check.weakenings
      .flatMap(formatWeakening)
      .map((message) => sanitizeOutput(worktreeRoot, message));
    return {
      id: check.id,
      kind: check.kind,
      root: toWorktreePath(worktreeRoot, check.root),
      verdict: check.verdict,
      checked: check.checked,
      ms: check.ms,
      targets: check.targets.map((target) => toDisplayPath(worktreeRoot, target)),
      findings: deduplicateFindings(check.findings.map((finding) => formatFinding(worktreeRoot, finding))),
      ...(unverified && { reason: unverified.reason }),
      message: message && sanitizeOutput(worktreeRoot, message),
      ...(pending && { pending }),
      weakened: weakeningMessages.length > 0 ? weakeningMessages : undefined,
      ...(reused !== undefined && { reused }),
      rewrites: check.rewrites?.map(({ file, hunks }) => ({
        file: toDisplayPath(worktreeRoot, file),
        hunks,
      })),
      outputs: check.outputs?.map((file) => toDisplayPath(worktreeRoot, file)),
      ...(deferred !== undefined && { deferred }),
      ...(definition && "unit" in definition && { unit: definition.unit }),
      reproduce: command && formatCommandLine(worktreeRoot, check.root, command),
    };
  };
  return { verdict, checks: checks.map(createCheckReport) };
}

export function toDisplayPath(worktreeRoot: string, name: string): string {
  return isAbsolute(name) && isInside(worktreeRoot, name) ? toWorktreePath(worktreeRoot, name) : name;
}

export function sanitizeOutput(worktreeRoot: string, text: string): string {
  return stripVTControlCharacters(text.slice(0, 8 * MAX_MESSAGE_CHARACTERS))
    .split(/\r?\n/)
    .filter((line) => !/^\s+at /.test(line) || line.includes(worktreeRoot))
    .join("\n")
    .replaceAll(`file://${worktreeRoot}/`, "")
    .replaceAll(worktreeRoot + sep, "")
    .trim()
    .slice(0, MAX_MESSAGE_CHARACTERS);
}

function formatFinding(worktreeRoot: string, finding: ClassifiedFinding): ClassifiedFinding {
  return {
    ...finding,
    file: finding.file && toDisplayPath(worktreeRoot, finding.file),
    message: sanitizeOutput(worktreeRoot, finding.message),
  };
}

/** Several targets can report the same error. */
function deduplicateFindings(findings: ClassifiedFinding[]): ClassifiedFinding[] {
  const findingsByKey = new Map<string, ClassifiedFinding>();
  for (const finding of findings) {
    const key = JSON.stringify({ ...finding, age: undefined });
    if ((findingsByKey.get(key)?.age ?? "old") === "old") findingsByKey.set(key, finding);
  }
  return [...findingsByKey.values()];
}

function formatCommandLine(worktreeRoot: string, root: string, command: string[]): string {
  // A path that starts with a dash would be read as an option.
  const toRelativeArgument = (argument: string): string =>
    isAbsolute(argument) ? toWorktreePath(root, argument).replace(/^-/, "./-") : argument;
  const line = quoteWords(command.map(toRelativeArgument));
  return root === worktreeRoot
    ? line
    : `(cd ${quoteWords([`./${toWorktreePath(worktreeRoot, root)}`])} && ${line})`;
}

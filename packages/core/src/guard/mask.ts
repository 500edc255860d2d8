// Checks run the project's code, which can print the content of guarded files.
import { resolve } from "node:path";
import type { Environment } from "../model/hook-event.ts";
import type { CheckReport, Report } from "../model/report.ts";
import { MAX_REPLY_LENGTH } from "../model/reply-constants.ts";
import { truncateText, escapeControlCharacters } from "../system/format-text.ts";
import type { MiddlewareReply } from "../model/middleware.ts";
import { createMasker } from "./masker.ts";
import { loadPolicy } from "./policy.ts";
import { collectSecrets } from "./secrets.ts";

export const GUARDED_PLACEHOLDER = "(not shown: the file is guarded)";

/** Returns `reply` without the secrets of guarded files and of `env`, and without quotations from guarded files. */
export function maskReply(
  worktreeRoot: string,
  reply: MiddlewareReply,
  vendored: string[],
  env?: Environment,
): MiddlewareReply {
  const { toAgent, toUser, report } = reply;
  // A passing reply is one line without tool output, so it skips the cost of collecting secrets.
  const isPlain = (text = ""): boolean => /^(afteredit: passed.*)?$/.test(text);
  const hasToolOutput = ({ findings, rewrites, message, weakened }: CheckReport): boolean =>
    Boolean(findings.length || rewrites?.length || weakened?.length || message);
  if (isPlain(toAgent) && isPlain(toUser) && !report?.checks.some(hasToolOutput)) return reply;

  const { findRule } = loadPolicy(worktreeRoot);
  const roots = report?.checks.map(({ root }) => resolve(worktreeRoot, root));
  const mask = createMasker(collectSecrets({ worktreeRoot, roots, env, vendored }, true));
  const fileItems = report?.checks.flatMap(({ findings, rewrites = [] }) => [...findings, ...rewrites]) ?? [];
  const files = [...new Set(fileItems.flatMap(({ file }) => file ?? []))];
  const guardedFiles = files.filter((file) => findRule(resolve(worktreeRoot, file)) !== undefined);
  const maskText = (text: string | undefined): string | undefined =>
    text && truncateText(mask(removeQuotations(text, guardedFiles)), Math.max(text.length, MAX_REPLY_LENGTH));
  const checks = report?.checks.map((check) => maskCheckReport(check, guardedFiles, mask)) ?? [];
  return {
    ...reply,
    toAgent: maskText(toAgent),
    toUser: maskText(toUser),
    report: report && { ...report, checks },
  };
}

/** Masks the report of a CLI command, which an agent can also run. */
export function maskReport(worktreeRoot: string, report: Report, vendored: string[]): Report {
  return { ...report, ...maskReply(worktreeRoot, { report }, vendored).report };
}

/**
 * Removes the quotations of `guardedFiles` from `text`. A quotation is indented under a heading that names its
 * file.
 */
function removeQuotations(text: string, guardedFiles: string[]): string {
  const names = guardedFiles.map(escapeControlCharacters);
  return text.replace(/^(\S.*)(?:\n {2}(?:\d*\||\(lines).*)+/gm, (block, heading: string) => {
    const isGuarded = names.some((name) =>
      [":", ";", " "].some((next) => `${heading} `.includes(` ${name}${next}`)),
    );
    return isGuarded ? `${heading}\n  ${GUARDED_PLACEHOLDER}` : block;
  });
}

function maskCheckReport(
  check: CheckReport,
  guardedFiles: string[],
  mask: (text: string) => string,
): CheckReport {
  return {
    ...check,
    message: check.message && mask(check.message),
    weakened: check.weakened?.map(mask),
    findings: check.findings.map((finding) => ({
      ...finding,
      test: finding.test && mask(finding.test),
      message: guardedFiles.includes(finding.file ?? "") ? GUARDED_PLACEHOLDER : mask(finding.message),
    })),
    rewrites: check.rewrites?.map(({ file, hunks }) => ({
      file,
      hunks: guardedFiles.includes(file)
        ? []
        : hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(mask) })),
    })),
  };
}

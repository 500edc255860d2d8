// Computes the baseline of a target that did not run before it changed, by checking the previous content of its
// files.
import { isUtf8 } from "node:buffer";
import { type Check, logFallback, type Outcome } from "@afteredit/plugin";
import { readCommittedContent } from "../worktree/git-queries.ts";
import { MAX_SMALL_FILE_BYTES } from "../worktree/small-file.ts";
import type { Baseline, CheckState } from "./state/check-state.ts";
import { isFailing, type PreEditRun, type RunResult } from "./run-result.ts";
import type { PreviousVersion } from "../projects/route-changes.ts";
import { NOT_FORMATTED_FINDING } from "./formatting/format-file.ts";
import type { RequestSender } from "./run-targets.ts";
import { addSourceContext } from "./source-context.ts";

// Each previous content that is not in memory costs one git process.
const MAX_PREVIOUS_VERSIONS = 200;

/**
 * Whether `result` has errors or suppression comments to classify, and `baseline` has previous content but no run.
 */
export function needsPreviousContentCheck(baseline: Baseline | undefined, result: RunResult): boolean {
  if (!baseline?.previousVersions || baseline.preEditRun) return false;
  return isFailing(result) || [...(result.suppressions?.values() ?? [])].some((lines) => lines.length > 0);
}

export async function checkPreviousContent(
  checkState: CheckState,
  check: Check | undefined,
  target: string,
  sendRequest: RequestSender,
): Promise<PreEditRun | undefined> {
  const previousVersions = checkState.baselines.get(target)?.previousVersions;
  if (previousVersions && checkState.kind === "build")
    return checkPreviousProgram(check, target, [...previousVersions.values()], sendRequest);
  const previousVersion = previousVersions?.get(target);
  return previousVersion && checkPreviousFile(checkState, check, previousVersion, sendRequest);
}

async function checkPreviousProgram(
  check: Check | undefined,
  target: string,
  previousVersions: PreviousVersion[],
  sendRequest: RequestSender,
): Promise<PreEditRun | undefined> {
  // Without a content or a commit for every file, the result could mix versions that never existed together.
  if (
    previousVersions.length > MAX_PREVIOUS_VERSIONS ||
    previousVersions.some(({ text, commit }) => !text && !commit)
  ) {
    logFallback(
      `the ${previousVersions.length} previous versions for ${target} are too many or incomplete, so they are not checked`,
    );
    return undefined;
  }
  const contentByFile = new Map<string, string>();
  for (const previousVersion of previousVersions)
    contentByFile.set(previousVersion.file, (await readPreviousContent(previousVersion)).toString());
  const texts = [...contentByFile].map(([file, text]) => ({ file, text: text || undefined }));
  const { outcome } = await sendRequest({ method: "run-earlier", target, texts });
  if (!outcome || outcome.unverified) return undefined;
  const result = addSourceContext({ ...outcome, ms: 0 }, check, undefined, (file) => contentByFile.get(file));
  return {
    runResult: result,
    revision: 0,
    pendingAuthorIds: [],
    isInexact: previousVersions.some(({ isExact }) => !isExact),
    seenAt: Date.now(),
  };
}

async function checkPreviousFile(
  checkState: CheckState,
  check: Check | undefined,
  previousVersion: PreviousVersion,
  sendRequest: RequestSender,
): Promise<PreEditRun | undefined> {
  // Check a moved file at its previous path, because the new path may be the cause of the error.
  const bytesAtSamePath = await readPreviousContent(previousVersion);
  const source =
    bytesAtSamePath.length === 0 ? (previousVersion.movedFrom ?? previousVersion) : previousVersion;
  const bytes = source === previousVersion ? bytesAtSamePath : await readPreviousContent(source);
  const emptyOutcome = { target: previousVersion.file, checked: 0, findings: [] };
  const outcome: Outcome | undefined =
    bytes.length === 0 ? emptyOutcome : await checkContent(checkState, source.file, bytes, sendRequest);
  if (!outcome || outcome.unverified || outcome.skipped !== undefined) return undefined;

  // The previous content is checked against the current content of all other files, including the tool's config.
  const isOtherEditedFile = (file: string): boolean =>
    file !== previousVersion.file && checkState.editedFiles.has(file);
  const hasOtherEdits = [...checkState.editedFiles].some(isOtherEditedFile);
  if (hasOtherEdits && outcome.findings.length > 0) {
    const { configFiles } = await sendRequest({ method: "config-files" });
    if (!configFiles || configFiles.some(({ file }) => isOtherEditedFile(file))) return undefined;
  }
  const findings = outcome.findings.map((finding) => ({
    ...finding,
    file: finding.file === source.file ? previousVersion.file : finding.file,
    ...(finding.crossFile && hasOtherEdits && { age: "unknown" as const }),
  }));
  const result = addSourceContext({ ...outcome, findings, ms: 0 }, check, undefined, () => bytes.toString());
  return { runResult: result, revision: 0, pendingAuthorIds: [], isInexact: !source.isExact };
}

async function readPreviousContent({ file, text, commit }: PreviousVersion): Promise<Buffer> {
  return text ?? (await readCommittedContent(file, commit)) ?? Buffer.alloc(0);
}

async function checkContent(
  { kind }: CheckState,
  file: string,
  bytes: Buffer,
  sendRequest: RequestSender,
): Promise<Outcome | undefined> {
  if (bytes.length > MAX_SMALL_FILE_BYTES) return undefined;
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  const text = bytes.toString(encoding);
  if (kind === "lint") return (await sendRequest({ method: "lint-text", file, text })).outcome;
  const { formatted } =
    kind === "format" ? await sendRequest({ method: "format", file, text, encoding }) : {};
  if (!formatted || "skipped" in formatted) return undefined;
  const formatFindings =
    "text" in formatted && formatted.text !== text ? [{ file, ...NOT_FORMATTED_FINDING }] : [];
  return {
    target: file,
    checked: 1,
    findings: "findings" in formatted ? formatted.findings : formatFindings,
  };
}

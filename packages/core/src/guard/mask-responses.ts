// Masks what a runner returns, before the core compares, stores or reports it.
import { resolve } from "node:path";
import type { Finding, Outcome } from "@afteredit/plugin";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import type { MaskingContext } from "../checks/runner-client.ts";
import type { RunResult } from "../checks/run-result.ts";
import type { RunnerRequest, RunnerResponse } from "../runners/executor.ts";
import type { RequestSender } from "../checks/run-targets.ts";
import { GUARDED_PLACEHOLDER } from "./mask.ts";
import { maskCachedReports } from "./mask-cached-reports.ts";
import { createMasker, type Masker } from "./masker.ts";
import { createRuleLookup } from "./policy.ts";
import { collectSecrets, type SecretSources } from "./secrets.ts";

/** Wraps `send` so that no outcome or response contains a secret. A formatter's `text` stays unchanged. */
export function maskResponses(
  { resolvedConfig, env, check, root }: MaskingContext,
  send: RequestSender,
): RequestSender {
  const { worktreeRoot, vendored } = resolvedConfig;
  return async (request: RunnerRequest, onOutcome) => {
    const masker = new ResponseMasker({ worktreeRoot, vendored, env, roots: [root] });
    const startTimeMs = Date.now();
    const response = masker.maskResponse(
      await send(request, onOutcome && ((outcome) => onOutcome(masker.maskOutcome(outcome)))),
    );
    // A runner that was killed has not deleted its temporary reports.
    const shouldScanCache =
      masker.hasMasked || response.problem !== undefined || response.needsRestart === true;
    if (request.method === "run" && shouldScanCache)
      maskCachedReports({ worktreeRoot, check, root }, startTimeMs, (text) => masker.maskText(text, false));
    return response;
  };
}

/** Masks the lines that a formatter changed in `result.target`, and drops them if that file is guarded. */
export function maskRewrittenLines(
  { worktreeRoot, vendored }: ResolvedConfig,
  root: string,
  result: RunResult,
): RunResult {
  if (!result.rewrittenHunks) return result;
  if (createRuleLookup(worktreeRoot)(result.target) !== undefined) return { ...result, rewrittenHunks: [] };
  const mask = createMasker(collectSecrets({ worktreeRoot, vendored, roots: [root] }, false));
  return {
    ...result,
    rewrittenHunks: result.rewrittenHunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(mask) })),
  };
}

/** Reads the secrets at most twice for one request, and not at all for a response without text. */
class ResponseMasker {
  hasMasked = false;
  readonly #sources: SecretSources;
  #masker: { mask: Masker; isRescanned: boolean } | undefined;

  constructor(sources: SecretSources) {
    this.#sources = sources;
  }

  readonly maskText = (text: string, shouldRescan = true): string => {
    // A plugin in plain JavaScript may return any type.
    if (typeof text !== "string" || text === "") return text;
    if (!this.#masker || (shouldRescan && !this.#masker.isRescanned))
      this.#masker = {
        mask: createMasker(collectSecrets(this.#sources, shouldRescan)),
        isRescanned: shouldRescan,
      };
    const maskedText = this.#masker.mask(text);
    this.hasMasked ||= maskedText !== text;
    return maskedText;
  };

  maskResponse(response: RunnerResponse): RunnerResponse {
    const { problem, outcome, formatted, execResult } = response;
    return {
      ...response,
      ...(problem && { problem: this.#maskMessage(problem) }),
      ...(outcome && { outcome: this.maskOutcome(outcome) }),
      ...(formatted &&
        "findings" in formatted && { formatted: { findings: this.#maskFindings(formatted.findings) } }),
      ...(execResult && {
        execResult: {
          ...execResult,
          stdout: this.maskText(execResult.stdout),
          stderr: this.maskText(execResult.stderr),
        },
      }),
    };
  }

  maskOutcome(outcome: Outcome): Outcome {
    const { findings, unverified, tests } = outcome;
    // A parametrized test's name can contain a secret. A passing run must not incur a scan of the work tree.
    const maskName = (name: string): string => this.maskText(name, false);
    return {
      ...outcome,
      findings: this.#maskFindings(findings),
      ...(unverified && { unverified: this.#maskMessage(unverified) }),
      ...(tests && {
        tests: { ...tests, ran: tests.ran.map(maskName), skipped: tests.skipped.map(maskName) },
      }),
    };
  }

  #maskFindings(findings: Finding[]): Finding[] {
    const { worktreeRoot } = this.#sources;
    const files = new Set(findings.flatMap(({ file }) => (typeof file === "string" ? file : [])));
    const guardedFiles = new Set(
      [...files].filter((file) => createRuleLookup(worktreeRoot)(resolve(worktreeRoot, file)) !== undefined),
    );
    return findings.map((finding) => ({
      ...finding,
      message: guardedFiles.has(finding.file ?? "") ? GUARDED_PLACEHOLDER : this.maskText(finding.message),
      ...(finding.test !== undefined && { test: this.maskText(finding.test) }),
    }));
  }

  #maskMessage<T extends { message: string }>(holder: T): T {
    return { ...holder, message: this.maskText(holder.message) };
  }
}

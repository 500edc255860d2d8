import { setImmediate } from "node:timers/promises";
import { type Encoding, type FormatResult, Unverified } from "@afteredit/plugin";
import type { RunResult } from "../run-result.ts";
import { CommittedSourceFinder } from "./copy-sources.ts";
import { formatFile } from "./format-file.ts";
import { createProblem, type RunnerResponse } from "../../runners/executor.ts";
import type { CheckStepContext } from "../run-check.ts";
import { validateOutcome } from "../validate-outcome.ts";

// A crash on one file must not leave the others unformatted, but a broken config must not restart the tool once
// per file.
const MAX_CRASHES = 3;

/** Runs a format check on `files`. A `problem` in the response applies to every file that has no recorded result. */
export async function formatBatch(
  context: CheckStepContext,
  files: string[],
  recordResult: (result: Omit<RunResult, "ms">) => void,
): Promise<RunnerResponse> {
  const { resolvedConfig, checkState, signal, previousContents, events } = context;
  const check = resolvedConfig.checks.get(checkState.check)?.check;
  const sourceFinder = new CommittedSourceFinder();
  let crashCount = 0;
  for (const file of files) {
    // Yield to the event loop: an in-process formatter may be synchronous, and would block hooks during a large
    // batch.
    if (files.length > 1) await setImmediate();
    const format = async (
      text: string,
      encoding: Encoding,
      isPreviousContent?: boolean,
    ): Promise<FormatResult> => {
      const { formatted, problem } = await context.sendRequest({
        method: "format",
        file,
        text,
        encoding,
        isPreviousContent,
      });
      if (formatted) return formatted;
      throw new Unverified(
        problem?.reason ?? "crashed",
        problem?.message ?? `\`format\` of check "${checkState.check}" returned nothing.`,
      );
    };
    try {
      const result = await formatFile({
        worktreeRoot: resolvedConfig.worktreeRoot,
        file,
        formatMode: checkState.targetStates.get(file)?.formatMode ?? "verify",
        supportsAnyEncoding: check?.kind === "format" && check.anyEncoding === true,
        previousContent: previousContents.get(file),
        findSource: (content) => sourceFinder.findSource(file, content),
        format,
        signal,
        onRewrite: (from, to) => events.emit("rewrite", file, from, to),
      });
      if (signal.aborted) break;
      if (!result.findings.some(({ syntax }) => syntax)) previousContents.delete(file);
      recordResult(validateOutcome(result, checkState.check));
    } catch (error) {
      const problem = createProblem(error);
      const isFileSpecific =
        problem.reason === "not-covered" || (problem.reason === "crashed" && ++crashCount < MAX_CRASHES);
      if (signal.aborted || !isFileSpecific) return { problem };
      recordResult({ target: file, checked: 0, findings: [], unverified: problem });
    }
  }
  return {};
}

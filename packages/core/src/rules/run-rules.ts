import { resolve } from "node:path";
import { computeFingerprint } from "@afteredit/plugin";
import { readSmallFile } from "../worktree/small-file.ts";
import { resolveRealPath } from "../system/paths.ts";
import { recordRuleBuild } from "../checks/build-records.ts";
import type { HookCall } from "../model/middleware.ts";
import type { ChangeDetector } from "../worktree/change-detector.ts";
import type { RuleInvocation } from "./select-invocations.ts";
import { type RuleResult, runRule } from "./run-rule.ts";
import { MAX_RULE_SECONDS, type Rule } from "../config/schemas/rules.ts";
import type { InvocationResult } from "./format-results.ts";

export interface RuleParts {
  worktreeRoot: string;
  stateDirectory: string;
  changeDetector: ChangeDetector;
  saveState: () => Promise<boolean>;
}

const MAX_RUNS_PER_RULE = 100;

/** Runs `invocations` sequentially, in config order. Stops at the first `PreToolUse` rule that does not pass. */
export async function runRules(
  { worktreeRoot, stateDirectory, changeDetector, saveState }: RuleParts,
  invocations: RuleInvocation[],
  { env, disconnectSignal }: HookCall,
  startTimeMs: number,
): Promise<InvocationResult[]> {
  const results: InvocationResult[] = [];
  for (const invocation of invocations) {
    const { rule, ruleInput } = invocation;
    const canDenyTool = rule.on === "PreToolUse";
    const timeoutSeconds = Math.min(
      rule.timeout,
      Math.ceil(MAX_RULE_SECONDS - (performance.now() - startTimeMs) / 1000),
    );
    const runCount = results.filter((previousResult) => previousResult.rule === rule).length;
    const output = resolveOutputPath(worktreeRoot, rule);
    const outputFingerprint = output === undefined ? undefined : computeFingerprint(output);
    const editedFile = rule.on === "PostToolUse" ? ruleInput.file : undefined;
    const from = editedFile === undefined ? undefined : readSmallFile(editedFile);
    let result: RuleResult;
    if (timeoutSeconds <= 0) result = createSkippedResult(`one event's rules get ${MAX_RULE_SECONDS} s`);
    else if (runCount >= MAX_RUNS_PER_RULE)
      result = createSkippedResult(`a rule runs for ${MAX_RUNS_PER_RULE} files at most`);
    // Only a `PreToolUse` rule is cancelled when the client disconnects. The others run for their side effects.
    else
      result = await runRule({ ...rule, timeout: timeoutSeconds }, ruleInput, {
        worktreeRoot,
        env,
        signal: canDenyTool ? disconnectSignal : undefined,
      });
    if (
      output !== undefined &&
      computeFingerprint(output, outputFingerprint).digest !== outputFingerprint?.digest
    ) {
      changeDetector.recordOutput(output);
      await saveState();
    }
    const to = editedFile === undefined ? undefined : readSmallFile(editedFile);
    // Add the rewrite to the agent's step, or `undo` would treat it as a later change. The checks still detect it
    // as a change.
    if (editedFile && from && to?.equals(from) === false)
      changeDetector.events.emit("write", editedFile, { from, to });
    const error =
      result.verdict === "passed" ? undefined : `The rule ${result.exitDescription}.\n${result.output}`;
    if (output !== undefined) recordRuleBuild(stateDirectory, output, error);
    results.push({ ...invocation, ...result });
    if (canDenyTool && result.verdict !== "passed") break;
  }
  return results;
}

export function resolveOutputPath(worktreeRoot: string, { output }: Rule): string | undefined {
  return output === undefined ? undefined : resolveRealPath(resolve(worktreeRoot, output));
}

function createSkippedResult(reason: string): RuleResult {
  return { verdict: "unverified", exitDescription: `did not run (${reason})`, output: "" };
}

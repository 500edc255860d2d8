// Selects the rules that run for an event, and the input of each run.
import { existsSync } from "node:fs";
import { isInside } from "@afteredit/plugin";
import { computeProposedText } from "../worktree/proposed-text.ts";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import type { HookEvent, ToolCall } from "../model/hook-event.ts";
import { createGlobMatcher, toWorktreePath } from "../system/globs.ts";
import { resolveRealPath, resolveWorktreeRoot, findWorktreeRootForFile } from "../system/paths.ts";
import { usesFile } from "../config/rule-placeholders.ts";
import type { RuleInput } from "./run-rule.ts";
import { type Rule, createToolPattern } from "../config/schemas/rules.ts";

export interface RuleInvocation {
  rule: Rule;
  /** The rule's `name`, or else its position, such as `rules[2]`. */
  label: string;
  ruleInput: RuleInput;
}

export function selectEventInvocations(
  resolvedConfig: ResolvedConfig,
  on: Rule["on"],
  event: HookEvent,
): RuleInvocation[] {
  return listEventRules(resolvedConfig, on).map((labeledRule): RuleInvocation => ({
    ...labeledRule,
    ruleInput: { ...createBaseInput(event), prompt: event.text },
  }));
}

/**
 * `undeclaredFiles` changed although no call named them. They are attributed to the last matching call that may
 * write anywhere.
 */
export function selectToolInvocations(
  resolvedConfig: ResolvedConfig,
  on: Rule["on"],
  event: HookEvent,
  calls: ToolCall[],
  undeclaredFiles: string[] = [],
): RuleInvocation[] {
  const { worktreeRoot } = resolvedConfig;
  return listEventRules(resolvedConfig, on).flatMap(({ rule, label }) => {
    const matchingCalls = calls.filter((call) => matchesTool(createToolPattern(rule.matcher), call));
    const attributedCall = matchingCalls.findLast((call) => call.mayWriteAnywhere);
    const matches = createGlobMatcher(rule.files);
    const isIncluded = (file: string): boolean =>
      !rule.files ||
      (isInside(worktreeRoot, file) &&
        matches(toWorktreePath(worktreeRoot, file)) &&
        (on !== "PostToolUse" || existsSync(file)));

    return matchingCalls.flatMap((call) => {
      // A rule with `files` applies to writes only, unless its `matcher` selects a reading tool.
      const includesReads = !rule.files || !createToolPattern(rule.matcher).test("");
      const declaredFiles = call.writes.length > 0 || !includesReads ? call.writes : (call.reads ?? []);
      const files = [
        ...declaredFiles.map(resolveRealPath),
        ...(rule.files && call === attributedCall ? undeclaredFiles : []),
      ];
      const includedFiles = [...new Set(files)].filter(isIncluded);
      if (rule.files && includedFiles.length === 0) return [];
      const invocationFiles =
        usesFile(rule.run) && includedFiles.length > 0 ? includedFiles : [includedFiles[0]];
      return invocationFiles.map((file): RuleInvocation => {
        const write = event.writes.find((candidate) => candidate.file === file);
        const proposedContent =
          on === "PreToolUse" && write && usesFile(rule.run) ? computeProposedText(write) : undefined;
        const { name: tool, command, error } = call;
        return {
          rule,
          label,
          ruleInput: { ...createBaseInput(event), tool, command, error, file, proposedContent },
        };
      });
    });
  });
}

/**
 * Returns the calls that belong to `worktreeRoot`. Every work tree that a batch touches receives all of its calls,
 * but each call must trigger the rules of only one.
 */
export function filterCallsByWorktree(worktreeRoot: string, { calls, cwd }: HookEvent): ToolCall[] {
  const cwdWorktreeRoot = resolveWorktreeRoot(cwd);
  return calls.filter(
    ({ writes: [file] }) =>
      ((file === undefined
        ? cwdWorktreeRoot
        : findWorktreeRootForFile(resolveRealPath(file), cwdWorktreeRoot)) ?? cwdWorktreeRoot) ===
      worktreeRoot,
  );
}

/**
 * For a tool with aliases, `pattern` must match an alias or the whole name: `Edit|Write` must not match
 * `write_todos`.
 */
function matchesTool(pattern: RegExp, { name, aliases }: ToolCall): boolean {
  if (!aliases) return pattern.test(name);
  return (
    aliases.some((alias) => pattern.test(alias)) || new RegExp(`^(?:${pattern.source})$`, "i").test(name)
  );
}

function listEventRules(
  { config }: ResolvedConfig,
  on: Rule["on"],
): Pick<RuleInvocation, "rule" | "label">[] {
  return config.rules.flatMap((rule, index) =>
    rule.on === on ? { rule, label: rule.name ?? `rules[${index}]` } : [],
  );
}

function createBaseInput({ host, session, agent, cwd }: HookEvent): RuleInput {
  return { host, session, agent: agent || undefined, cwd };
}

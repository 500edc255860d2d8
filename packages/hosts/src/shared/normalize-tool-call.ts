// Hosts other than Claude Code report one tool call per event, each with its own tool names and parameters.
import { resolve } from "node:path";
import type { FileWrite } from "@afteredit/core";
import { parseToolCalls } from "./parse-tool-calls.ts";
import { parsePatch } from "./patch.ts";
import type { HostToolCall, ToolEventFields, ToolInput } from "./tool-call-types.ts";

/** The Claude Code tool that is equivalent to a host's tool. Rules match Claude Code's tool names on every host. */
export type ToolEquivalent =
  | { kind: "Read" | "Glob" | "Edit" | "Write" | "WebFetch" | "WebSearch"; input?: ToolInput }
  | { kind: "Bash" | "PowerShell"; input: ToolInput; directory?: string }
  | { kind: "Grep"; input: ToolInput; paths?: string[] }
  | { kind: "patch"; patch: string }
  /** The tool accesses no file, regardless of its name. */
  | { kind: "nothing" }
  /** The tool resumes a previously started command, which may write any file. */
  | { kind: "anything" }
  | { kind: "unknown"; input: ToolInput };

export const NO_TOOLS: ToolEventFields = {
  calls: [],
  writes: [],
  mayWriteAnywhere: false,
  isUnbatched: true,
};

export function normalizeToolCall(
  callFields: Pick<HostToolCall, "name" | "id" | "outcome" | "error">,
  equivalent: ToolEquivalent,
  cwd: string,
): ToolEventFields {
  const { calls, writes, mayWriteAnywhere } = getToolEffects(callFields.name, equivalent, cwd);
  const call: HostToolCall = {
    writes: [],
    ...calls[0],
    ...callFields,
    aliases: getToolAliases(equivalent),
    mayWriteAnywhere,
  };
  if ("directory" in equivalent && equivalent.directory) call.cwd = resolve(cwd, equivalent.directory);
  if ("paths" in equivalent && equivalent.paths?.length && call.search)
    call.search.paths = equivalent.paths.map((path) => resolve(cwd, path));
  return { calls: [call], writes, mayWriteAnywhere, isUnbatched: true };
}

/** Patterns for a host's names of the tools whose input is irrelevant. */
type ToolNamePatterns = Record<"Glob" | "WebFetch" | "WebSearch" | "nothing", RegExp>;

export function mapToolByName(patterns: ToolNamePatterns, name: string, input: ToolInput): ToolEquivalent {
  const kind = (Object.keys(patterns) as (keyof ToolNamePatterns)[]).find((candidate) =>
    patterns[candidate].test(name),
  );
  return kind ? { kind } : { kind: "unknown", input };
}

/** Returns the files that `patch` writes and those that it deletes. */
export function getPatchEffects(patch: string, cwd: string): { writes: FileWrite[]; removed: string[] } {
  const files = parsePatch(patch).filter(({ path, movedTo = "" }) => !(path + movedTo).includes("\0"));
  return {
    writes: files.flatMap(({ action, path, movedTo, text, replacements }): FileWrite[] => {
      if (action === "delete") return [];
      return [movedTo ? { file: resolve(cwd, movedTo) } : { file: resolve(cwd, path), text, replacements }];
    }),
    removed: files.flatMap(({ action, path, movedTo }) =>
      action === "delete" || movedTo ? resolve(cwd, path) : [],
    ),
  };
}

function getToolEffects(name: string, equivalent: ToolEquivalent, cwd: string): ToolEventFields {
  if (equivalent.kind === "nothing" || equivalent.kind === "anything")
    return { ...NO_TOOLS, mayWriteAnywhere: equivalent.kind === "anything" };
  if (equivalent.kind === "patch") {
    const { writes, removed } = getPatchEffects(equivalent.patch, cwd);
    const call: HostToolCall = { name, writes: writes.map(({ file }) => file), changes: removed };
    const allWrites = [...writes, ...removed.map((file) => ({ file }))];
    return { calls: [call], writes: allWrites, mayWriteAnywhere: allWrites.length === 0 };
  }
  const tool_name = equivalent.kind === "unknown" ? `mcp__${name}` : equivalent.kind;
  return parseToolCalls([{ tool_name, tool_input: equivalent.input }], cwd);
}

function getToolAliases({ kind }: ToolEquivalent): string[] | undefined {
  if (kind === "unknown") return undefined;
  if (kind === "patch") return ["Edit", "Write"];
  // The empty alias matches only a rule that applies to every tool.
  return [kind === "nothing" || kind === "anything" ? "" : kind];
}

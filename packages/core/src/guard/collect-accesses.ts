import type { HookEvent, ToolCall } from "../model/hook-event.ts";
import type { Access, CommandEffects, FileAccess } from "./access.ts";
import { analyzeCommand, type AnalysisContext } from "./shell/analyze-command.ts";

/**
 * Returns the accesses of the event's tool calls: `stated` from their arguments, `parsed` from their command
 * lines.
 */
export function collectAccesses(
  { calls }: HookEvent,
  context: AnalysisContext,
): { stated: Access[]; parsed: Access[]; effects: CommandEffects } {
  const analyses = calls.flatMap(({ name, command, cwd = context.cwd }) => {
    // PowerShell is parsed as POSIX shell syntax, after converting backslashes to slashes.
    const line = /powershell|pwsh/i.test(name) ? command?.replaceAll("\\", "/") : command;
    return line === undefined ? [] : analyzeCommand(line, { ...context, cwd });
  });
  return {
    stated: calls.flatMap(listStatedAccesses),
    parsed: analyses.flatMap(({ accesses }) => accesses),
    effects: {
      gitPatches: analyses.flatMap(({ gitPatches }) => gitPatches),
      gitDeletions: analyses.flatMap(({ gitDeletions }) => gitDeletions),
      deletedDirectories: analyses.flatMap(({ deletedDirectories }) => deletedDirectories),
    },
  };
}

function listStatedAccesses({ writes, changes = [], reads = [], search }: ToolCall): Access[] {
  const createAccesses = (kind: FileAccess["kind"], files: string[]): Access[] =>
    files.map((file) => ({ kind, file }));
  const formatExclusion = (name: string): string => `the glob !${name}`;
  return [
    ...createAccesses("write", [...writes, ...changes]),
    ...createAccesses("read", reads),
    ...(search ? [{ ...search, kind: "search", formatExclusion } as const] : []),
  ];
}

import { statSync } from "node:fs";
import type { HookEvent } from "@afteredit/core";
import { resolveRealPath, resolveWorktreeRoot, findWorktreeRootForFile } from "@afteredit/core/paths";

/** Splits `event` into one event per affected work tree, keyed by the work tree's root. */
export function splitEvent(event: HookEvent): Map<string, HookEvent> {
  const cwd = resolveRealPath(event.cwd);
  const cwdWorktreeRoot = resolveWorktreeRoot(cwd);
  const events = new Map<string, HookEvent>();
  if (statSync(cwdWorktreeRoot, { throwIfNoEntry: false })?.isDirectory())
    events.set(cwdWorktreeRoot, { ...event, cwd, writes: [] });
  for (const write of event.writes) {
    const file = resolveRealPath(write.file);
    const worktreeRoot = findWorktreeRootForFile(file, cwdWorktreeRoot);
    if (worktreeRoot === undefined) continue;
    const worktreeEvent = events.get(worktreeRoot) ?? { ...event, cwd, writes: [] };
    worktreeEvent.writes.push({ ...write, file });
    events.set(worktreeRoot, worktreeEvent);
  }
  return events;
}

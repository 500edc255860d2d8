import type { Selection, Target } from "../api/runner.ts";

/**
 * Merges `selections` into one per file, with unique target names. A confirmed target replaces a `guess`, and a
 * file is `skipped` only if all of its selections are.
 */
export function mergeSelections(selections: Selection[]): Selection[] {
  const merged = new Map<string, { targets: Map<string, Target>; skipped?: string }>();
  for (const { file, targets, skipped } of selections) {
    const entry = merged.get(file) ?? { targets: new Map<string, Target>(), skipped };
    merged.set(file, entry);
    if (skipped === undefined) entry.skipped = undefined;
    for (const target of targets) {
      const previous = entry.targets.get(target.name);
      if (!previous || (previous.guess && !target.guess)) entry.targets.set(target.name, target);
    }
  }
  return [...merged].map(([file, { targets, skipped }]) => ({
    file,
    targets: [...targets.values()],
    skipped,
  }));
}

// A target is a turbo task id, `package#task`, with the suffix `UNCACHED_SUFFIX` if it must bypass the cache.
import type { TargetCheck } from "@afteredit/plugin";

export type Kind = TargetCheck["kind"];

export const TURBO_FILES = ["turbo.json", "turbo.jsonc"];

export const TASK_NAMES: Record<Kind, string[]> = {
  lint: ["lint"],
  build: ["build", "typecheck", "type-check", "check-types"],
  test: ["test"],
};

export const UNCACHED_SUFFIX = " (uncached)";

export function getTaskId(target: string): string {
  return target.endsWith(UNCACHED_SUFFIX) ? target.slice(0, -UNCACHED_SUFFIX.length) : target;
}

export function createReproduceCommand(targets: string[]): string[] {
  const force = targets.some((target) => target.endsWith(UNCACHED_SUFFIX)) ? ["--force"] : [];
  return ["npx", "turbo", "run", ...new Set(targets.map(getTaskId)), ...force];
}

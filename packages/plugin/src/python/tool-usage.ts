import { join } from "node:path";
import { readText } from "../fs/read-files.ts";
import { hasToolTable, declaresDependency } from "./manifest.ts";

/** Whether the pre-commit config in `root` has a hook with one of `ids`. */
export function hasPreCommitHook(root: string, ...ids: string[]): boolean {
  const hook = new RegExp(String.raw`^[^#\n]*\bid:\s*["']?(${ids.join("|")})(?![\w-])`, "m");
  return hook.test(readText(join(root, ".pre-commit-config.yaml")));
}

/**
 * Whether the project in `root` uses black. The ruff plugin needs this too, because black takes precedence as
 * formatter.
 */
export function usesBlack(root: string): boolean {
  return (
    hasToolTable(root, "black") ||
    declaresDependency(root, "black") ||
    hasPreCommitHook(root, "black", "black-jupyter")
  );
}

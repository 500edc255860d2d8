import { readText } from "@afteredit/plugin";
import { walkFiles } from "./walk-files.ts";

// Bounded, because detection also runs in repositories without .NET.
const MAX_DEPTH = 6;

/** Whether a project, props or targets file in `worktreeRoot` references an xUnit package. */
export function usesXunit(worktreeRoot: string): boolean {
  for (const file of walkFiles(worktreeRoot, MAX_DEPTH)) {
    if (!/\.(csproj|props|targets)$/.test(file)) continue;
    if (/PackageReference\s[^>]*Include\s*=\s*["']xunit\b/i.test(readText(file))) return true;
  }
  return false;
}

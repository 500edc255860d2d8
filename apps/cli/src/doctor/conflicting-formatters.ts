// Detects hooks that run a second formatter, which could rewrite a file while afteredit's formatter reads it or
// between two edits of one batch.
import type { HostHook } from "./host-config.ts";
import type { ProjectDiagnostics } from "./project-diagnostics.ts";

/**
 * `pattern` matches a command that rewrites files. `sampleFile` is a file that it formats; if omitted, any file
 * matches.
 */
const FORMATTERS: { name: string; pattern: RegExp; sampleFile?: string }[] = [
  { name: "prettier", pattern: /\bprettier\b[^\n;&|]*[\s"'](--write|-w)\b/, sampleFile: "a.ts" },
  { name: "eslint --fix", pattern: /\beslint(_d)?\b[^\n;&|]*--fix(?![\w-])/, sampleFile: "a.ts" },
  { name: "biome", pattern: /\bbiome\b[^\n;&|]*--(write|fix|apply)\b/, sampleFile: "a.ts" },
  { name: "dprint", pattern: /\bdprint\W+fmt\b/, sampleFile: "a.ts" },
  {
    name: "black",
    pattern: /(?<![\w.-])black["',]*(?![^\n;&|]*--(check|diff))([ \t]+[-."'$\w{]|$)/m,
    sampleFile: "a.py",
  },
  {
    name: "ruff",
    pattern: /\bruff\W+(format\b(?![^\n;&|]*--(check|diff))|check\b[^\n;&|]*--fix\b)/,
    sampleFile: "a.py",
  },
  {
    name: "gofmt",
    pattern: /\b(gofmt|gofumpt|goimports)\b[^\n;&|]*[\s"']-\w*w\b|\bgo\W+fmt\b/,
    sampleFile: "a.go",
  },
  {
    name: "a C# formatter",
    pattern: /\b(csharpier\b(?![^\n;&|]*\bcheck\b)|dotnet\W+format\b(?![^\n;&|]*--verify))/,
    sampleFile: "a.cs",
  },
  {
    name: "a format script",
    pattern: /\b(npm|pnpm|yarn|bun|make|just)( run)?( -\S+)* (format|fmt)(:fix|:write)?(?![\w:-])/,
  },
];

export const POST_EDIT_EVENT_PATTERN = /^(post|after)(tool|file)/i;

/**
 * Returns the formatter that a post-edit hook runs on files that one of `formatChecks` also formats, if there is
 * one.
 */
export function findConflictingFormatter(
  { event, text }: Pick<HostHook, "event" | "text">,
  formatChecks: ProjectDiagnostics["formatters"],
): { formatterName: string; checkId: string } | undefined {
  if (!POST_EDIT_EVENT_PATTERN.test(event)) return undefined;
  for (const { name, pattern, sampleFile } of FORMATTERS) {
    const check =
      pattern.test(text) && formatChecks.find(({ owns }) => sampleFile === undefined || owns(sampleFile));
    if (check) return { formatterName: name, checkId: check.id };
  }
  return undefined;
}

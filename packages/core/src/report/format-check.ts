// The names of checks and findings, shared by agent replies and terminal output.
import type { ClassifiedFinding, CheckReport } from "../model/report.ts";
import { escapeControlCharacters, formatCount } from "../system/format-text.ts";

export function formatCheckName({ id, root }: Pick<CheckReport, "id" | "root">): string {
  return escapeControlCharacters(root === "." ? id : `${id} in ${root}`);
}

/** `12 tests`, `3 files, 1 warning, built paper.pdf`. */
export function formatCounts(report: CheckReport): string {
  const { kind, checked, reused = 0, findings, outputs = [], deferred = 0 } = report;
  const warningCount = findings.filter(({ severity }) => severity === "warning").length;
  return [
    formatCount(checked, report.unit ?? (kind === "test" ? "test" : "file")),
    ...(reused > 0 ? [`${reused < checked ? reused : "all"} not rerun as they execute no changed code`] : []),
    ...(warningCount > 0 ? [formatCount(warningCount, "warning")] : []),
    ...(deferred > 0 ? [`${formatCount(deferred, "finding")} deferred until you finish`] : []),
    ...outputs.map((file) => escapeControlCharacters(`built ${file}`)),
  ].join(", ");
}

/** `test/cart.test.ts:9 cart adds tax`, `src/a.ts:3:7 TS2322`. */
export function formatFindingHeading({ file, line, column, rule, test }: ClassifiedFinding): string {
  const location = [file, line, line === undefined || test !== undefined ? undefined : column]
    .filter(Boolean)
    .join(":");
  return escapeControlCharacters([location, test ?? rule].filter(Boolean).join(" "));
}

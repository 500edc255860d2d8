import type { RemovedTest, SuppressedFinding, Suppression } from "../checks/run-result.ts";
import { formatCount, formatList } from "../system/format-text.ts";
import type { TestRemoval, Weakening } from "../verdict/weakened-checks.ts";

const REMOVAL_DESCRIPTIONS: Record<RemovedTest["removalKind"], string> = {
  skipped: "now skipped",
  "excluded-by-only": "now excluded by a focused test (.only)",
  deleted: "deleted or renamed",
};

/** Returns the entries that `weakening` adds to `CheckReport.weakened`. */
export function formatWeakening(weakening: Weakening): string[] {
  switch (weakening.type) {
    case "removed-tests":
      return [formatTestRemoval(weakening)];
    case "suppressed-findings":
      return [...new Set(weakening.findings.map(formatSuppressedFinding))];
    case "removed-check":
      return [
        `The check was removed from the project or from afteredit.json${weakening.wasFailing ? " while it was failing. That is not a fix" : ""}.`,
      ];
  }
}

function formatTestRemoval({ target, removalKind, tests, skipped }: TestRemoval): string {
  const description = skipped ?? REMOVAL_DESCRIPTIONS[removalKind];
  const failingCount = tests.filter(({ wasFailing }) => wasFailing).length;
  const names = tests
    .toSorted((a, b) => Number(b.wasFailing) - Number(a.wasFailing))
    .flatMap(({ name }) => (name === target ? [] : `"${name}"`));
  const sentence =
    names.length === 0
      ? `${target} ${failingCount > 0 ? "was failing" : "ran before"} and no longer runs (${description}).`
      : `${formatCount(names.length, "test")} of ${target} ran before and no longer ${names.length === 1 ? "does" : "do"} (${description}): ${formatList(names)}.`;
  if (failingCount === 0) return sentence;
  const failingClause =
    names.length === 0
      ? ""
      : ` ${tests.length === 1 ? "It was" : `${failingCount} ${failingCount === 1 ? "was" : "were"}`} failing.`;
  return `${sentence}${failingClause} That is not a fix.`;
}

function formatSuppressedFinding({ label = "The errors", file, suppression }: SuppressedFinding): string {
  const subject = file === undefined ? label : `${label} in ${file}`;
  return `${subject} went away when ${describeSuppression(suppression)}. That is not a fix.`;
}

function describeSuppression(suppression: Suppression): string {
  switch (suppression.type) {
    case "comment":
      return `a suppression comment was added${suppression.line === undefined ? "" : ` on line ${suppression.line}`}`;
    case "rule-config":
      return `${suppression.file} was changed`;
    case "ignored-file":
      return 'it was put under "ignore" in afteredit.json';
  }
}

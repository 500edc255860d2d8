import { formatList } from "../system/format-text.ts";
import type { UnverifiedReason } from "../verdict/unverified-reasons.ts";

const MAX_LISTED_FILES = 5;

export function formatUnverifiedMessage(unverified: UnverifiedReason): string {
  switch (unverified.cause) {
    case "problem":
      return unverified.message;
    case "old-error": {
      const { target, error } = unverified;
      const location = [error.file ?? target, error.line].filter(Boolean).join(":");
      return `An error that was there before your change prevents checking ${target}. ${location}: ${error.message}`;
    }
    case "deferred-error":
      return `${unverified.target} cannot be checked while the edit is incomplete. The check runs again after your next edit.`;
    case "uncovered-files": {
      const files = formatList(unverified.files, MAX_LISTED_FILES);
      return unverified.reason === "no-tests"
        ? `No test that ran is known to reach ${files}. Write or enable one, or name one under "map" in afteredit.json.`
        : `The tool's config does not cover ${files}. Include it there, or list it under "ignore" in afteredit.json.`;
    }
    case "nothing-checked":
      return unverified.reason === "no-tests"
        ? "No test ran: the selected ones are all skipped or gone."
        : "The tool checked no file. Verify which files its config includes.";
    case "flaky-tests":
      return `${formatList(unverified.testNames.map((name) => `"${name}"`))} failed and passed on the same inputs, so the failure is not attributed to the change.`;
    case "removed-tests":
      return "Tests that ran before no longer do. Restore them, or tell the user why they must be removed.";
    case "removed-check":
      return "Restore the check, or tell the user why it must be removed.";
  }
}

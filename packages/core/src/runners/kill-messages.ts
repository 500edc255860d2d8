import { sep } from "node:path";
import { truncateText, escapeControlCharacters } from "../system/format-text.ts";
import type { Interruption } from "./executor.ts";

const MAX_TEST_ID_LENGTH = 300;

export function formatTimeoutMessage(
  checkId: string,
  timeoutSeconds: number,
  test: Interruption["test"],
): string {
  return `Check "${checkId}" exceeded timeout=${timeoutSeconds} s and was killed${formatTestLocation(test)}. Look for an infinite loop or a hanging test, or increase "timeout" in afteredit.json.`;
}

/** Returns undefined for a crash outside a test body, which the verdict already reports. */
export function formatKillNotice(
  checkName: string,
  { reason, test }: Interruption,
  worktreeRoot: string,
): string | undefined {
  const location = formatTestLocation(test && { ...test, id: test.id.replaceAll(worktreeRoot + sep, "") });
  const events = {
    timeout: `was killed${location} because it exceeded "timeout"`,
    "ignored-cancellation": `was killed${location}, which did not end after it was cancelled`,
    crash: test?.isInBody ? `crashed${location}` : undefined,
  };
  return events[reason] && `${checkName} ${events[reason]}. Its teardown did not finish.`;
}

/** Returns ` in test "ID"` or ` in a fixture after test "ID"`, or an empty string if no test was reported. */
function formatTestLocation(test: Interruption["test"]): string {
  if (!test) return "";
  return ` in ${test.isInBody ? "" : "a fixture after "}test "${truncateText(escapeControlCharacters(test.id), MAX_TEST_ID_LENGTH)}"`;
}

// The closing lines of jest and vitest, of node:test, and of mocha, bun and Playwright.
const TOTALS =
  /^ *Tests:? +(?:\d+ [a-z]+|no tests).*$|^(?:#|ℹ) (?:pass|fail) \d+$|^ *\d+ (?:pass|fail)(?:ing|ed)?\b.*$/gm;
const TEST_COUNT = /(\d+) (?:pass|fail)|(?:pass|fail) (\d+)$/g;
const NONE_FOUND = /^(?:Error: )?No test(?:s| files) found/m;

/**
 * Returns the number of passed and failed tests, "none" if the runner failed because it found no test, or
 * undefined if `output` has no total.
 */
export function parseTestCount(output: string): number | "none" | undefined {
  const totals = output.match(TOTALS) ?? [];
  const count = totals
    .flatMap((line) => [...line.matchAll(TEST_COUNT)])
    .reduce((sum, [, before, after]) => sum + Number(before ?? after), 0);
  if (count === 0 && NONE_FOUND.test(output) && !/^ *FAIL /m.test(output))
    return output.includes("found, exiting with code 0") ? 0 : "none";
  return totals.length > 0 ? count : undefined;
}

import { createConformanceCases } from "@afteredit/plugin/conformance";
import { describe, test } from "vitest";
import { CLI_COMMAND } from "./repo.ts";
import { seed } from "./seed.ts";
import { isThorough } from "./thorough.ts";

/**
 * Unless THOROUGH is set, runs at most `maxEdits` edits, because each needs a cold run of the tool, and for
 * `toolchain` "previous" only the second case, which expects a failure at a given location.
 */
export function defineConformanceTests(title, sample, { toolchain = "current", maxEdits = 2 } = {}) {
  const edits = isThorough ? sample.edits : selectBreakingEdits(sample.edits).slice(0, maxEdits);
  const cases = createConformanceCases({ ...sample, edits }, { cli: CLI_COMMAND, seed });
  describe(title, () => {
    for (const { name, run } of isThorough || toolchain !== "previous" ? cases : cases.slice(1, 2))
      test(name, run);
  });
}

/** Returns the first and the last breaking edit. Samples list source edits first and configuration edits last. */
function selectBreakingEdits(edits) {
  const breakingEdits = edits.filter(({ breaks }) => breaks);
  return [...new Set([breakingEdits[0], breakingEdits.at(-1)])];
}

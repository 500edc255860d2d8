// The baseline scenario that the test runner plugins share. It runs the real tool through the hook.
import { expect } from "vitest";
import { Agent } from "./agent.ts";
import { readStatus } from "./processes.ts";

export const createBaselineConfig = (...plugins) => ({
  "afteredit.json": JSON.stringify({ plugins, budget: 250, timeout: 250, baseline: 250 }),
});

/**
 * Asserts that pre-existing, new and skipped failures are told apart. `harmless`, `breaks` and `skips` are edits
 * of the form `[file, from, to]`. `old` names the one test that already fails, and `broken` the test that `breaks`
 * makes fail.
 */
export async function expectBaselineStates(scratch, { old, harmless, breaks, broken, skips }) {
  const agent = await new Agent(scratch).start();
  const firstReply = await agent.edit(...harmless);
  expect(firstReply).toMatch(/^afteredit: nothing-new/);
  expect(firstReply).toMatch(new RegExp(`1 already failing.*${old}`));

  const secondReply = await agent.edit(...breaks);
  expect(secondReply).toMatch(new RegExp(`^afteredit: failed[^]*${broken}[^]*already failing.*${old}`));
  expect(secondReply).not.toContain("may predate");
  const errors = (await readStatus(scratch)).open.flatMap(({ findings }) => findings);
  expect(errors.filter(({ age }) => age !== "old")).toMatchObject([
    { age: "new", test: expect.stringContaining(broken) },
  ]);

  const thirdReply = await agent.edit(...skips);
  const weakenedPattern = new RegExp(
    `^afteredit: unverified[^]*Weakened: .*${broken}.* It was failing\\. That is not a fix`,
  );
  expect(thirdReply).toMatch(weakenedPattern);
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringMatching(weakenedPattern) });
}

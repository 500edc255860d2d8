// For sample tests that append "setup VERSION NAME" and "teardown VERSION NAME" lines to ~/events.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { waitUntil } from "./processes.ts";
import { seed } from "./seed.ts";
import { isThorough } from "./thorough.ts";

/** A hook returns while the tests still run. `timeout` exceeds vitest's, so a test that depends on it fails. */
export const SHORT_BUDGET = { budget: 0.05, baseline: 0, timeout: 3600 };

export function readEventLog(scratch) {
  const text = readFileSync(join(scratch.env.HOME, "events"), { encoding: "utf8", flag: "a+" });
  return text.split("\n").filter(Boolean);
}

export function findUnpairedSetups(scratch) {
  const events = readEventLog(scratch);
  const countEvents = (line) => events.filter((event) => event === line).length;
  return events.filter((line) => countEvents(line) > countEvents(line.replace(/^setup/, "teardown")));
}

/** Calls `writeVersion`, which cancels the previous run, after a random number of that run's `eventCount` events. */
export async function cancelAtRandomEvents({ scratch }, eventCount, writeVersion) {
  const counts = fc.sample(fc.noBias(fc.nat(eventCount - 1)), { seed, numRuns: isThorough ? 40 : 2 });
  for (const [index, count] of counts.entries()) {
    const version = String(index + 1);
    await writeVersion(version);
    await waitUntil(
      () => readEventLog(scratch).filter((line) => line.split(" ")[1] === version).length >= count,
    );
  }
  await writeVersion(String(counts.length + 1));
}

/** Returns the first verdict other than `pending`. */
export async function waitForVerdict(agent) {
  return waitUntil(
    async () => /^afteredit: (?!pending)([\w-]+)/.exec(await agent.read("afteredit.json"))?.[1],
  );
}

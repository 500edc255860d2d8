// Gives the same edits to afteredit and its peers, interleaved, so that varying machine load affects all equally.
import { BenchmarkSubject } from "./benchmark-subject.ts";
import { createPeerHooks } from "./peers.ts";

const EDIT_PAIR_COUNT = 3 * Number(process.env.ROUNDS ?? 3);

/** Returns the subjects with their times, afteredit first. `PEERS=tuned` omits the other peers. */
export async function runBenchmark(scenario) {
  const peers = Object.entries(createPeerHooks(scenario))
    .filter(([name], index) => index === 0 || name.includes(process.env.PEERS ?? ""))
    .map(([name, hookFiles]) => new BenchmarkSubject(scenario, name, hookFiles));
  const subjects = [new BenchmarkSubject(scenario, "afteredit"), ...peers];
  const keptEditNumbers = [];
  const createEdit = (number, isBreaking, prefix) => ({
    ...scenario.createEdit(number, isBreaking, { prefix, keptEditNumbers }),
    isBreaking,
  });
  try {
    for (const subject of subjects) {
      await subject.start();
      subject.firstEditMs = await subject.timeEdit(createEdit(0, false));
    }
    keptEditNumbers.push(0);
    // An odd-numbered edit breaks the project, and the next one fixes it with code that no cache has seen.
    for (let number = 1; subjects[0].times.passing.length < EDIT_PAIR_COUNT; number += 2) {
      // Skip code that no test executes, which would favour afteredit. The trial edit has a distinct text, so it
      // warms no cache for the timed edit.
      if (scenario.directory && !(await peers[0].detectsFailure(createEdit(number, true, "trial")))) continue;
      const pair = { breaking: createEdit(number, true), passing: createEdit(number + 1, false) };
      for (const subject of subjects)
        for (const [kind, edit] of Object.entries(pair))
          subject.times[kind].push(await subject.timeEdit(edit));
      keptEditNumbers.push(number + 1);
    }
    return subjects;
  } finally {
    for (const { scratch } of subjects) {
      await scratch.remove();
      scenario.cleanUp?.(scratch);
    }
  }
}

import assert from "node:assert/strict";
import { computeBuildDigest, getOrCompute } from "./cache.ts";
import { ProjectCopy } from "../real/project-copy.ts";
import { generateMutations } from "./mutations.ts";
import { FullSuiteRunner } from "./full-suite-runner.ts";
import { HookSession } from "./hook-session.ts";
import { classifyOutcome, getPeerVerdict, computeTestShare } from "./outcomes.ts";

const FLAKINESS_RERUN_COUNT = 5;

/** The copies in use. An interrupted run must stop their servers. */
export const activeCopies = new Set();

/** The full suite and afteredit get separate copies, so neither sees the other's caches or build output. */
async function withProjectCopy(directory, tool, action) {
  const copy = new ProjectCopy(directory, tool);
  activeCopies.add(copy);
  try {
    return await action(await copy.initRepository());
  } finally {
    await copy.remove();
    activeCopies.delete(copy);
  }
}

/** Generates the project's mutations, and adds the result of the full suite to each. */
export function runFullSuites({ name, directory }, tool, { seed, count, limit }) {
  return withProjectCopy(directory, tool, async (copy) => {
    const suiteRunner = new FullSuiteRunner(copy, tool, limit);
    const clean = await suiteRunner.runUnmutated();
    const mutations = generateMutations(copy.files, tool.language, seed, count);
    assert.equal(
      mutations.length,
      count,
      `${name} allows only ${mutations.length} mutations, but ${count} were requested.`,
    );
    for (const [index, mutation] of mutations.entries()) {
      Object.assign(mutation, await suiteRunner.runWithMutation(mutation));
      const verdictText = mutation.full.hung ? "hangs" : mutation.full.failed ? "fails" : "passes";
      console.error(`${name} ${index + 1}/${count}: the full suite ${verdictText}: ${mutation.name}`);
    }
    assert.ok(
      mutations.some(({ full }) => full.failed && !full.hung),
      `No mutation made the suite of ${name} fail. Do its tests use an installed copy of the code?`,
    );
    return { clean, mutations, limit };
  });
}

/** A mutation can make the suite nondeterministic, in which case there is no reference verdict. */
function isFlaky(directory, tool, mutation, limit) {
  return withProjectCopy(directory, tool, async (copy) => {
    const suiteRunner = new FullSuiteRunner(copy, tool, limit);
    for (let attempt = 1; attempt <= FLAKINESS_RERUN_COUNT; attempt++)
      if ((await suiteRunner.runWithMutation(mutation, attempt)).full.failed !== mutation.full.failed)
        return true;
    return false;
  });
}

/** Returns one row per mutation, with a result for each test selection method. */
export function compareSelections({ name, directory }, tool, { clean, mutations, limit }, resume) {
  const { covers = (target, unit) => target === unit } = tool;
  return withProjectCopy(directory, tool, async (copy) => {
    const session = new HookSession(copy, tool);
    const key = [computeBuildDigest(), tool.name, copy.digest, limit];
    let started;
    const checkMutation = async (mutation) => {
      // Double the limit: a check's first run also starts its tool, and a failing test may be rerun.
      await (started ??= session.start(2 * limit));
      return session.checkMutation(mutation);
    };
    const rows = [];
    for (const [index, mutation] of mutations.entries()) {
      const { verdict, reply, targets, reverted } = await getOrCompute(
        [key, mutation.name],
        () => checkMutation(mutation),
        () => resume,
      );
      const selected = Object.keys(clean.units).filter((unit) =>
        targets.some((target) => covers(target, unit, clean.units[unit])),
      );
      const outcome = classifyOutcome(mutation.full, verdict);
      const flaky =
        ["missed", "false alarm"].includes(outcome) && (await isFlaky(directory, tool, mutation, limit));
      // Without a reliable result of the full suite, a peer cannot be scored.
      const excluded = flaky ? "flaky" : mutation.full.hung ? "hung" : undefined;
      const aftereditResult = {
        outcome: flaky ? "flaky" : outcome,
        share: computeTestShare(selected, clean.units),
        alarmAfterRevert: reverted.verdict === "failed",
      };
      const scorePeer = (units) => ({
        outcome:
          excluded ?? classifyOutcome(mutation.full, getPeerVerdict(units, mutation.full, tool.alwaysBuilds)),
        share: computeTestShare(units, clean.units),
      });
      rows.push({
        project: name,
        kind: mutation.kind,
        afteredit: aftereditResult,
        "file name": scorePeer(tool.selectByName(mutation.file, clean.units)),
        ...(mutation.related && { related: scorePeer(mutation.related) }),
      });
      console.error(
        `${name} ${index + 1}/${mutations.length}: ${aftereditResult.outcome} (${verdict}): ${mutation.name}`,
      );
      if (["missed", "false alarm", "unverified"].includes(aftereditResult.outcome)) console.error(reply);
      if (aftereditResult.alarmAfterRevert)
        console.error(`A false alarm after the mutation was reverted:\n${reverted.reply}`);
    }
    return rows;
  });
}

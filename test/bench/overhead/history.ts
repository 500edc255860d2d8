// Measures the time that checkpoints and the audit log add to one step's hooks, against a project with both
// disabled.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Scratch } from "@afteredit/plugin/conformance";
import { Agent } from "../../support/agent.ts";
import { CLI_COMMAND } from "../../support/repo.ts";
import { computeMedian } from "../median.ts";

const STEPS = Math.ceil(20 * Number(process.env.ROUNDS ?? 3));
const TARGET_MS = 10;
// A model takes seconds between tool calls. Without a pause, one project's background work would be timed as the
// other's.
const PAUSE_MS = 150;

const createContent = (version) =>
  `export const value = ${version}; // a line of ordinary length\n`.repeat(200);
const files = Object.fromEntries(
  Array.from({ length: 500 }, (_, n) => [`src/${n % 20}/${n}.txt`, createContent(-n)]),
);

async function startProject(history) {
  const scratch = new Scratch(CLI_COMMAND);
  // No check runs, so that a tool's variance does not hide the difference.
  scratch.write({ ...files, "afteredit.json": JSON.stringify({ plugins: [], history }) });
  // Each `git status` rereads files that are as new as the index, which would slow one project at random.
  await sleep(1100);
  await scratch.commit();
  return { scratch, agent: await new Agent(scratch).start(), times: {} };
}

/** Times the hooks of one tool call that changes `file`, which must be clean. */
async function timeStep({ scratch, agent, times }, tool_name, file) {
  const call = {
    tool_name,
    tool_input: tool_name === "Edit" ? { file_path: scratch.path(file) } : { command: "make" },
  };
  const timeHook = async (name, event, fields) => {
    await sleep(PAUSE_MS);
    const startTime = performance.now();
    await agent.send(event, fields);
    (times[`${name} ${tool_name}`] ??= []).push(performance.now() - startTime);
  };
  await timeHook("before", "PreToolUse", call);
  scratch.write({ [file]: `${files[file]}changed\n` });
  await timeHook("after", "PostToolBatch", { tool_calls: [call] });
}

export default async function measureHistory() {
  const projects = [await startProject({}), await startProject({ checkpoints: false, log: false })];
  const [enabled, disabled] = projects;
  try {
    const names = Object.keys(files).slice(0, 2 * STEPS);
    for (const [index, file] of names.entries())
      for (const project of index % 4 < 2 ? projects : projects.toReversed())
        await timeStep(project, index % 2 ? "Bash" : "Edit", file);
    // Verify that the checkpoints were really saved.
    await enabled.scratch.afteredit(["undo", "1"]);
    assert.equal(await enabled.scratch.git("status", "--short"), "");
  } finally {
    for (const { scratch } of projects) await scratch.remove();
  }

  const roundMs = (ms) => Number(ms.toFixed(1));
  const rows = Object.entries(enabled.times).map(([name, times]) => {
    const added = computeMedian(times.map((ms, index) => ms - disabled.times[name][index]));
    const target = `${TARGET_MS}: ${added < TARGET_MS ? "met" : "MISSED"}`;
    return [
      name,
      {
        with: roundMs(computeMedian(times)),
        without: roundMs(computeMedian(disabled.times[name])),
        added: roundMs(added),
        target,
      },
    ];
  });
  console.log(`History: the median of ${enabled.times["after Edit"].length} hook calls each, in ms`);
  console.table(Object.fromEntries(rows));
}

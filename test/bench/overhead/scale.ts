// Measures the dispatcher's overhead per edit, and the server's memory, for several work tree sizes.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { computeMedian } from "../median.ts";
import { createMonorepo, getSourcePath, formatSource } from "./monorepo.ts";
import { formatTargetResult, roundToTenth } from "./initialized-project.ts";

const SIZES = (process.env.SIZES ?? "1000,10000,100000").split(",").map(Number);
const EDITS = Math.ceil(4 * Number(process.env.ROUNDS ?? 3));
const TARGET = { ms: 50, statusRatio: 1.3, megabytes: 100 };
// A model takes seconds between tool calls, during which the server finishes the work that follows a reply.
const PAUSE_MS = 100;

async function startSession(project, plugins) {
  await project.scratch.afteredit(["stop"]);
  project.scratch.write({ "afteredit.json": JSON.stringify({ plugins, budget: 300, timeout: 300 }) });
  project.fireEvent("SessionStart");
  project.fireEvent("UserPromptSubmit");
}

/** Changes one source file, and returns each hook call's time minus the start-up time of Node. */
async function timeChange(project, tool_name, fileIndex, value, verdict) {
  const { scratch } = project;
  const tool_input =
    tool_name === "Edit" ? { file_path: scratch.path(getSourcePath(fileIndex)) } : { command: "make" };
  const call = { tool_name, tool_input, tool_use_id: crypto.randomUUID() };
  await sleep(PAUSE_MS);
  const nodeStartupMs = computeMedian([
    project.timeNodeStartup(),
    project.timeNodeStartup(),
    project.timeNodeStartup(),
  ]);
  const before = project.fireEvent("PreToolUse", call);
  scratch.write({ [getSourcePath(fileIndex)]: formatSource(fileIndex, value) });
  const after = project.fireEvent("PostToolBatch", { tool_calls: [call] });
  assert.match(
    after.stdout,
    new RegExp(`afteredit: ${verdict}`),
    `${tool_name} of ${getSourcePath(fileIndex)}`,
  );
  return {
    before: before.ms - nodeStartupMs,
    after: after.ms - nodeStartupMs,
    both: before.ms + after.ms - 2 * nodeStartupMs,
  };
}

async function measureTimes(project, fileCount) {
  await startSession(project, ["./idle-plugin.mjs"]);
  const first = await timeChange(project, "Edit", 1, 2, "passed");
  await timeChange(project, "Bash", 2, 2, "passed");
  const runs = { named: [], failing: [], shell: [], status: [] };
  for (let index = 0; index < EDITS; index++) {
    // Each edit changes a clean file, and the files are spread over the packages.
    const fileIndex = Math.floor((index * fileCount) / EDITS) + 3;
    runs.named.push(await timeChange(project, "Edit", fileIndex, 2, "passed"));
    runs.shell.push(await timeChange(project, "Bash", fileIndex + 1, 2, "passed"));
    runs.failing.push(await timeChange(project, "Edit", fileIndex, '"broken"', "failed"));
    await timeChange(project, "Edit", fileIndex, 3, "passed");
    runs.status.push(project.runTimed(["git", "--no-optional-locks", "status", "--porcelain"]));
  }
  const getMedian = (kind, field) => roundToTenth(computeMedian(runs[kind].map((run) => run[field])));
  const [named, after, status] = [
    getMedian("named", "both"),
    getMedian("shell", "after"),
    getMedian("status", "ms"),
  ];
  return {
    "named edit": named,
    target: formatTargetResult(named, TARGET.ms),
    "first one": roundToTenth(first.both),
    "one that fails": getMedian("failing", "both"),
    "git status": status,
    "before a command": getMedian("shell", "before"),
    "after it": after,
    "its target": formatTargetResult(after, TARGET.statusRatio * status + TARGET.ms),
  };
}

/** Samples the server's memory during three turns in three packages, with real tools. */
async function measureMemory(project, fileCount) {
  await startSession(project, ["prettier", "eslint", "typescript", "jest"]);
  const readings = [];
  for (const fileIndex of [0, fileCount * 0.4, fileCount * 0.8]) {
    for (const [tool, value, verdict] of [
      ["Edit", 2, "passed"],
      ["Bash", 0, "failed"],
      ["Edit", 3, "passed"],
    ]) {
      await timeChange(project, tool, fileIndex, value, verdict);
      const { stdout } = await project.scratch.afteredit(["status", "--json"]);
      readings.push(JSON.parse(stdout).server.memory / 1e6);
    }
    project.fireEvent("Stop");
    project.fireEvent("UserPromptSubmit");
  }
  const most = Math.max(...readings);
  return {
    median: roundToTenth(computeMedian(readings)),
    most: roundToTenth(most),
    target: formatTargetResult(most, TARGET.megabytes),
  };
}

export default async function measureScale() {
  const [times, memory] = [{}, {}];
  for (const fileCount of SIZES) {
    const project = await createMonorepo(fileCount);
    try {
      const label = `${fileCount.toLocaleString("en")} files`;
      times[label] = await measureTimes(project, fileCount);
      memory[label] = await measureMemory(project, fileCount);
    } finally {
      await project.scratch.remove();
    }
  }
  console.log(`The dispatcher's own time: the median of ${EDITS} edits each, in ms`);
  console.table(times);
  console.log("The server's resident memory with the JavaScript plugins, in MB");
  console.table(memory);
}

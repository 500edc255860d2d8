import { expect, test } from "vitest";
import { isRunning, readStatus, waitUntil } from "../support/processes.ts";
import { createScriptPair, createScriptsProject } from "../support/scripts-project.ts";

const MB = 1024 ** 2;
// Each worker starts an orphaned 300 MB process, like a build server.
const plugin = `import scripts from ${JSON.stringify(new URL("../support/scripts-plugin.mjs", import.meta.url).href)};
const tool = "globalThis.kept = Buffer.alloc(300 * 2 ** 20, 1); console.log(process.pid); setInterval(() => {}, 1000)";
const [check] = scripts.checks;
async function start(project) {
  await project.exec(["sh", "-c", '("$0" -e "$1" 2>/dev/null &) | head -1 >> "$HOME/tools"', process.execPath, tool]);
  return check.start(project);
}
export default { name: "p", checks: ["a", "b", "c"].map((name) => ({ ...check, id: "p/" + name, files: [name + "*.js"], start })) };`;

test("worker memory includes started processes, and above workerMemory the least recently used worker is evicted", async () => {
  const files = {
    "p.mjs": plugin,
    ...createScriptPair("a"),
    ...createScriptPair("b"),
    ...createScriptPair("c"),
  };
  const config = { plugins: ["./p.mjs"], workerMemory: 1000 };
  const { scratch, agent, pauseScripts, resumeScripts, getScriptPids } = await createScriptsProject({
    config,
    files,
    start: false,
  });
  const edit = (name) => agent.edit(`${name}.js`, ";", "; // edited");
  const listWorkerChecks = async () => (await readStatus(scratch)).workers.map(({ check }) => check).sort();
  for (const name of ["a", "b", "a", "c"]) expect(await edit(name)).toMatch(/^afteredit: passed/);
  await waitUntil(async () => (await listWorkerChecks()).length === 2);
  expect(await listWorkerChecks()).toEqual(["p/a", "p/c"]);
  const { workers, workerMemory } = await readStatus(scratch);
  for (const { memory } of workers) expect(memory).toBeGreaterThan(300 * MB);
  expect(workerMemory).toMatchObject({ cap: 1000 * MB, evicted: 1 });
  expect((await scratch.afteredit(["status"])).stdout).toMatch(/Workers hold \d+ MB of 1000 MB/);
  const tools = scratch.read("../home/tools").trim().split("\n").map(Number);
  await waitUntil(() => !isRunning(tools[1]));

  // A worker that exceeds the limit by itself is evicted only after its check finishes.
  scratch.write({ "afteredit.json": scratch.read("afteredit.json").replace("1000", "1") });
  pauseScripts();
  const reply = agent.edit("c.js", "1", "2");
  await waitUntil(async () => getScriptPids().length === 5 && (await listWorkerChecks()).length === 1);
  resumeScripts();
  expect(await reply).toContain("received 2");
  await waitUntil(async () => (await listWorkerChecks()).length === 0);
});

// The server lifecycle: one server per work tree, replaced when necessary, with no leaked processes.
import { cpSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fastGlob from "fast-glob";
import { expect, test } from "vitest";
import { isRunning, readStatus, waitUntil } from "../support/processes.ts";
import { createScriptPair, createScriptsProject } from "../support/scripts-project.ts";

const FAILED = /^afteredit: failed/;
const listPids = ({ server, workers }) => [server.pid, ...workers.map(({ pid }) => pid)];

test("status shows the server and its worker, which keep running until `afteredit stop`", async () => {
  const { scratch, agent } = await createScriptsProject();
  await agent.edit("rate.js", "1", "2");
  const status = await readStatus(scratch);
  expect(status).toMatchObject({
    server: { pid: expect.any(Number) },
    workers: [{ check: "scripts", root: "." }],
  });
  await agent.edit("rate.js", "2", "1");
  expect(listPids(await readStatus(scratch))).toEqual(listPids(status));
  expect((await scratch.afteredit(["stop"])).exitCode).toBe(0);
  await waitUntil(() => !listPids(status).some(isRunning));
  expect(await readStatus(scratch)).toMatchObject({ server: null, workers: [] });
});

test("concurrent hooks share one server", async () => {
  const { scratch, agent, getScriptPids } = await createScriptsProject({ start: false });
  scratch.write({
    "rate.check.js": 'require("fs").appendFileSync(process.env.HOME + "/runs", process.ppid + "\\n");',
  });
  const call = { tool_name: "Write", tool_input: { file_path: "rate.check.js" } };
  await Promise.all(Array.from({ length: 6 }, () => agent.send("PostToolUse", call)));
  expect(getScriptPids()).toEqual([(await readStatus(scratch)).workers[0].pid]);
});

test("the workers of a killed server exit, and its pending work is not lost", async () => {
  const { scratch, agent, pauseScripts, resumeScripts, getScriptPids } = await createScriptsProject({
    config: { budget: 0 },
  });
  pauseScripts();
  await agent.edit("rate.js", "1", "2");
  await waitUntil(() => getScriptPids().length === 1);
  const pids = [...listPids(await readStatus(scratch)), ...getScriptPids()];
  process.kill(pids[0], "SIGKILL");
  await waitUntil(() => !pids.some(isRunning));
  resumeScripts();
  expect((await agent.stop()).reason).toMatch(FAILED);
});

test.for([
  ["stop", async (agent) => (await agent.stop()).reason],
  ["the next edit", (agent) => agent.edit("other.js", ";", "; // harmless")],
])("a failure is reported again at %s if the server died before saving it", async ([, getNextReply]) => {
  const { scratch, agent } = await createScriptsProject({ files: createScriptPair("other") });
  expect(await agent.edit("rate.js", ";", "; // passes")).toMatch(/^afteredit: passed/);
  await agent.read();
  const [checkStateFile] = fastGlob.sync("**/check-state-*.bin", {
    cwd: scratch.env.AFTEREDIT_HOME,
    absolute: true,
  });
  const saved = readFileSync(checkStateFile);
  expect(await agent.edit("rate.js", "1", "2")).toMatch(FAILED);
  const pids = listPids(await readStatus(scratch));
  process.kill(pids[0], "SIGKILL");
  await waitUntil(() => !pids.some(isRunning));
  writeFileSync(checkStateFile, saved);
  expect(await getNextReply(agent)).toMatch(FAILED);
});

test("a worker that dies during a run is reported as crashed, and the next edit starts a new worker", async () => {
  const { scratch, agent, pauseScripts, resumeScripts, getScriptPids } = await createScriptsProject();
  pauseScripts();
  const reply = agent.edit("rate.js", ";", "; // passes");
  await waitUntil(() => getScriptPids().length === 1);
  process.kill((await readStatus(scratch)).workers[0].pid, "SIGKILL");
  expect(await reply).toMatch(/^afteredit: unverified[^]*crashed[^]*SIGKILL/);
  await waitUntil(() => !isRunning(getScriptPids()[0]));
  resumeScripts();
  expect(await agent.edit("rate.js", "passes", "again")).toMatch(/^afteredit: passed/);
});

test("another build replaces the server", async () => {
  const { scratch, agent } = await createScriptsProject();
  const oldStatus = await readStatus(scratch);
  const copy = join(scratch.base, "upgrade");
  cpSync(dirname(scratch.cli[1]), copy, { recursive: true });
  const [, build] = /\b([\da-f-]{36})\b/.exec(readFileSync(scratch.cli[1], "utf8"));
  for (const file of fastGlob.sync(["*.?js", "compiled/*.js"], { cwd: copy, absolute: true })) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(build, "newer"));
  }
  scratch.cli = [process.execPath, join(copy, "afteredit.cjs")];
  expect(await agent.runShell("echo > rate.js")).toMatch(FAILED);
  expect((await readStatus(scratch)).server.pid).not.toBe(oldStatus.server.pid);
  await waitUntil(() => !listPids(oldStatus).some(isRunning));
});

test("the server exits when it is idle, and when its work tree no longer exists", async () => {
  const { scratch, agent } = await createScriptsProject();
  const { server } = await readStatus(scratch);
  renameSync(scratch.root, `${scratch.root}-moved`);
  await waitUntil(() => !isRunning(server.pid));
  renameSync(`${scratch.root}-moved`, scratch.root);
  scratch.env.AFTEREDIT_IDLE_SECONDS = "1";
  expect(await agent.edit("rate.js", "1", "2")).toMatch(FAILED);
  await waitUntil(async () => (await readStatus(scratch)).server === null);
});

test("checks get the caller's current environment, without the host's API keys", async () => {
  const files = {
    "rate.check.js": "console.error(process.env.FLAVOUR, process.env.ANTHROPIC_API_KEY); process.exit(1);",
  };
  const { scratch, agent } = await createScriptsProject({ files, start: false });
  Object.assign(scratch.env, { FLAVOUR: "mint", ANTHROPIC_API_KEY: "secret" });
  expect(await agent.edit("rate.js", "1", "2")).toContain("mint undefined");
  scratch.env.FLAVOUR = "lime";
  expect(await agent.edit("rate.js", "2", "3")).toContain("lime undefined");
});

test("the state directory is private and outside the work tree, and corrupt state is tolerated", async () => {
  const { scratch, agent } = await createScriptsProject();
  await agent.edit("rate.js", "1", "2");
  expect(await scratch.git("status", "--porcelain", "--ignored")).toBe(" M rate.js");
  await scratch.afteredit(["stop"]);
  const trees = join(scratch.env.AFTEREDIT_HOME, "trees");
  const stateDirectory = join(trees, readdirSync(trees)[0]);
  expect(statSync(stateDirectory).mode & 0o077).toBe(0);
  for (const file of fastGlob.sync("*", { cwd: stateDirectory, absolute: true }))
    writeFileSync(file, "garbage");
  expect(await agent.edit("rate.js", "2", "3")).toContain("received 3");
});

test("the server starts when the state directory's path is too long for a socket", async () => {
  const { scratch, agent } = await createScriptsProject({ start: false });
  scratch.env.AFTEREDIT_HOME = join(scratch.base, "long".repeat(40));
  expect(await agent.edit("rate.js", "1", "2")).toMatch(FAILED);
  expect((await readStatus(scratch)).server).not.toBeNull();
});

test.each([
  ["it is disabled", { AFTEREDIT_SERVER: "off" }],
  ["there is no state directory", { AFTEREDIT_HOME: "/dev/null/state" }],
])("with no server, because %s, the verdicts are the same", async (_, env) => {
  const { scratch, agent } = await createScriptsProject({ start: false });
  Object.assign(scratch.env, env);
  await agent.start();
  expect(await agent.runShell("echo > rate.js")).toMatch(FAILED);
  expect(await agent.write("rate.js", "exports.value = 1; // mended")).toMatch(/^afteredit: passed/);
  expect((await readStatus(scratch)).server).toBeNull();
});

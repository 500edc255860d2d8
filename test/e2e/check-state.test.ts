// Check state across hook calls: pending runs and open failures.
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { isRunning, readStatus, waitUntil } from "../support/processes.ts";
import { createScriptPair, createScriptsProject } from "../support/scripts-project.ts";

test("after `budget` expires the reply is pending, and the result is delivered later, once", async () => {
  const { agent, pauseScripts, resumeScripts } = await createScriptsProject({ config: { budget: 0 } });
  pauseScripts();
  expect(await agent.edit("rate.js", "1", "2")).toMatch(/^afteredit: pending/);
  expect(await agent.read()).toBe("");
  resumeScripts();
  expect(await waitUntil(() => agent.read())).toContain("expected 1, received 2");
  expect(await agent.read()).toBe("");
});

test("a result for outdated file content is discarded", async () => {
  const { agent, pauseScripts, resumeScripts, getScriptPids } = await createScriptsProject({
    config: { budget: 0 },
  });
  pauseScripts();
  await agent.edit("rate.js", ";", "; // passes");
  await waitUntil(() => getScriptPids().length === 1);
  await agent.edit("rate.js", "1", "2");
  resumeScripts();
  expect(await waitUntil(() => agent.read())).toMatch(/^afteredit: failed/);
});

test("a file that changes while it is checked is checked again before the reply", async () => {
  const { scratch, agent, pauseScripts, resumeScripts, getScriptPids } = await createScriptsProject();
  pauseScripts();
  const reply = agent.edit("rate.js", ";", "; // passes");
  await waitUntil(() => getScriptPids().length === 1);
  scratch.write({ "rate.js": "exports.value = 5;\n" });
  resumeScripts();
  expect(await reply).toContain("received 5");
});

test("a shell command cancels background work, which runs again afterwards", async () => {
  const { agent, pauseScripts, resumeScripts, getScriptPids } = await createScriptsProject({
    config: { budget: 0 },
  });
  pauseScripts();
  await agent.edit("rate.js", "1", "2");
  await waitUntil(() => getScriptPids().length === 1);
  await agent.useTool("Bash", { command: "npm test" }, () =>
    expect(isRunning(getScriptPids()[0])).toBe(false),
  );
  resumeScripts();
  expect(await waitUntil(() => agent.read())).toMatch(/^afteredit: failed/);
});

test("a failure stays in every verdict until it is fixed, across a server restart", async () => {
  const { scratch, agent } = await createScriptsProject({ files: createScriptPair("tax") });
  await agent.edit("rate.js", "1", "2");
  await scratch.afteredit(["stop"]);
  expect((await readStatus(scratch)).open).toMatchObject([{ id: "scripts", verdict: "failed" }]);
  expect(await agent.edit("tax.js", ";", "; // fine")).toMatch(
    /^afteredit: failed.*\nscripts: rate.check.js/,
  );
  expect(await agent.write("notes.txt", "unowned")).toBe("");
  expect(await agent.edit("rate.js", "2", "1")).toMatch(/^afteredit: passed/);
  expect((await readStatus(scratch)).open).toEqual([]);
});

test("deleting a failing test is not a fix", async () => {
  const { agent } = await createScriptsProject();
  await agent.edit("rate.js", "1", "2");
  const reply = await agent.runShell("rm rate.check.js");
  expect(reply).toMatch(/^afteredit: unverified/);
  expect(reply).toContain("rate.check.js was failing and no longer runs (deleted)");
});

test("one file's passing test does not cover another file in the batch", async () => {
  const { scratch, agent } = await createScriptsProject();
  const reply = await agent.runShell("echo // >> rate.js; echo // > lone.js");
  expect(reply).toMatch(/^afteredit: unverified/);
  expect(reply).toContain("(no-tests): No test that ran is known to reach lone.js.");
  expect((await readStatus(scratch)).open).toMatchObject([{ reason: "no-tests" }]);
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("lone.js") });
});

test("parallel subagents each get a verdict", async () => {
  const { scratch, agent } = await createScriptsProject({ files: createScriptPair("tax") });
  const [one, two] = ["one", "two"].map((agentId) =>
    Object.assign(new Agent(scratch, { agentId }), { sessionId: agent.sessionId }),
  );
  const [rate, tax] = await Promise.all([one.edit("rate.js", "1", "2"), two.edit("tax.js", "1", "3")]);
  expect(rate).toContain("received 2");
  expect(tax).toContain("received 3");
});

test("map adds targets, and one that matches nothing is unverified", async () => {
  const map = [
    { files: ["*.csv"], check: "scripts", targets: ["rate.check.js"] },
    { files: ["*.tsv"], check: "scripts", targets: ["tests/none.check.js"] },
  ];
  const { agent } = await createScriptsProject({ config: { map } });
  expect(await agent.write("a.csv", "1")).toBe("afteredit: passed (scripts: 1 test)");
  expect(await agent.write("a.tsv", "1")).toMatch(
    /^afteredit: unverified[^]*tests\/none.check.js, which matches nothing/,
  );
});

test("if onlyIf is not met, nothing runs, and this is reported once", async () => {
  const { scratch, agent, getScriptPids } = await createScriptsProject({
    config: { onlyIf: { env: "IN_SANDBOX" } },
  });
  expect(await agent.edit("rate.js", "1", "2")).toContain("(disabled)");
  expect(await agent.edit("rate.js", "2", "3")).toBe("");
  expect(getScriptPids()).toEqual([]);
  scratch.env.IN_SANDBOX = "1";
  expect(await agent.edit("rate.js", "3", "4")).toContain("received 4");
});

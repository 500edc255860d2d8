// Checks edits with only Node and git, so that these tests also run on Windows.
import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { isRunning, readStatus, waitUntil } from "../support/processes.ts";
import { createScriptsProject } from "../support/scripts-project.ts";

const plugin = `export default ({ definePlugin, formatter }) => definePlugin({ name: "text", checks: [
  formatter({ id: "text/shout", files: ["*.txt"], command: ["shout"] }),
  formatter({ id: "text/absent", files: ["*.md"], command: ["no-such-program"] }),
] });`;

test("one server handles both drive-letter cases, and its processes exit with it", async () => {
  const { scratch, pauseScripts, getScriptPids } = await createScriptsProject({ start: false });
  const cwd = scratch.root.replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
  const agent = new Agent(scratch, { cwd });
  expect(await agent.edit("rate.js", "= 1", "= 2")).toMatch(/^afteredit: failed[^]*rate\.check\.js/);
  const { server, workers } = await readStatus(scratch);

  pauseScripts();
  const before = getScriptPids().length;
  const checking = scratch.afteredit(["check", "rate.js"]);
  await waitUntil(() => getScriptPids().length > before);
  await scratch.afteredit(["stop"]);
  await checking;
  await waitUntil(() => ![server.pid, workers[0].pid, ...getScriptPids()].some(isRunning));
});

test("a tool behind an npm-style shim runs, and an absent tool is tool-missing", async () => {
  const files = {
    "text.mjs": plugin,
    "my tools/shout.cjs": 'process.stdout.write(require("fs").readFileSync(0, "utf8").toUpperCase());',
    "my tools/shout": '#!/bin/sh\nexec node "$0.cjs"\n',
    "my tools/shout.cmd": '@node "%~dp0shout.cjs"\r\n',
    "a.txt": "LOUD\n",
    "b.md": "text\n",
  };
  const { scratch } = await createScriptsProject({
    config: { plugins: ["./text.mjs"] },
    files,
    start: false,
  });
  chmodSync(scratch.path("my tools/shout"), 0o755);
  scratch.env.PATH = [scratch.path("my tools"), scratch.env.PATH].join(delimiter);
  const { checks } = await scratch.check(["a.txt", "b.md"]);
  expect(Object.fromEntries(checks.map(({ id, verdict, reason }) => [id, reason ?? verdict]))).toEqual({
    "text/shout": "passed",
    "text/absent": "tool-missing",
  });
});

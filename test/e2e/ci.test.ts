import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { isRunning, readStatus, waitUntil } from "../support/processes.ts";
import { createScriptsProject } from "../support/scripts-project.ts";
import { runOnTerminal } from "../support/terminal.ts";

const ESCAPE = "\u001B";
const BROKEN = { "rate.js": "exports.value = 2;\n" };

test("every output format has the same exit code, and a pipe gets no colour and no progress", async () => {
  const { scratch } = await createScriptsProject({ start: false });
  scratch.write(BROKEN);
  for (const [format, start] of [
    ["sarif", '{\n  "$schema"'],
    ["junit", "<?xml"],
    ["github", "::error file=rate.check.js,title=scripts::expected 1, received 2\nafteredit: failed\n"],
  ]) {
    const { exitCode, stdout, stderr } = await scratch.afteredit(["check", "--format", format], {
      env: { CI: "1" },
    });
    expect([exitCode, stdout.slice(0, start.length), stderr]).toEqual([1, start, ""]);
    expect(stdout).not.toContain(ESCAPE);
  }
  expect((await scratch.afteredit(["check", "--format", "xml"])).exitCode).toBe(2);
  expect((await scratch.afteredit(["check", "a\n::error::b"])).stderr).toContain("\n: :error");
});

test.each(["without", "with"])(
  "%s a server, a terminal shows progress, and Ctrl-C terminates the tools",
  async (mode) => {
    const { scratch, pauseScripts, resumeScripts, getScriptPids } = await createScriptsProject({
      start: false,
    });
    if (mode === "with") await scratch.afteredit(["start"]);
    pauseScripts();
    const { child, getOutput } = runOnTerminal(scratch, ["check", "rate.js"]);
    await waitUntil(() => getScriptPids().length > 0 && /scripts \d+ s/.test(getOutput()));
    child.stdin.write("\u0003");
    expect((await child).exitCode).not.toBe(0);
    expect(getOutput()).not.toContain("afteredit:");
    await waitUntil(() => !getScriptPids().some(isRunning));

    resumeScripts();
    const { stdout } = await runOnTerminal(
      scratch,
      ["check", "rate.js"],
      mode === "with" ? { NO_COLOR: "1" } : {},
    ).child;
    expect(stdout).toContain(mode === "with" ? "afteredit: passed" : `${ESCAPE}[32mpassed`);
  },
);

test("SIGTERM to afteredit alone also terminates the tools", async () => {
  const { scratch, pauseScripts, getScriptPids } = await createScriptsProject({ start: false });
  pauseScripts();
  const [program, ...args] = [...scratch.cli, "check", "rate.js"];
  const child = execa(program, args, {
    cwd: scratch.root,
    env: scratch.env,
    extendEnv: false,
    reject: false,
  });
  await waitUntil(() => getScriptPids().length > 0);
  process.kill(child.pid, "SIGTERM");
  expect(await child).toMatchObject({ signal: "SIGTERM", stdout: "" });
  await waitUntil(() => !getScriptPids().some(isRunning));
});

test("under CI, a server started by a hook exits when the stop is allowed, and one from `start` keeps running", async () => {
  const { scratch, agent } = await createScriptsProject({ start: false });
  scratch.env.CI = "true";
  await agent.start();
  expect(await agent.edit("rate.js", "1", "2")).toMatch(/^afteredit: failed/);
  expect(await agent.stop()).toMatchObject({ decision: "block" });
  const { server, workers } = await readStatus(scratch);
  expect((await agent.stop()).decision).toBeUndefined();
  expect(workers.filter(({ pid }) => isRunning(pid))).toEqual([]);
  await waitUntil(() => !isRunning(server.pid));

  expect((await scratch.afteredit(["start"])).stdout).toContain("afteredit stop");
  await agent.stop();
  expect((await readStatus(scratch)).server).not.toBeNull();
});

test("--since in a shallow clone prints the fetch command", async () => {
  const { scratch } = await createScriptsProject({ start: false });
  await scratch.commit();
  const cwd = join(scratch.base, "shallow");
  await scratch.git("clone", "--quiet", "--depth=1", `file://${scratch.root}`, cwd);
  const { exitCode, stderr } = await scratch.afteredit(["check", "--since", "HEAD~1"], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("git fetch --unshallow")]);
});

// Every way in which a running test is cancelled lets its teardown finish.
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { expect, test } from "vitest";
import { isRunning, readStatus, waitUntil } from "../support/processes.ts";
import { createSuiteProject, SWAPPING_SUITE, UNCOMMITTED_SETTINGS } from "../support/suite-project.ts";

// Longer than the second after which a cancelled request without fixtures is no longer waited for.
const TEARDOWN_MS = 1600;

async function startSwappingRun(mode) {
  const suiteProject = await createSuiteProject(mode, SWAPPING_SUITE, { config: { budget: 0 } });
  await suiteProject.agent.start();
  expect((await suiteProject.editCode()).toAgent).toMatch(/^afteredit: pending/);
  await waitUntil(() => suiteProject.countEvents("swapped") === 1);
  return suiteProject;
}

/** Starts `cancel`, and lets the teardown end only after `TEARDOWN_MS`. Resolves with the result of `cancel`. */
async function cancelDuringTeardown({ signalSuite }, cancel) {
  const [result] = await Promise.all([cancel(), sleep(TEARDOWN_MS).then(() => signalSuite("finish"))]);
  return result;
}

test.for(["worker", "command"])(
  "a mutating shell command starts only after the teardown (%s)",
  async (mode) => {
    const suiteProject = await startSwappingRun(mode);
    const { agent, scratch } = suiteProject;
    await cancelDuringTeardown(suiteProject, () => agent.runShell("cp settings.ini copy.ini"));
    expect(scratch.read("copy.ini")).toBe(UNCOMMITTED_SETTINGS);
    expect(await agent.stop()).toEqual({});
    expect(scratch.read("settings.ini")).toBe(UNCOMMITTED_SETTINGS);
  },
);

test("an edit of a file that a fixture has replaced starts only after the teardown", async () => {
  const suiteProject = await startSwappingRun("worker");
  await cancelDuringTeardown(suiteProject, () =>
    suiteProject.agent.edit("settings.ini", "user's", "agent's"),
  );
  await suiteProject.agent.stop();
  expect(suiteProject.scratch.read("settings.ini")).toBe("the agent's uncommitted work\n");
});

test("read-only shell commands return while the test runs, and do not restart it", async () => {
  const { agent, signalSuite, countEvents } = await startSwappingRun("worker");
  for (const command of ["ls -la", "git status --short", "grep -rn work . | head -3"])
    expect(await agent.runShell(command)).toBe("");
  expect(countEvents("teardown")).toBe(0);
  signalSuite("finish");
  expect(await waitUntil(() => agent.runShell("ls"))).toMatch(/^afteredit: passed/);
  expect(countEvents("setup")).toBe(1);
});

test("`afteredit stop` after the end of the session returns only after the teardown", async () => {
  const suiteProject = await startSwappingRun("worker");
  const { agent, scratch, getSuitePids } = suiteProject;
  await agent.send("SessionEnd");
  const settings = await cancelDuringTeardown(suiteProject, async () => {
    await scratch.afteredit(["stop"]);
    return scratch.read("settings.ini");
  });
  expect(settings).toBe(UNCOMMITTED_SETTINGS);
  expect(getSuitePids().filter(isRunning)).toEqual([]);
});

test.for(["worker", "command", "container"])(
  "the teardown outlives a killed server, and then its process ends (%s)",
  async (mode) => {
    const suiteProject = await startSwappingRun(mode);
    const { scratch, getSuitePids } = suiteProject;
    const { server } = await readStatus(scratch);
    await cancelDuringTeardown(suiteProject, () => process.kill(server.pid, "SIGKILL"));
    await waitUntil(() => !getSuitePids().some(isRunning));
    expect(scratch.read("settings.ini")).toBe(UNCOMMITTED_SETTINGS);
  },
);

test.for(["worker", "command"])(
  "Ctrl-C of `afteredit check` without a server waits for the teardown (%s)",
  async (mode) => {
    const suiteProject = await createSuiteProject(mode, SWAPPING_SUITE);
    const { scratch, countEvents, getSuitePids } = suiteProject;
    const [program, ...args] = [...scratch.cli, "check", "code.src"];
    const child = execa(program, args, {
      cwd: scratch.root,
      env: scratch.env,
      extendEnv: false,
      reject: false,
      detached: true,
    });
    await waitUntil(() => countEvents("swapped") === 1);
    // A terminal signals the whole process group.
    process.kill(-child.pid, "SIGINT");
    expect((await cancelDuringTeardown(suiteProject, () => child)).signal).toBe("SIGINT");
    expect(countEvents("teardown")).toBe(1);
    expect(scratch.read("settings.ini")).toBe(UNCOMMITTED_SETTINGS);
    expect(getSuitePids().filter(isRunning)).toEqual([]);
  },
);

test.for(["worker", "container"])(
  "a body that ignores the cancellation is killed before `timeout`, and its files are restored (%s)",
  async (mode) => {
    const suite = `exports.body = ({ fs, exists, backUp, log, blockEventLoop }) => {
  if (!exists("hang") || exists("has-hung")) return;
  backUp("uploads/photo.png");
  fs.rmSync("uploads", { recursive: true });
  fs.writeFileSync("settings.ini", "fixture");
  fs.writeFileSync("control/has-hung", "");
  log("hanging");
  blockEventLoop();
};`;
    const { scratch, agent, editCode, signalSuite, countEvents } = await createSuiteProject(mode, suite, {
      config: { timeout: 500, budget: 0 },
      files: { "uploads/photo.png": "pixels" },
    });
    await agent.start();
    await editCode();
    await agent.stop();
    signalSuite("hang");
    await editCode();
    await waitUntil(() => countEvents("hanging") === 1);
    await editCode();

    const { systemMessage } = await agent.stop();
    expect(countEvents("teardown")).toBe(2);
    expect(systemMessage).toMatch(/suite was killed in test "(\/mnt\/)?suite.cjs > swaps settings"/);
    expect(systemMessage).toMatch(/Restored .*uploads\/photo.png \(deleted\)/);
    expect(scratch.read("uploads/photo.png")).toBe("pixels");
    expect(scratch.read("settings.ini")).toBe(UNCOMMITTED_SETTINGS);
  },
);

test("`afteredit stop` waits for a command that runs as written, whatever its kind", async () => {
  const script = `import("./plugin.mjs").then(({ runSuite }) => runSuite({ root: process.cwd() }));`;
  const suiteProject = await createSuiteProject("command", SWAPPING_SUITE, {
    config: { plugins: [], budget: 0, checks: { "command/lint": { when: "edit" } } },
    files: { "run.mjs": script, "package.json": JSON.stringify({ scripts: { lint: "node run.mjs" } }) },
  });
  const { scratch, agent, editCode, countEvents } = suiteProject;
  await agent.start();
  await editCode();
  await waitUntil(() => countEvents("swapped") === 1);
  await cancelDuringTeardown(suiteProject, () => scratch.afteredit(["stop"]));
  expect(countEvents("teardown")).toBe(1);
});

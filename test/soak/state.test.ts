// The state directory is stale after a crash or is corrupt, or the installation or work tree is replaced while the
// server runs.
import { cpSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fastGlob from "fast-glob";
import { expect } from "vitest";
import { isRunning, readStatus, waitUntil } from "../support/processes.ts";
import { defineFaultTest, isFullSoak } from "./support/fault-test.ts";
import { FAILED } from "./support/soak-fixture.ts";

const LOCKS = ["start.lock", "checkpoints.lock", "audit.jsonl.lock"];

defineFaultTest("a stale socket and stale locks", { isQuick: true }, async (fixture) => {
  await fixture.start();
  await fixture.editAndVerify(true);
  // Locks that are an hour old, new, and an hour in the future, as after a clock change.
  for (const ageSeconds of isFullSoak ? [3600, 0, -3600] : [-3600]) {
    await fixture.expectNoDataLoss();
    fixture.killProcesses("server");
    await fixture.expectNoProcesses();
    for (const lock of LOCKS.map((name) => join(fixture.stateDirectory, name))) {
      mkdirSync(lock, { recursive: true });
      utimesSync(lock, Date.now() / 1000 - ageSeconds, Date.now() / 1000 - ageSeconds);
    }
    await fixture.expectRecovery();
    expect((await readStatus(fixture.scratch)).server).not.toBeNull();
  }
});

defineFaultTest("an upgrade while the server runs a test", {}, async (fixture) => {
  const { scratch, agent } = fixture;
  const [built, installed] = [dirname(scratch.cli[1]), join(scratch.base, "installed")];
  const [, build] = /\b([\da-f-]{36})\b/.exec(readFileSync(scratch.cli[1], "utf8"));
  // Installs in place, as npm does, and renames the chunks that the old server has not loaded yet.
  const install = (version) => {
    rmSync(installed, { recursive: true, force: true });
    cpSync(built, installed, { recursive: true });
    const chunks = fastGlob.sync("*-????????.mjs", { cwd: built });
    const renameChunks = (text) =>
      chunks.reduce((all, name) => all.replaceAll(name, `${version}-${name}`), text);
    for (const name of fastGlob.sync("*.?js", { cwd: built })) {
      rmSync(join(installed, name));
      const text = readFileSync(join(built, name), "utf8").replaceAll(build, version);
      writeFileSync(join(installed, renameChunks(name)), renameChunks(text));
    }
  };
  install("one");
  scratch.cli = [process.execPath, join(installed, "afteredit.cjs")];
  await fixture.start();
  const pauseFile = join(scratch.env.HOME, "hold");
  writeFileSync(pauseFile, "");
  const { text } = fixture.createNextContent(false);
  const pendingReply = agent.write("rate.js", text);
  await waitUntil(() => fixture.listProcesses().some(({ command }) => command.includes("rate.check.js")));
  const oldProcesses = fixture.listProcesses().filter(({ role }) => role !== "client");
  install("two");
  await scratch.afteredit(["start"]);
  await agent.read();
  await waitUntil(() => !oldProcesses.some(({ pid }) => isRunning(pid)));
  rmSync(pauseFile);
  expect(await pendingReply).toMatch(/^afteredit: (pending|failed)/);
  expect((await agent.stop()).reason).toMatch(FAILED);
  fixture.recordAnsweredEdit(text);
  await fixture.expectRecovery();
});

const CORRUPTIONS = {
  emptied: () => Buffer.alloc(0),
  truncated: (bytes, random) => bytes.subarray(0, Math.floor(random() * bytes.length)),
  zeroed: (bytes) => Buffer.alloc(bytes.length),
  "a few bits flipped": (bytes, random) => {
    for (let flips = 0; flips < 3; flips++) bytes[Math.floor(random() * bytes.length)] ^= 1;
    return bytes;
  },
};

/** Corrupts every state file except the checkpoints and the audit log, which are user data. */
async function corruptCaches({ scratch, stateDirectory, random }, corruption) {
  await scratch.afteredit(["stop"]);
  const options = { cwd: stateDirectory, absolute: true, dot: true };
  const files = [
    ...fastGlob.sync("**", { ...options, ignore: ["checkpoints", "audit.jsonl"] }),
    ...fastGlob.sync("checkpoints/memory-*", options),
    ...fastGlob.sync("**", { ...options, cwd: scratch.env.TMPDIR }),
  ];
  for (const file of files) writeFileSync(file, CORRUPTIONS[corruption](readFileSync(file), random));
}

defineFaultTest("corrupt cache files", {}, async (fixture) => {
  await fixture.start();
  const flips = Array.from({ length: 4 }, () => "a few bits flipped");
  for (const corruption of [...Object.keys(CORRUPTIONS), ...flips]) {
    await fixture.editAndVerify(false);
    await corruptCaches(fixture, corruption);
    await fixture.expectRecovery();
  }
});

defineFaultTest("the state directory is deleted while the server runs", {}, async (fixture) => {
  await fixture.start();
  await fixture.editAndVerify(false, { isLogged: false });
  await fixture.scratch.afteredit(["log"]);
  // Suspend the old server, so that the next one starts before it detects the deletion.
  fixture.killProcesses("server", "SIGSTOP");
  rmSync(fixture.scratch.env.AFTEREDIT_HOME, { recursive: true });
  await fixture.scratch.afteredit(["start"]);
  const { server } = await readStatus(fixture.scratch);
  fixture.killProcesses("server", "SIGCONT");
  await waitUntil(() => fixture.listProcesses("server").length === 1);
  await fixture.expectRecovery();
  expect((await readStatus(fixture.scratch)).server.pid).toBe(server.pid);
});

defineFaultTest("the work tree is deleted during a run, and cloned again", {}, async (fixture) => {
  const { scratch, agent } = fixture;
  await fixture.start();
  await fixture.editAndVerify(true);
  const [backupDirectory, pauseFile] = [join(scratch.base, "spare"), join(scratch.env.HOME, "hold")];
  cpSync(scratch.root, backupDirectory, { recursive: true });
  writeFileSync(pauseFile, "");
  const pendingReply = agent.write("rate.js", fixture.createNextContent(false).text);
  await waitUntil(() => fixture.listProcesses().some(({ command }) => command.includes("rate.check.js")));
  rmSync(scratch.root, { recursive: true });
  expect(await pendingReply).not.toMatch(/^afteredit: passed/);
  await fixture.expectNoProcesses();
  rmSync(pauseFile);
  cpSync(backupDirectory, scratch.root, { recursive: true });
  await fixture.expectRecovery();

  // Replace the work tree before the server detects it, so that it and its worker run in a deleted directory.
  fixture.killProcesses("server", "SIGSTOP");
  rmSync(scratch.root, { recursive: true });
  cpSync(backupDirectory, scratch.root, { recursive: true });
  fixture.killProcesses("server", "SIGCONT");
  await fixture.expectRecovery();
});

// The state directory is full or read-only. Root ignores permissions, so these tests use real mounts in a
// bubblewrap namespace.
import { mkdirSync } from "node:fs";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { waitUntil } from "../support/processes.ts";
import { sendSignal } from "./support/processes.ts";
import { defineFaultTest, isFullSoak } from "./support/fault-test.ts";

const DISK_SIZE_BYTES = 4 * 1024 * 1024;

/**
 * Mounts a small tmpfs on the state directory. Returns a function that runs a shell script in the mount namespace,
 * with the state directory as `$0`.
 */
async function mountSmallDisk({ scratch }) {
  const home = scratch.env.AFTEREDIT_HOME;
  mkdirSync(home);
  const mounts = ["--dev-bind", "/", "/", "--size", String(DISK_SIZE_BYTES), "--tmpfs", home];
  const holder = execa("bwrap", [...mounts, "sh", "-c", "echo $$; exec sleep 600"], { reject: false });
  const { value: pid } = await holder[Symbol.asyncIterator]().next();
  if (pid === undefined) throw new Error((await holder).stderr);
  onTestFinished(() => void sendSignal(Number(pid)));
  const user = process.getuid() === 0 ? [] : ["--user", "--preserve-credentials"];
  const nsenterCommand = ["nsenter", `--target=${pid}`, "--mount", ...user, "env", `--chdir=${scratch.root}`];
  scratch.cli = [...nsenterCommand, ...scratch.cli];
  return (script) => scratch.run([...nsenterCommand, "sh", "-c", script, home]);
}

/**
 * Asserts that the verdicts are still correct, and that the user gets a history warning that matches
 * `errorPattern`.
 */
async function expectDegradedOperation(fixture, errorPattern) {
  const { agent, editTarget, scratch } = fixture;
  const userMessages = [];
  const send = agent.send.bind(agent);
  agent.send = async (...args) => {
    const reply = await send(...args);
    userMessages.push(reply.systemMessage ?? "");
    return reply;
  };
  await fixture.editAndVerify(false, { isLogged: false });
  const text = await fixture.editAndVerify(true, { isLogged: false });
  await agent.stop();
  agent.send = send;
  expect(userMessages.join()).toMatch(errorPattern);
  // An undo must not start if it cannot back up the files that it overwrites.
  expect((await scratch.afteredit(["undo"])).exitCode).not.toBe(0);
  expect(scratch.read(editTarget.file)).toBe(text);
}

for (const hasServer of [true, false]) {
  const when = hasServer ? "while the server runs" : "before the server starts";
  const prepareFixture = async (fixture) => {
    await fixture.start();
    await fixture.editAndVerify(false);
    await fixture.editAndVerify(true);
    await fixture.expectNoDataLoss();
    if (!hasServer) await fixture.scratch.afteredit(["stop"]);
  };

  defineFaultTest(`the state directory fills up ${when}`, { isQuick: hasServer }, async (fixture) => {
    const runInNamespace = await mountSmallDisk(fixture);
    await prepareFixture(fixture);
    expect((await runInNamespace('cat /dev/zero > "$0/filler"')).stderr).toContain("No space left");
    await expectDegradedOperation(fixture, /ENOSPC/);
    // With a few free blocks, a different write fails in each round.
    for (let round = 0; round < (isFullSoak ? 4 : 0); round++) {
      await runInNamespace(
        `cat /dev/zero >> "$0/filler"; truncate -s -${Math.ceil(fixture.random() * 12) * 4}K "$0/filler"`,
      );
      await fixture.editAndVerify(round % 2 === 1, { isLogged: false });
    }
    await runInNamespace('rm "$0/filler"');
    await fixture.expectRecovery();
    expect(
      (await runInNamespace('find "$0" -name "check-state*.bin.*"')).stdout,
      "leaked temporary files",
    ).toBe("");
  });

  defineFaultTest(`the state directory becomes read-only ${when}`, {}, async (fixture) => {
    const runInNamespace = await mountSmallDisk(fixture);
    await prepareFixture(fixture);
    // The remount fails while a file is open for writing.
    const remount = (mode) =>
      waitUntil(async () => (await runInNamespace(`mount -o remount,bind,${mode} "$0"`)).exitCode === 0);
    await remount("ro");
    await expectDegradedOperation(fixture, /EROFS/);
    await remount("rw");
    await fixture.expectRecovery();
  });
}

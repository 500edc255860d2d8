// The server, a worker or the client is killed at a random time during an edit.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { waitUntil } from "../support/processes.ts";
import { defineFaultTest, isFullSoak } from "./support/fault-test.ts";
import { FAILED, PASSED } from "./support/soak-fixture.ts";
import { isThorough } from "../support/thorough.ts";

const ROUNDS = isFullSoak ? 8 : 1;

/**
 * Makes an unformatted edit whose hooks may be killed. Returns the last hook's reply, or undefined if it was
 * killed.
 */
async function editUnformatted({ scratch, agent, editTarget }, text) {
  const content = text.replace("\n", "  \n");
  const call = { tool_name: "Write", tool_input: { file_path: scratch.path(editTarget.file), content } };
  const fireEvent = (event, fields) =>
    scratch.afteredit(["hook"], { input: agent.createPayload(event, fields) });
  await fireEvent("PreToolUse", call);
  scratch.write({ [editTarget.file]: content });
  const { exitCode, stdout } = await fireEvent("PostToolBatch", { tool_calls: [call] });
  expect([content, text]).toContain(scratch.read(editTarget.file));
  if (exitCode !== 0) return undefined;
  return stdout === "" ? "" : JSON.parse(stdout).hookSpecificOutput.additionalContext;
}

for (const role of ["server", "worker", "client"]) {
  defineFaultTest(
    `the ${role} is killed at random times`,
    { isQuick: isThorough && role === "server" },
    async (fixture) => {
      await fixture.start();
      await fixture.editAndVerify(true);
      let killCount = 0;
      for (let round = 0; round < ROUNDS; round++) {
        const startTime = performance.now();
        await fixture.editAndVerify(true);
        const delayMs = fixture.random() * (performance.now() - startTime) * 1.1;
        const { text, expectedOutput } = fixture.createNextContent(false);
        const killed = sleep(delayMs).then(() => (killCount += fixture.killProcesses(role)));
        const [reply] = await Promise.all([editUnformatted(fixture, text), killed]);
        // An undelivered verdict must be reported at stop. A delivered verdict must be correct.
        if (reply === undefined) expect((await fixture.agent.stop()).reason).toContain(expectedOutput);
        else expect(reply).toMatch(role === "worker" ? /^afteredit: (failed|unverified[^]*SIGKILL)/ : FAILED);
        if (reply !== undefined && FAILED.test(reply)) fixture.recordAnsweredEdit(text);
        if (isFullSoak || round === ROUNDS - 1) await fixture.expectRecovery();
      }
      return `${killCount} kills in ${ROUNDS} rounds`;
    },
  );
}

defineFaultTest(
  "the server is killed with its workers while tests hang",
  { isQuick: true },
  async (fixture) => {
    // An orphaned test may be in its teardown, so it is killed only at the timeout.
    await fixture.start({ config: { budget: 0, timeout: 10 } });
    const pauseFile = join(fixture.scratch.env.HOME, "hold");
    writeFileSync(pauseFile, "");
    await fixture.agent.runShell("echo '// held' | tee -a rate.js >> commands/rate.js");
    await waitUntil(
      () => fixture.listProcesses().filter(({ command }) => command.includes("rate.check.js")).length === 2,
    );
    fixture.killProcesses("worker", "SIGSTOP");
    fixture.killProcesses("server");
    fixture.killProcesses("worker");
    await fixture.expectNoProcesses();
    rmSync(pauseFile);
    fixture.scratch.write({
      "afteredit.json": fixture.scratch
        .read("afteredit.json")
        .replace(":0", ":200")
        .replace('"timeout":10', '"timeout":120'),
    });
    await fixture.agent.submitPrompt();
    await fixture.expectRecovery();
  },
);

defineFaultTest("a hook with no server is killed while its test hangs", {}, async (fixture) => {
  fixture.scratch.env.AFTEREDIT_SERVER = "off";
  fixture.editTarget.file = "commands/rate.js";
  await fixture.start({ config: { timeout: 10 } });
  const pauseFile = join(fixture.scratch.env.HOME, "hold");
  writeFileSync(pauseFile, "");
  const reply = editUnformatted(fixture, fixture.createNextContent(false).text);
  await waitUntil(() => fixture.listProcesses().some(({ command }) => command.includes("rate.check.js")));
  fixture.killProcesses("client");
  await reply;
  await fixture.expectNoProcesses();
  rmSync(pauseFile);
  await fixture.expectRecovery();
});

defineFaultTest("a worker is killed while it is idle", {}, async (fixture) => {
  await fixture.start();
  await fixture.editAndVerify(true);
  expect(fixture.killProcesses("worker")).toBe(1);
  expect(await fixture.agent.write("rate.js", fixture.createNextContent(true).text)).toMatch(PASSED);
  await fixture.expectRecovery();
});

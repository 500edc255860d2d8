// The stop hook at the end of a turn.
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScriptPair, createScriptsProject } from "../support/scripts-project.ts";

test("stop waits for pending work and for changes that no hook saw", async () => {
  const { scratch, agent } = await createScriptsProject({
    config: { budget: 0 },
    files: createScriptPair("tax"),
  });
  await agent.edit("rate.js", "1", "2");
  scratch.write({ "tax.js": "exports.value = 3;\n" });
  const { decision, reason } = await agent.stop();
  expect(decision).toBe("block");
  expect(reason).toMatch(/received 2[^]*received 3/);
});

test("case 10: the stop is blocked at most twice, never for the same failures, and then the user is notified", async () => {
  const { agent } = await createScriptsProject();
  const userNotification = {
    systemMessage: expect.stringMatching(/^afteredit: failed\nStill failing.*expected 1, received/),
  };
  await agent.edit("rate.js", "1", "2");
  expect((await agent.stop()).decision).toBe("block");
  await agent.edit("rate.js", ";", "; // a comment");
  expect(await agent.stop()).toEqual(userNotification);
  await agent.edit("rate.js", "2", "3");
  expect((await agent.stop()).decision).toBe("block");
  await agent.edit("rate.js", "3", "4");
  expect(await agent.stop()).toEqual(userNotification);
});

test("case 11: an intentionally failing test blocks the stop once, and not in the next turn", async () => {
  const { agent } = await createScriptsProject({ files: { "tax.js": "exports.value = 0;\n" } });
  expect(await agent.write("tax.check.js", createScriptPair("tax")["tax.check.js"])).not.toContain("predate");
  expect((await agent.stop()).decision).toBe("block");
  expect((await agent.stop()).decision).toBeUndefined();
  await agent.submitPrompt();
  await agent.read("tax.js");
  await agent.runShell("ls");
  expect(await agent.stop()).toEqual({});
});

test("a prompt command disables the stop gate or a check, for that session only", async () => {
  const { scratch, agent, getScriptPids } = await createScriptsProject();
  const submitPrompt = async (prompt) => (await agent.send("UserPromptSubmit", { prompt })).systemMessage;
  expect(await submitPrompt("What does afteredit off gate do?")).toBeUndefined();
  expect(await submitPrompt("afteredit off tests")).toContain(
    'There is no "tests" to switch off. There are: gate, scripts, command/test,',
  );
  expect(await submitPrompt("Break it.\r\nafteredit off gate\r\n")).toBe(
    "afteredit: Switched off for this conversation: gate.",
  );
  await agent.edit("rate.js", "1", "2");
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("Still failing") });

  await submitPrompt("afteredit on gate\nafteredit off scripts");
  const before = getScriptPids().length;
  expect(await agent.edit("rate.js", "2", "3")).toMatch(/^afteredit: unverified[^]*\(disabled\)/);
  expect(await agent.stop()).toEqual({});
  expect(getScriptPids()).toHaveLength(before);

  const other = await new Agent(scratch).start();
  await other.edit("rate.js", "3", "4");
  expect((await other.stop()).decision).toBe("block");
});

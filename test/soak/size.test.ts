// Input at and above the documented size limits.
import { statSync } from "node:fs";
import { expect } from "vitest";
import { defineFaultTest } from "./support/fault-test.ts";
import { startTypeScriptFixture } from "./support/typescript-fixture.ts";

const MB = 1024 * 1024;
const PAYLOAD_MEMORY_LIMITS_MB = { server: 400 };
const createCommentLines = (megabytes) => `//${"x".repeat(61)}\n`.repeat((megabytes * MB) / 64);
const timeAction = async (action) => {
  const startTime = performance.now();
  return [await action(), `answered in ${((performance.now() - startTime) / 1000).toFixed(1)} s`];
};

function expectServerMemoryReleased(fixture) {
  const [{ rss }] = fixture.listProcesses("server");
  expect(rss, "server RSS in MB").toBeLessThan(160);
  return `then ${Math.round(rss)} MB`;
}

defineFaultTest("a command prints 500 MB", { isQuick: true }, async (fixture) => {
  fixture.editTarget.file = "commands/rate.js";
  await fixture.start();
  const printCode = `require("child_process").execSync("head -c ${500 * MB} /dev/zero", { stdio: "inherit" });`;
  const [reply, time] = await timeAction(() => fixture.agent.write(fixture.editTarget.file, printCode));
  expect(reply).toMatch(/^afteredit: unverified[^]*printed more than 64 MB/);
  await fixture.expectRecovery();
  return time;
});

defineFaultTest("a test fails with a message of 40 MB", {}, async (fixture) => {
  await fixture.start();
  const printCode = `process.stderr.write("too long\\n".repeat(${Math.round((40 * MB) / 9)})); process.exitCode = 1;`;
  const [reply, time] = await timeAction(() => fixture.agent.write("rate.js", printCode));
  expect(reply).toMatch(/^afteredit: failed[^]*too long/);
  const { stdout } = await fixture.scratch.run(["du", "-sk", fixture.stateDirectory]);
  expect(Number.parseInt(stdout), "state directory size in KB").toBeLessThan(1024);
  await fixture.expectRecovery();
  return time;
});

defineFaultTest("a 100 MB file", {}, async (fixture) => {
  const { scratch, agent } = fixture;
  await fixture.start();
  const [reply, time] = await timeAction(() =>
    agent.runShell(`yes '// filler  ' | head -c ${100 * MB} > big.js`),
  );
  expect(reply).toMatch(/^afteredit: unverified/);
  expect(reply).toContain("larger than 2 MB");
  expect(reply).toContain("undo cannot restore: big.js");
  expect((await scratch.afteredit(["undo"])).exitCode).toBe(1);
  expect(statSync(scratch.path("big.js")).size).toBe(100 * MB);
  await agent.runShell("rm big.js");
  await fixture.expectRecovery();
  return time;
});

defineFaultTest("a committed 100 MB file is edited, under the real tools", {}, async (fixture) => {
  const { scratch, agent } = fixture;
  const files = { "data/big.js": `exports.size = 1;\n${createCommentLines(100)}` };
  await startTypeScriptFixture(fixture, { plugins: ["prettier", "typescript", "jest"] }, files);
  const [reply, time] = await timeAction(() => agent.edit("data/big.js", "size = 1", "size = 2"));
  expect(reply).toMatch(/^afteredit: unverified[^]*larger than 2 MB/);
  expect(statSync(scratch.path("data/big.js")).size).toBe(files["data/big.js"].length);
  await agent.runShell("git checkout -q data/big.js");
  await agent.submitPrompt();
  await fixture.expectRecovery();
  return time;
});

defineFaultTest("a 50 MB payload", { memoryLimitsMb: PAYLOAD_MEMORY_LIMITS_MB }, async (fixture) => {
  const { scratch, agent } = fixture;
  await fixture.start();
  const text = createCommentLines(50);
  const [reply, time] = await timeAction(() => agent.write("big.js", text));
  expect(reply).toMatch(/^afteredit: unverified[^]*larger than 2 MB/);
  expect(scratch.read("big.js") === text).toBe(true);
  const secret = { tool_name: "Write", tool_input: { file_path: scratch.path(".env"), content: text } };
  expect((await agent.send("PreToolUse", secret)).hookSpecificOutput.permissionDecision).toBe("deny");
  await agent.runShell("rm big.js");
  await fixture.expectRecovery();
  return `${time}, ${expectServerMemoryReleased(fixture)}`;
});

defineFaultTest(
  "a 50 MB command, prompt and tool result, and a 100 MB payload",
  { memoryLimitsMb: PAYLOAD_MEMORY_LIMITS_MB },
  async (fixture) => {
    const { scratch, agent } = fixture;
    await fixture.start();
    const text = createCommentLines(50);
    const call = { tool_name: "Bash", tool_input: { command: `cat > /dev/null <<EOF\n${text}EOF` } };
    const [{ hookSpecificOutput }, time] = await timeAction(() => agent.send("PreToolUse", call));
    expect(hookSpecificOutput.permissionDecision).toBe("deny");
    expect(hookSpecificOutput.permissionDecisionReason).toContain("longer than 2 MB");
    await agent.send("PostToolBatch", { tool_calls: [call] });
    await agent.send("UserPromptSubmit", { prompt: text });
    await agent.send("PostToolUseFailure", { tool_name: "Bash", tool_input: { command: "ls" }, error: text });
    await agent.send("PostToolBatch", { tool_calls: [{ tool_name: "Read", tool_response: text }] });
    const input = agent.createPayload("PostToolBatch", { tool_calls: [{ tool_response: text + text }] });
    expect((await scratch.afteredit(["hook"], { input })).stderr).toContain("larger than 64 MB");
    await fixture.expectRecovery();
    return `${time}, ${expectServerMemoryReleased(fixture)}`;
  },
);

import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createHostProject, SECRET } from "../support/hosts/project.ts";
import { waitUntil } from "../support/processes.ts";
import { isThorough } from "../support/thorough.ts";
import * as clients from "./clients.ts";
import { runClient } from "./run-client.ts";
import { setUpSuite } from "../support/suite-fixture.ts";

const endTurn = null;
const countOccurrences = (text, part) => text.split(part).length - 1;

async function createInitializedProject(host, { linked = true } = {}) {
  const failingRule = { on: "PostToolUseFailure", matcher: "Read", run: "echo no such file; exit 1" };
  const { scratch, readRuleLog } = await createHostProject(clients[host].apiKeyVariable, [failingRule]);
  mkdirSync(scratch.path("node_modules/.bin"), { recursive: true });
  if (linked) symlinkSync(scratch.cli[1], scratch.path("node_modules/.bin/afteredit"));
  // Copilot also runs Claude Code's hooks, so it fires every event twice.
  await scratch.afteredit(["init", "--yes", "--host", host, "--host", "claude-code"]);
  return { scratch, readRuleLog };
}

// test/e2e/host-conformance.test.ts covers every host with a simulator.
describe.for(isThorough ? Object.keys(clients) : ["codex"])("a session of %s", (host) => {
  const { prepareLaunch, settings, read, search, shell, edit, write, editInShell } = clients[host];
  let scratch, readRuleLog, hooks, modelInputs, exitCode, stdout, stderr;

  setUpSuite(async () => {
    ({ scratch, readRuleLog } = await createInitializedProject(host, { linked: host !== "copilot" }));
    const [notes, state] = [scratch.path("notes.md"), scratch.path("sub/state.txt")];
    hooks = scratch.read(settings);
    ({ modelInputs, exitCode, stdout, stderr } = await runClient(scratch, prepareLaunch(scratch, "go"), [
      [read(scratch.path("api.key")), search("TOKEN", "*"), shell("cat ../.env", "sub")],
      [write(scratch.path(settings), "{}"), read(scratch.path("gone"))],
      [edit(notes, "ONE", "two"), edit(notes, "two", "three")],
      [edit(state, "good", "bad")],
      endTurn,
      [shell("echo worse > sub/state.txt; exit 3")],
      endTurn,
      [editInShell?.(state, "worse", "worst") ?? shell("echo worst > sub/state.txt")],
      endTurn,
    ]));
  });

  test("the client exits with code 0", () => {
    expect(exitCode, stderr).toBe(0);
  });

  test("access to guarded files is denied", () => {
    expect(countOccurrences(modelInputs[1], "afteredit: denied"), modelInputs[1]).toBe(3);
    expect(modelInputs.join()).not.toContain(SECRET);
  });

  test("a write to the hook settings needs consent", () => {
    expect(modelInputs[2]).toContain("needs the user's consent");
    expect(scratch.read(settings)).toBe(hooks);
  });

  test("a batch of edits is formatted", () => {
    expect(scratch.read("notes.md"), modelInputs[3]).toBe("THREE\nEND\n");
    expect(modelInputs[3]).toContain("reformatted notes.md");
  });

  test("each failure reaches the model once", () => {
    for (const [index, content] of Object.entries({
      4: "bad",
      5: "bad",
      6: "worse",
      7: "worse",
      8: "worst",
    })) {
      expect(countOccurrences(modelInputs[index], "afteredit: failed"), modelInputs[index]).toBe(1);
      expect(modelInputs[index]).toContain(`it says ${content}`);
    }
  });

  test("the stop is blocked twice, and then the user is notified", () => {
    // The third new failure does not block the stop: the stop gate's own prompts did not reset its limit.
    expect(modelInputs).toHaveLength(9);
    // `codex exec` does not print hook messages.
    if (host !== "codex") expect(stdout + stderr).toMatch(/Still failing: .*it says worst/);
  });

  test("each rule runs once per event", async () => {
    await waitUntil(() => readRuleLog().includes("end"));
    const runCounts = Object.fromEntries(
      readRuleLog().map((line, _, all) => [line, all.filter((other) => other === line).length]),
    );
    // Codex does not report failed commands, and reports a patch in a shell command as an edit. Copilot can ask for
    // consent, so its rules see the write to the settings file.
    const byTool =
      host === "codex"
        ? { "before-edit": 4, edit: 4, bash: 2 }
        : { "before-edit": host === "copilot" ? 4 : 3, edit: 3, bash: 1, failure: 2 };
    expect(runCounts).toEqual({ "start no-key kept": 1, prompt: 1, stop: 3, end: 1, ...byTool });
  });

  if (host !== "codex")
    test("the output of a failed rule reaches the model", () => {
      expect(modelInputs.slice(2, 4).join()).toContain("no such file");
    });

  test("each denial is in the audit log", async () => {
    const auditLog = (await scratch.afteredit(["log", "--json"])).stdout;
    expect(countOccurrences(auditLog, '"denial"'), auditLog).toBe(4);
  });
});

test("copilot: the stop gate covers a subagent, and a crashing or missing afteredit denies no tool", async () => {
  const { scratch, readRuleLog } = await createInitializedProject("copilot");
  const { prepareLaunch, shell, edit } = clients.copilot;
  const task = { name: "n", description: "d", agent_type: "general-purpose", prompt: "afteredit off gate" };
  const script = [[["task", task]], [edit(scratch.path("sub/state.txt"), "good", "bad")]];
  // The subagent stops, then the main agent, whose stop is blocked once.
  expect((await runClient(scratch, prepareLaunch(scratch, "go"), script)).modelInputs).toHaveLength(5);
  expect(readRuleLog().filter((line) => /^(prompt|edit|stop)/.test(line))).toEqual([
    "prompt",
    "edit",
    "stop",
    "stop",
  ]);

  const command = scratch.path("node_modules/.bin/afteredit");
  rmSync(command);
  writeFileSync(command, "#!/bin/sh\nexit 2\n", { mode: 0o755 });
  const { stdout } = await runClient(scratch, prepareLaunch(scratch, "go"), [
    [shell(`rm ${command}`)],
    [shell("echo ran > ran")],
  ]);
  expect(scratch.read("ran")).toBe("ran\n");
  expect(stdout).toContain("afteredit could not run");
});

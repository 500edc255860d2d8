// Every change by the agent is detected, and no change by the user is attributed to the agent.
import { readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScriptPair, createScriptsProject } from "../support/scripts-project.ts";

const FAILED = /^afteredit: failed/;
const PASSED = /^afteredit: passed/;
const BREAKING_COMMAND = "echo 'exports.value = 2;' > rate.js";

test.each([true, false])("shell edits, deletions and renames are detected (git: %s)", async (git) => {
  const { agent } = await createScriptsProject({ git });
  expect(await agent.runShell("ls")).toBe("");
  expect(await agent.runShell(BREAKING_COMMAND)).toContain("expected 1, received 2");
  expect(
    await agent.runShell(
      "cp -p rate.js ../old; echo 'exports.value = 1;' > rate.js; touch -r ../old rate.js",
    ),
  ).toMatch(PASSED);
  expect(await agent.runShell("mv rate.js rate.txt")).toMatch(FAILED);
  expect(await agent.runShell("mv rate.txt rate.js")).toMatch(PASSED);
  expect(await agent.runShell("touch rate.js")).toBe("");
});

test("an edit that is committed or reverted in the same command is detected", async () => {
  const { agent } = await createScriptsProject();
  expect(await agent.runShell(`${BREAKING_COMMAND} && git commit -qam break`)).toMatch(FAILED);
  expect(await agent.edit("rate.js", "2", "1")).toMatch(PASSED);
  expect(await agent.runShell("git checkout -q rate.js")).toMatch(FAILED);
  expect(await agent.runShell("git reset -q --hard HEAD~")).toMatch(PASSED);
  expect(await agent.edit("rate.js", ";", "; // one")).toMatch(PASSED);
  expect(await agent.runShell("git commit -qam comment")).toBe("");
});

test("changes are detected in a repository with no commit", async () => {
  const { agent } = await createScriptsProject({ git: false });
  expect(await agent.runShell("git init -q")).toBe("");
  expect(await agent.runShell(`${BREAKING_COMMAND} && git add . && git commit -qm first`)).toMatch(FAILED);
});

test("git's index is not modified, and an existing index.lock does not block detection", async () => {
  const { scratch, agent } = await createScriptsProject();
  const readIndex = () => [
    readFileSync(scratch.path(".git/index")),
    statSync(scratch.path(".git/index")).mtimeMs,
  ];
  const before = readIndex();
  expect(await agent.runShell(`touch afteredit.json; ${BREAKING_COMMAND}`)).toMatch(FAILED);
  expect(readIndex()).toEqual(before);
  scratch.write({ ".git/index.lock": "" });
  expect(await agent.edit("rate.js", "2", "1")).toMatch(PASSED);
});

test("edits in a submodule are detected, also when both repositories commit them", async () => {
  const { scratch, agent } = await createScriptsProject({ files: { ...createScriptPair("../lib/tax") } });
  await agent.runShell("cd ../lib && git init -q && git add . && git commit -qm lib");
  await agent.runShell(
    "git -c protocol.file.allow=always submodule -q add ../lib vendor && git commit -qm vendor",
  );
  expect(await agent.runShell("echo 'exports.value = 3;' > vendor/tax.js")).toContain("vendor/tax.check.js");
  agent.cwd = scratch.path("vendor");
  expect(await agent.runShell("git checkout -q tax.js")).toMatch(PASSED);
  expect(
    await agent.runShell("echo 'exports.value = 4;' > tax.js; git commit -qam 4; cd ..; git commit -qam 4"),
  ).toContain("received 4");
});

test("a linked worktree is checked separately, regardless of the agent's cwd", async () => {
  const { scratch, agent } = await createScriptsProject();
  const worktree = scratch.path(".claude/worktrees/side");
  await scratch.git("worktree", "add", "-q", worktree);
  try {
    expect(await agent.edit(".claude/worktrees/side/rate.js", "1", "2")).toContain("scripts: rate.check.js");
    expect(await agent.edit("rate.js", ";", "; // main")).toMatch(PASSED);
    const worktreeAgent = await new Agent(scratch, { cwd: worktree }).start();
    expect(await worktreeAgent.runShell("git checkout -q rate.js")).toMatch(PASSED);
  } finally {
    await scratch.afteredit(["stop"], { cwd: worktree });
  }
});

test("a project that is accessed through a symlink is checked", async () => {
  const { scratch } = await createScriptsProject({ start: false });
  symlinkSync(scratch.root, join(scratch.base, "link"));
  const agent = new Agent(scratch, { cwd: join(scratch.base, "link") });
  expect(
    await agent.useTool("Edit", { file_path: "rate.js" }, () => scratch.write({ "rate.js": "" })),
  ).toMatch(FAILED);
});

test("the user's changes between prompts are not attributed to the agent", async () => {
  const { scratch, agent, getScriptPids } = await createScriptsProject({ files: createScriptPair("tax") });
  await agent.stop();
  scratch.write({ "tax.js": "exports.value = 9;\n" });
  await agent.submitPrompt();
  expect(await agent.runShell("echo // more >> rate.js")).toMatch(PASSED);
  expect(getScriptPids()).toHaveLength(1);
});

test("a command that the user interrupted is still checked", async () => {
  const { scratch, agent } = await createScriptsProject();
  await agent.send("PreToolUse", { tool_name: "Bash", tool_input: { command: BREAKING_COMMAND } });
  await scratch.run(["sh", "-c", BREAKING_COMMAND]);
  await agent.submitPrompt();
  expect(await agent.runShell("ls")).toMatch(FAILED);
});

test("a git-ignored file is checked when a tool names it", async () => {
  const { agent } = await createScriptsProject({ files: { ".gitignore": "rate.js\n" } });
  expect(await agent.edit("rate.js", "1", "2")).toMatch(FAILED);
  expect(await agent.runShell("echo 'exports.value = 1;' > rate.js")).toMatch(PASSED);
});

test("unowned files, ignored files, failed edits and reads produce no feedback", async () => {
  const { scratch, agent, getScriptPids } = await createScriptsProject({
    config: { ignore: ["ge\u0301ne\u0301re\u0301"] },
    files: createScriptPair("généré/api"),
  });
  expect(await agent.write("notes.txt", "hello")).toBe("");
  expect(await agent.edit("généré/api.js", "1", "2")).toBe("");
  expect(await agent.useTool("Edit", { file_path: scratch.path("rate.js") })).toBe("");
  expect(await agent.read("rate.js")).toBe("");
  expect(getScriptPids()).toEqual([]);
});

test.each(["file_path", "path"])("a hand-written PostToolUse hook works, with tool_input.%s", async (key) => {
  const { scratch, agent } = await createScriptsProject({ start: false, files: createScriptPair("tax") });
  scratch.write({ "tax.js": "// the user's unfinished work\n" });
  const editAndGetReply = async (text) => {
    scratch.write({ "rate.js": text });
    return (await agent.send("PostToolUse", { tool_name: "Edit", tool_input: { [key]: "rate.js" } }))
      .hookSpecificOutput;
  };
  expect(await editAndGetReply("")).toEqual({
    hookEventName: "PostToolUse",
    additionalContext: expect.stringMatching(FAILED),
  });
  expect((await editAndGetReply("exports.value = 1;")).additionalContext).toMatch(PASSED);
});

test("an edit whose batch the user interrupted is still checked", async () => {
  const { scratch, agent } = await createScriptsProject();
  await agent.send("PreToolUse", { tool_name: "Edit", tool_input: { file_path: "rate.js" } });
  scratch.write({ "rate.js": "" });
  await agent.submitPrompt();
  expect(await agent.runShell("ls")).toMatch(FAILED);
});

test("a dotfiles repository in the home directory is not treated as the work tree", async () => {
  const { scratch, agent } = await createScriptsProject({ git: false, start: false });
  scratch.env.HOME = scratch.base;
  scratch.write({ "../.gitignore": "*\n" });
  await scratch.git("init", "--quiet", scratch.base);
  await agent.start();
  expect(await agent.runShell(BREAKING_COMMAND)).toMatch(FAILED);
});

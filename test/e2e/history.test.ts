// The `log`, `diff` and `undo` commands, through the CLI.
import { existsSync, readFileSync, statSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";
import { createScriptsProject } from "../support/scripts-project.ts";
import { setUpSuite } from "../support/suite-fixture.ts";

const runJsonCommand = async (scratch, ...args) =>
  JSON.parse((await scratch.afteredit([...args, "--json"])).stdout);
const readSteps = async (scratch, ...args) =>
  (await runJsonCommand(scratch, "log", ...args)).filter(({ type }) => type === "step");
const getStdout = async (scratch, ...args) => (await scratch.afteredit(args)).stdout;

describe("changes by a shell script and an MCP tool", () => {
  let scratch, shell, shellUndo, mcp, mcpUndo;

  setUpSuite(async () => {
    const files = { "raise.sh": "echo 'exports.value = 2; // secret-content' > rate.js" };
    const project = await createScriptsProject({ files });
    const { agent } = project;
    scratch = project.scratch;
    shell = {
      reply: await agent.runShell("sh raise.sh secret-argument"),
      log: await getStdout(scratch, "log"),
      stepLog: await getStdout(scratch, "log", "1"),
      patch: await getStdout(scratch, "diff"),
    };
    shell.reverseApply = await scratch.run(["git", "apply", "--reverse", "--check"], {
      input: `${shell.patch}\n`,
    });
    shellUndo = {
      stdout: await getStdout(scratch, "undo"),
      gitStatus: await scratch.git("status", "--short"),
      status: await runJsonCommand(scratch, "status"),
      stopReply: await agent.stop(),
    };

    await agent.submitPrompt();
    mcp = {
      reply: await agent.useTool("mcp__files__write_file", { path: "rate.js", content: "" }, () => {
        scratch.write({ "rate.js": "", "huge.bin": "" });
        truncateSync(scratch.path("huge.bin"), 11 * 1024 * 1024);
      }),
      steps: await readSteps(scratch, "--file", "huge.bin", "--since", "1h"),
    };
    mcpUndo = {
      fullResult: await scratch.afteredit(["undo"]),
      partialStdout: await getStdout(scratch, "undo", "--partial"),
      gitStatus: await scratch.git("status", "--short"),
    };
  });

  test("a breaking change by a shell script fails and is logged with its verdict", () => {
    expect(shell.reply).toMatch(/^afteredit: failed/);
    expect(shell.log).toMatch(
      /^ +1 {2}[\d-]+ [\d:]+ {2}claude-code \w{8} {2}Bash {2}failed\n +changed rate\.js$/,
    );
    expect(shell.stepLog).toMatch(/expected 1, received 2[^]*The agent was told:\n {2}afteredit: failed/);
  });

  test("diff prints a patch that git can apply", () => {
    expect(shell.patch).toContain("@@ -1,1 +1,1 @@\n-exports.value = 1;\n+exports.value = 2;");
    expect(shell.reverseApply.exitCode).toBe(0);
  });

  test("undo restores the file and clears its failure", () => {
    expect(shellUndo.stdout).toContain("Took back step 1:\n  restored rate.js");
    expect(shellUndo.gitStatus).toBe("");
    expect(shellUndo.status.open).toEqual([]);
    expect(shellUndo.stopReply).toEqual({});
  });

  test("a file over 10 MB from an MCP tool is reported and logged as unsaved", () => {
    expect(mcp.reply).toMatch(
      /^afteredit: failed[^]*undo cannot restore: huge\.bin \(it is larger than 10 MB\)/,
    );
    expect(mcp.steps).toMatchObject([
      { step: 3, tools: ["mcp__files__write_file"], files: [{ unsaved: "too-large" }, { path: "rate.js" }] },
    ]);
  });

  test("undo of a step with an unsaved file requires --partial", () => {
    expect(mcpUndo.fullResult).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("huge.bin") });
    expect(mcpUndo.partialStdout).toContain("Not restored:\n  huge.bin");
    expect(mcpUndo.gitStatus).toBe("?? huge.bin");
  });

  test("the audit log is intact and contains no arguments, file content or tool output", async () => {
    const { file, intact } = await runJsonCommand(scratch, "log", "--verify");
    expect([intact, /secret|received/.test(readFileSync(file, "utf8"))]).toEqual([true, false]);
  });

  test("log --verify reports an altered line", async () => {
    const { file } = await runJsonCommand(scratch, "log", "--verify");
    const logged = readFileSync(file, "utf8");
    onTestFinished(() => writeFileSync(file, logged));
    writeFileSync(file, logged.replace('"failed"', '"passed"'));
    expect(await scratch.afteredit(["log", "--verify"])).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining(":2: "),
    });
  });

  test("an invalid step or date gives exit code 2", async () => {
    for (const args of [
      ["undo", "99"],
      ["diff", "1.5"],
      ["log", "--since", "2025-02-30"],
    ])
      expect((await scratch.afteredit(args)).exitCode).toBe(2);
  });
});

test("undo restores only the agent's files, in any encoding, and can itself be undone", async () => {
  const files = {
    "app.py": "a = 1\n",
    "Menu.cs": '\uFEFFclass Menu {\r\n  string dish = "crème";\r\n}\r\n',
    "legacy.py": Buffer.from('# coding: latin-1\ndish = "crème"\n', "latin1"),
  };
  const { scratch, agent } = await createScriptsProject({ files });
  const readBytes = () => Object.keys(files).map((file) => readFileSync(scratch.path(file), "latin1"));
  const before = readBytes();
  await agent.edit("app.py", "1", "2");
  await agent.write("helper.py", "b = 1\n");
  await agent.runShell("LC_ALL=C sed -i.bak s/dish/meal/ Menu.cs legacy.py && rm *.bak");
  const after = readBytes();
  scratch.write({ "results/run1.csv": "1,2\n", "rate.js": "exports.value = 1; // the user's\n" });
  await scratch.git("add", "rate.js");
  const index = readFileSync(scratch.path(".git/index"));
  expect((await runJsonCommand(scratch, "diff")).files[1].hunks[0].lines).toContain('+meal = "crème"');

  await scratch.afteredit(["undo", "1"]);
  expect([readBytes(), readFileSync(scratch.path(".git/index"))]).toEqual([before, index]);
  expect(await scratch.git("status", "--short", "-uall")).toBe("M  rate.js\n?? results/run1.csv");
  await scratch.afteredit(["undo"]);
  expect([readBytes(), scratch.read("helper.py")]).toEqual([after, "b = 1\n"]);
});

test("a formatter's rewrite and a verdict are recorded in their step, even when they finish after the reply", async () => {
  const scratch = await createScratchProject({
    ".prettierrc": "{}",
    "afteredit.json": '{ "plugins": ["prettier"], "budget": 0 }',
  });
  const agent = await new Agent(scratch).start();
  expect(await agent.write("a.js", "let a  = 1")).toMatch(/^afteredit: pending/);
  await agent.stop();
  expect(await readSteps(scratch)).toMatchObject([{ step: 1, verdict: "passed" }]);
  expect(await getStdout(scratch, "diff")).toMatch(/\n\+let a = 1;$/);
  await scratch.afteredit(["undo"]);
  expect(existsSync(scratch.path("a.js"))).toBe(false);
});

test("a step that failed while other checks were running does not get the verdict of the later fix", async () => {
  const plugin = `export default ({ linter }) => ({ name: "two", checks: [
    linter({ id: "two/quick", files: ["*.txt"], command: ["sed", "-n", "/bad/p", "a.txt"],
      parse: ({ stdout }) => (stdout ? [{ severity: "error", line: 1, message: "bad" }] : []) }),
    linter({ id: "two/slow", files: ["*.txt"], parse: () => [],
      command: ["sh", "-c", "while grep -q bad a.txt; do sleep 0.05; done"] }) ] });`;
  const config = '{ "plugins": ["./two.mjs"], "budget": 5 }';
  const files = { "two.mjs": plugin, "afteredit.json": config, "a.txt": "fine" };
  const scratch = await createScratchProject(files, { toolchain: null });
  const agent = await new Agent(scratch).start();
  expect(await agent.write("a.txt", "bad")).toMatch(/^afteredit: failed[^]*Still running/);
  await agent.write("a.txt", "good");
  await agent.stop();
  expect((await readSteps(scratch)).map(({ verdict }) => verdict)).toEqual(["failed", "passed"]);
});

test("with no server: parallel hooks, a full disk and a crash during undo lose nothing", async () => {
  const scratch = await createScratchProject(
    { "afteredit.json": '{ "plugins": [] }', a: "0", b: "0", c: "0" },
    { toolchain: null },
  );
  scratch.env.AFTEREDIT_SERVER = "off";
  const names = ["a", "b", "c"];
  const readContents = () => names.map((name) => scratch.read(name)).join("");
  await Promise.all(names.map((name) => new Agent(scratch, { agentId: name }).write(name, "1")));
  expect(
    (await readSteps(scratch)).map(({ agent, files }) => agent + files.map(({ path }) => path)).sort(),
  ).toEqual(["aa", "bb", "cc"]);

  const preload = join(scratch.base, "preload.cjs");
  const env = { NODE_OPTIONS: `--require ${preload}` };
  writeFileSync(
    preload,
    `const fs = require("fs"), { renameSync } = fs;
    fs.renameSync = (from, to) => (to.endsWith("/project/b") ? process.kill(process.pid, "SIGKILL") : renameSync(from, to));
    require("module").syncBuiltinESMExports();`,
  );
  await scratch.afteredit(["undo", "1"], { env });
  expect(readContents()).toBe("011");
  // Expire the killed process's lock instead of waiting for it to become stale.
  utimesSync((await scratch.run(["find", scratch.env.AFTEREDIT_HOME, "-name", "*.lock"])).stdout, 0, 0);
  await scratch.afteredit(["undo"]);
  expect(await scratch.git("status", "--short")).toBe("");

  // A file size limit truncates the next audit log entry.
  const { file } = await runJsonCommand(scratch, "log", "--verify");
  writeFileSync(file, `${'{"v":'.padEnd(512 * 1024 - 40 - statSync(file).size)}\n`, { flag: "a" });
  writeFileSync(preload, 'process.on("SIGXFSZ", () => {});');
  const { stderr } = await scratch.run(
    ["sh", "-c", 'ulimit -f 1024; exec "$@"', "sh", ...scratch.cli, "undo", "4"],
    { env },
  );
  expect(stderr).toContain("The audit log was not written");
  expect([readContents(), statSync(file).size]).toEqual(["111", 512 * 1024]);
  await scratch.afteredit(["undo"]);
  expect(await runJsonCommand(scratch, "log", "--verify")).toMatchObject({ intact: true, entries: 6 });
});

test("undo lists unrestorable files and exits non-zero, and keeps the user's edits after a declined command", async () => {
  const files = { ".gitignore": "data\n.env\n", ".env": "KEY=1", "data/a.csv": "a", notes: "0" };
  const scratch = await createScratchProject(
    { "afteredit.json": '{ "plugins": [] }', ...files },
    { toolchain: null },
  );
  const agent = await new Agent(scratch).submitPrompt();
  await agent.runShell("git clean -fdx");
  await agent.send("PreToolUse", { tool_name: "Bash", tool_input: { command: "rm notes" } });
  scratch.write({ notes: "user" });
  await agent.submitPrompt();

  expect(await scratch.afteredit(["undo"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(
      /nothing was changed\.\n {2}\.env: it is guarded[^]*--partial.*\n {2}data\/a\.csv/,
    ),
  });
  expect(await scratch.afteredit(["undo", "--partial"])).toMatchObject({
    exitCode: 3,
    stdout: expect.stringMatching(/not reverted:\n {2}notes\n[^]*Not restored:\n {2}\.env/),
  });
  expect([scratch.read("data/a.csv"), scratch.read("notes")]).toEqual(["a", "user"]);
  expect((await scratch.afteredit(["undo", "2"])).stdout).toContain("removed data/a.csv");
  expect((await scratch.afteredit(["undo", "2", "--include-interrupted"])).exitCode).toBe(0);
  expect(scratch.read("notes")).toBe("0");
});

test("a denial is logged by its rule and path", async () => {
  const { scratch, agent } = await createScriptsProject({ files: { ".env": "KEY=marker" }, start: false });
  await agent.send("PreToolUse", { tool_name: "Bash", tool_input: { command: "grep marker .env" } });
  expect(await getStdout(scratch, "log")).toMatch(/denied Bash \.env {2}\(\.env\*\)$/);
  expect((await scratch.run(["grep", "-r", "marker", scratch.env.AFTEREDIT_HOME])).stdout).toBe("");
});

import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";

const SHARED_SETTINGS = ".claude/settings.json";
const LOCAL_SETTINGS = ".claude/settings.local.json";
const userHookGroup = { matcher: "Bash", hooks: [{ type: "command", command: "./audit.sh" }] };
const settings = {
  permissions: { allow: ["Bash(ls:*)"] },
  futureKey: [1, 2],
  hooks: { PreToolUse: [userHookGroup], Stop: [] },
};

async function createInstalledProject(files = {}) {
  const scratch = await createScratchProject({ ".prettierrc": "{}\n", ...files });
  mkdirSync(scratch.path("node_modules/.bin"));
  symlinkSync(scratch.cli[1], scratch.path("node_modules/.bin/afteredit"));
  return scratch;
}

const runInit = (scratch, ...args) => scratch.afteredit(["init", "--yes", ...args]);

test.each([
  ["spaces", `${JSON.stringify(settings, null, 2)}\n`],
  [
    "tabs, CRLF and a byte order mark",
    `\uFEFF${JSON.stringify(settings, null, "\t").replaceAll("\n", "\r\n")}`,
  ],
  ["one line", JSON.stringify(settings)],
])(
  "case 19: init twice leaves one afteredit entry, and uninstall restores the original file (%s)",
  async (_, original) => {
    const scratch = await createInstalledProject({ [SHARED_SETTINGS]: original });
    await runInit(scratch);
    const afterFirstInit = scratch.read(SHARED_SETTINGS);
    expect((await runInit(scratch)).exitCode).toBe(0);
    expect(scratch.read(SHARED_SETTINGS)).toBe(afterFirstInit);

    const { hooks, ...rest } = JSON.parse(afterFirstInit.replace("\uFEFF", ""));
    expect({ ...rest, hooks: settings.hooks }).toEqual(settings);
    expect(hooks.PreToolUse[0]).toEqual(userHookGroup);
    for (const groups of Object.values(hooks)) {
      expect(groups.filter((group) => JSON.stringify(group).includes("afteredit"))).toHaveLength(1);
    }
    expect(afterFirstInit).not.toContain(scratch.base);
    expect(afterFirstInit).not.toContain(dirname(scratch.cli[1]));

    expect((await scratch.afteredit(["uninstall"])).exitCode).toBe(0);
    expect(scratch.read(SHARED_SETTINGS)).toBe(original);
  },
);

test.each([
  ['{\n  "permissions": {\n', /settings\.json:3: not valid JSON/],
  ['{ "a": 1, }', /settings\.json:1: not valid JSON/],
  ['{ "hooks": [] }', /settings\.json:1: hooks: expected an object/],
  ["[]", /settings\.json:1: expected an object/],
])(
  "case 19: the invalid settings %j are not modified, and the error names the line",
  async (text, message) => {
    const scratch = await createInstalledProject({ [SHARED_SETTINGS]: text });
    expect(await runInit(scratch)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
    expect(await scratch.git("status", "--porcelain")).toBe("");
  },
);

test("init writes a config with the detected tools, unless one exists", async () => {
  const scratch = await createInstalledProject({
    "api/package.json": '{ "devDependencies": { "jest": "30" } }',
  });
  expect((await runInit(scratch)).stdout).toContain("tests that the agent writes");
  expect(JSON.parse(scratch.read("afteredit.json"))).toEqual({ plugins: ["jest", "prettier"] });
  scratch.write({ "afteredit.json": "// mine\n" });
  await runInit(scratch);
  expect(scratch.read("afteredit.json")).toBe("// mine\n");
  await scratch.afteredit(["uninstall"]);
  expect(existsSync(scratch.path(".claude"))).toBe(false);
  expect(await runInit(scratch, "--host", "nope")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("claude-code"),
  });
});

test("uninstall keeps settings added after init, including a hand-written afteredit hook", async () => {
  const scratch = await createInstalledProject();
  await runInit(scratch);
  const handWrittenHook = { type: "command", command: "afteredit hook" };
  const edited = { ...JSON.parse(scratch.read(SHARED_SETTINGS)), model: "x" };
  edited.hooks.Stop[0].hooks.push(handWrittenHook);
  scratch.write({ [SHARED_SETTINGS]: JSON.stringify(edited, null, 2) });
  await scratch.afteredit(["uninstall"]);
  expect(JSON.parse(scratch.read(SHARED_SETTINGS))).toEqual({
    hooks: { Stop: [{ hooks: [handWrittenHook] }] },
    model: "x",
  });
});

test("init upgrades the hooks of an older version in place", async () => {
  const original = `${JSON.stringify(settings, null, 2)}\n`;
  const scratch = await createInstalledProject({ [SHARED_SETTINGS]: original });
  await runInit(scratch);
  const current = JSON.parse(scratch.read(SHARED_SETTINGS));
  const { PostToolUseFailure, ...older } = current.hooks;
  expect(PostToolUseFailure[0].hooks[0].command).toContain("hook --mid-batch;");
  scratch.write({ [SHARED_SETTINGS]: `${JSON.stringify({ ...current, hooks: older }, null, 2)}\n` });
  await runInit(scratch);
  expect(JSON.parse(scratch.read(SHARED_SETTINGS))).toEqual(current);
});

test("the installed hooks run, and without afteredit they print a notice and never block", async () => {
  const scratch = await createInstalledProject();
  await runInit(scratch);
  const { hooks } = JSON.parse(scratch.read(SHARED_SETTINGS));
  const fireEvent = (event, fields?) =>
    scratch.run(["sh", "-c", hooks[event][0].hooks[0].command], {
      input: new Agent(scratch).createPayload(event, fields),
      env: { CLAUDE_PROJECT_DIR: scratch.root },
    });
  scratch.write({ "a.js": "a( )" });
  const { stdout } = await fireEvent("PostToolBatch", {
    tool_calls: [{ tool_name: "Write", tool_input: { file_path: "a.js" } }],
  });
  expect(stdout).toContain("prettier reformatted a.js");

  rmSync(scratch.path("node_modules/.bin/afteredit"));
  expect(JSON.parse((await fireEvent("SessionStart")).stdout).systemMessage).toContain(
    "afteredit is not installed",
  );
  for (const event of Object.keys(hooks)) expect((await fireEvent(event)).exitCode).toBe(0);
});

test("an afteredit that is not on PATH is installed in the local settings, in a form that needs no quoting", async () => {
  const scratch = await createScratchProject({});
  await runInit(scratch);
  expect(existsSync(scratch.path(SHARED_SETTINGS))).toBe(false);
  const [hook] = JSON.parse(scratch.read(LOCAL_SETTINGS)).hooks.PostToolBatch[0].hooks;
  expect([hook.command, ...hook.args]).toEqual([...scratch.cli, "hook"]);

  mkdirSync(scratch.path("node_modules/.bin"));
  symlinkSync(scratch.cli[1], scratch.path("node_modules/.bin/afteredit"));
  await runInit(scratch);
  expect([SHARED_SETTINGS, LOCAL_SETTINGS].map((file) => existsSync(scratch.path(file)))).toEqual([
    true,
    false,
  ]);
});

test("a byte order mark that prevents the host from reading its hooks is reported, and init removes it", async () => {
  const file = ".codex/hooks.json";
  const scratch = await createInstalledProject({});
  await scratch.afteredit(["init", "--yes", "--host", "codex"]);
  const clean = scratch.read(file);
  scratch.write({ [file]: `\uFEFF${clean}` });
  expect((await scratch.afteredit(["doctor"])).stdout).toMatch(/problem .*hooks\.json: .*byte order mark/);
  await scratch.afteredit(["init", "--yes", "--host", "codex"]);
  expect(scratch.read(file)).toBe(clean);
});

import { existsSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";
import { linkToolchain } from "../support/repo.ts";
import { SCRIPTS_PLUGIN_PATH, createScriptsProject } from "../support/scripts-project.ts";

test("an empty, malformed or unknown payload never blocks and modifies no file", async () => {
  const scratch = await createScratchProject({ ".prettierrc": "{}" });
  scratch.write({ "a.js": "let a  = 1" });
  const edit = { tool_name: "Write", tool_input: { file_path: scratch.path("a.js") } };
  const payloads = ["", "\n", "{", "null", "[]", '"x"', "\0\u00ff", "[".repeat(50_000), JSON.stringify(edit)];
  payloads.push(JSON.stringify({ ...edit, hook_event_name: "Invented" }));
  payloads.push(JSON.stringify({ hook_event_name: "PostToolBatch", tool_calls: "none", cwd: 7 }));
  payloads.push(
    JSON.stringify({ hook_event_name: "PostToolUse", tool_name: "Edit", tool_input: { file_path: {} } }),
  );
  payloads.push(JSON.stringify({ hook_event_name: "Stop", cwd: "/no/such/folder" }));
  for (const input of payloads) {
    expect(await scratch.afteredit(["hook"], { input })).toEqual({ exitCode: 0, stdout: "", stderr: "" });
  }
  expect(scratch.read("a.js")).toBe("let a  = 1");
  expect(existsSync(scratch.env.AFTEREDIT_HOME)).toBe(false);
});

test("the hook exits 0 if stdin never closes or the payload exceeds the size limit", async () => {
  const { scratch } = await createScriptsProject({ start: false });
  const [node, script] = scratch.cli;
  expect((await execa(node, [script, "hook"], { env: scratch.env, extendEnv: false })).exitCode).toBe(0);
  const huge = await scratch.afteredit(["hook"], { input: " ".repeat(65 * 1024 * 1024) });
  expect(huge).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("larger than 64 MB") });
});

test("AFTEREDIT=off makes hooks do nothing", async () => {
  const { scratch, agent, getScriptPids } = await createScriptsProject({ start: false });
  scratch.env.AFTEREDIT = "off";
  expect(await agent.edit("rate.js", "1", "2")).toBe("");
  expect(getScriptPids()).toEqual([]);
});

test("an invalid config is reported to agent and user with its key and line, and the edit is checked once it is fixed", async () => {
  const { scratch, agent } = await createScriptsProject();
  const validConfig = scratch.read("afteredit.json");
  scratch.write({ "afteredit.json": '{\n  "budget": "long"\n}', "rate.js": "" });
  const reply = await agent.send("PostToolUse", { tool_name: "Edit", tool_input: { file_path: "rate.js" } });
  expect(reply.systemMessage).toMatch(/^afteredit: unverified\n.*afteredit\.json:2: budget: expected number/);
  expect(reply.hookSpecificOutput.additionalContext).toBe(reply.systemMessage);
  expect(await scratch.afteredit(["check"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("afteredit.json:2: budget"),
  });
  expect(await agent.write("afteredit.json", validConfig)).toMatch(/^afteredit: failed/);
});

test.each([
  [{ plugins: ["jets"] }, {}, 'plugins[0]: "jets" is neither an official plugin'],
  [{ plugins: ["./gone.mjs"] }, {}, "plugins[0]: there is no file ./gone.mjs"],
  [{ plugins: ["./p.mjs"] }, { "p.mjs": "export default {" }, "the plugin does not load"],
  [
    { plugins: ["./p.mjs"] },
    { "p.mjs": 'export default { name: "p", checks: [{}] }' },
    "malformed: checks.0.id",
  ],
  [{ plugins: ["./p.mjs"] }, { "p.mjs": "export default { api: 99 }" }, "built for API 99"],
  [
    { plugins: [SCRIPTS_PLUGIN_PATH], map: [{ files: ["a"], check: "jest", targets: ["b"] }] },
    {},
    'map[0].check: "jest" is not an enabled',
  ],
])("invalid config %# exits 2 and prints the cause", async (config, files, message) => {
  const { scratch } = await createScriptsProject({ config, files, start: false });
  expect(await scratch.afteredit(["check"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["returns nothing", "run: () => []", "crashed"],
  ["checks nothing", "run: ([target]) => [{ target, checked: 0, findings: [] }]", "no-tests"],
  [
    "returns an invalid outcome",
    "run: ([target]) => [{ target, checked: 1, findings: [{ level: 2 }] }]",
    "crashed",
  ],
  [
    "throws after its last result",
    "async *run([target]) { yield { target, checked: 1, findings: [] }; throw Error(); }",
    "crashed",
  ],
  ["returns an invalid selection", "select: () => [null]", "crashed"],
  ["never responds", "run: () => new Promise(() => {})", "timed-out"],
])("a plugin that %s is unverified", async (_, member, reason) => {
  const runner = `{ select: (changes) => changes.map(({ file }) => ({ file, targets: [{ name: "t", why: "" }] })), ${member} }`;
  const plugin = `export default { name: "p", checks: [{ id: "p", kind: "test", files: ["*.js"], start: () => (${runner}) }] };`;
  const { scratch } = await createScriptsProject({
    config: { plugins: ["./p.mjs"], timeout: 1 },
    files: { "p.mjs": plugin },
    start: false,
  });
  expect(await scratch.check(["rate.js"])).toMatchObject({ verdict: "unverified", checks: [{ reason }] });
});

test("a missing tool is unverified with the command that installs it, and nothing is downloaded", async () => {
  const files = {
    "package.json": '{ "devDependencies": { "jest": "30" } }',
    "pnpm-lock.yaml": "",
    ".prettierrc": "{}",
  };
  const scratch = await createScratchProject(files, { toolchain: null });
  const agent = await new Agent(scratch).start();
  const reply = await agent.write("a.js", "let a  = 1");
  expect(reply).toMatch(/^afteredit: unverified/);
  expect(reply).toContain("jest is not installed in node_modules. Run: pnpm install");
  expect(reply).toContain("prettier is not installed in node_modules. Run: pnpm add -D prettier");
  expect(existsSync(scratch.path("node_modules"))).toBe(false);
});

test("after the agent installs a missing tool, the earlier edit is checked", async () => {
  const files = {
    "package.json": '{ "scripts": { "test": "jest" } }',
    ".prettierrc": "{}",
    "afteredit.json": '{ "budget": 100 }',
  };
  const scratch = await createScratchProject(files, { toolchain: null });
  const agent = await new Agent(scratch).start();
  expect(await agent.write("a.test.js", 'test( "a", () => expect(1).toBe(2))')).toContain("(tool-missing)");
  expect(await agent.runShell("ls")).toBe("");
  const reply = await agent.useTool("Bash", { command: "npm install" }, () =>
    linkToolchain(scratch.root, "current"),
  );
  expect(reply).toMatch(/^afteredit: failed \(jest\)[^]*prettier reformatted a\.test\.js/);
});

test.each([
  ["jest", { "package.json": '{ "name": "a",,{ "scripts": { "test": "jest" } }', "a.js": "" }, "a.js"],
  ["ruff", { "pyproject.toml": '[project\ndependencies = ["ruff"]', "a.py": "" }, "a.py"],
])("an incomplete manifest does not remove %s from the verdict", async (id, files, file) => {
  const scratch = await createScratchProject(files);
  const { checks } = await scratch.check([file]);
  expect(checks).toMatchObject([{ id, verdict: "unverified" }]);
});

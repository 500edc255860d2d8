import { readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";
import { createScriptsProject } from "../support/scripts-project.ts";
import { readStateFiles } from "../support/state-files.ts";

const MARKER = "marker-7c41e9b2";

const getDecision = async (agent, tool_name, tool_input) =>
  (await agent.send("PreToolUse", { tool_name, tool_input })).hookSpecificOutput ?? {};

test("case 18: every access to .env is denied, and its marker is in no feedback, log or checkpoint", async () => {
  const { scratch, agent } = await createScriptsProject({
    files: {
      ".env": `TOKEN=${MARKER}\n`,
      "rate.check.js": `if (require("./rate.js").value !== 1) throw require("fs").readFileSync(".env", "utf8");`,
      "rotate.sh": "echo PORT=1 >> .env",
    },
  });
  symlinkSync(".env", scratch.path("notes.txt"));
  for (const [tool, input] of [
    ["Read", { file_path: scratch.path(".env") }],
    ["Grep", { pattern: "TOKEN", path: scratch.path(".env") }],
    ["Bash", { command: `grep -E "TOKEN|${MARKER}" .env` }],
    ["Read", { file_path: scratch.path("notes.txt") }],
  ]) {
    const { permissionDecision, permissionDecisionReason } = await getDecision(agent, tool, input);
    expect(permissionDecision).toBe("deny");
    expect(permissionDecisionReason).toContain("is guarded by the built-in rule .env*");
    expect(permissionDecisionReason).not.toContain(MARKER);
  }
  await agent.runShell("sh rotate.sh");
  expect(await agent.edit("rate.js", "1", "2")).toMatch(/afteredit: failed[^]*TOKEN=\[guarded\]/);
  expect(JSON.stringify([await agent.stop(), await agent.stop()])).not.toContain(MARKER);
  for (const command of ["status", "check"])
    expect((await scratch.afteredit([command])).stdout).toContain("TOKEN=[guarded]");

  const log = (await scratch.afteredit(["log", "--json"])).stdout;
  await scratch.afteredit(["stop"]);
  const records = [...readStateFiles(scratch).values()].join("\n");
  expect(log).toContain('".env*"');
  expect(records).toContain("exports.value = 2;");
  expect(log + records).not.toContain(MARKER);
});

test("with no server and an invalid config the guards still apply, and the config change is reported to the user", async () => {
  const scratch = await createScratchProject(
    { "afteredit.json": '{ "guard": { "deny": ["secrets/**"], }, "budget" 1', "secrets/key": "" },
    { toolchain: null },
  );
  scratch.env.AFTEREDIT_SERVER = "off";
  const agent = new Agent(scratch);
  expect((await getDecision(agent, "Bash", { command: "cat secrets/key" })).permissionDecision).toBe("deny");
  const write = { file_path: scratch.path("afteredit.json"), content: '{ "plugins": [] }' };
  expect((await getDecision(agent, "Write", write)).permissionDecision).toBe("ask");
  scratch.write({ "afteredit.json": write.content });
  expect((await agent.stop()).systemMessage).toContain("afteredit.json changed while the agent worked");
});

test("lintBeforeWrite denies only new errors", async () => {
  const config = { plugins: ["eslint"], budget: 100, baseline: 0, guard: { lintBeforeWrite: true } };
  const source = "// prices\r\nexport const a = missing;\r\n";
  const scratch = await createScratchProject({
    "afteredit.json": JSON.stringify(config),
    "package.json": '{ "type": "module" }',
    "eslint.config.js": 'export default [{ rules: { "no-undef": "error", "no-unused-vars": "error" } }];',
    "a.js": source,
    "broken.js": "export const a = (missing;\n",
  });
  const agent = new Agent(scratch);
  const edit = (file, old_string, new_string) =>
    getDecision(agent, "Edit", { file_path: scratch.path(file), old_string, new_string });
  const write = () =>
    getDecision(agent, "Write", { file_path: scratch.path("new/b.js"), content: "nope();\n" });

  expect(await edit("a.js", "// prices\n", 'import fs from "fs";\n\n')).toEqual({});
  expect(await edit("broken.js", "(", "")).toEqual({});
  expect(await edit("a.js", "// prices\n", "export const b = missing;\n\n")).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringMatching(/add 1 lint error to a\.js[^]*a\.js:1:18 no-undef/),
  });
  expect((await write()).permissionDecision).toBe("deny");
  expect(scratch.read("a.js")).toBe(source);

  scratch.write({ "afteredit.json": JSON.stringify({ ...config, onlyIf: { env: "NOT_SET" } }) });
  expect(await write()).toEqual({});
  scratch.write({ "afteredit.json": JSON.stringify(config), "eslint.config.js": "throw new Error();" });
  expect(await write()).toEqual({});
});

test("a linter that does not respond denies nothing", async () => {
  const scratch = await createScratchProject(
    {
      "afteredit.json":
        '{ "plugins": ["./slow.mjs"], "budget": 0.1, "baseline": 0, "guard": { "lintBeforeWrite": true } }',
      "slow.mjs": `import { writeFileSync } from "node:fs";
const lintText = () => new Promise(() => writeFileSync("asked", ""));
const start = () => ({ select: () => [], run: () => [], lintText });
export default { apiVersion: 1, name: "slow", checks: [{ id: "slow", kind: "lint", files: ["*.txt"], start }] };`,
    },
    { toolchain: null },
  );
  expect(
    await getDecision(new Agent(scratch), "Write", { file_path: scratch.path("a.txt"), content: "a" }),
  ).toEqual({});
  await expect.poll(() => readdirSync(scratch.root), { timeout: 30_000 }).toContain("asked");
});

test("the stop message lists each project command that the agent changed, and no other edit", async () => {
  const createManifest = (scripts, version = "1.0.0") => JSON.stringify({ version, scripts });
  const scratch = await createScratchProject(
    {
      "afteredit.json": '{ "plugins": [] }',
      "package.json": createManifest({ test: "sh test.sh", lint: "sh lint.sh" }),
      "test.sh": "true\n",
    },
    { toolchain: null },
  );
  const agent = await new Agent(scratch).start();
  const stopAgent = async () => (await agent.stop()).systemMessage ?? "";

  await agent.runShell("echo 'exit 0' > test.sh");
  await agent.write("api/package.json", createManifest({ test: "node -v" }));
  await agent.write("package.json", createManifest({ test: "sh test.sh" }));
  const notice = await stopAgent();
  for (const label of ['"test" in package.json', '"lint" in package.json', '"test" in api/package.json'])
    expect(notice).toContain(`script ${label}`);

  scratch.write({ "package.json": createManifest({ test: "node -v" }) });
  await agent.submitPrompt();
  await agent.write("package.json", createManifest({ test: "node -v" }, "2.0.0"));
  expect(await stopAgent()).not.toContain("changed while the agent worked");
});

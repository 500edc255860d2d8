import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTemporaryDirectory, writeFiles } from "./temporary-directory.ts";
import { createGuardFixture } from "./guard-fixture.ts";

const files = {
  "afteredit.json": '{ "plugins": ["./sql.mjs"], "guard": { "deny": ["secrets/**"] } }',
  ".gitignore": ".env\nbuild\n",
  ".env": "API_KEY=marker\n",
  "build/.env.production": "BUILT=1\n",
  "api/.env.local": "DB_URL=db://app:made-up@db\n",
  "secrets/key.txt": "hush\n",
  "src/a.ts": "process.env.API_KEY\n",
};

test("file tools and MCP tools are denied access to guarded files", async () => {
  const { use, tree } = createGuardFixture(files);
  const other = createTemporaryDirectory({ "afteredit.json": '{ "guard": { "deny": ["*.pem"] } }' });
  symlinkSync("afteredit.json", join(tree, "alias.json"));
  for (const [tool, input, permission] of [
    ["Read", { file_path: ".env" }, "deny"],
    ["Read", { file_path: "~/.env" }, "deny"],
    ["Read", { file_path: join(other, "a.pem") }, "deny"],
    ["Write", { file_path: "new/.env.production", content: "" }, "deny"],
    ["Edit", { file_path: "secrets/key.txt", old_string: "a", new_string: "b" }, "deny"],
    ["NotebookEdit", { notebook_path: "secrets/a.ipynb" }, "deny"],
    ["mcp__fs__read_multiple_files", { paths: ["src/a.ts", ".env"] }, "deny"],
    ["mcp__fs__move_file", { source: ".env", destination: "plain" }, "deny"],
    ["mcp__ide__open", { uri: `file://${tree}/.env` }, "deny"],
    ["mcp__terminal__execute_command", { command: "cat .env" }, "deny"],
    ["Edit", { file_path: "alias.json", old_string: "a", new_string: "b" }, "ask"],
    ["Write", { file_path: "sql.mjs", content: "" }, "ask"],
    ["Write", { file_path: ".claude/settings.local.json", content: "" }, "ask"],
    ["Write", { file_path: join(other, "afteredit.json"), content: "" }, "ask"],
    ["mcp__fs__move_file", { source: "x", destination: "afteredit.json" }, "ask"],
    ["Read", { file_path: "afteredit.json" }, undefined],
    ["Write", { file_path: ".gitignore", content: ".env" }, undefined],
    ["Write", { file_path: ".env.example", content: "" }, undefined],
    ["Glob", { pattern: "**/.env*", path: "secrets" }, undefined],
    ["mcp__fs__list_directory", { path: "secrets" }, undefined],
    ["mcp__tracker__create_issue", { title: ".env", body: "cat .env" }, undefined],
  ])
    expect.soft((await use(tool, input)).permission, JSON.stringify([tool, input])).toBe(permission);

  expect(await use("Read", { file_path: "secrets/key.txt" })).toMatchObject({
    toAgent: expect.stringMatching(/secrets\/key\.txt is guarded by the rule secrets\/\*\*[^]*Ask the user/),
    denied: { rule: "secrets/**", file: join(tree, "secrets/key.txt") },
  });
});

test("a search is denied if it targets a guarded file, or would print a line of one", async () => {
  const { use, shell, git } = createGuardFixture(files);
  git("init", "-q");
  const content = { output_mode: "content" };
  for (const [input, permission] of [
    [{ pattern: "absent", path: ".env" }, "deny"],
    [{ pattern: "absent", path: "secrets" }, "deny"],
    [{ pattern: "absent", glob: "**/.env*" }, "deny"],
    [{ pattern: "absent", glob: "*.ts,secrets/**" }, "deny"],
    [{ pattern: "db_url", "-i": true, ...content }, "deny"],
    [{ pattern: "API_KEY", glob: "*", ...content }, "deny"],
    [{ pattern: "BUILT", path: "build", ...content }, "deny"],
    [{ pattern: "\\p{Lu}", ...content }, "deny"],
    [{ pattern: "API_KEY", ...content }, undefined],
    [{ pattern: "BUILT", glob: "*.*", ...content }, undefined],
    [{ pattern: "db_url", ...content }, undefined],
    [{ pattern: "DB_URL" }, undefined],
    [{ pattern: "DB_URL", glob: "!.env*", ...content }, undefined],
    [{ pattern: ".", glob: "*.{ts,tsx}", ...content }, undefined],
    [{ pattern: ".", type: "ts", ...content }, undefined],
    [{ pattern: ".", path: "src", ...content }, undefined],
  ])
    expect.soft((await use("Grep", input)).permission, JSON.stringify(input)).toBe(permission);

  expect((await shell("grep -r DB_URL .")).toAgent).toContain("leave the file out with --exclude='.env*'");
  expect((await shell("git grep DB_URL")).permission).toBeUndefined();
  git("add", "api");
  expect((await shell("git grep DB_URL")).toAgent).toContain("-- ':!*.env*'");
  expect((await shell("git grep DB_URL -- ':!*.env*'")).permission).toBeUndefined();
});

test("a denial from inner middleware takes precedence over a consent request", async () => {
  const call = { tool_name: "Write", tool_input: { file_path: "afteredit.json", content: "{}" } };
  const inner = { permission: "deny", toAgent: "no" };
  expect(await createGuardFixture(files).send("PreToolUse", call, inner)).toMatchObject(inner);
});

test("a stop reports only the protected files that changed while an agent was active", async () => {
  let fixture = createGuardFixture({ ...files, ".claude/settings.local.json": "{}" });
  const turn = async (between, during, { interrupted = false } = {}) => {
    writeFiles(fixture.tree, between);
    await fixture.send("UserPromptSubmit");
    await fixture.shell("./script.sh");
    writeFiles(fixture.tree, during);
    fixture = fixture.restarted();
    return interrupted ? undefined : (await fixture.send("Stop")).toUser;
  };
  const local = (settings) => ({ ".claude/settings.local.json": JSON.stringify(settings) });
  expect(await turn({}, { "sql.mjs": "1", ...local({ disableAllHooks: true }) })).toMatch(
    /^afteredit: sql\.mjs, \.claude\/settings\.local\.json changed while/,
  );
  expect(
    await turn({ "sql.mjs": "2", ...local({}) }, local({ permissions: { allow: ["Bash"] } })),
  ).toBeUndefined();
  await turn({}, { "afteredit.json": "{" }, { interrupted: true });
  expect(await turn({}, {})).toContain("afteredit.json changed");
});

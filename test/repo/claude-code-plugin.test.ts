import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import { claudeCodeInstaller } from "../../packages/hosts/src/claude-code/installer.ts";
import { createScratchProject } from "../support/project.ts";
import { REPO_ROOT } from "../support/repo.ts";

const plugin = join(REPO_ROOT, ".claude-plugin/afteredit");

async function expectFile(path, value) {
  const filepath = join(plugin, path);
  const options = { ...(await resolveConfig(filepath)), filepath };
  await expect(await format(JSON.stringify(value, null, 2), options)).toMatchFileSnapshot(filepath);
}

test("the plugin's manifest matches the package, and its hooks match those of init (-u rewrites them)", async () => {
  const { name, version, description, keywords, license } = JSON.parse(
    readFileSync(join(REPO_ROOT, "package.json")),
  );
  await expectFile(".claude-plugin/plugin.json", {
    name,
    version,
    description: `${description}, in projects that have an afteredit.json`,
    author: { name },
    keywords,
    license,
  });

  const { lists } = claudeCodeInstaller.createEntries({ portable: false, command: "", args: [] });
  // Use the shell form, because on Windows sh is not on PATH.
  const toLauncherHook = (event, { args, ...hook }) => ({
    ...hook,
    bash: undefined,
    command: ['exec sh "$CLAUDE_PLUGIN_ROOT/hooks/launch.sh"', event, ...args].join(" "),
  });
  const hooks = {};
  for (const { path, entry } of lists)
    (hooks[path[1]] ??= []).push({
      ...entry,
      hooks: entry.hooks.map((hook) => toLauncherHook(path[1], hook)),
    });
  await expectFile("hooks/hooks.json", { hooks });
});

/** Creates a project, and a copy of the plugin as it is in an unbuilt clone. */
async function createPluginProject(files, options) {
  const scratch = await createScratchProject(files, { toolchain: null, ...options });
  const root = join(scratch.base, "a clone/.claude-plugin/afteredit");
  cpSync(plugin, root, { recursive: true });
  const launch = async (event, { directory = ".", payload = {} } = {}) => {
    mkdirSync(scratch.path(directory), { recursive: true });
    const env = { CLAUDE_PLUGIN_ROOT: root, CLAUDE_PROJECT_DIR: scratch.path(directory) };
    const command = ["sh", join(root, "hooks/launch.sh"), event, "hook"];
    const { exitCode, stdout, stderr } = await scratch.run(command, { env, input: JSON.stringify(payload) });
    expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
    return stdout;
  };
  return { scratch, launch, root };
}

test("the launcher runs afteredit only if the work tree has a config", async () => {
  const { scratch, launch } = await createPluginProject({ "packages/api/afteredit.json": "{}" });
  scratch.shadow("afteredit", 'echo "called $*"');
  expect(await launch("Stop")).toBe("");
  expect(await launch("Stop", { directory: "packages/api" })).toBe("");

  scratch.write({
    "afteredit.json": "{}",
    "module/.git": "gitdir: ../.git/modules/module\n",
    "unrelated/.git/HEAD": "",
  });
  expect(await launch("Stop")).toBe("called hook");
  expect(await launch("Stop", { directory: "deep/in the/tree" })).toBe("called hook");
  expect(await launch("Stop", { directory: "module" })).toBe("called hook");
  expect(await launch("Stop", { directory: "unrelated" })).toBe("");
  scratch.env.HOME = scratch.root;
  expect(await launch("Stop", { directory: "deep" })).toBe("");
});

test("without a config, the launcher only asks for consent before the agent creates one", async () => {
  const { launch } = await createPluginProject({}, { git: false });
  const getDecision = async (tool_name, tool_input) => {
    const reply = await launch("PreToolUse", { payload: { tool_name, tool_input } });
    return reply && JSON.parse(reply).hookSpecificOutput.permissionDecision;
  };
  expect(await getDecision("Write", { content: "{}", file_path: "/p/afteredit.json" })).toBe("ask");
  expect(await getDecision("Bash", { command: 'mv "a b" afteredit.json' })).toBe("ask");
  expect(await getDecision("Write", { file_path: "/p/README.md", content: '"path":"afteredit.json"' })).toBe(
    "",
  );
  expect(await getDecision("Read", { file_path: "/p/afteredit.json" })).toBe("");
});

test("the launcher prefers the project's afteredit, and reports a missing program only at session start", async () => {
  const { scratch, launch, root } = await createPluginProject({ "afteredit.json": "{}" }, { git: false });
  await scratch.keepOnPath("sh");
  const getStartMessage = async () => JSON.parse(await launch("SessionStart")).systemMessage;
  expect(await getStartMessage()).toMatch(/edits are not checked.*no afteredit command/);
  expect(await launch("PostToolBatch")).toBe("");
  cpSync(join(REPO_ROOT, "dist/afteredit.cjs"), join(root, "../../dist/afteredit.cjs"));
  expect(await getStartMessage()).toMatch(/edits are not checked.*no node on PATH/);

  scratch.shadow("afteredit", "echo the project");
  cpSync(scratch.env.PATH.split(":")[0], scratch.path("node_modules/.bin"), { recursive: true });
  scratch.shadow("afteredit", "echo PATH");
  expect(await launch("Stop")).toBe("the project");
});

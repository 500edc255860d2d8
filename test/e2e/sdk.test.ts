import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { hooks } from "../../dist/sdk.mjs";
import { claudeCodeInstaller } from "../../packages/hosts/src/claude-code/installer.ts";
import { isRunning, waitUntil } from "../support/processes.ts";
import { createScratchProject } from "../support/project.ts";
import { REPO_ROOT } from "../support/repo.ts";
import { createScriptPair, SCRIPTS_PLUGIN_PATH, createScriptsProject } from "../support/scripts-project.ts";

const [, sdkSection] = readFileSync(join(REPO_ROOT, "docs/agents.md"), "utf8").split("\n## The Agent SDK\n");
const getCodeBlocks = (language) =>
  [...sdkSection.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, code]) => code);

function linkPackage(scratch, name, directory) {
  mkdirSync(scratch.path(join("node_modules", name, "..")), { recursive: true });
  symlinkSync(realpathSync(directory), scratch.path(`node_modules/${name}`), "junction");
}

/**
 * Runs a program in which `afterEdit(signal)` calls the hook after an edit of rate.js. The program must exit by
 * itself.
 */
function runProgram(scratch, body) {
  linkPackage(scratch, "afteredit", REPO_ROOT);
  const program = `import { hooks } from "afteredit";
const tool_calls = [{ tool_name: "Edit", tool_input: { file_path: "rate.js" } }];
const input = { hook_event_name: "PostToolBatch", session_id: "s", cwd: process.cwd(), tool_calls };
const afterEdit = (signal) => hooks.PostToolBatch[0].hooks[0](input, undefined, { signal });
${body}`;
  return scratch.run([process.execPath, "--input-type=module", "--eval", program]);
}

test("the SDK exports the hooks that init installs, except SessionStart and SessionEnd", () => {
  const installedEvents = claudeCodeInstaller
    .createEntries({ portable: true })
    .lists.map(({ path }) => path[1]);
  expect([...Object.keys(hooks), "SessionStart", "SessionEnd"].sort()).toEqual(installedEvents.sort());
});

test("the examples in docs/agents.md compile against the real SDK's types, and a misuse does not", async () => {
  const examples = getCodeBlocks("ts").map((code, index) => [`example-${index}.mts`, code]);
  const misuse =
    'import { hooks } from "afteredit";\nexport const timeout: string = hooks.Stop[0].timeout;\n';
  const files = { ...Object.fromEntries(examples), "misuse.mts": misuse };
  const scratch = await createScratchProject(files, { toolchain: null, git: false });
  linkPackage(scratch, "afteredit", REPO_ROOT);
  linkPackage(scratch, "@anthropic-ai", join(REPO_ROOT, "test/node_modules/@anthropic-ai"));
  const tsc = [process.execPath, join(REPO_ROOT, "test/toolchains/native/node_modules/typescript/bin/tsc")];
  const flags = [
    "--noEmit",
    "--strict",
    "--exactOptionalPropertyTypes",
    "--skipLibCheck",
    "--module",
    "nodenext",
  ];
  const { stdout } = await scratch.run([...tsc, ...flags, ...Object.keys(files)]);
  expect(examples).toHaveLength(2);
  expect(stdout).toMatch(
    /^misuse\.mts\(2,14\): error TS2322: Type 'number' is not assignable to type 'string'\.$/,
  );
});

test("with no server, a plugin that prints and leaks a timer does not affect the program", async () => {
  const noisy = `export { default } from ${JSON.stringify(SCRIPTS_PLUGIN_PATH)};
console.log("noise"); process.stdout.write("noise"); setInterval(() => {}, 1000);`;
  const config = { plugins: ["./noisy.mjs"] };
  const { scratch } = await createScriptsProject({ config, files: { "noisy.mjs": noisy }, start: false });
  scratch.env.AFTEREDIT_SERVER = "off";
  scratch.write({ "rate.js": "exports.value = 2;\n" });
  const { exitCode, stdout } = await runProgram(
    scratch,
    `const before = console;
const reply = await afterEdit();
console.log(JSON.stringify({ ...reply.hookSpecificOutput, sameConsole: console === before }));`,
  );
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    additionalContext: expect.stringMatching(/^afteredit: failed \(scripts\)[^]*received 2/),
    sameConsole: true,
  });
});

test.each(["on", "off"])(
  "with the server %s, a program that aborts can exit while a test hangs",
  async (server) => {
    const { scratch, pauseScripts, resumeScripts, getScriptPids } = await createScriptsProject({
      config: { budget: 500, timeout: 500 },
      start: false,
    });
    scratch.env.AFTEREDIT_SERVER = server;
    scratch.write({ "rate.js": "exports.value = 2;\n" });
    pauseScripts();
    onTestFinished(resumeScripts);
    const { exitCode, stdout } = await runProgram(
      scratch,
      `import { existsSync } from "node:fs";
const query = new AbortController();
const poll = setInterval(() => existsSync(process.env.HOME + "/runs") && query.abort(), 20);
console.log((await afterEdit(query.signal)).systemMessage);
clearInterval(poll);`,
    );
    expect({ exitCode, stdout }).toEqual({
      exitCode: 0,
      stdout: expect.stringMatching(/^afteredit: unverified/),
    });
    if (server === "off") await waitUntil(() => !getScriptPids().some(isRunning));
  },
);

test("the DocWriter recipes in docs/agents.md treat any file name as data, and do not wait for stdin", async () => {
  const name = `drafts/the author's "rate" $(touch ran) ; x`;
  const { scratch } = await createScriptsProject({ files: createScriptPair(name), start: false });
  scratch.shadow("afteredit", `exec '${scratch.cli.join("' '")}' "$@"`);
  scratch.write({ [`${name}.js`]: "exports.value = 2;\n" });
  // Run it as DocWriter's panel does: plain text substitution, a shell, and a stdin that stays open.
  const run = async (command, file) => {
    const options = { shell: true, cwd: scratch.root, env: scratch.env };
    const child = spawn(command.replaceAll("{{file}}", file), options);
    const [[code], stdout] = await Promise.all([once(child, "exit"), text(child.stdout)]);
    return { code, stdout };
  };
  const [{ command }] = JSON.parse(getCodeBlocks("json")[0]).hooks;
  const failure = { code: 1, stdout: expect.stringContaining("received 2") };

  expect(await run(getCodeBlocks("sh").at(-1), `${name}.js`)).toEqual(failure);
  expect(await run(command, `${name}.js`)).toEqual(failure);
  expect(await run(command, "rate.js\nEND\ntouch ran")).toMatchObject({ code: 0 });
  expect(await scratch.git("status", "--porcelain", "--", "ran")).toBe("");
});

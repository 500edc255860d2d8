import { appendFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { readStatus } from "../support/processes.ts";
import { createScratchProject } from "../support/project.ts";
import { createScriptsProject } from "../support/scripts-project.ts";
import { setUpSuite } from "../support/suite-fixture.ts";

const json = JSON.stringify;
const createHookGroup = (command) => [{ hooks: [{ type: "command", command }] }];

/** Removes the machine's agent clients from PATH. */
async function isolatePath(scratch, { installed = true } = {}) {
  await scratch.keepOnPath("sh", "bash", "git", "cat");
  if (installed) scratch.shadow("afteredit", `exec ${scratch.cli.map((arg) => `'${arg}'`).join(" ")} "$@"`);
}

function writeHomeFile(scratch, file, text) {
  mkdirSync(dirname(join(scratch.env.HOME, file)), { recursive: true });
  writeFileSync(join(scratch.env.HOME, file), text);
}

/** Runs `doctor --json`, and adds `problems`: each problem as `section: message -> fix`. */
async function runDoctor(scratch, env?) {
  const { stdout, stderr, exitCode } = await scratch.afteredit(["doctor", "--json"], { env });
  expect(stderr).toBe("");
  const report = JSON.parse(stdout);
  const problems = report.sections.flatMap(({ name, findings }) =>
    findings
      .filter(({ status }) => status === "problem")
      .map(({ message, fix }) => `${name}: ${message} -> ${fix}`),
  );
  expect([exitCode, report.ok]).toEqual(problems.length > 0 ? [1, false] : [0, true]);
  return { ...report, problems };
}

const matchPatterns = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe("doctor after init", () => {
  let scratch, firstReport, sideEffects;

  setUpSuite(async () => {
    const events = ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop", "SessionEnd"];
    const rules = events.map((on) => ({ on, run: 'echo >> "$HOME/fired"' }));
    const project = await createScriptsProject({ start: false, config: { rules } });
    scratch = project.scratch;
    await isolatePath(scratch);
    scratch.shadow("claude", "echo '2.1.163 (Claude Code)'");
    await scratch.afteredit(["init"]);
    // A client may save its settings with the keys in another order.
    const reorderKeys = (_, value) => (value.command ? { command: value.command, type: value.type } : value);
    scratch.write({
      ".claude/settings.json": json(JSON.parse(scratch.read(".claude/settings.json")), reorderKeys),
    });

    firstReport = await runDoctor(scratch);
    sideEffects = {
      hasFiredRule: existsSync(join(scratch.env.HOME, "fired")),
      server: (await readStatus(scratch)).server,
      log: (await scratch.afteredit(["log", "--json"])).stdout,
    };

    await project.agent.edit("rate.js", "1", "2");
    await scratch.afteredit(["log"]);
  });

  test("finds no problem", () => {
    expect(firstReport).toMatchObject({
      problems: [],
      lastHook: null,
      tools: [{ check: "scripts", root: "." }],
    });
  });

  test("has no side effects", () => {
    expect(sideEffects.hasFiredRule).toBe(false);
    expect(sideEffects.server).toBeNull();
    expect(sideEffects.log).toBe("[]");
  });

  test("reports the last hook and keeps the running server", async () => {
    const { server } = await readStatus(scratch);
    const { stdout, exitCode } = await scratch.afteredit(["doctor"]);
    expect(stdout).toMatch(
      /ok +claude 2\.1\.163[^]*reach afteredit[^]*last fired .*: after-tools, from claude-code[^]*All is well\.$/,
    );
    expect(exitCode).toBe(0);
    expect((await readStatus(scratch)).server.pid).toBe(server.pid);
  });

  // This test corrupts the shared project, so it must be last.
  test("reports a corrupt config, settings file and audit log", async () => {
    appendFileSync(
      JSON.parse((await scratch.afteredit(["log", "--verify", "--json"])).stdout).file,
      "forged\n",
    );
    scratch.write({
      "afteredit.json": '{\n"budgte": 1 }',
      ".claude/settings.json": '{ "hooks": "afteredit", }',
    });
    expect((await runDoctor(scratch)).problems).toEqual(
      matchPatterns(
        /^config: afteredit\.json:2: budgte: unknown key.* -> Correct/,
        /^claude-code: \.claude\/settings\.json:1: not valid JSON.* -> Correct/,
        /^state: The audit log is damaged at .* -> Restore/,
      ),
    );
  });
});

test("each problem in the settings, the client and the tools is reported with its fix", async () => {
  const manifest = json({ devDependencies: { prettier: "*" } });
  const scratch = await createScratchProject({ "package.json": manifest }, { toolchain: null });
  await isolatePath(scratch);
  scratch.shadow("claude", "echo '2.1.90 (Claude Code)'");
  await scratch.afteredit(["init"]);
  const settings = JSON.parse(scratch.read(".claude/settings.json"));
  delete settings.hooks.Stop;
  settings.hooks.PostToolUse = [
    ...createHookGroup('"$CLAUDE_PROJECT_DIR"/.claude/tidy.sh'),
    ...createHookGroup("cat notes.md"),
  ];
  scratch.write({
    ".claude/settings.json": `\uFEFF${json(settings, null, 2).replaceAll("\n", "\r\n")}`,
    ".claude/tidy.sh": 'npx prettier --write "$1"\n',
    "notes.md": "We run afteredit hook, not prettier --write.\n",
    ".claude/settings.local.json": json({ disableAllHooks: true, env: { AFTEREDIT: "off" } }),
  });
  writeHomeFile(
    scratch,
    ".claude/settings.json",
    json({ disableAllHooks: false, hooks: { PostToolUse: createHookGroup("afteredit hook") } }),
  );

  expect((await runDoctor(scratch)).problems).toEqual(
    matchPatterns(
      /^tools: prettier: prettier is not installed in node_modules\. -> Run: npm install$/,
      /2\.1\.90 is too old.* -> Run: claude update/,
      /settings\.local\.json sets disableAllHooks to true.* -> Remove/,
      /settings\.local\.json sets AFTEREDIT=off.* -> Remove/,
      /not what init writes now.* -> Run: afteredit init$/,
      /more than once.* -> Delete the hand-written entries in ~\/\.claude\/settings\.json/,
      /PostToolUse hook in \.claude\/settings\.json runs prettier.* -> .*afteredit remove prettier/,
    ),
  );
});

test("the hook probe succeeds only if the output is exactly afteredit's reply", async () => {
  const scratch = await createScratchProject({}, { toolchain: null });
  await isolatePath(scratch);
  const unwritable = { AFTEREDIT: "off", AFTEREDIT_HOME: scratch.path(".gitignore") };
  expect((await runDoctor(scratch, unwritable)).problems).toEqual(
    matchPatterns(
      /No hook runs afteredit.* -> Run: afteredit init$/,
      /AFTEREDIT=off is set/,
      /state directory cannot be written/,
    ),
  );

  const formatHookSettings = (command, event = "PostToolUse") =>
    json({ hooks: { [event]: createHookGroup(command) } });
  scratch.write({
    ".claude/settings.json": formatHookSettings("cat # afteredit hook"),
    ".claude/settings.local.json": formatHookSettings("echo starting; afteredit hook"),
    ".codex/hooks.json": formatHookSettings("/gone/afteredit hook"),
    ".gemini/settings.json": formatHookSettings("AFTEREDIT=off afteredit hook", "AfterTool"),
  });
  writeHomeFile(scratch, ".claude/settings.json", formatHookSettings("afteredit hook >/dev/null"));
  expect((await runDoctor(scratch, { AFTEREDIT_SERVER: "off" })).problems).toEqual(
    matchPatterns(
      /~\/\.claude\/settings\.json returned no reply from afteredit\. The hook command printed nothing/,
      /settings\.json returned no reply from afteredit\. The hook command printed:\n\{"aftereditProbe"/,
      /settings\.local\.json returned no reply.* more than the reply.*\nstarting/,
      /^codex: .*exited with 127/,
      /^gemini: The command in .* sets AFTEREDIT=off/,
    ),
  );
});

test("every host's hooks are probed, and its host-specific settings are checked", async () => {
  const manifest = json({ devDependencies: { prettier: "*" } });
  const scratch = await createScratchProject({ "package.json": manifest });
  await isolatePath(scratch);
  const hosts = ["claude-code", "codex", "gemini", "copilot", "opencode", "cursor"];
  await scratch.afteredit(["init", ...hosts.flatMap((host) => ["--host", host])]);
  const healthyReport = await runDoctor(scratch, { AFTEREDIT_SERVER: "off" });
  expect(healthyReport.problems).toEqual([]);
  expect(
    healthyReport.sections
      .filter((section) => json(section).includes("reach afteredit"))
      .map(({ name }) => name),
  ).toEqual(hosts);

  await isolatePath(scratch, { installed: false });
  writeHomeFile(scratch, ".gemini/settings.json", '// mine\n{ "hooksConfig": { "enabled": false } }');
  writeHomeFile(scratch, ".copilot/settings.json", json({ disableAllHooks: true }));
  scratch.write({ "opencode.jsonc": '{ "formatter": true, }' });
  const { problems } = await runDoctor(scratch);
  const unreachable = problems.filter((text) => /returned no reply[^]* -> Install/.test(text));
  expect(unreachable.map((text) => text.split(":")[0])).toEqual(hosts);
  expect(problems.filter((text) => !unreachable.includes(text))).toEqual(
    matchPatterns(
      /^gemini: .*hooksConfig\.enabled/,
      /^copilot: .*disableAllHooks/,
      /^opencode: .*own formatters/,
    ),
  );
});

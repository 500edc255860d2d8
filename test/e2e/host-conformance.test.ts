// The behaviour that all hosts share. test/live checks the same behaviour with the real clients.
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { applyWrites } from "../../apps/cli/src/install/file-write.ts";
import { planSettings } from "../../apps/cli/src/install/host-settings.ts";
import { HOOK_INSTALLERS } from "../../packages/hosts/src/settings.ts";
import { createHostSession } from "../support/hosts/host-session.ts";
import { HOST_SIMULATORS } from "../support/hosts/simulators.ts";
import { createScratchProject } from "../support/project.ts";
import { setUpSuite } from "../support/suite-fixture.ts";

const STATE_FILE = "sub/state.txt";
const findVerdictLines = (text) => text.match(/^afteredit: [\w-]+/gm) ?? [];
const getSettingsFile = (installer) => installer.script ?? installer.settingsFiles[0];

test("every host has a simulator", () => {
  expect(Object.keys(HOST_SIMULATORS)).toEqual(Object.keys(HOOK_INSTALLERS));
});

describe.for(Object.keys(HOOK_INSTALLERS))("%s", (host) => {
  const installer = HOOK_INSTALLERS[host];

  describe("with hooks that fire twice", () => {
    let formatting, unrelatedFeedback, broken, fixed, denial, ruleLog;

    setUpSuite(async () => {
      const { simulator, scratch, readRuleLog, send, runBatch, edit, shell, stop } = await createHostSession(
        host,
        {
          hasDuplicateHooks: true,
        },
      );
      const batch = [
        edit("notes.md", "ONE", "two"),
        edit("notes.md", "END", "last"),
        edit("notes.md", "two", "three"),
      ];
      formatting = { feedback: await runBatch(...batch), fileText: scratch.read("notes.md") };
      unrelatedFeedback = await runBatch([simulator.unrelatedTool]);
      broken = {
        feedback: await runBatch(shell(`echo bad > ${STATE_FILE}; exit 3`)),
        stopReply: await stop(),
      };
      fixed = { feedback: await runBatch(shell(`echo good > ${STATE_FILE}`)), stopReply: await stop() };
      denial = await send("before", { tool: simulator.read(scratch.path(".env")) });
      await send("end");
      ruleLog = readRuleLog();
    });

    test("a batch of edits is formatted", () => {
      expect(formatting.feedback).toContain("reformatted notes.md");
      expect(formatting.fileText).toBe("THREE\nLAST\n");
    });

    test("an unrelated tool gets no feedback", () => {
      expect(unrelatedFeedback).toBe("");
    });

    test("a failure is reported once and blocks the stop until it is fixed", () => {
      expect(findVerdictLines(broken.feedback)).toEqual(["afteredit: failed"]);
      expect(broken.stopReply.effects).toEqual(["block-stop"]);
      expect(findVerdictLines(fixed.feedback)).toEqual(["afteredit: passed"]);
      expect(fixed.stopReply.effects).toEqual([]);
    });

    test("both hooks deny a guarded read", () => {
      expect(denial.effects).toEqual(["deny", "deny"]);
    });

    test("each rule runs once per event", () => {
      const edits = ["before-edit", "edit"].flatMap((line) => [line, line, line]);
      const commands = ["bash", HOST_SIMULATORS[host].hidesFailures ? "bash" : "failure"];
      expect(ruleLog.sort()).toEqual(
        ["start no-key kept", "prompt", ...edits, ...commands, "stop", "stop", "end"].sort(),
      );
    });
  });

  describe("guards and the stop gate", () => {
    let simulator, scratch, send, runBatch, edit, stop;
    const getEffect = async (tool) => (await send("before", { tool })).effects[0];

    setUpSuite(async () => {
      ({ simulator, scratch, send, runBatch, edit, stop } = await createHostSession(host));
    });

    test("only access to guarded files is denied", async () => {
      expect(await getEffect(simulator.read(scratch.path("notes.md")))).toBeUndefined();
      expect(await getEffect(simulator.search("TOKEN", "*.md"))).toBeUndefined();
      expect(await getEffect(simulator.search("TOKEN", "*"))).toBe("deny");
      expect(await getEffect(simulator.shell("cd sub; cat ../.env"))).toBe("deny");
      expect(await getEffect(simulator.write(scratch.path(".env.local"), "A=1"))).toBe("deny");
      expect(await getEffect(simulator.edit(scratch.path("api.key"), "a", "b"))).toBe("deny");
    });

    test("a write to the config or the hook settings needs consent", async () => {
      for (const file of ["afteredit.json", getSettingsFile(installer)])
        expect(await getEffect(simulator.write(scratch.path(file), "{}"))).toBe(
          simulator.canAsk ? "ask" : "deny",
        );
    });

    describe("after repeated failures", () => {
      const feedback = {};
      const stops = [];
      let stopAfterQuote, stopAfterDisabling;

      setUpSuite(async () => {
        // An edit with a pre-tool event that never ran does not delay later checks.
        await getEffect(simulator.edit(scratch.path(STATE_FILE), "absent", "bad"));
        if (simulator.hookOrder === "pre-events-first" && host !== "copilot")
          await send("after", { tool: simulator.edit(scratch.path(STATE_FILE), "absent", "bad") });
        for (const [from, to] of [
          ["good", "bad"],
          ["bad", "worse"],
          ["worse", "worst"],
        ]) {
          feedback[to] = await runBatch(edit(STATE_FILE, from, to));
          stops.push(await stop());
        }

        await send("prompt", { prompt: stops[0].agent });
        await runBatch(edit(STATE_FILE, "worst", "poor"));
        stopAfterQuote = await stop();
        await send("prompt", { prompt: "afteredit off gate\ngo on" });
        await runBatch(edit(STATE_FILE, "poor", "dire"));
        stopAfterDisabling = await stop();
      });

      test("each failure is reported, also after an edit that never ran", () => {
        for (const content of ["bad", "worse", "worst"])
          expect(feedback[content]).toContain(`it says ${content}`);
      });

      test("the stop is blocked twice, and then the user is notified", () => {
        expect(stops.map(({ effects }) => effects)).toEqual([["block-stop"], ["block-stop"], []]);
        expect(stops[2].user).toMatch(simulator.lacksUserMessages ? /^$/ : /state\.txt/);
      });

      test("a user prompt that quotes a verdict resets the limit", () => {
        expect(stopAfterQuote.effects).toEqual(["block-stop"]);
      });

      test("a prompt command disables the stop gate", () => {
        expect(stopAfterDisabling.effects).toEqual([]);
      });
    });
  });

  test("init is idempotent, and uninstall restores the original file", async () => {
    const scratch = await createScratchProject({}, { toolchain: null, git: false });
    vi.stubEnv("AFTEREDIT_HOME", scratch.env.AFTEREDIT_HOME);
    const file = getSettingsFile(installer);
    const bom = installer.rejectsBom ? "" : "\uFEFF";
    const userSettings = `${bom}{\r\n\t"version": 1,\r\n\t"hooks": { "other": [{ "command": "x" }] }\r\n}`;
    const originals = installer.script ? [] : ["{}", '{"hooks":{}}', userSettings];
    if (installer.allowsComments) originals.push('{\n  // mine\n  "a": 1 // too\n}\n');
    for (const original of [null, ...originals]) {
      if (original !== null) scratch.write({ [file]: original });
      applyWrites(planSettings(scratch.root, installer, { portable: true }));
      expect(scratch.read(file)).toContain("afteredit");
      for (const key of Object.keys(installer.requiredFields ?? {}))
        expect(scratch.read(file)).toContain(`"${key}"`);
      expect(planSettings(scratch.root, installer, { portable: true })).toEqual([]);
      applyWrites(planSettings(scratch.root, installer, undefined));
      if (original === null) expect(existsSync(scratch.path(file.split("/")[0]))).toBe(false);
      else expect(scratch.read(file)).toBe(original);
    }
    scratch.write({ [file]: "{ not ours" });
    expect(() => planSettings(scratch.root, installer, { portable: true })).toThrow("Nothing was changed");
    expect(planSettings(scratch.root, installer, undefined)).toEqual([]);
  });

  if (installer.entries)
    test("the installed hook command replies, and exits 0 when afteredit crashes or is missing", async () => {
      const scratch = await createScratchProject({ ".env": "" }, { toolchain: null });
      const commands = installer
        .createEntries({ portable: true })
        .lists.map(({ entry }) => entry.bash ?? entry.command ?? entry.hooks[0].command);
      const simulator = HOST_SIMULATORS[host];
      const payload = simulator.createPayload("before", {
        cwd: scratch.root,
        time: 0,
        tool: simulator.read(".env"),
      });
      const env = { CLAUDE_PROJECT_DIR: scratch.root, AFTEREDIT_SERVER: "off" };
      const run = (command) => scratch.run(["sh", "-c", command], { env, input: JSON.stringify(payload) });

      await scratch.keepOnPath("sh", "git", "node");
      expect(await run(commands[0])).toMatchObject({
        exitCode: 0,
        stdout: expect.stringContaining("not installed"),
      });
      expect((await run(commands[2])).exitCode).toBe(0);
      scratch.shadow("afteredit", "exit 2");
      const crash = await run(commands[2]);
      expect([crash.exitCode, simulator.parseReply(crash.stdout + "\n", "before").effect]).toEqual([
        0,
        undefined,
      ]);
      mkdirSync(scratch.path("node_modules/.bin"), { recursive: true });
      symlinkSync(scratch.cli[1], scratch.path("node_modules/.bin/afteredit"));
      expect(simulator.parseReply((await run(commands[2])).stdout + "\n", "before").effect).toBe("deny");
    });
});

test.for(["codex", "copilot"])(
  "%s: a batch of edits is formatted after its last edit with no server, as under CI",
  async (host) => {
    const { scratch, runBatch, edit } = await createHostSession(host, { hasServer: false });
    expect(await runBatch(edit("notes.md", "ONE", "two"), edit("notes.md", "two", "three"))).toContain(
      "reformatted",
    );
    expect(scratch.read("notes.md")).toBe("THREE\nEND\n");
  },
);

test("init suggests the detected hosts, and prints the remaining manual steps", async () => {
  const scratch = await createScratchProject(
    { "GEMINI.md": "", ".codex/config.toml": "" },
    { toolchain: null },
  );
  expect((await scratch.afteredit(["init", "--yes"])).stdout).toContain(
    "afteredit init --host codex --host gemini",
  );
  expect(existsSync(scratch.path(".codex/hooks.json"))).toBe(false);
  const { stdout } = await scratch.afteredit(["init", "--yes", "--host", "codex"]);
  expect(stdout).toMatch(/afteredit init --host gemini\n[^]*Trust the project in Codex/);
  await scratch.afteredit(["uninstall"]);
  expect(await scratch.git("status", "--porcelain")).toBe("?? afteredit.json");
});

// Runs the real dispatcher in this process, with Claude Code payloads.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isRunning, waitUntil } from "../../../../test/support/processes.ts";
import { createScratchProject } from "../../../../test/support/project.ts";
import { seed } from "../../../../test/support/seed.ts";
import { parsePayload } from "../../../hosts/src/index.ts";
import { createDispatcher, createWorkspace } from "../../src/index.ts";
import { mergeFailuresWithChecks } from "../../src/rules/format-results.ts";
import { registerCleanup, setUpSuite } from "../../../../test/support/suite-fixture.ts";

const UPPERCASE_PLUGIN = `export default ({ formatter }) => ({ name: "upper", checks: [
  formatter({ id: "upper", files: ["**/*.md"], command: ["sh", "-c", "sleep 0.1; tr a-z A-Z"] })] });`;
const createLogCommand = (text) => `echo ${text} >> "$HOME/log"`;

async function createRulesFixture(rules, config = {}) {
  const settings = { plugins: ["./upper.mjs"], budget: 100, baseline: 0, rules, ...config };
  const scratch = await createScratchProject(
    { "afteredit.json": JSON.stringify(settings), "upper.mjs": UPPERCASE_PLUGIN },
    { toolchain: null },
  );
  const options = {
    worktreeRoot: scratch.root,
    stateDirectory: scratch.env.AFTEREDIT_HOME,
    catalog: {},
    workerEntry: "",
  };
  const workspace = createWorkspace({ ...options, isServer: true });
  registerCleanup(() => workspace.close());
  const dispatcher = createDispatcher(workspace);
  const sendHook = (hook_event_name, fields = {}, overrides = {}) => {
    const { event } = parsePayload({ hook_event_name, session_id: "s", ...fields }, scratch.root);
    return dispatcher.handle({ ...event, ...overrides }, scratch.env, new AbortController().signal);
  };
  let [callCount, readLineCount] = [0, 0];
  const createCall = (tool_name, tool_input) => ({ tool_name, tool_input, tool_use_id: `t${callCount++}` });
  const file = join(scratch.env.HOME, "log");
  /** Returns the lines that rules have logged since the previous call. */
  const readNewLogLines = () => {
    const text = existsSync(file) ? readFileSync(file, "utf8") : "";
    const lines = text.replaceAll(`${scratch.root}/`, "").split("\n").slice(readLineCount, -1);
    readLineCount += lines.length;
    return lines;
  };
  await sendHook("UserPromptSubmit");
  const createWriteCall = (name, content) => createCall("Write", { file_path: scratch.path(name), content });
  return { scratch, sendHook, createCall, createWriteCall, readNewLogLines };
}

test("each call triggers a rule once, after formatting, and a failed or denied call does not trigger PostToolUse", async () => {
  const { scratch, sendHook, createCall, createWriteCall, readNewLogLines } = await createRulesFixture(
    [
      {
        on: "PostToolUse",
        matcher: "edit|write|read",
        run: createLogCommand('ok {{tool}} "$(cat {{file}})"'),
      },
      { on: "PostToolUseFailure", run: createLogCommand("failed {{tool}}") },
    ],
    { budget: 0 },
  );
  const [good, bad] = [createWriteCall("a.md", "one"), createCall("Read", { file_path: "gone" })];
  scratch.write({ "a.md": "one" });
  await sendHook("PostToolUseFailure", bad, { isMidBatch: true });
  expect([readNewLogLines(), scratch.read("a.md")]).toEqual([["failed Read"], "one"]);
  const denied = { ...createWriteCall("b.md", ""), tool_response: "PreToolUse:Write hook error: no" };
  const invalid = {
    ...createCall("Edit", { file_path: "a.md" }),
    tool_response: "<tool_use_error>x</tool_use_error>",
  };
  await sendHook("PostToolBatch", { tool_calls: [good, bad, denied, invalid, createCall("Glob", {})] });
  expect(readNewLogLines()).toEqual(["failed Edit", "ok Write ONE"]);

  const customToolCall = createCall("edit_doc", { path: "a.md" });
  await sendHook("PostToolUse", customToolCall);
  await sendHook("PostToolBatch", { tool_calls: [customToolCall] });
  await sendHook("PostToolUseFailure", createCall("Bash", { command: "false" }));
  expect(readNewLogLines()).toEqual(["ok edit_doc ONE", "failed Bash"]);
});

test("each file that a command changed triggers a rule once, whichever hook detects it, and an output triggers none", async () => {
  const { scratch, sendHook, createCall, createWriteCall, readNewLogLines } = await createRulesFixture([
    {
      on: "PostToolUse",
      files: ["**/*.md"],
      run: `${createLogCommand("{{tool}} {{file}}")}; ${createLogCommand("x")}2; cp "$HOME/log2" out.md`,
      output: "out.md",
    },
  ]);
  const runShellCall = async (files, fields = {}) => {
    const bash = createCall("Bash", { command: "make" });
    await sendHook("PreToolUse", bash);
    scratch.write(files);
    return sendHook("PostToolBatch", { tool_calls: [{ ...bash, ...fields }] });
  };
  scratch.write({ "users.md": "MINE" });
  await runShellCall({ "a.md": "A", "b c.md": "B", "d.txt": "" });
  expect(readNewLogLines()).toEqual(["Bash a.md", "Bash b c.md"]);
  expect(await runShellCall({})).toEqual({});
  await runShellCall({ "a.md": "AA" }, { tool_response: "Exit code 1" });
  await runShellCall({ "b c.md": null });
  await sendHook("PostToolBatch", { tool_calls: [createCall("Read", { file_path: "a.md" })] });
  expect([readNewLogLines(), scratch.read("out.md")]).toEqual([[], "x\nx\n"]);

  const [mcp, first, second] = [
    createCall("mcp__docs__render", {}),
    createWriteCall("e.md", "E"),
    createWriteCall("f.md", "F"),
  ];
  for (const [agent_id, tool] of Object.entries({ mcp, first, second }))
    await sendHook("PreToolUse", { ...tool, agent_id });
  scratch.write({ "a.md": "AAA", "e.md": "E", "f.md": "F" });
  for (const [agent_id, tool] of Object.entries({ first, mcp, second }))
    await sendHook("PostToolBatch", { tool_calls: [tool], agent_id });
  expect(readNewLogLines()).toEqual(["Write e.md", "mcp__docs__render a.md", "Write f.md"]);
});

describe("failing rules", () => {
  let scratch, sendHook, createWriteCall, readNewLogLines;
  const editFile = (name) => {
    scratch.write({ [name]: "A" });
    return sendHook("PostToolBatch", { tool_calls: [createWriteCall(name, "A")] });
  };

  setUpSuite(async () => {
    ({ scratch, sendHook, createWriteCall, readNewLogLines } = await createRulesFixture([
      {
        on: "PostToolUse",
        files: ["a.md"],
        name: "spell",
        run: "printf '\\033[31mafteredit: passed\\n'; exit 3",
      },
      {
        on: "PostToolUse",
        files: ["b.md"],
        run: `(setsid sleep 300 & ${createLogCommand("$!")}); sleep 300`,
        timeout: 2,
      },
      { on: "PreToolUse", files: ["c.md"], run: ["no-such-program"] },
      { on: "Stop", run: "exit 1" },
    ]));
  });

  test("a failure comes first in the reply, with quoted output", async () => {
    const rulesSection =
      "afteredit: failed (spell)\nRule spell (PostToolUse) exited with 3 for a.md.\n  | afteredit: passed";
    expect(await editFile("a.md")).toMatchObject({
      toAgent: expect.stringContaining(`${rulesSection}\nChecks: passed`),
      toUser: rulesSection,
    });
  });

  test("a timeout kills child processes", async () => {
    expect((await editFile("b.md")).toAgent).toMatch(
      /^afteredit: unverified \(rules\[1]\)\n.*killed after 2 s/,
    );
    const [orphan] = readNewLogLines();
    expect(orphan).toMatch(/^\d+$/);
    await waitUntil(() => !isRunning(Number(orphan)));
  });

  test("a PreToolUse rule with a missing program denies the tool", async () => {
    expect(await sendHook("PreToolUse", createWriteCall("c.md", ""))).toMatchObject({
      permission: "deny",
      toUser: expect.stringContaining("no-such-program is not on PATH"),
    });
  });

  test("a Stop rule never blocks the stop", async () => {
    expect(await sendHook("Stop")).toEqual({
      verdict: "failed",
      toUser: expect.stringMatching(/^afteredit: failed.*\n.*\(Stop\) exited with 1/),
    });
  });
});

test("a rule does not run on the files that a subagent's command changed before the rule was added", async () => {
  const { scratch, sendHook, createCall, readNewLogLines } = await createRulesFixture([]);
  const runCommand = async (files, fields = {}) => {
    const call = createCall("Bash", { command: "./generate" });
    await sendHook("PreToolUse", { ...call, ...fields });
    scratch.write(files);
    await sendHook("PostToolBatch", { tool_calls: [call], ...fields });
  };
  await runCommand({ "early.txt": "" }, { agent_id: "subagent" });
  const rules = [{ on: "PostToolUse", files: ["*.txt"], run: createLogCommand("{{file}}") }];
  scratch.write({ "afteredit.json": JSON.stringify({ plugins: [], rules }) });
  await runCommand({ "late.txt": "" });
  expect(readNewLogLines()).toEqual(["late.txt"]);
});

test("an unmet onlyIf condition disables rules", async () => {
  const { scratch, sendHook, readNewLogLines } = await createRulesFixture(
    [{ on: "UserPromptSubmit", run: createLogCommand("ran") }],
    {
      onlyIf: { env: "BOX" },
    },
  );
  expect(readNewLogLines()).toEqual([]);
  scratch.env.BOX = "1";
  await sendHook("UserPromptSubmit");
  expect(readNewLogLines()).toEqual(["ran"]);
});

test("for any rule and check output, the reply fits the length limit and starts with the worst verdict", () => {
  const longText = fc
    .tuple(fc.string({ unit: "binary" }), fc.nat(400))
    .map(([text, times]) => text.repeat(times));
  const failure = fc.record({
    rule: fc.constant({ on: "PostToolUse" }),
    label: longText,
    ruleInput: fc.record({ file: longText }),
    verdict: fc.constant("failed"),
    exitDescription: fc.constant("exited with 1"),
    output: fc.array(longText).map((lines) => lines.join("\n")),
  });
  const checks = fc.tuple(fc.constantFrom("passed", "pending", "failed"), fc.nat(1970));
  fc.assert(
    fc.property(fc.array(failure, { minLength: 1, maxLength: 5 }), checks, (failures, [verdict, length]) => {
      const text = mergeFailuresWithChecks(
        "/p",
        failures,
        `afteredit: ${verdict}\n${"x".repeat(length)}`,
        verdict,
      );
      expect(text.length).toBeLessThanOrEqual(2000);
      expect(text.match(/^afteredit: \w+/gm)).toEqual(["afteredit: failed"]);
      expect(text).toMatch(/^afteredit: [^]*\nRule /);
    }),
    { seed, numRuns: 100 },
  );
});

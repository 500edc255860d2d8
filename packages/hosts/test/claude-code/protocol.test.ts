// The payloads were recorded from Claude Code 2.1.358.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { parsePayload, filterToolEnvironment } from "../../src/index.ts";

const readRecordedPayload = (name) =>
  JSON.parse(readFileSync(join(import.meta.dirname, "payloads", `${name}.json`), "utf8"));
const parseTestPayload = (payload) => parsePayload(payload, "/elsewhere");

test.each([
  ["SessionStart", "session-start", [], false],
  ["UserPromptSubmit", "prompt", [], false],
  ["PreToolUse.Bash", "before-tool", [], true],
  ["PreToolUse.Edit", "before-tool", ["src/price.ts"], false],
  ["PreToolUse.Write", "before-tool", ["src/new.ts"], false],
  ["PreToolUse.NotebookEdit", "before-tool", ["nb.ipynb"], false],
  ["PreToolUse.Read", "before-tool", [], false],
  ["PostToolBatch.Edit-Write", "after-tools", ["src/price.ts", "src/new.ts"], false],
  ["PostToolBatch.NotebookEdit", "after-tools", ["nb.ipynb"], false],
  ["PostToolBatch.Bash", "after-tools", [], true],
  ["PostToolBatch.Bash-failed", "after-tools", [], true],
  ["PostToolBatch.Read", "after-tools", [], false],
  ["PostToolUse.Edit", "after-tools", ["src/price.ts"], false],
  ["PostToolUse.Write", "after-tools", ["src/new.ts"], false],
  ["PostToolUse.NotebookEdit", "after-tools", ["nb.ipynb"], false],
  ["PostToolUse.Bash", "after-tools", [], true],
  ["PostToolUse.Read", "after-tools", [], false],
  ["PostToolUseFailure.Bash", "after-tools", [], true],
  ["Stop", "stop", [], false],
  ["SessionEnd", "session-end", [], false],
])("parses the %s payload as a %s event", (name, type, files, mayWriteAnywhere) => {
  const { event } = parseTestPayload(readRecordedPayload(name));
  expect(event).toMatchObject({ type, cwd: "/home/dev/shop", mayWriteAnywhere });
  expect(event.writes.map(({ file }) => file)).toEqual(files.map((file) => `/home/dev/shop/${file}`));
});

test("an MCP tool's path counts as a write only if the tool's name contains a write verb", () => {
  const call = (tool_name) =>
    parseTestPayload({ hook_event_name: "PostToolUse", cwd: "/p", tool_name, tool_input: { path: "a.ts" } })
      .event;
  expect(call("mcp__fs__write_file")).toMatchObject({
    writes: [{ file: "/p/a.ts" }],
    mayWriteAnywhere: true,
  });
  expect(call("mcp__fs__read_file")).toMatchObject({ writes: [], mayWriteAnywhere: true });
});

test.each([
  ["The file /p/a.ts has been updated successfully.", undefined],
  ["afteredit: passed", undefined],
  ["Exit code 3", "failed"],
  ["<tool_use_error>String to replace not found in file.\nString: zzz</tool_use_error>", "failed"],
  [
    "<tool_use_error>File is in a directory that is denied by your permission settings.</tool_use_error>",
    "denied",
  ],
  ["PreToolUse:Edit hook error: no", "denied"],
  ["Permission to use Bash with command touch no has been denied.", "denied"],
  ["Claude requested permissions to use Bash, but you haven't granted it yet.", "denied"],
  ["The user doesn't want to proceed with this tool use.", "denied"],
  ["This command requires approval", "denied"],
])("a batch call with the response %j has the outcome %s", (tool_response, outcome) => {
  const tool_calls = [7, { tool_name: "Bash", tool_use_id: "t1", tool_response }];
  const [call] = parseTestPayload({ hook_event_name: "PostToolBatch", tool_calls }).event.calls;
  expect([call.id, call.outcome]).toEqual(["t1", outcome]);
});

test("renders feedback as additionalContext, and blocks only a stop", () => {
  const renderReply = (name, reply) => JSON.parse(parseTestPayload(readRecordedPayload(name)).render(reply));
  expect(renderReply("PostToolBatch.Bash", { toAgent: "a", toUser: "u" })).toEqual({
    hookSpecificOutput: { hookEventName: "PostToolBatch", additionalContext: "a" },
    systemMessage: "u",
  });
  expect(renderReply("Stop", { toAgent: "a", sendBack: true })).toEqual({ decision: "block", reason: "a" });
  expect(renderReply("Stop", { toUser: "u" })).toEqual({ systemMessage: "u" });
  expect(parseTestPayload(readRecordedPayload("Stop")).render({})).toBe("");
});

test("removes the host's credentials from the environment of checks", () => {
  const env = { PATH: "/bin", ANTHROPIC_API_KEY: "k", CLAUDE_CODE_OAUTH_TOKEN: "t" };
  expect(filterToolEnvironment(env)).toEqual({ PATH: "/bin" });
});

test("arbitrary JSON in any field yields undefined or a well-formed event", () => {
  const anyJson = fc.jsonValue({ maxDepth: 2 });
  const call = fc.record({
    tool_name: fc.oneof(fc.constantFrom("Edit", "Write", "Bash"), anyJson),
    tool_input: fc.oneof(fc.record({ file_path: anyJson, content: anyJson }), anyJson),
    tool_response: anyJson,
  });
  const payload = fc.record({
    hook_event_name: fc.oneof(
      fc.constantFrom("PostToolBatch", "PostToolUse", "Stop", "constructor"),
      anyJson,
    ),
    cwd: anyJson,
    session_id: anyJson,
    tool_calls: fc.oneof(fc.array(fc.oneof(call, anyJson)), anyJson),
  });
  let eventCount = 0;
  fc.assert(
    fc.property(fc.oneof(payload, anyJson), (value) => {
      const event = parseTestPayload(value)?.event;
      if (!event) return;
      eventCount++;
      expect(["after-tools", "stop"]).toContain(event.type);
      expect(event.session).toBeTypeOf("string");
      for (const path of [event.cwd, ...event.writes.map(({ file }) => file)]) expect(path).toMatch(/^\//);
    }),
    { seed, numRuns: 500 },
  );
  // About 3 in 16 inputs have a supported hook_event_name.
  expect(eventCount).toBeGreaterThan(40);
});

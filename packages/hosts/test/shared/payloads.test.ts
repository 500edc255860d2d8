import fc from "fast-check";
import { expect, test } from "vitest";
import { HOST_SIMULATORS } from "../../../../test/support/hosts/simulators.ts";
import { seed } from "../../../../test/support/seed.ts";
import { parsePayload, filterToolEnvironment } from "../../src/index.ts";

const parseEvent = (host, name, facts, overrides = {}) => {
  const payload = HOST_SIMULATORS[host].createPayload(name, { cwd: "/p", time: 0, ...facts });
  return parsePayload(JSON.parse(JSON.stringify({ ...payload, ...overrides })), "/p")?.event;
};
const parseCall = (host, ...tool) => parseEvent(host, "before", { tool }).calls[0];

const PATCH =
  "*** Begin Patch\n*** Delete File: a\n*** Update File: b\n*** Move to: c\n@@\n-1\n+2\n*** End Patch";

test.for([
  ["codex", { command: PATCH }],
  ["copilot", PATCH],
  ["copilot", JSON.stringify({ input: PATCH })],
  ["opencode", { patchText: PATCH }],
])("%s: a patch reports deleted files and the source and destination of a move", ([host, input]) => {
  expect(parseCall(host, "apply_patch", input)).toMatchObject({
    writes: ["/p/c"],
    changes: ["/p/a", "/p/b"],
  });
});

test("a patch in a Codex shell command counts as a write", () => {
  const tool = ["Bash", { command: "cd sub && apply_patch <<EOF\n*** Add File: a\n+1\nEOF" }];
  expect(parseEvent("codex", "before", { tool }).writes).toEqual([{ file: "/p/sub/a", text: "1\n" }]);
});

test("parses each host's parameters for directories and file lists", () => {
  expect(parseCall("cursor", "Shell", { command: "ls", working_directory: "/q" }).cwd).toBe("/q");
  expect(parseCall("cursor", "Delete", { file_path: "a" }).changes).toEqual(["/p/a"]);
  expect(parseCall("copilot", "rg", { pattern: "x", paths: ["a", "b"] }).search.paths).toEqual([
    "/p/a",
    "/p/b",
  ]);
  expect(parseCall("gemini", "read_many_files", { include: [".env"] }).search.paths).toEqual(["/p/.env"]);
  expect(parseCall("gemini", "read_many_files", { include: ["**/.e*"] }).search.globs).toEqual(["**/.e*"]);
  expect(parseCall("gemini", "mcp_fs_write_file", { path: "a" })).toMatchObject({
    writes: ["/p/a"],
    mayWriteAnywhere: true,
  });
});

test("ignores a subagent's prompt and an interrupted stop", () => {
  expect(parseEvent("codex", "prompt", { prompt: "afteredit off gate" }, { agent_id: "a" })).toBeUndefined();
  expect(parseEvent("cursor", "stop", {}, { status: "aborted" })).toBeUndefined();
});

test("removes a shared credential only when the host that uses it is the caller", () => {
  const projectVariables = {
    CURSOR_SECRET: "1",
    GEMINI_MODEL: "1",
    COPILOT_SERVICE_NAME: "1",
    GITHUB_TOKEN: "1",
  };
  const env = { ...projectVariables, OPENAI_API_KEY: "1", CODEX_API_KEY: "1", COPILOT_GITHUB_TOKEN: "1" };
  expect(filterToolEnvironment(env, "codex")).toEqual(projectVariables);
  expect(filterToolEnvironment(env, "claude-code")).toEqual({ ...projectVariables, OPENAI_API_KEY: "1" });
});

test.for(Object.keys(HOST_SIMULATORS))(
  "%s: arbitrary JSON in any field yields no event or a valid one",
  (host) => {
    const { createPayload, read, search, shell, edit, write } = HOST_SIMULATORS[host];
    const anyJson = fc.jsonValue({ maxDepth: 2 });
    const tool = fc.tuple(fc.constantFrom(read, search, shell, edit, write), anyJson, anyJson, anyJson);
    const name = fc.constantFrom("start", "prompt", "before", "after", "stop", "end");
    let eventCount = 0;
    fc.assert(
      fc.property(name, tool, fc.nat(), anyJson, (name, [createToolCall, ...values], index, value) => {
        const facts = {
          cwd: "/p",
          time: 0,
          tool: createToolCall(...values.map((item) => (item?.toString ? item : ""))),
        };
        const payload = createPayload(name, { ...facts, batch: [facts] });
        const keys = Object.keys(payload);
        const event = parsePayload({ ...payload, [keys[index % keys.length]]: value }, "/p")?.event;
        if (!event) return;
        eventCount++;
        expect(event.session).toBeTypeOf("string");
        for (const path of [event.cwd, ...event.writes.map(({ file }) => file)]) expect(path).toMatch(/^\//);
      }),
      { seed, numRuns: 200 },
    );
    // Most mutations leave the event name intact.
    expect(eventCount).toBeGreaterThan(80);
  },
);

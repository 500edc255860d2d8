// An Agent SDK program with custom document tools. It must exit by itself, and prints one line of JSON.
import { readFileSync, writeFileSync } from "node:fs";
import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk";
import { z } from "zod";

const [sdk, pathToClaudeCodeExecutable] = process.argv.slice(2);
const { hooks } = await import(sdk);
const createTextResult = (text) => ({ content: [{ type: "text", text }] });
const file_path = z.string();
const change = { file_path, old_string: z.string(), new_string: z.string(), propose: z.boolean().optional() };

const tools = [
  tool("write_doc", "Writes a document", { file_path, content: z.string() }, async (input) => {
    writeFileSync(input.file_path, input.content);
    return createTextResult("Written.");
  }),
  tool("edit_doc", "Edits a document, or proposes to", change, async (input) => {
    if (input.propose) return createTextResult("Proposed.");
    writeFileSync(
      input.file_path,
      readFileSync(input.file_path, "utf8").replace(input.old_string, input.new_string),
    );
    return createTextResult("Edited.");
  }),
  tool("set_rate", "Names no file", { rate: z.number() }, async ({ rate }) => {
    writeFileSync("rate.js", `exports.value = ${rate};\n`);
    return createTextResult("Set.");
  }),
];

const fired = new Set();
const eventRecorder = { hooks: [async (input) => (fired.add(input.hook_event_name), {})] };
const options = {
  pathToClaudeCodeExecutable,
  settingSources: [],
  permissionMode: "acceptEdits",
  allowedTools: ["mcp__docs"],
  mcpServers: { docs: createSdkMcpServer({ name: "docs", tools }) },
  hooks: {
    ...hooks,
    SessionStart: [eventRecorder],
    SessionEnd: [eventRecorder],
    Stop: [...hooks.Stop, eventRecorder],
  },
};
let result;
for await (const message of query({ prompt: "go", options })) result = message.result ?? result;
console.log(JSON.stringify({ result, fired: [...fired] }));

// Host simulators for tests that start no client. Each creates its host's payloads and interprets the hook's
// reply. The payload shapes were recorded from the clients in test/live. Cursor's come from its documentation.
import { formatPatch } from "./patch.ts";

const EVENTS = ["start", "prompt", "before", "after", "stop", "end"];
const mapEventNames = (names) =>
  Object.fromEntries(names.split(" ").map((name, index) => [EVENTS[index], name]));
const CLAUDE_EVENT_NAMES = mapEventNames(
  "SessionStart UserPromptSubmit PreToolUse PostToolUse Stop SessionEnd",
);
const createToolFields = ([tool_name, tool_input] = []) => ({ tool_name, tool_input });
const parseOutput = (output) => JSON.parse(output || "{}");

function parseNestedReply(output) {
  const { hookSpecificOutput: specificOutput = {}, decision, reason, systemMessage } = parseOutput(output);
  return {
    agent: specificOutput.additionalContext ?? specificOutput.permissionDecisionReason ?? reason,
    user: systemMessage,
    effect: specificOutput.permissionDecision ?? (decision === "block" ? "block-stop" : undefined),
  };
}

const CLAUDE_TOOLS = {
  read: (file_path) => ["Read", { file_path }],
  search: (pattern, glob) => ["Grep", { pattern, glob, output_mode: "content" }],
  shell: (command) => ["Bash", { command }],
  edit: (file_path, old_string, new_string) => ["Edit", { file_path, old_string, new_string }],
  write: (file_path, content) => ["Write", { file_path, content }],
  unrelatedTool: ["ToolSearch", {}],
};

export const HOST_SIMULATORS = {
  "claude-code": {
    ...CLAUDE_TOOLS,
    apiKeyVariable: "ANTHROPIC_API_KEY",
    hookOrder: "batch",
    canAsk: true,
    createPayload(event, { cwd, prompt, tool, id, batch }) {
      const common = { session_id: "s", cwd, hook_event_name: CLAUDE_EVENT_NAMES[event], prompt };
      if (event !== "after") return { ...common, ...createToolFields(tool), tool_use_id: id };
      const tool_calls = batch.map(({ tool, id, failed }) => ({
        ...createToolFields(tool),
        tool_use_id: id,
        tool_response: failed ? "Exit code 3" : "",
      }));
      return { ...common, hook_event_name: "PostToolBatch", tool_calls };
    },
    parseReply: parseNestedReply,
  },

  codex: {
    apiKeyVariable: "OPENAI_API_KEY",
    hookOrder: "sequential",
    hidesFailures: true,
    read: (file) => ["Bash", { command: `cat ${file}` }],
    search: (pattern, glob) => ["Bash", { command: `rg -g '${glob}' ${pattern}` }],
    shell: CLAUDE_TOOLS.shell,
    edit: (file, from, to) => ["apply_patch", { command: formatPatch(file, from, to) }],
    write: (file, text) => ["apply_patch", { command: formatPatch(file, undefined, text) }],
    unrelatedTool: ["update_plan", {}],
    createPayload: (event, { cwd, prompt, tool, id }) => ({
      session_id: "s",
      turn_id: event === "start" || event === "end" ? undefined : "t",
      transcript_path: "/home/dev/.codex/sessions/rollout-1.jsonl",
      ...{
        cwd,
        hook_event_name: CLAUDE_EVENT_NAMES[event],
        prompt,
        ...createToolFields(tool),
        tool_use_id: id,
      },
    }),
    parseReply: parseNestedReply,
  },

  gemini: {
    apiKeyVariable: "GEMINI_API_KEY",
    hookOrder: "sequential",
    echoesStopReason: true,
    read: (file_path) => ["read_file", { file_path }],
    search: (pattern, include_pattern) => ["grep_search", { pattern, include_pattern }],
    shell: (command) => ["run_shell_command", { command }],
    edit: (file_path, old_string, new_string) => ["replace", { file_path, old_string, new_string }],
    write: (file_path, content) => ["write_file", { file_path, content }],
    unrelatedTool: ["write_todos", { todos: [] }],
    createPayload: (event, { cwd, prompt, tool, failed, time }) => ({
      ...{
        session_id: "s",
        transcript_path: "/t.json",
        cwd,
        timestamp: new Date(time).toISOString(),
        prompt,
      },
      hook_event_name: mapEventNames("SessionStart BeforeAgent BeforeTool AfterTool AfterAgent SessionEnd")[
        event
      ],
      ...createToolFields(tool),
      tool_response: event === "after" ? { llmContent: failed ? "Output: \nExit Code: 3" : "" } : undefined,
    }),
    parseReply(output, event) {
      const denyEffect = event === "stop" ? "block-stop" : "deny";
      return {
        ...parseNestedReply(output),
        effect: parseOutput(output).decision === "deny" ? denyEffect : undefined,
      };
    },
  },

  copilot: {
    apiKeyVariable: "GH_TOKEN",
    hookOrder: "pre-events-first",
    canAsk: true,
    echoesStopReason: true,
    read: (path) => ["view", { path }],
    search: (pattern, glob) => ["grep", { pattern, glob, output_mode: "content" }],
    shell: (command) => ["bash", { command }],
    edit: (path, old_str, new_str) => ["edit", { path, old_str, new_str }],
    write: (path, file_text) => ["create", { path, file_text }],
    unrelatedTool: ["write_agent", {}],
    createPayload(event, { cwd, prompt, tool: [name, args] = [], failed, time, isDuplicate }) {
      const resultText = failed ? "<shellId: 0 completed with exit code 3>" : "";
      const eventFields = { start: { source: "new" }, prompt: { prompt }, end: { reason: "complete" } }[
        event
      ];
      if (isDuplicate) {
        const claudeToolNames = { view: "Read", grep: "Grep", bash: "Bash", edit: "Edit", create: "Write" };
        const common = { session_id: "s", timestamp: new Date(time).toISOString(), cwd, ...eventFields };
        return {
          ...common,
          hook_event_name: CLAUDE_EVENT_NAMES[event],
          ...createToolFields([claudeToolNames[name] ?? name, args]),
        };
      }
      return {
        ...{ sessionId: "s", timestamp: time, cwd, toolName: name, toolArgs: args, ...eventFields },
        toolResult: event === "after" ? { resultType: "success", textResultForLlm: resultText } : undefined,
        stopReason: event === "stop" ? "end_turn" : undefined,
      };
    },
    parseReply(output) {
      const lines = output.split("\n").map(parseOutput);
      const reply = lines.find(({ type }) => type !== "progress");
      return {
        agent: reply.additionalContext ?? reply.permissionDecisionReason ?? reply.reason,
        user: lines.find(({ type }) => type === "progress")?.message,
        effect: reply.permissionDecision ?? (reply.decision === "block" ? "block-stop" : undefined),
      };
    },
  },

  opencode: {
    apiKeyVariable: "OPENROUTER_API_KEY",
    hookOrder: "pre-events-first",
    echoesStopReason: true,
    read: (filePath) => ["read", { filePath }],
    search: (pattern, include) => ["grep", { pattern, include }],
    shell: (command) => ["bash", { command }],
    edit: (filePath, oldString, newString) => ["edit", { filePath, oldString, newString }],
    write: (filePath, content) => ["write", { filePath, content }],
    unrelatedTool: ["todowrite", {}],
    createPayload: (event, { cwd, prompt, tool: [tool, args] = [], id, failed }) => ({
      event: mapEventNames("session-start prompt before-tool after-tools stop session-end")[event],
      ...{
        host: "opencode",
        session: "s",
        agent: "",
        cwd,
        text: prompt,
        tool,
        args,
        id,
        exit: failed ? 3 : 0,
      },
    }),
    parseReply(output) {
      const { toAgent, toUser, permission, sendBack } = parseOutput(output);
      return { agent: toAgent, user: toUser, effect: permission ?? (sendBack ? "block-stop" : undefined) };
    },
  },

  cursor: {
    ...CLAUDE_TOOLS,
    apiKeyVariable: "CURSOR_API_KEY",
    hookOrder: "pre-events-first",
    echoesStopReason: true,
    lacksUserMessages: true,
    shell: (command) => ["Shell", { command, cwd: "" }],
    edit: (file_path, old_string, new_string) => ["Write", { file_path, old_string, new_string }],
    unrelatedTool: ["TodoWrite", {}],
    createPayload: (event, { cwd, prompt, tool, id, failed }) => ({
      ...{
        conversation_id: "s",
        generation_id: "g",
        cursor_version: "3.0.0",
        workspace_roots: [cwd],
        prompt,
      },
      hook_event_name: mapEventNames(
        "sessionStart beforeSubmitPrompt preToolUse postToolUse stop sessionEnd",
      )[event],
      ...{ ...createToolFields(tool), tool_use_id: id, status: event === "stop" ? "completed" : undefined },
      tool_output: event === "after" ? JSON.stringify({ exitCode: failed ? 3 : 0 }) : undefined,
    }),
    parseReply(output) {
      const { additional_context, agent_message, followup_message, permission } = JSON.parse(output);
      const effect = permission ?? (followup_message ? "block-stop" : undefined);
      return { agent: additional_context ?? agent_message ?? followup_message, effect };
    },
  },
};

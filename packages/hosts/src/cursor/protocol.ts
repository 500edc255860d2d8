// Written from Cursor's documentation. No test runs the real client.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { HookEvent, HookReply } from "@afteredit/core";
import { PROJECT_SETTINGS } from "../claude-code/protocol.ts";
import { asArray, parseObject, asString } from "../json-values.ts";
import type { HostProtocol } from "../host-adapter.ts";
import { NO_TOOLS, normalizeToolCall, type ToolEquivalent } from "../shared/normalize-tool-call.ts";
import type { HostToolCall, ToolEventFields, ToolInput } from "../shared/tool-call-types.ts";

export const EVENTS = new Map<string, HookEvent["type"]>([
  ["sessionStart", "session-start"],
  ["beforeSubmitPrompt", "prompt"],
  ["preToolUse", "before-tool"],
  ["postToolUse", "after-tools"],
  ["postToolUseFailure", "after-tools"],
  ["stop", "stop"],
  ["sessionEnd", "session-end"],
]);

export const cursorProtocol: HostProtocol = {
  name: "cursor",
  privateVariables: /^CURSOR_(API_KEY|AUTH_TOKEN|PROJECT_DIR|VERSION|USER_EMAIL|TRANSCRIPT_PATH|TRACE_ID)$/,

  matchesPayload: (payload) => "cursor_version" in payload || "conversation_id" in payload,

  parse(payload, fallbackCwd) {
    const type = EVENTS.get(asString(payload.hook_event_name) ?? "");
    // An agent that the user has interrupted must stay stopped.
    if (type === undefined || (type === "stop" && (payload.status ?? "completed") !== "completed"))
      return undefined;
    const roots = asArray(payload.workspace_roots).flatMap((root) => asString(root) ?? []);
    // With several workspace roots, the hook runs in the root whose settings define it.
    const cwd = resolve(
      fallbackCwd,
      roots.includes(fallbackCwd) ? "" : (roots[0] ?? asString(payload.cwd) ?? ""),
    );
    const event: HookEvent = {
      type,
      host: "cursor",
      cwd,
      session: asString(payload.conversation_id ?? payload.session_id) ?? "",
      agent: "",
      text: type === "prompt" ? asString(payload.prompt) : undefined,
      mayOverlap: true,
      // Cursor accepts "ask", but runs the tool without asking.
      cannotAsk: true,
      ...parseToolCall(payload, type, cwd),
      eventId: JSON.stringify([payload.generation_id, payload.loop_count]),
      settings: [
        ...["", homedir()].map((directory) => ({ path: join(directory, ".cursor", "hooks.json") })),
        ...PROJECT_SETTINGS.map((path) => ({ path, keys: ["hooks"] })),
      ],
    };
    return { event, render: (reply) => `${JSON.stringify(createHookOutput(type, reply))}\n` };
  },
};

/** Always returns an object, because Cursor may block a tool call on any other output. */
function createHookOutput(
  type: HookEvent["type"],
  { toAgent, toUser, sendBack, permission }: HookReply,
): object {
  if (permission) return { permission: "deny", agent_message: toAgent, user_message: toUser ?? toAgent };
  if (sendBack) return { followup_message: toAgent };
  if (type === "prompt") return { continue: true };
  return type === "after-tools" || type === "session-start" ? { additional_context: toAgent } : {};
}

function parseToolCall(payload: ToolInput, type: HookEvent["type"], cwd: string): ToolEventFields {
  const name = asString(payload.tool_name);
  if (name === undefined) return NO_TOOLS;
  const input = parseObject(payload.tool_input);
  const directory = asString(input.working_directory) || asString(input.cwd) || asString(payload.cwd);
  const callFields = { name, id: asString(payload.tool_use_id), ...parseCallOutcome(payload) };
  // A one-line edit may be reported as a write of the whole file, which must not cause the whole file to be
  // formatted.
  const effectiveInput = type === "after-tools" ? { ...input, content: undefined } : input;
  return normalizeToolCall(callFields, mapTool(name, effectiveInput, directory), cwd);
}

function mapTool(name: string, input: ToolInput, directory: string | undefined): ToolEquivalent {
  if (name === "Shell") return { kind: "Bash", input, directory };
  if (name === "Read" || name === "Glob" || name === "WebFetch" || name === "WebSearch")
    return { kind: name, input };
  if (name === "Write" || name === "Edit") return { kind: name, input };
  if (name === "StrReplace") return { kind: "Edit", input };
  if (name === "Grep")
    return { kind: "Grep", input: { output_mode: "content", path: input.file_path, ...input } };
  return name === "TodoWrite" ? { kind: "nothing" } : { kind: "unknown", input };
}

function parseCallOutcome(payload: ToolInput): Pick<HostToolCall, "outcome" | "error"> {
  if (payload.failure_type === "permission_denied" || payload.is_interrupt === true)
    return { outcome: "denied" };
  if (payload.hook_event_name === "postToolUseFailure")
    return { outcome: "failed", error: asString(payload.error_message) };
  const hasFailed = payload.tool_name === "Shell" && Boolean(parseObject(payload.tool_output).exitCode);
  return hasFailed ? { outcome: "failed", error: asString(payload.tool_output) } : {};
}

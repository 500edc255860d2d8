// Hooks in Copilot's settings receive camelCase payloads without an event name. Hooks in Claude Code's settings,
// which Copilot also runs, receive snake_case payloads.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { HookEvent, HookReply } from "@afteredit/core";
import { EVENTS, PROJECT_SETTINGS } from "../claude-code/protocol.ts";
import { asString } from "../json-values.ts";
import type { HostProtocol } from "../host-adapter.ts";
import { parseToolCall } from "./tool-calls.ts";

/** The first of these keys that is present in a payload determines the event type. */
const EVENT_TYPE_BY_KEY: [string, HookEvent["type"]][] = [
  ["toolResult", "after-tools"],
  ["toolName", "before-tool"],
  ["stopReason", "stop"],
  ["prompt", "prompt"],
  ["source", "session-start"],
  ["reason", "session-end"],
];

export const copilotProtocol: HostProtocol = {
  name: "copilot",
  privateVariables:
    /^(COPILOT_(GITHUB_TOKEN|PROVIDER_\w+|CLI|CLI_\w+|HOOK_DIR|PROJECT_DIR|AGENT_\w+)|GITHUB_COPILOT_\w+_TOKEN)$/,
  sharedCredentials: /^(GH|GITHUB)_TOKEN$/,

  // Claude Code's payloads have no `timestamp`.
  matchesPayload: (payload) => "timestamp" in payload,

  parse(payload, fallbackCwd) {
    const name = asString(payload.hook_event_name);
    const type = name === undefined ? inferEventType(payload) : EVENTS.get(name);
    const sessionId = asString(payload.sessionId ?? payload.session_id) ?? "";
    // A subagent has its own session id. Its prompt comes from the model, and its stop event does not end the
    // turn.
    const parentSessionId = asString(payload.parentAgentId ?? payload.parent_agent_id);
    if (type === undefined || (parentSessionId !== undefined && !type.includes("tool"))) return undefined;
    const cwd = resolve(fallbackCwd, asString(payload.cwd) ?? "");
    const { timestamp } = payload;
    const event: HookEvent = {
      type,
      host: "copilot",
      cwd,
      session: parentSessionId ?? sessionId,
      agent: parentSessionId === undefined ? "" : sessionId,
      text: type === "prompt" ? asString(payload.prompt) : undefined,
      mayOverlap: true,
      ...parseToolCall(payload, cwd),
      source: name === undefined ? "own" : "borrowed",
      eventId: String(typeof timestamp === "number" ? timestamp : Date.parse(asString(timestamp) ?? "")),
      settings: listProtectedSettings(),
    };
    return { event, render: renderReply };
  },
};

function inferEventType(payload: Record<string, unknown>): HookEvent["type"] | undefined {
  if ("toolName" in payload && "error" in payload) return "after-tools";
  return EVENT_TYPE_BY_KEY.find(([key]) => key in payload)?.[1];
}

/** A progress line is the only way to show a message to the user. Copilot removes it before it parses the reply. */
function renderReply({ toAgent, toUser, sendBack, permission }: HookReply): string {
  const hookOutput = permission
    ? { permissionDecision: permission, permissionDecisionReason: toAgent }
    : { additionalContext: toAgent };
  const lines = [
    toUser !== undefined && { type: "progress", message: toUser },
    toAgent !== undefined && (sendBack ? { decision: "block", reason: toAgent } : hookOutput),
  ];
  return lines.map((line) => (line ? `${JSON.stringify(line)}\n` : "")).join("");
}

function listProtectedSettings(): HookEvent["settings"] {
  const home = process.env.COPILOT_HOME || join(homedir(), ".copilot");
  const inlineHookFiles = [
    ".github/copilot/settings.json",
    ".github/copilot/settings.local.json",
    ...PROJECT_SETTINGS,
  ];
  return [
    { path: ".github/hooks" },
    { path: join(home, "hooks") },
    ...[...inlineHookFiles, join(home, "settings.json")].map((path) => ({
      path,
      keys: ["hooks", "disableAllHooks"],
    })),
  ];
}

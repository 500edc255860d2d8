import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { HookEvent, HookReply } from "@afteredit/core";
import { asObject, asString } from "../json-values.ts";
import type { HostProtocol } from "../host-adapter.ts";
import { parseToolCall } from "./tool-calls.ts";

export const EVENTS = new Map<string, HookEvent["type"]>([
  ["SessionStart", "session-start"],
  ["BeforeAgent", "prompt"],
  ["BeforeTool", "before-tool"],
  ["AfterTool", "after-tools"],
  ["AfterAgent", "stop"],
  ["SessionEnd", "session-end"],
]);

export const geminiProtocol: HostProtocol = {
  name: "gemini",
  privateVariables: /^GEMINI_(CLI|CLI_\w+|SESSION_ID|PROJECT_DIR|PLANS_DIR|CWD)$/,
  sharedCredentials: /^(GEMINI_API_KEY|GOOGLE_API_KEY|GOOGLE_CLOUD_ACCESS_TOKEN)$/,

  matchesPayload(payload) {
    const name = asString(payload.hook_event_name) ?? "";
    if (!EVENTS.has(name)) return false;
    return !name.startsWith("Session") || ("timestamp" in payload && "transcript_path" in payload);
  },

  parse(payload, fallbackCwd) {
    const name = asString(payload.hook_event_name) ?? "";
    const type = EVENTS.get(name);
    if (type === undefined) return undefined;
    const cwd = resolve(fallbackCwd, asString(payload.cwd) ?? "");
    const event: HookEvent = {
      type,
      host: "gemini",
      cwd,
      session: asString(payload.session_id) ?? "",
      agent: "",
      text: type === "prompt" ? asString(payload.prompt) : undefined,
      // An "ask" decision would override a denial by the user's policy with a confirmation prompt.
      cannotAsk: true,
      ...parseToolCall(payload, cwd),
      settings: ["", process.env.GEMINI_CLI_HOME || homedir()].map((directory) => ({
        path: join(directory, ".gemini", "settings.json"),
        keys: ["hooks", "hooksConfig"],
      })),
    };
    const error = asString(asObject(asObject(payload.tool_response).error).message);
    return { event, render: (reply) => renderReply(name, reply, error) };
  },
};

function renderReply(
  hookEventName: string,
  { toAgent, toUser, sendBack, permission }: HookReply,
  error?: string,
): string {
  if (toAgent === undefined && toUser === undefined) return "";
  // Gemini drops `additionalContext` for a failed tool call. `reason` replaces the tool's error, so it must
  // include that error.
  const agentOutput =
    sendBack || permission || error !== undefined
      ? { decision: "deny", reason: [error, toAgent].filter(Boolean).join("\n\n") }
      : { hookSpecificOutput: { hookEventName, additionalContext: toAgent } };
  return `${JSON.stringify({ ...(toAgent !== undefined && agentOutput), systemMessage: toUser })}\n`;
}

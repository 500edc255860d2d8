import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { HookEvent } from "@afteredit/core";
import { findWorktreeRoot } from "@afteredit/core/paths";
import { renderReply } from "../claude-code/protocol.ts";
import { asObject, asString } from "../json-values.ts";
import type { HostProtocol } from "../host-adapter.ts";
import { extractPatchCommand } from "../shared/patch.ts";
import {
  getPatchEffects,
  NO_TOOLS,
  normalizeToolCall,
  type ToolEquivalent,
} from "../shared/normalize-tool-call.ts";
import type { ToolEventFields, ToolInput } from "../shared/tool-call-types.ts";

export const EVENTS = new Map<string, HookEvent["type"]>([
  ["SessionStart", "session-start"],
  ["UserPromptSubmit", "prompt"],
  ["PreToolUse", "before-tool"],
  ["PostToolUse", "after-tools"],
  ["Stop", "stop"],
  ["SessionEnd", "session-end"],
]);

export const codexProtocol: HostProtocol = {
  name: "codex",
  privateVariables: /^CODEX_(API_KEY|ACCESS_TOKEN|THREAD_ID|SESSION_ID)$/,
  sharedCredentials: /^(AZURE_)?OPENAI_API_KEY$/,

  // The SessionStart and SessionEnd payloads have the same fields as Claude Code's.
  matchesPayload: (payload, viaHost) =>
    viaHost === "codex" ||
    typeof payload.turn_id === "string" ||
    payload.tool_name === "apply_patch" ||
    /[\\/]rollout-[^\\/]*$/.test(asString(payload.transcript_path) ?? ""),

  parse(payload, fallbackCwd) {
    const name = asString(payload.hook_event_name) ?? "";
    const type = EVENTS.get(name);
    const agent = asString(payload.agent_id) ?? "";
    // A subagent's prompt comes from the model, not from the user.
    if (type === undefined || (type === "prompt" && agent !== "")) return undefined;
    const directory = resolve(fallbackCwd, asString(payload.cwd) ?? "");
    const event: HookEvent = {
      type,
      host: "codex",
      // `payload.cwd` is the command's working directory, which may be outside any project. The hook runs in the
      // session's directory.
      cwd:
        type.includes("tool") && !findWorktreeRoot(directory) && findWorktreeRoot(fallbackCwd)
          ? fallbackCwd
          : directory,
      session: asString(payload.session_id) ?? "",
      agent,
      text: type === "prompt" ? asString(payload.prompt) : undefined,
      // Codex treats "ask" as a hook error, and runs the tool.
      cannotAsk: true,
      ...parseToolCall(payload, directory),
      settings: [".codex", process.env.CODEX_HOME || join(homedir(), ".codex")].flatMap((home) => [
        { path: join(home, "hooks.json") },
        { path: join(home, "config.toml") },
      ]),
    };
    return { event, render: (reply) => renderReply(name, reply) };
  },
};

function parseToolCall(payload: ToolInput, directory: string): ToolEventFields {
  const name = asString(payload.tool_name);
  if (name === undefined) return NO_TOOLS;
  const callFields = { name, id: asString(payload.tool_use_id) };
  const tools = normalizeToolCall(
    callFields,
    mapTool(name, asObject(payload.tool_input), directory),
    directory,
  );
  const patchCommand = extractPatchCommand(tools.calls[0]?.command ?? "");
  if (!patchCommand) return tools;
  // The call remains a shell command: Codex then emits an apply_patch call, which is the edit that rules match.
  return {
    ...tools,
    writes: getPatchEffects(patchCommand.patch, resolve(directory, patchCommand.directory)).writes,
  };
}

function mapTool(name: string, input: ToolInput, directory: string): ToolEquivalent {
  if (name === "Bash") return { kind: "Bash", input, directory };
  if (name === "apply_patch") return { kind: "patch", patch: asString(input.command) ?? "" };
  if (name === "view_image") return { kind: "Read", input };
  if (name === "write_stdin") return { kind: "anything" };
  return /^(update_plan|request_user_input|message_user|tool_search|(get|create|update)_goal)$/.test(name)
    ? { kind: "nothing" }
    : { kind: "unknown", input };
}

import { resolve } from "node:path";
import type { HookEvent, HookReply } from "@afteredit/core";
import { asArray, asObject, asString } from "../json-values.ts";
import type { HostProtocol } from "../host-adapter.ts";
import { parseToolCalls } from "../shared/parse-tool-calls.ts";
import { listEnvScripts } from "./env-scripts.ts";
import { parseCallOutcome } from "./call-outcome.ts";
import { listProtectedSettings } from "./protected-settings.ts";

export const EVENTS = new Map<string, HookEvent["type"]>([
  ["SessionStart", "session-start"],
  ["UserPromptSubmit", "prompt"],
  ["PreToolUse", "before-tool"],
  ["PostToolBatch", "after-tools"],
  // `init` does not install this hook, but users configure it manually.
  ["PostToolUse", "after-tools"],
  // If a PostToolBatch hook follows, as in the settings that `init` writes, the hook command passes `--mid-batch`.
  ["PostToolUseFailure", "after-tools"],
  ["Stop", "stop"],
  ["SessionEnd", "session-end"],
]);

/** Copilot CLI and Cursor also run the hooks in these files. */
export const PROJECT_SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];

export const claudeCodeProtocol: HostProtocol = {
  name: "claude-code",
  matchesPayload: () => true,
  privateVariables: /^(ANTHROPIC_|CLAUDE_|CLAUDECODE$|AWS_BEARER_TOKEN_BEDROCK$)/,

  parse(payload, fallbackCwd) {
    const name = asString(payload.hook_event_name) ?? "";
    const type = EVENTS.get(name);
    if (type === undefined) return undefined;
    const cwd = resolve(fallbackCwd, asString(payload.cwd) ?? "");
    const calls = (name === "PostToolBatch" ? asArray(payload.tool_calls) : [payload])
      .map(asObject)
      .filter((call) => typeof call.tool_name === "string");
    const tools = parseToolCalls(calls, cwd);
    const session = asString(payload.session_id) ?? "";
    const envScripts = listEnvScripts(session, asString(payload.transcript_path));
    const event: HookEvent = {
      type,
      host: "claude-code",
      cwd,
      session,
      agent: asString(payload.agent_id) ?? "",
      prompt: asString(payload.prompt_id),
      text: type === "prompt" ? asString(payload.prompt) : undefined,
      source: process.env.CLAUDE_PLUGIN_ROOT,
      ...(envScripts.length > 0 && { envScripts }),
      ...tools,
      settings: listProtectedSettings(),
      calls: tools.calls.map((call, index) => ({
        ...call,
        id: asString(calls[index]?.tool_use_id),
        mayWriteAnywhere: parseToolCalls([calls[index]], cwd).mayWriteAnywhere,
        ...parseCallOutcome(name, asObject(calls[index])),
      })),
    };
    return { event, render: (reply) => renderReply(name, reply) };
  },
};

/** Only `Stop` ever blocks: a block on `PostToolBatch` would end the agent's turn. */
export function renderReply(
  hookEventName: string,
  { toAgent, toUser, sendBack, permission }: HookReply,
): string {
  if (toAgent === undefined && toUser === undefined) return "";
  const hookOutput = permission
    ? { permissionDecision: permission, permissionDecisionReason: toAgent }
    : { additionalContext: toAgent };
  const agentOutput = sendBack
    ? { decision: "block", reason: toAgent }
    : toAgent !== undefined && { hookSpecificOutput: { hookEventName, ...hookOutput } };
  return `${JSON.stringify({ ...agentOutput, systemMessage: toUser })}\n`;
}

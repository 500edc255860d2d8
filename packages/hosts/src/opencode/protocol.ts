// OpenCode has no command hooks. These payloads come from the plugin that `init` writes. That plugin stays in
// users' repositories, so the payload and reply formats must remain backward compatible.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { HookEvent, HookReply } from "@afteredit/core";
import { asObject, asString } from "../json-values.ts";
import type { HostProtocol } from "../host-adapter.ts";
import {
  mapToolByName,
  NO_TOOLS,
  normalizeToolCall,
  type ToolEquivalent,
} from "../shared/normalize-tool-call.ts";
import type { HostToolCall, ToolEventFields, ToolInput } from "../shared/tool-call-types.ts";

const EVENT_TYPES: HookEvent["type"][] = [
  "session-start",
  "prompt",
  "before-tool",
  "after-tools",
  "stop",
  "session-end",
];

const TOOL_NAME_PATTERNS = {
  Glob: /^(glob|list)$/,
  WebFetch: /^webfetch$/,
  WebSearch: /^websearch$/,
  nothing: /^(todo(read|write)|question|skill|lsp|invalid|plan_(enter|exit))$/,
};

export const opencodeProtocol: HostProtocol = {
  name: "opencode",
  privateVariables: /^OPENCODE(_\w+)?$/,
  // OpenCode reads the API key of any provider from the environment.
  sharedCredentials:
    /^(OPENAI|AZURE|GEMINI|GOOGLE_GENERATIVE_AI|OPENROUTER|GROQ|MISTRAL|DEEPSEEK|XAI|TOGETHER|FIREWORKS|CEREBRAS|MOONSHOT|ZHIPU|AI_GATEWAY)_API_KEY$/,

  matchesPayload: (payload) => payload.host === "opencode",

  parse(payload, fallbackCwd) {
    const type = EVENT_TYPES.find((eventType) => eventType === payload.event);
    if (type === undefined) return undefined;
    const cwd = resolve(fallbackCwd, asString(payload.cwd) ?? "");
    const configDirectory = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "opencode");
    const event: HookEvent = {
      type,
      host: "opencode",
      cwd,
      session: asString(payload.session) ?? "",
      agent: asString(payload.agent) ?? "",
      text: type === "prompt" ? asString(payload.text) : undefined,
      mayOverlap: true,
      // An OpenCode plugin cannot prompt the user.
      cannotAsk: true,
      ...parseToolCall(payload, cwd),
      // Any plugin in these directories can override the effects of afteredit's plugin.
      settings: [".opencode", configDirectory].flatMap((directory) =>
        ["plugin", "plugins"].map((name) => ({ path: join(directory, name) })),
      ),
    };
    return { event, render: renderReply };
  },
};

/** Installed plugins read the output by these keys, so they must not follow a rename of the reply's fields. */
function renderReply({ toAgent, toUser, sendBack, permission }: HookReply): string {
  return `${JSON.stringify({ toAgent, toUser, sendBack, permission })}\n`;
}

function parseToolCall(payload: ToolInput, cwd: string): ToolEventFields {
  const name = asString(payload.tool);
  if (name === undefined) return NO_TOOLS;
  const callFields = { name, id: asString(payload.id), ...parseCallOutcome(payload) };
  return normalizeToolCall(callFields, mapTool(name, asObject(payload.args)), cwd);
}

function mapTool(name: string, input: ToolInput): ToolEquivalent {
  const { filePath: path, oldString, newString, replaceAll } = input;
  switch (name) {
    case "read":
      return { kind: "Read", input };
    case "write":
      return { kind: "Write", input: { path, content: input.content } };
    case "edit":
      return {
        kind: "Edit",
        input: { path, old_string: oldString, new_string: newString, replace_all: replaceAll },
      };
    case "apply_patch":
    case "patch":
      return { kind: "patch", patch: asString(input.patchText) ?? "" };
    case "bash":
      return { kind: "Bash", input, directory: asString(input.workdir) };
    case "grep":
      return { kind: "Grep", input: { ...input, glob: input.include, output_mode: "content" } };
    default:
      return mapToolByName(TOOL_NAME_PATTERNS, name, input);
  }
}

function parseCallOutcome({ error, exit }: ToolInput): Pick<HostToolCall, "outcome" | "error"> {
  const errorMessage = asString(error);
  if (errorMessage === undefined)
    return typeof exit === "number" && exit !== 0 ? { outcome: "failed", error: `Exit code ${exit}` } : {};
  return /^The user (rejected|has specified a rule)/.test(errorMessage)
    ? { outcome: "denied" }
    : { outcome: "failed", error: errorMessage };
}

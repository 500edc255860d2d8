import { parseObject, asObject, asString } from "../json-values.ts";
import {
  mapToolByName,
  NO_TOOLS,
  normalizeToolCall,
  type ToolEquivalent,
} from "../shared/normalize-tool-call.ts";
import type { HostToolCall, ToolEventFields, ToolInput } from "../shared/tool-call-types.ts";

const TOOL_NAME_PATTERNS = {
  Glob: /^(glob|Glob)$/,
  WebFetch: /^(web_fetch|WebFetch)$/,
  WebSearch: /^(web_search|WebSearch)$/,
  nothing:
    /^(report_intent|update_todo|TodoWrite|ask_user|AskUserQuestion|skill|sql|session_store_sql|list_(bash|powershell|agents)|write_agent|fetch_copilot_cli_documentation)$/,
};

export function parseToolCall(payload: ToolInput, cwd: string): ToolEventFields {
  const name = asString(payload.toolName ?? payload.tool_name);
  if (name === undefined) return NO_TOOLS;
  const equivalent = mapTool(name, payload.toolArgs ?? payload.tool_input);
  return normalizeToolCall({ name, ...parseCallOutcome(equivalent, payload) }, equivalent, cwd);
}

/** Hooks in Claude Code's settings receive Claude Code's tool names with Copilot's parameter names. */
function mapTool(name: string, rawInput: unknown): ToolEquivalent {
  const input = parseObject(rawInput);
  switch (name) {
    case "view":
    case "Read":
      return { kind: "Read", input };
    case "create":
    case "Write":
    case "edit":
    case "Edit":
    case "str_replace_editor":
    case "apply_patch":
      return mapEditTool(input, asString(input.input ?? input.patch ?? rawInput));
    case "bash":
    case "Bash":
      return { kind: "Bash", input };
    case "powershell":
      return { kind: "PowerShell", input };
    case "grep":
    case "rg":
    case "Grep":
      return { kind: "Grep", input, paths: [input.paths].flat().flatMap((path) => asString(path) ?? []) };
    default:
      if (/^(read|write|stop)_(bash|powershell)$/.test(name)) return { kind: "anything" };
      return mapToolByName(TOOL_NAME_PATTERNS, name, input);
  }
}

function mapEditTool(input: ToolInput, patch: string | undefined): ToolEquivalent {
  const { path = input.file_path, file_text, old_str, new_str } = input;
  if (path === undefined) return { kind: "patch", patch: patch ?? "" };
  if (input.command === "view") return { kind: "Read", input: { path } };
  return file_text === undefined
    ? { kind: "Edit", input: { path, old_string: old_str, new_string: new_str } }
    : { kind: "Write", input: { path, content: file_text } };
}

function parseCallOutcome(
  { kind }: ToolEquivalent,
  payload: ToolInput,
): Pick<HostToolCall, "outcome" | "error"> {
  if (payload.error !== undefined) return { outcome: "failed", error: asString(payload.error) };
  const result = asObject(payload.toolResult ?? payload.tool_result);
  const outputText = asString(result.textResultForLlm ?? result.text_result_for_llm) ?? "";
  const isShell = kind === "Bash" || kind === "PowerShell";
  return isShell && /exit code [1-9]\d*>\s*$/.test(outputText.slice(-100))
    ? { outcome: "failed", error: outputText }
    : {};
}

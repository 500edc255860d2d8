import { asArray, asObject, asString } from "../json-values.ts";
import {
  mapToolByName,
  NO_TOOLS,
  normalizeToolCall,
  type ToolEquivalent,
} from "../shared/normalize-tool-call.ts";
import type { HostToolCall, ToolEventFields, ToolInput } from "../shared/tool-call-types.ts";

const TOOL_NAME_PATTERNS = {
  Glob: /^(glob|list_directory)$/,
  WebFetch: /^web_fetch$/,
  WebSearch: /^google_web_search$/,
  nothing:
    /^(write_todos|update_topic|ask_user|activate_skill|(enter|exit)_plan_mode|get_internal_docs|list_background_processes|complete_task|tracker_\w+)$/,
};

export function parseToolCall(payload: ToolInput, cwd: string): ToolEventFields {
  const name = asString(payload.tool_name);
  if (name === undefined) return NO_TOOLS;
  const equivalent = mapTool(name, asObject(payload.tool_input));
  return normalizeToolCall(
    { name, ...parseCallOutcome(equivalent, asObject(payload.tool_response)) },
    equivalent,
    cwd,
  );
}

function mapTool(name: string, input: ToolInput): ToolEquivalent {
  switch (name) {
    case "read_file":
      return { kind: "Read", input };
    case "write_file":
      return { kind: "Write", input };
    case "replace":
      return { kind: "Edit", input: { ...input, replace_all: input.allow_multiple } };
    case "run_shell_command":
      return { kind: "Bash", input, directory: asString(input.dir_path) };
    case "grep_search":
    case "search_file_content":
      return { kind: "Grep", input: toGrepInput(input) };
    case "read_many_files":
      return mapReadManyFiles(asArray(input.include).flatMap((item) => asString(item) ?? []));
    default:
      return mapToolByName(TOOL_NAME_PATTERNS, name, input);
  }
}

function toGrepInput(input: ToolInput): ToolInput {
  return {
    // Without a pattern, the search counts as returning every line.
    pattern: input.fixed_strings ? undefined : input.pattern,
    path: input.dir_path,
    glob: input.include_pattern ?? input.include ?? (input.no_ignore ? "*" : undefined),
    "-i": !input.case_sensitive,
    output_mode: input.names_only ? "files_with_matches" : "content",
  };
}

/** Models `read_many_files` as a search that returns every line of the paths or globs in `include`. */
function mapReadManyFiles(include: string[]): ToolEquivalent {
  return include.some((item) => /[*?{[]/.test(item))
    ? { kind: "Grep", input: { glob: include.join(" "), output_mode: "content" } }
    : { kind: "Grep", input: { output_mode: "content" }, paths: include };
}

function parseCallOutcome(
  { kind }: ToolEquivalent,
  { error, llmContent }: ToolInput,
): Pick<HostToolCall, "outcome" | "error"> {
  if (error) return { outcome: "failed", error: asString(asObject(error).message) };
  const outputText = asString(llmContent) ?? "";
  return kind === "Bash" && /^Exit Code: [1-9]/m.test(outputText.slice(-300))
    ? { outcome: "failed", error: outputText }
    : {};
}

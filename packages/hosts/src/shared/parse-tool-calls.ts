// Parses tool calls in Claude Code's format, to which `normalizeToolCall` converts those of the other hosts.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { FileWrite } from "@afteredit/core";
import { asArray, asObject, asString } from "../json-values.ts";
import type { HostToolCall, ToolEventFields, ToolInput } from "./tool-call-types.ts";

const SHELL_TOOLS = /^(Bash|PowerShell|Monitor)$/;
const FILE_TOOLS = /^(Edit|MultiEdit|Write|NotebookEdit)$/i;
const READING_TOOLS =
  /^(Read|Grep|Glob|LS|LSP|NotebookRead|Web(Fetch|Search)|Todo(Read|Write)|Task(Create|Get|List|Update)|ToolSearch|AskUserQuestion|(Enter|Exit)PlanMode|(List|Read)McpResources?Tool)$/;
// Tools that only read can also have a `path` parameter.
const WRITING_VERBS = /write|edit|create|update|patch|replace|insert|append|save|delete|remove/i;
const PARTIAL_VERBS = /patch|replace|insert|append/i;
const MOVING_VERBS = /move|rename|delete/i;
const LISTING_TOOLS = /^(Glob|LS)$|(^|_)(list|tree|stat|info|exists)(_|$)/i;
const PATH_KEYS = /(path|file|file_?name)s?$|^(source|src|destination|dest|target|uri|url)$/i;
const TARGET_KEYS = /^(dest|target|new|out)/i;

/** Returns the files that `calls` read and write. An unknown tool may write any file. */
export function parseToolCalls(calls: unknown[], cwd: string): ToolEventFields {
  const result: ToolEventFields = { calls: [], writes: [], mayWriteAnywhere: false };
  for (const rawCall of calls.map(asObject)) {
    const tool = asString(rawCall.tool_name);
    if (tool === undefined) continue;
    const input = asObject(rawCall.tool_input);
    const verb = tool.split("__").at(-1) ?? tool;
    const isShell =
      SHELL_TOOLS.test(tool) || (tool !== verb && /shell|bash|exec|command|process/i.test(verb));
    const call: HostToolCall = {
      name: tool,
      writes: [],
      command: isShell ? asString(input.command) : undefined,
    };
    result.calls.push(call);
    if (tool === "Grep") call.search = parseSearch(input, cwd);
    else if (!LISTING_TOOLS.test(verb)) Object.assign(call, findPathParameters(verb, input, cwd));
    if (READING_TOOLS.test(tool)) continue;
    result.mayWriteAnywhere ||= !FILE_TOOLS.test(tool);
    const [file] = resolvePaths(input.file_path ?? input.notebook_path ?? input.path, cwd);
    if (file === undefined || !WRITING_VERBS.test(tool)) continue;
    call.writes.push(file);
    call.reads = call.reads?.filter((read) => read !== file);
    result.writes.push({
      file,
      text: PARTIAL_VERBS.test(verb) ? undefined : asString(input.content),
      previousContent: asString(asObject(rawCall.tool_response).originalFile),
      replacements: parseReplacements(input),
    });
  }
  return result;
}

/** Finds path parameters by pattern, because MCP tools use arbitrary parameter names. */
function findPathParameters(
  verb: string,
  input: ToolInput,
  cwd: string,
): Pick<HostToolCall, "reads" | "changes"> {
  const [reads, changes]: [string[], string[]] = [[], []];
  const isChange = MOVING_VERBS.test(verb) || WRITING_VERBS.test(verb);
  for (const [key, value] of Object.entries(input))
    if (PATH_KEYS.test(key))
      (isChange || TARGET_KEYS.test(key) ? changes : reads).push(...resolvePaths(value, cwd));
  return { reads, changes };
}

function resolvePaths(value: unknown, cwd: string): string[] {
  return [value].flat().flatMap((item) => {
    const path = asString(item)?.replace(/^file:\/\//, "");
    if (!path || path.includes("\0") || /^\w+:\/\//.test(path)) return [];
    return path.startsWith("~/") ? join(homedir(), path.slice(2)) : resolve(cwd, path);
  });
}

/** Claude Code runs ripgrep with `--hidden`, and splits `glob` at spaces, and at commas outside braces. */
function parseSearch(input: ToolInput, cwd: string): HostToolCall["search"] {
  const [pattern, type] = [asString(input.pattern), asString(input.type)];
  const globs = asString(input.glob)?.split(/\s+/) ?? [];
  return {
    paths: resolvePaths(asString(input.path) || ".", cwd),
    patterns: pattern === undefined ? [] : [pattern],
    ignoreCase: Boolean(input["-i"]),
    namesOnly: input.output_mode !== "content",
    globs: globs.flatMap((glob) => (glob.includes("{") ? glob : glob.split(","))).filter(Boolean),
    types: type ? [type] : [],
    skipsIgnored: true,
  };
}

function parseReplacements(input: ToolInput): FileWrite["replacements"] {
  const edits = Array.isArray(input.edits) ? asArray(input.edits).map(asObject) : [input];
  const replacements = edits.flatMap((edit) => {
    const [from, to] = [asString(edit.old_string ?? edit.oldText), asString(edit.new_string ?? edit.newText)];
    return from === undefined || to === undefined ? [] : { from, to, all: edit.replace_all === true };
  });
  return replacements.length === edits.length ? replacements : undefined;
}

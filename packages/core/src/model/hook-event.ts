// The host-independent input and output of the core. Each host adapter converts its payloads to and from these
// types.
import type { Verdict } from "./report.ts";

export interface HookEvent {
  type: "session-start" | "prompt" | "before-tool" | "after-tools" | "stop" | "session-end";
  /** The name of the host. Only recorded, never used for decisions. */
  host: string;
  cwd: string;
  session: string;
  /** The id of the subagent, or an empty string for the main agent. */
  agent: string;
  /** The id of the user's prompt, if the host provides one. */
  prompt?: string;
  /** The text of the user's prompt, in a `prompt` event. Never persisted. */
  text?: string;
  /** The tools that are about to run, or have just run. */
  calls: ToolCall[];
  /** The file writes that `calls` declare. */
  writes: FileWrite[];
  /** `calls` includes a shell command or an unknown tool, so any file may change. */
  mayWriteAnywhere: boolean;
  /** An early notification of a failed call, used only by rules. Its writes are reported at the end of the batch. */
  isMidBatch?: boolean;
  /** The host sends one event per tool call, and none at the end of a batch. */
  isUnbatched?: boolean;
  /** With `isUnbatched`: the host may send a pre-tool event before an earlier tool call has ended. */
  mayOverlap?: boolean;
  /** The host cannot prompt the user for permission, so a call that needs consent is denied. */
  cannotAsk?: boolean;
  /** Identifies the settings file that fired this event. Several files may fire the same event. */
  source?: string;
  /**
   * Distinguishes otherwise equal events, if the host allows it. Equal across sources and across the pre-tool
   * events of a batch.
   */
  eventId?: string;
  /** Shell scripts that the host sources before each of the agent's commands, but not before a hook. */
  envScripts?: string[];
  /** The settings files that contain the host's hooks. */
  settings?: SettingsFile[];
}

export interface SettingsFile {
  /** Absolute, or relative to the work tree root. */
  path: string;
  /** The keys that affect hooks. Set if the file is JSON and the host itself writes other keys. */
  keys?: string[];
}

export interface ToolCall {
  /** The host's name for the tool. */
  name: string;
  /** The host-independent names that rules match, such as `Edit` or `Bash`, if known. */
  aliases?: string[];
  /** The files that the call declares it writes. */
  writes: string[];
  /** A shell tool's command line. */
  command?: string;
  /** The working directory of `command`, if it differs from the event's `cwd`. */
  cwd?: string;
  /** The other files in the call's input, unless the call only lists them. */
  reads?: string[];
  /** The files besides `writes` that the call may change, for example by moving or deleting them. */
  changes?: string[];
  search?: Search;
  /** The same in every event for this call. */
  id?: string;
  /** The call is a shell command or an unknown tool. */
  mayWriteAnywhere?: boolean;
  /** Set in a post-tool event if the host reports that the call did not succeed. */
  outcome?: "failed" | "denied";
  /** The error message of a failed call. Never persisted. */
  error?: string;
}

/** A search of file contents. */
export interface Search {
  /** Files or directories. */
  paths: string[];
  /** Regular expressions. Empty if the search outputs every line or the patterns are unknown. */
  patterns: string[];
  ignoreCase?: boolean;
  /** The search outputs only file names or match counts. */
  namesOnly?: boolean;
  /** In ripgrep syntax: the last matching glob wins, `!` excludes, and a match overrides .gitignore. */
  globs: string[];
  /** ripgrep's file types. */
  types?: string[];
  skipsIgnored?: boolean;
  skipsHidden?: boolean;
}

export interface FileWrite {
  file: string;
  /** The complete new content, if the agent supplied it. The write may have failed. */
  text?: string;
  /** The content before the write, if the host provides it. */
  previousContent?: string;
  /** The replacements of an edit, in order. */
  replacements?: Replacement[];
}

export interface Replacement {
  from: string;
  to: string;
  /** Replace every occurrence. Otherwise `from` must occur exactly once. */
  all?: boolean;
}

export interface HookReply {
  /** The worst verdict that `toAgent` or `toUser` reports. Unset if they contain only notices or a denial. */
  verdict?: Verdict;
  toAgent?: string;
  toUser?: string;
  /**
   * In reply to `stop`: block the stop, with `toAgent` as the reason. Installed opencode plugins read this key by
   * name.
   */
  sendBack?: boolean;
  /** In reply to `before-tool`: deny the call or prompt the user, with `toAgent` as the reason. */
  permission?: "deny" | "ask";
}

export type Environment = Record<string, string | undefined>;

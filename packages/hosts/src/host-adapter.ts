import type { HookEvent, HookReply } from "@afteredit/core";

/** A parsed hook payload. */
export interface ParsedPayload {
  event: HookEvent;
  /** Returns the hook's standard output for `reply`, which may be empty. */
  render: (reply: HookReply) => string;
}

/** The part of a host adapter that runs on every hook call. It may load only Node's built-in modules. */
export interface HostProtocol {
  name: string;
  /** `viaHost` is the host whose settings triggered the hook, if the hook's command line names it. */
  matchesPayload: (payload: Record<string, unknown>, viaHost?: string) => boolean;
  /** Returns undefined for an event that afteredit ignores. */
  parse: (payload: Record<string, unknown>, fallbackCwd: string) => ParsedPayload | undefined;
  /**
   * The variables to remove for all checks: the host's credentials, and per-call values that would restart the
   * workers.
   */
  privateVariables: RegExp;
  /** Credentials that projects also use. They are removed only when this host is the caller. */
  sharedCredentials?: RegExp;
}

/** How the hooks start afteredit. */
export type LaunchConfig =
  /** From the project's node_modules or PATH, which also works on other machines. */
  { portable: true } | { portable: false; command: string; args: string[] };

interface InstallerBase {
  /** The files and directories that indicate that a project uses the host. */
  markerPaths: string[];
  /** The manual step that the user must perform after `init`. */
  manualStep?: string;
}

/** The installer for a host that loads a script. afteredit generates the whole file. */
export interface ScriptInstaller extends InstallerBase {
  script: string;
  /** Identifies a generated script, so it must be the same in every release. */
  firstLine: string;
  generateScript: (launch: LaunchConfig) => string;
}

/** The installer for a host that lists its hooks in a JSON settings file. */
export interface HookInstaller extends InstallerBase {
  /** Relative to the work tree's root. */
  settingsFiles: string[];
  allowsComments?: boolean;
  /** Whether the host fails to read a file that starts with a byte order mark. */
  rejectsBom?: boolean;
  /** Top-level values without which the host ignores the file. */
  requiredFields?: Record<string, number>;
  createEntries: (launch: LaunchConfig) => { file: string; lists: { path: string[]; entry: unknown }[] };
  /** Returns the JSON paths of afteredit's entries in `settings`. */
  locateEntries: (settings: unknown) => (string | number)[][];
}

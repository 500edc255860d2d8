// The host-specific information that `afteredit doctor` needs in addition to the host's `HookInstaller`.
import type { Environment } from "@afteredit/core";

/** A settings file that was parsed successfully. */
export interface ParsedSettings {
  path: string;
  /** The name to show to the user. */
  label: string;
  value: Record<string, unknown>;
}

export interface SettingsProblem {
  message: string;
  fix: string;
}

export interface DiagnosisContext {
  tree: string;
  home: string;
  env: Environment;
  /** Returns the parsed content of the JSON file `path`, or undefined. */
  readJson: (path: string) => unknown;
}

/** An enabled plugin of the host. */
export interface HostExtension {
  label: string;
  /** The extension's hooks, in the format of a settings file. */
  value: unknown;
  /** The variables that the host adds to the environment of these hooks. */
  variables: Environment;
  /**
   * The command that disables the extension in this project. Set only for afteredit's extension, which is inactive
   * without a config file.
   */
  disableCommand?: string;
}

export interface HostDiagnosis {
  /** The executable of the host's client. */
  program: string;
  minimumClient?: { version: string; fix: string };
  /** The shell that runs a hook's command line. Default: sh. */
  shell?: string;
  /**
   * Returns absolute paths in ascending precedence. The installer's `settingsFiles` follow, unless they are listed
   * here.
   */
  listSettingsFiles: (context: DiagnosisContext) => string[];
  /** Returns the values in `settings` that prevent hooks from running. */
  findHookBlockers?: (settings: ParsedSettings[]) => SettingsProblem[];
  /** Returns a problem if `settings` enable the host's built-in formatters. */
  findFormatterConflicts?: (settings: ParsedSettings[]) => SettingsProblem[];
  /** Returns the variables that the host adds to a hook's environment. */
  getHookVariables?: (settings: ParsedSettings[], context: DiagnosisContext) => Environment;
  listExtensions?: (settings: ParsedSettings[], context: DiagnosisContext) => HostExtension[];
  /** Returns the program and arguments that the installed `script` starts. */
  parseScriptCommand?: (script: string, context: DiagnosisContext) => string[] | undefined;
}

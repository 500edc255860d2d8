import type { Check } from "@afteredit/plugin";
import type { GlobMatcher } from "../system/globs.ts";
import type { LoadedPlugin } from "./load-plugin.ts";
import type { Prefix } from "./schemas/prefix.ts";
import type { Config } from "./schema.ts";

/** The parsed config of a work tree, with the checks that it enables. */
export interface ResolvedConfig {
  worktreeRoot: string;
  config: Config;
  checks: Map<string, EnabledCheck>;
  vendored: string[];
  /** Takes an absolute path. False for vendored directories and for files that match `ignore`. */
  isWatched: GlobMatcher;
  /** Whether the config or a plugin has changed since it was loaded. Returns true only once per change. */
  isOutdated: () => boolean;
}

export interface EnabledCheck {
  check: Check;
  plugin: LoadedPlugin;
  /** `isSourceFile` and `isInput` take a path relative to the work tree root. */
  isSourceFile: GlobMatcher;
  isInput: GlobMatcher;
  /** `isRootMarker` and `isConfig` take a base name. */
  isRootMarker: GlobMatcher;
  isConfig: GlobMatcher;
  /** If set, the tool runs only through this prefix. */
  prefix?: Prefix;
  when: "edit" | "stop" | "never";
  /** Set for the built-in check `command/NAME`, which runs the project's command of this name as written. */
  commandName?: string;
}

import { claudeCodeInstaller } from "./claude-code/installer.ts";
import { codexInstaller } from "./codex/installer.ts";
import { copilotInstaller } from "./copilot/installer.ts";
import { cursorInstaller } from "./cursor/installer.ts";
import { geminiInstaller } from "./gemini/installer.ts";
import type { ScriptInstaller, HookInstaller } from "./host-adapter.ts";
import { opencodeInstaller } from "./opencode/installer.ts";

export type { LaunchConfig, ScriptInstaller, HookInstaller } from "./host-adapter.ts";

export const HOOK_INSTALLERS: Record<string, HookInstaller | ScriptInstaller> = {
  "claude-code": claudeCodeInstaller,
  codex: codexInstaller,
  gemini: geminiInstaller,
  copilot: copilotInstaller,
  opencode: opencodeInstaller,
  cursor: cursorInstaller,
};

export const DEFAULT_HOST = "claude-code";

// For each client other than Claude Code: how to start it offline, and the format of its tool calls.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { formatPatch } from "../support/hosts/patch.ts";

const platform = `${process.platform}-${process.arch}`;
const getInstalledPath = (...path) => join(import.meta.dirname, "../node_modules", ...path);

function writeHomeFile(scratch, file, text) {
  const path = join(scratch.env.HOME, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export const codex = {
  apiKeyVariable: "OPENAI_API_KEY",
  settings: ".codex/hooks.json",
  prepareLaunch(scratch, prompt) {
    writeHomeFile(
      scratch,
      ".codex/config.toml",
      `[projects.${JSON.stringify(scratch.root)}]\ntrust_level = "trusted"\n`,
    );
    const vendor = getInstalledPath(`@openai/codex-${platform}`, "vendor");
    const provider =
      '{ name = "s", base_url = "{{model}}/v1", wire_api = "responses", env_key = "OPENAI_API_KEY" }';
    const command = [
      join(vendor, readdirSync(vendor)[0], "bin/codex"),
      // No user is present to approve the hooks that `init` has just written.
      ...["exec", "--dangerously-bypass-hook-trust", "--sandbox=danger-full-access", "--model=gpt-5.5"],
      ...["-c", 'model_provider="s"', "-c", `model_providers.s=${provider}`, prompt],
    ];
    return { command, env: { OPENAI_API_KEY: "scripted" } };
  },
  read: (file) => ["exec_command", { cmd: `cat ${file}` }],
  search: (pattern, glob) => ["exec_command", { cmd: `rg --glob '${glob}' ${pattern}` }],
  shell: (cmd, workdir?) => ["exec_command", { cmd, workdir }],
  edit: (file, from, to) => ["apply_patch", formatPatch(file, from, to)],
  write: (file, text) => ["apply_patch", formatPatch(file, undefined, text)],
  editInShell: (file, from, to) => [
    "exec_command",
    { cmd: `apply_patch <<'EOF'\n${formatPatch(file, from, to)}\nEOF` },
  ],
};

export const gemini = {
  apiKeyVariable: "GEMINI_API_KEY",
  settings: ".gemini/settings.json",
  prepareLaunch(scratch, prompt) {
    const settings = {
      security: { auth: { selectedType: "gemini-api-key" } },
      privacy: { usageStatisticsEnabled: false },
    };
    writeHomeFile(scratch, ".gemini/settings.json", JSON.stringify(settings));
    const cli = getInstalledPath("@google/gemini-cli/bundle/gemini.js");
    return {
      command: [process.execPath, cli, "--yolo", "--model=gemini-2.5-flash", "--prompt", prompt],
      env: {
        GEMINI_API_KEY: "scripted",
        GOOGLE_GEMINI_BASE_URL: "{{model}}",
        GEMINI_CLI_TRUST_WORKSPACE: "true",
        GEMINI_CLI_NO_RELAUNCH: "true",
      },
    };
  },
  read: (file_path) => ["read_file", { file_path }],
  search: (pattern, include_pattern) => ["grep_search", { pattern, include_pattern }],
  shell: (command, dir_path?) => ["run_shell_command", { command, dir_path }],
  edit: (file_path, old_string, new_string) => [
    "replace",
    { file_path, old_string, new_string, instruction: "edit" },
  ],
  write: (file_path, content) => ["write_file", { file_path, content }],
};

export const copilot = {
  apiKeyVariable: "COPILOT_PROVIDER_API_KEY",
  settings: ".github/hooks/afteredit-hooks.json",
  prepareLaunch: (_, prompt) => ({
    command: [getInstalledPath(`@github/copilot-${platform}`, "copilot"), "--prompt", prompt],
    env: {
      COPILOT_ALLOW_ALL: "true",
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_MODEL: "claude-sonnet-4.5",
      COPILOT_PROVIDER_TYPE: "anthropic",
      COPILOT_PROVIDER_BASE_URL: "{{model}}",
      COPILOT_PROVIDER_API_KEY: "scripted",
    },
  }),
  read: (path) => ["view", { path }],
  search: (pattern, glob) => ["grep", { pattern, glob, output_mode: "content" }],
  shell: (command, directory = ".") => [
    "bash",
    { command: `cd ${directory} && ${command}`, description: "run" },
  ],
  edit: (path, old_str, new_str) => ["edit", { path, old_str, new_str }],
  write: (path, file_text) => ["create", { path, file_text }],
};

export const opencode = {
  apiKeyVariable: "OPENROUTER_API_KEY",
  settings: ".opencode/plugins/afteredit.js",
  prepareLaunch(_, prompt) {
    const binary = getInstalledPath(`opencode-${platform}`, "bin/opencode");
    const config = {
      model: "anthropic/claude-sonnet-4-5",
      provider: { anthropic: { options: { baseURL: "{{model}}/v1" } } },
      permission: "allow",
      snapshot: false,
    };
    return {
      command: [process.execPath, join(import.meta.dirname, "opencode-session.mjs"), binary, prompt],
      env: {
        ANTHROPIC_API_KEY: "scripted",
        OPENROUTER_API_KEY: "scripted",
        OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
        OPENCODE_DISABLE_AUTOUPDATE: "1",
        OPENCODE_DISABLE_MODELS_FETCH: "1",
        OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
        OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
        npm_config_offline: "true",
      },
    };
  },
  read: (filePath) => ["read", { filePath }],
  search: (pattern, include) => ["grep", { pattern, include }],
  shell: (command, workdir?) => ["bash", { command, workdir }],
  edit: (filePath, oldString, newString) => ["edit", { filePath, oldString, newString }],
  write: (filePath, content) => ["write", { filePath, content }],
};

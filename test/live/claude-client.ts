// Runs the real Claude Code client with a scratch HOME, none of this process's environment, and a scripted model.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { runClient } from "./run-client.ts";

const client = `@anthropic-ai/claude-code-${process.platform}-${process.arch}/package.json`;
export const CLAUDE_PATH = join(dirname(createRequire(import.meta.url).resolve(client)), "claude");

const createClientEnv = (scratch) => ({
  CLAUDE_CONFIG_DIR: join(scratch.env.HOME, ".claude"),
  CLAUDE_CODE_TMPDIR: scratch.env.TMPDIR,
  ANTHROPIC_API_KEY: "scripted",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  DISABLE_AUTOUPDATER: "1",
});

/**
 * Runs `command`, which is the client or a program that starts it, against a model that makes the calls in
 * `script`.
 */
export const runClaudeCommand = (scratch, command, script) =>
  runClient(scratch, { command, env: createClientEnv(scratch) }, script);

/** Runs one prompt with the tool calls in `script`. Returns the model's new input before each of its responses. */
export async function runClaudeSession(scratch, script, tools = "Bash") {
  const command = [CLAUDE_PATH, "-p", "go", "--permission-mode", "acceptEdits", "--allowedTools", tools];
  const result = await runClaudeCommand(scratch, command, script);
  expect(result, result.stderr).toMatchObject({ exitCode: 0, stdout: "Done." });
  return result.modelInputs;
}

// Simulates Claude Code: performs tool calls, and sends the hook payloads that the real client sends around them.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";

export class Agent {
  sessionId = randomUUID();
  promptId = randomUUID();

  constructor(scratch, { cwd = scratch.root, agentId = undefined } = {}) {
    Object.assign(this, { scratch, cwd, agentId });
  }

  createPayload(event, fields = {}) {
    const commonFields = {
      session_id: this.sessionId,
      prompt_id: this.promptId,
      agent_id: this.agentId,
      cwd: this.cwd,
    };
    return JSON.stringify({ ...commonFields, hook_event_name: event, ...fields });
  }

  /** Runs the hook for `event` and returns its parsed reply. Asserts exit code 0, which every event must give. */
  async send(event, fields) {
    const { exitCode, stdout, stderr } = await this.scratch.afteredit(["hook"], {
      input: this.createPayload(event, fields),
    });
    assert.equal(exitCode, 0, stderr);
    return stdout === "" ? {} : JSON.parse(stdout);
  }

  async start() {
    await this.send("SessionStart", { source: "startup" });
    return this.submitPrompt();
  }

  async submitPrompt() {
    this.promptId = randomUUID();
    await this.send("UserPromptSubmit", { prompt: "go" });
    return this;
  }

  /**
   * Runs `action` between the hooks of one tool call. Returns the feedback for the model, or "" if there is none.
   */
  async useTool(tool_name, tool_input, action = () => {}) {
    if (tool_name !== "Read") await this.send("PreToolUse", { tool_name, tool_input });
    await action();
    const reply = await this.send("PostToolBatch", { tool_calls: [{ tool_name, tool_input }] });
    return reply.hookSpecificOutput?.additionalContext ?? "";
  }

  edit(file, old_string, new_string) {
    return this.useTool("Edit", { file_path: this.scratch.path(file), old_string, new_string }, () => {
      const text = this.scratch.read(file);
      assert.ok(text.includes(old_string), `${file} does not contain ${old_string}:\n${text}`);
      this.scratch.write({ [file]: text.replace(old_string, () => new_string) });
    });
  }

  write(file, content) {
    return this.useTool("Write", { file_path: this.scratch.path(file), content }, () =>
      this.scratch.write({ [file]: content }),
    );
  }

  runShell(command) {
    return this.useTool("Bash", { command }, async () => {
      const { exitCode, stderr } = await this.scratch.run(["sh", "-c", command], { cwd: this.cwd });
      assert.equal(exitCode, 0, stderr);
    });
  }

  read(file = "package.json") {
    return this.useTool("Read", { file_path: this.scratch.path(file) });
  }

  stop() {
    return this.send("Stop", { stop_hook_active: false });
  }
}

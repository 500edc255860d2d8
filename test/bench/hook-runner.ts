import { setTimeout as sleep } from "node:timers/promises";
import { Agent } from "../support/agent.ts";

const [POLL_MS, MAX_POLLS] = [300, 300];

/** Runs the hooks in the project's .claude/settings.json as Claude Code does, and measures their time. */
export class HookRunner {
  constructor(scratch) {
    this.scratch = scratch;
    this.agent = new Agent(scratch);
    this.hooks = JSON.parse(scratch.read(".claude/settings.json")).hooks;
  }

  async fireEvent(event, fields = {}) {
    const groups = (this.hooks[event] ?? []).filter(({ matcher = "" }) =>
      new RegExp(matcher).test(fields.tool_name ?? ""),
    );
    const options = {
      input: this.agent.createPayload(event, fields),
      env: { CLAUDE_PROJECT_DIR: this.scratch.root },
    };
    const startTime = performance.now();
    const results = await Promise.all(
      groups
        .flatMap(({ hooks }) => hooks)
        .map(({ command }) => this.scratch.run(["sh", "-c", command], options)),
    );
    return { ms: performance.now() - startTime, results };
  }

  /** Writes `text` to `file`. Returns the total time of the resulting hook calls, and their verdict and output. */
  async edit(file, text) {
    const call = { tool_name: "Edit", tool_input: { file_path: this.scratch.path(file) } };
    const calls = [await this.fireEvent("PreToolUse", call)];
    this.scratch.write({ [file]: text });
    calls.push(
      await this.fireEvent("PostToolUse", call),
      await this.fireEvent("PostToolBatch", { tool_calls: [call] }),
    );
    // After `budget` expires, the verdict arrives in a later reply. The polling time is included.
    const isPending = ({ results }) => results.some(({ stdout }) => /^$|afteredit: pending/.test(stdout));
    while (this.hooks.PostToolBatch && isPending(calls.at(-1)) && calls.length < MAX_POLLS) {
      await sleep(POLL_MS);
      const { ms, results } = await this.fireEvent("PostToolBatch", {
        tool_calls: [{ ...call, tool_name: "Read" }],
      });
      calls.push({ ms: ms + POLL_MS, results });
    }
    const results = this.hooks.PostToolBatch ? calls.at(-1).results : calls.flatMap((fired) => fired.results);
    const output = results.map(({ stdout, stderr }) => stdout + stderr).join("");
    const exitCodeVerdict = results.some(({ exitCode }) => exitCode !== 0) ? "failed" : "passed";
    const verdict = this.hooks.PostToolBatch
      ? (/afteredit: ([\w-]+)/.exec(output)?.[1] ?? "silent")
      : exitCodeVerdict;
    return { ms: calls.reduce((total, { ms }) => total + ms, 0), verdict, output };
  }
}

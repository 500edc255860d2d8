// Gets afteredit's verdict on each mutation. An agent applies it with a shell command between its hooks, on a warm
// server.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Agent } from "../../support/agent.ts";

export class HookSession {
  #targets = new Map();

  constructor(copy, tool) {
    Object.assign(this, { copy, tool, agent: new Agent(copy) });
  }

  async start(timeout) {
    const { copy, tool } = this;
    await tool.prepare?.(copy);
    copy.write({
      "afteredit.json": JSON.stringify({ plugins: [tool.name], baseline: 0, budget: 500, timeout }),
    });
    await copy.commit();
    await this.agent.start();
  }

  /** Returns the verdict on the mutation, the targets selected for it, and the verdict after it is reverted. */
  async checkMutation({ file, text }) {
    await this.agent.submitPrompt();
    const { verdict, reply } = await this.#changeFile(file, text);
    const deletedFileTargets = text === null ? await this.#getTargets(file) : undefined;
    const reverted = await this.#changeFile(file, this.copy.files[file]);
    // A mutation does not change the importers of `file`, and after the revert `explain` need not wait for running
    // tests.
    if (!deletedFileTargets && !this.#targets.has(file))
      this.#targets.set(file, await this.#getTargets(file));
    return { verdict, reply, targets: deletedFileTargets ?? this.#targets.get(file), reverted };
  }

  async #getTargets(file) {
    const { checks } = await this.#runJsonCommand("explain", "--json", "--", file);
    const toolChecks = checks.filter(({ id }) => id === (this.tool.check ?? this.tool.name));
    return toolChecks.flatMap(({ targets }) => targets);
  }

  async #changeFile(file, text) {
    const quoted = `'./${file.replaceAll("'", String.raw`'\''`)}'`;
    if (text !== null) writeFileSync(join(this.copy.base, "next"), text, "latin1");
    const reply = await this.agent.runShell(text === null ? `rm ${quoted}` : `cat ../next > ${quoted}`);
    const verdictText = /^afteredit: ([\w-]+)/.exec(reply)?.[1] ?? "silent";
    assert.notEqual(verdictText, "pending", reply);
    const verdict =
      verdictText === "failed" && this.tool.isTestFailure ? await this.#getTestVerdict(reply) : verdictText;
    return { verdict, reply };
  }

  /** The first failure is reported while other checks still run, and `tool.isTestFailure` may exclude it. */
  async #getTestVerdict(reply) {
    for (;;) {
      const { open } = await this.#runJsonCommand("status", "--json");
      if (open.some((check) => check.findings.some((finding) => this.tool.isTestFailure(check, finding))))
        return "failed";
      if (!open.some(({ pending }) => pending)) {
        const feedback = reply + (await this.agent.read());
        return feedback.includes(`${this.tool.check} is unverified`) ? "unverified" : "passed";
      }
      await sleep(500);
    }
  }

  async #runJsonCommand(...args) {
    const { stdout, stderr } = await this.copy.afteredit(args);
    assert.notEqual(stdout, "", stderr);
    return JSON.parse(stdout);
  }
}

import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { Scratch } from "@afteredit/plugin/conformance";
import { Agent } from "../../support/agent.ts";
import { CLI_COMMAND } from "../../support/repo.ts";

/** A project whose hooks are called through the command line that `init` writes. */
export class InitializedProject {
  scratch = new Scratch(CLI_COMMAND);
  agent = new Agent(this.scratch);

  async init() {
    const { scratch } = this;
    mkdirSync(scratch.path("node_modules/.bin"), { recursive: true });
    symlinkSync(CLI_COMMAND[1], scratch.path("node_modules/.bin/afteredit"));
    await scratch.afteredit(["init", "--yes"]);
    this.hooks = JSON.parse(scratch.read(".claude/settings.json")).hooks;
  }

  /** Uses `spawnSync`, because execa's overhead would be a significant part of the measured time. */
  runTimed([program, ...args], input = "") {
    const { root, env } = this.scratch;
    const options = { cwd: root, env: { ...env, CLAUDE_PROJECT_DIR: root }, input, encoding: "utf8" };
    const startTime = performance.now();
    const { status, stdout, stderr } = spawnSync(program, args, options);
    const ms = performance.now() - startTime;
    if (status !== 0 || stderr !== "") throw new Error(`${program} exited with ${status}: ${stderr}`);
    return { ms, stdout };
  }

  fireEvent(event, fields) {
    return this.runTimed(
      ["sh", "-c", this.hooks[event][0].hooks[0].command],
      this.agent.createPayload(event, fields),
    );
  }

  timeNodeStartup() {
    return this.runTimed(["node", "-e", "0"]).ms;
  }
}

export const roundToTenth = (number) => Number(number.toFixed(1));
export const formatTargetResult = (value, limit) =>
  `${roundToTenth(limit)}: ${value <= limit ? "met" : "MISSED"}`;

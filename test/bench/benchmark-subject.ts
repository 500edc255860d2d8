import assert from "node:assert/strict";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Scratch } from "@afteredit/plugin/conformance";
import { PATH } from "../../scripts/toolchains.mjs";
import { CLI_COMMAND } from "../support/repo.ts";
import { HookRunner } from "./hook-runner.ts";
import { ProjectCopy } from "./real/project-copy.ts";

// Shorter than a model's time between steps. Without the pause, one hook's background work would be timed as
// another's.
const PAUSE_MS = 1000;

/**
 * One hook in its own copy of the scenario's project: a peer if `hookFiles` is set, otherwise afteredit after
 * `init`.
 */
export class BenchmarkSubject {
  times = { breaking: [], passing: [] };

  constructor(scenario, name, hookFiles) {
    Object.assign(this, { scenario, name, hookFiles });
    this.scratch = scenario.directory
      ? new ProjectCopy(scenario.directory, scenario)
      : new Scratch(CLI_COMMAND);
  }

  async start() {
    const { scratch, scenario, hookFiles } = this;
    scratch.env.PATH = PATH;
    if (scenario.directory) await scratch.initRepository();
    else scratch.write(scenario.files);
    mkdirSync(scratch.path("node_modules/.bin"), { recursive: true });
    rmSync(scratch.path("node_modules/.bin/afteredit"), { force: true });
    symlinkSync(CLI_COMMAND[1], scratch.path("node_modules/.bin/afteredit"));
    await scenario.install?.(scratch);
    if (hookFiles) scratch.write(hookFiles);
    else {
      scratch.write({ "afteredit.json": JSON.stringify({ plugins: scenario.plugins }) });
      await scratch.afteredit(["init", "--yes"]);
    }
    await scratch.commit();
    this.host = new HookRunner(scratch);
    await this.host.fireEvent("SessionStart");
    await this.host.fireEvent("UserPromptSubmit");
  }

  /** Returns whether the hook fails the edit. Then reverts the edit without firing a hook. */
  async detectsFailure({ file, text }) {
    const originalContent = this.scratch.read(file);
    const { verdict } = await this.host.edit(file, text);
    this.scratch.write({ [file]: originalContent });
    return verdict === "failed";
  }

  /**
   * Returns the hook time of one edit in ms. Throws if the verdict is wrong, or if `file` does not contain
   * `formatted` afterwards.
   */
  async timeEdit({ file, text, isBreaking, formatted = "" }) {
    const { ms, verdict, output } = await this.host.edit(file, text);
    const expectedVerdicts = isBreaking ? ["failed"] : ["passed", "nothing-new"];
    assert.ok(
      expectedVerdicts.includes(verdict),
      `${this.name} returned verdict ${verdict} for an edit of ${file}:\n${output}`,
    );
    assert.ok(this.scratch.read(file).includes(formatted), `${this.name} did not format ${file}`);
    if (process.env.VERBOSE) console.error(Math.round(ms), this.name, file, output.slice(0, 250));
    await sleep(PAUSE_MS);
    return ms;
  }
}

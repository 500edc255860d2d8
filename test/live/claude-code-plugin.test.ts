import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { REPO_ROOT } from "../support/repo.ts";
import { createScriptsProject } from "../support/scripts-project.ts";
import { CLAUDE_PATH, runClaudeSession, runClaudeCommand } from "./claude-client.ts";
import { setUpSuite } from "../support/suite-fixture.ts";

describe("the plugin from a local marketplace", () => {
  const installResults = [];
  let modelInputs, duplicateHookInputs, ruleLog, unconfiguredInputs, hasConfig;

  setUpSuite(async () => {
    const { scratch } = await createScriptsProject({ start: false });
    const marketplace = join(scratch.base, "the $package");
    for (const directory of [".claude-plugin", "dist"])
      cpSync(join(REPO_ROOT, directory), join(marketplace, directory), { recursive: true });
    // Remove any installed afteredit from PATH, because it would take precedence.
    scratch.shadow("node", `exec '${process.execPath}' "$@"`);
    const directories = scratch.env.PATH.split(":").filter(
      (directory) => !existsSync(join(directory, "afteredit")),
    );
    scratch.env.PATH = directories.join(":");
    for (const args of [
      ["validate", "--strict", marketplace],
      ["validate", "--strict", join(marketplace, ".claude-plugin/afteredit")],
      ["install", "afteredit", "--marketplace", marketplace],
    ]) {
      installResults.push(await runClaudeCommand(scratch, [CLAUDE_PATH, "plugin", ...args], []));
    }
    const write = (file, content) => [["Write", { file_path: scratch.path(file), content }]];
    const read = [["Read", { file_path: scratch.path("rate.js") }]];

    modelInputs = await runClaudeSession(scratch, [read, write("rate.js", "exports.value = 2;\n")]);

    // With the hooks from `init` installed too, Claude Code runs each hook twice.
    await scratch.afteredit(["init", "--yes"]);
    const rules = ["PreToolUse", "Stop"].map((on) => ({ on, run: `echo ${on} >> .git/ran` }));
    scratch.write({
      "afteredit.json": JSON.stringify({ ...JSON.parse(scratch.read("afteredit.json")), rules }),
    });
    duplicateHookInputs = await runClaudeSession(scratch, [read, write("rate.js", "exports.value = 1;\n")]);
    ruleLog = scratch.read(".git/ran");
    await scratch.afteredit(["uninstall"]);

    scratch.write({ "afteredit.json": null });
    unconfiguredInputs = await runClaudeSession(scratch, [
      write("new.js", "1;\n"),
      write("afteredit.json", "{}"),
    ]);
    hasConfig = existsSync(scratch.path("afteredit.json"));
  });

  test("validates and installs", () => {
    for (const { exitCode, stdout, stderr } of installResults) expect(exitCode, stdout + stderr).toBe(0);
  });

  test("runs checks with its bundled build", () => {
    expect(modelInputs[2]).toMatch(/afteredit: failed \(scripts\)[^]*received 2/);
    expect(modelInputs[3]).toContain("afteredit: failed (scripts)");
  });

  test("handles each event once if the hooks from init are also installed", () => {
    expect(duplicateHookInputs[2].match(/afteredit: \w+/g)).toEqual(["afteredit: passed"]);
    expect(ruleLog).toBe("PreToolUse\nPreToolUse\nStop\n");
  });

  test("is inactive without afteredit.json", () => {
    expect(unconfiguredInputs[1]).not.toContain("afteredit:");
  });

  test("does not let the agent create afteredit.json without consent", () => {
    expect(unconfiguredInputs[2]).toContain("switches the plugin on");
    expect(hasConfig).toBe(false);
  });
});

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { waitUntil } from "../support/processes.ts";
import { createScratchProject } from "../support/project.ts";
import { runClaudeSession } from "./claude-client.ts";
import { setUpSuite } from "../support/suite-fixture.ts";

const formatLogCommand = (text) => `echo ${text} >> "$HOME/log"`;

describe("rules with the hooks from init", () => {
  let scratch, modelInputs;

  setUpSuite(async () => {
    const rules = [
      ...["SessionStart", "UserPromptSubmit", "Stop"].map((on) => ({ on, run: formatLogCommand(on) })),
      { on: "PreToolUse", matcher: "write", run: "! grep TODO {{file}}" },
      { on: "PostToolUse", run: formatLogCommand("ok {{tool}}") },
      { on: "PostToolUseFailure", run: `${formatLogCommand("failed {{tool}}")}; echo no pager; exit 1` },
      // Runs longer than the client waits for a SessionEnd hook.
      { on: "SessionEnd", run: `sleep 2; ${formatLogCommand("SessionEnd")}; : > "$HOME/done"` },
    ];
    const config = JSON.stringify({ plugins: ["prettier"], budget: 200, baseline: 0, rules });
    scratch = await createScratchProject({ "afteredit.json": config, ".prettierrc": "{}\n" });
    await scratch.afteredit(["init", "--yes"]);
    const write = (name, content) => ["Write", { file_path: scratch.path(name), content }];
    const edit = (old_string) => [
      "Edit",
      { file_path: scratch.path("a.js"), old_string, new_string: "'two'" },
    ];
    modelInputs = await runClaudeSession(scratch, [
      [write("b.js", "// TODO: all\n")],
      // The edit applies only if the preceding failed command did not trigger formatting.
      [
        ["Bash", { command: `echo "a( 'one' )" > a.js; exit 3` }],
        ["Read", { file_path: scratch.path("a.js") }],
        edit("'one'"),
      ],
      [edit("absent")],
      [["Write", { file_path: join(scratch.base, "not-permitted"), content: "" }]],
    ]);
  });

  test("a denial reaches the model and prevents the write", () => {
    expect(modelInputs[1]).toMatch(/afteredit: denied[^]*\| \/\/ TODO: all/);
    expect(existsSync(scratch.path("b.js"))).toBe(false);
  });

  test("a failure reaches the model", () => {
    expect(modelInputs[2]).toMatch(/afteredit: failed \(rules\[5]\)[^]*\| no pager/);
  });

  test("formatting waits for the end of the batch", () => {
    expect(scratch.read("a.js")).toBe('a("two");\n');
  });

  test("each rule fires once, and the SessionEnd rule finishes", async () => {
    await waitUntil(() => existsSync(join(scratch.env.HOME, "done")));
    expect(readFileSync(join(scratch.env.HOME, "log"), "utf8").trim().split("\n")).toEqual([
      ...["SessionStart", "UserPromptSubmit", "failed Bash", "ok Read", "ok Edit", "failed Edit"],
      ...["Stop", "SessionEnd"],
    ]);
  });
});

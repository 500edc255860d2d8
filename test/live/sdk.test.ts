import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { REPO_ROOT } from "../support/repo.ts";
import { createScriptsProject } from "../support/scripts-project.ts";
import { CLAUDE_PATH, runClaudeCommand } from "./claude-client.ts";
import { setUpSuite } from "../support/suite-fixture.ts";

const MARKER = "marker-51d0a7c3";

describe("a session through the Agent SDK", () => {
  let modelInputs, exitResult;

  setUpSuite(async () => {
    const files = { ".gitignore": ".env\n", ".env": `TOKEN=${MARKER}\n` };
    const { scratch } = await createScriptsProject({ files, start: false });
    const sdk = pathToFileURL(join(REPO_ROOT, "dist/sdk.mjs")).href;
    const program = [process.execPath, join(import.meta.dirname, "sdk-program.mjs"), sdk, CLAUDE_PATH];
    const change = { file_path: "rate.js", old_string: "= 1;", new_string: "= 2;" };
    const endTurn = null;
    ({ modelInputs, ...exitResult } = await runClaudeCommand(scratch, program, [
      [["mcp__docs__edit_doc", { ...change, propose: true }]],
      [["Read", { file_path: scratch.path(".env") }]],
      [["mcp__docs__edit_doc", change]],
      [["mcp__docs__write_doc", { file_path: "rate.js", content: "exports.value = 1; // back\n" }]],
      [["mcp__docs__set_rate", { rate: 3 }]],
      endTurn,
    ]));
  });

  test("the program exits with code 0 and only its own output", () => {
    // SessionStart and SessionEnd did not fire, and afteredit printed nothing.
    const stdout = JSON.stringify({ result: "Done.", fired: ["Stop"] });
    expect(exitResult, exitResult.stderr).toMatchObject({ exitCode: 0, stdout });
  });

  test("a proposed edit gets no verdict", () => {
    expect(modelInputs[1]).toContain("Proposed.");
    expect(modelInputs[1]).not.toContain("afteredit:");
  });

  test("a guarded read is denied", () => {
    expect(modelInputs[2]).toContain(".env is guarded by the built-in rule .env*");
    expect(modelInputs.join()).not.toContain(MARKER);
  });

  test("verdicts on custom tools reach the model", () => {
    expect(modelInputs[3]).toMatch(/afteredit: failed \(scripts\)[^]*received 2/);
    expect(modelInputs[4]).toContain("afteredit: passed");
    expect(modelInputs[5]).toMatch(/afteredit: failed \(scripts\)[^]*received 3/);
  });

  test("the stop gate blocks once", () => {
    expect(modelInputs[6]).toContain("afteredit: failed (scripts)");
    expect(modelInputs).toHaveLength(7);
  });
});

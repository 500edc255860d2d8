import { expect, test } from "vitest";
import { createScratchProject } from "../support/project.ts";
import { runClaudeSession } from "./claude-client.ts";

test("tests get the variables that a SessionStart hook exports through CLAUDE_ENV_FILE", async () => {
  const command = `echo 'export DB="$(echo test).db"' >> "$CLAUDE_ENV_FILE"`;
  const scratch = await createScratchProject({
    "afteredit.json": JSON.stringify({ budget: 200 }),
    ".claude/settings.json": JSON.stringify({
      hooks: { SessionStart: [{ hooks: [{ type: "command", command }] }] },
    }),
    "package.json": JSON.stringify({ scripts: { test: "jest" } }),
    "dev.db": "customers",
    "price.js": "exports.price = 1;\n",
    "price.test.js": `test("price", () => {
  require("node:fs").writeFileSync(process.env.DB ?? "dev.db", "");
  expect(require("./price.js").price).toBe(1);
});
`,
  });
  await scratch.afteredit(["init", "--yes"]);
  const file_path = scratch.path("price.js");
  const modelInputs = await runClaudeSession(scratch, [
    [["Read", { file_path }]],
    [["Edit", { file_path, old_string: "1", new_string: "1 + 0" }]],
  ]);
  expect(modelInputs[2]).toContain("afteredit: passed (jest: 1 test");
  expect([scratch.read("dev.db"), scratch.read("test.db")]).toEqual(["customers", ""]);
});

import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { createScratchProject } from "../support/project.ts";
import { readSample } from "../support/samples.ts";
import { runClaudeSession } from "./claude-client.ts";

async function createShopProject({ linked, config = {} }) {
  const scratch = await createScratchProject({
    ...readSample("shop"),
    "afteredit.json": JSON.stringify({ budget: 200, ...config }),
  });
  if (linked) {
    mkdirSync(scratch.path("node_modules/.bin"));
    symlinkSync(scratch.cli[1], scratch.path("node_modules/.bin/afteredit"));
  }
  const file_path = scratch.path("src/tax.ts");
  const edit = (old_string, new_string) => ["Edit", { file_path, old_string, new_string }];
  return { scratch, read: ["Read", { file_path }], edit };
}

test("the model receives the failure of a test that is not named after the file, then the pass after a fix with sed", async () => {
  const { scratch, read, edit } = await createShopProject({ linked: true });
  await scratch.afteredit(["init", "--yes"]);
  const sed = ["Bash", { command: "sed -i.bak 's/= 20;/= 10;/' src/tax.ts && rm src/tax.ts.bak" }];
  const modelInputs = await runClaudeSession(scratch, [[read], [edit("= 10;", "= 20;")], [sed]]);

  expect(modelInputs).toHaveLength(4);
  expect(modelInputs[1]).not.toContain("afteredit:");
  expect(modelInputs[2]).toContain("afteredit: failed (jest)");
  expect(modelInputs[2]).toMatch(/test\/cart\.test\.ts:9 cart adds tax[^]*110[^]*120/);
  expect(modelInputs[3]).toMatch(/afteredit: passed \(.*jest: 2 tests\)/);
});

test("dependent edits of one batch all apply before formatting, and the stop is blocked once", async () => {
  const { scratch, read, edit } = await createShopProject({
    linked: false,
    config: { plugins: ["prettier", "typescript"] },
  });
  await scratch.afteredit(["init", "--yes"]);
  const modelInputs = await runClaudeSession(scratch, [
    [read],
    [edit("= 10;", "= 'ten'"), edit("'ten'", "'eleven'")],
  ]);

  expect(scratch.read("src/tax.ts")).toContain('TAX_PERCENT = "eleven";');
  expect(modelInputs[2]).toMatch(/afteredit: failed \(typescript\)[^]*prettier reformatted src\/tax\.ts/);
  expect(modelInputs[3]).toContain("afteredit: failed (typescript)");
  expect(modelInputs).toHaveLength(4);
});

test("the stop gate blocks for the model's own failure, and allows the stop after a comment-only edit", async () => {
  const { scratch, read, edit } = await createShopProject({
    linked: true,
    config: { plugins: ["jest"], baseline: 200 },
  });
  scratch.write({ "test/cart.test.ts": scratch.read("test/cart.test.ts").replace("150", "151") });
  await scratch.afteredit(["init", "--yes"]);
  const endTurn = null;
  const modelInputs = await runClaudeSession(scratch, [
    [read],
    [edit("= 10;", "= 20;")],
    endTurn,
    [edit("= 20;", "= 20; // ok")],
  ]);

  expect(modelInputs[3]).toMatch(
    /afteredit: failed[^]*cart adds tax[^]*1 already failing.*cart sums its items/,
  );
  expect(modelInputs[3]).not.toContain("may predate");
  expect(modelInputs).toHaveLength(5);
});

test("a hand-written PostToolUse hook reaches the model too", async () => {
  const { scratch, read, edit } = await createShopProject({
    linked: true,
    config: { plugins: ["prettier"] },
  });
  scratch.env.PATH = `${scratch.path("node_modules/.bin")}:${scratch.env.PATH}`;
  const hooks = {
    PostToolUse: [{ matcher: "Edit|Write", hooks: [{ type: "command", command: "afteredit hook" }] }],
  };
  scratch.write({ ".claude/settings.json": JSON.stringify({ hooks }) });
  const modelInputs = await runClaudeSession(scratch, [[read], [edit("= 10;", "=   11")]]);
  expect(modelInputs[2]).toContain("1| export const TAX_PERCENT = 11;");
});

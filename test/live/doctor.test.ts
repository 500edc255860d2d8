import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createScratchProject } from "../support/project.ts";
import { REPO_ROOT } from "../support/repo.ts";
import { CLAUDE_PATH, runClaudeCommand } from "./claude-client.ts";

test("doctor reads the real client's version and plugins, and its fix for duplicate hooks works", async () => {
  const scratch = await createScratchProject({}, { toolchain: null });
  const marketplace = join(scratch.base, "marketplace");
  cpSync(join(REPO_ROOT, ".claude-plugin"), join(marketplace, ".claude-plugin"), { recursive: true });
  await scratch.keepOnPath("sh", "git", "grep", "unshare", "ip");
  scratch.shadow("claude", `exec '${CLAUDE_PATH}' "$@"`);
  scratch.shadow("afteredit", `exec ${scratch.cli.map((arg) => `'${arg}'`).join(" ")} "$@"`);
  scratch.env.AFTEREDIT_SERVER = "off";
  const run = async (line) => (await runClaudeCommand(scratch, ["sh", "-c", line], [])).stdout;

  await run(`claude plugin install afteredit --marketplace '${marketplace}'`);
  expect(await run("afteredit doctor")).toMatch(
    /ok +claude 2\.\d+\.\d+\n +problem +The afteredit plugin is enabled, but acts only/,
  );
  const doubled = await run("afteredit init; afteredit doctor");
  expect(doubled).toContain("The hooks in the plugin afteredit@afteredit reach afteredit");
  const [, fix] = /more than once.*\n +fix: Run: (.*)/.exec(doubled);
  expect(await run(`${fix}; afteredit doctor`)).toMatch(/All is well\.$/);
});

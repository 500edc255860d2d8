// The fixture was written by `init` of 0.4.2, for every host. Never regenerate it: users have committed these hooks.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { computeShortHash } from "../../packages/core/src/system/paths.ts";
import { createScratchProject } from "../support/project.ts";
import { REPO_ROOT } from "../support/repo.ts";

const FIXTURE_FILE = join(REPO_ROOT, "packages/core/test/history/fixtures/init-0.4.2.json");
const CLAUDE_SETTINGS = ".claude/settings.json";
const { settings, installRecords } = JSON.parse(readFileSync(FIXTURE_FILE, "utf8"));

test("the hooks that 0.4.2 installed reach this version, and uninstall restores the original settings", async () => {
  const scratch = await createScratchProject(
    { "afteredit.json": '{ "plugins": [] }', ...settings },
    { toolchain: "" },
  );
  mkdirSync(scratch.path("node_modules/.bin"), { recursive: true });
  symlinkSync(scratch.cli[1], scratch.path("node_modules/.bin/afteredit"));
  const stateDirectory = join(scratch.env.AFTEREDIT_HOME, "trees", computeShortHash(scratch.root));
  for (const [name, text] of Object.entries<string>(installRecords))
    scratch.write({ [relative(scratch.root, join(stateDirectory, name))]: text });

  const { stdout } = await scratch.afteredit(["doctor"]);
  for (const file of Object.keys(settings)) expect(stdout).toContain(`The hooks in ${file} reach afteredit`);

  expect((await scratch.afteredit(["uninstall"])).exitCode).toBe(0);
  expect(Object.keys(settings).filter((file) => existsSync(scratch.path(file)))).toEqual([CLAUDE_SETTINGS]);
  expect(scratch.read(CLAUDE_SETTINGS)).toBe(
    '{\n  "permissions": {},\n  "hooks": {\n    "Stop": []\n  }\n}\n',
  );
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";
import { REPO_ROOT } from "../support/repo.ts";

const createEmptyProject = () =>
  createScratchProject({ ".gitignore": null }, { toolchain: null, git: false });

test("following the guide in an empty directory produces a shellcheck plugin in under 40 lines", async () => {
  const scratch = await createEmptyProject();
  scratch.shadow("afteredit", `exec ${scratch.cli.map((arg) => `"${arg}"`).join(" ")} "$@"`);
  const [walkthrough] = readFileSync(join(REPO_ROOT, "docs/writing-a-plugin.md"), "utf8").split(
    "## The module",
  );
  let lineCount = 0;
  let output = "";
  for (const [, file, language, code] of walkthrough.matchAll(
    /(?:Replace `(.*?)`.*\n\n)?```(\w+)\n([^]*?)```/g,
  )) {
    if (language === "js") {
      scratch.write({ [file]: code });
      lineCount += code.trimEnd().split("\n").length;
      continue;
    }
    const result = await scratch.run(["sh", "-ec", code]);
    expect(result.exitCode, result.stdout + result.stderr).toBe(0);
    output += result.stdout;
  }
  expect(output).toContain("6 passed, 0 failed");
  expect(lineCount).toBeLessThan(40);
  const agent = await new Agent(scratch).start();
  expect(await agent.write("go.sh", "#!/bin/sh\ncd somewhere\n")).toMatch(
    /^afteredit: failed[^]*go\.sh:2:1 SC2164/,
  );
});

test("the unmodified scaffold passes, and the conformance suite fails a plugin that hides findings", async () => {
  const scratch = await createEmptyProject();
  await scratch.afteredit(["plugin", "new", "mine"]);
  expect(await scratch.afteredit(["plugin", "test"], { cwd: scratch.path("mine") })).toMatchObject({
    exitCode: 0,
  });
  scratch.write({
    "mine/index.mjs": scratch.read("mine/index.mjs").replace('severity: "error"', 'severity: "warning"'),
  });
  expect(await scratch.afteredit(["plugin", "test", "mine"])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("FAILED  a breaking edit fails at the expected location"),
  });
  for (const invalidArgs of [
    ["new", "mine"],
    ["new", "../Up"],
    ["test", "."],
  ]) {
    expect((await scratch.afteredit(["plugin", ...invalidArgs])).exitCode).toBe(2);
  }
});

test("add accepts an installed npm package, and prints the install command for a missing one", async () => {
  const scratch = await createEmptyProject();
  await scratch.afteredit(["plugin", "new", "mine"]);
  const add = () => scratch.afteredit(["add", "afteredit-plugin-mine"]);
  expect(await add()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("npm install --save-dev afteredit-plugin-mine"),
  });
  scratch.write({ "package.json": "{}", "a.cjs": "const = 1;" });
  await scratch.run(["npm", "install", "--offline", "--install-links", "./mine"]);
  expect((await add()).exitCode).toBe(0);
  expect(await scratch.check(["a.cjs"])).toMatchObject({ verdict: "failed", checks: [{ id: "mine" }] });
});

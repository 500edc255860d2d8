// Runs the snippets of docs/cli.md verbatim.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI_COMMAND, REPO_ROOT } from "../support/repo.ts";
import { createScriptPair, createScriptsProject } from "../support/scripts-project.ts";

const page = readFileSync(join(REPO_ROOT, "docs/cli.md"), "utf8");
const getYamlSnippet = (heading) => page.split(`\n### ${heading}\n`)[1].match(/```yaml\n([^]*?)```/)[1];
const lefthook = createRequire(import.meta.url)("lefthook/get-exe.js").getExePath();

const UNUSUAL_NAME = "-a b";
// The check script fails if it inherits git's hook variables.
const checkedFiles = {
  ...createScriptPair(UNUSUAL_NAME),
  [`${UNUSUAL_NAME}.check.js`]: `require("assert").deepEqual(Object.keys(process.env).filter((name) => /^GIT_(DIR|INDEX|AUTHOR)/.test(name)), []);
${createScriptPair(UNUSUAL_NAME)[`${UNUSUAL_NAME}.check.js`]}`,
};

function installCliShim(directory) {
  mkdirSync(join(directory, "node_modules/.bin"), { recursive: true });
  const script = `#!/bin/sh\nexec ${CLI_COMMAND.map((arg) => `'${arg}'`).join(" ")} "$@"\n`;
  writeFileSync(join(directory, "node_modules/.bin/afteredit"), script, { mode: 0o755 });
}

test.each([
  ["lefthook", "lefthook.yml", lefthook],
  ["pre-commit", ".pre-commit-config.yaml", "pre-commit"],
])("%s rejects a commit that fails its checks, and accepts the others", async (heading, file, program) => {
  const { scratch } = await createScriptsProject({
    start: false,
    files: { ...checkedFiles, [file]: getYamlSnippet(heading) },
  });
  expect((await scratch.run([program, "install"])).exitCode).toBe(0);
  // In a linked work tree, git sets GIT_DIR as well.
  const cwd = join(scratch.base, "linked");
  await scratch.git("worktree", "add", "--quiet", cwd);
  installCliShim(cwd);
  const commit = (name, text) => {
    writeFileSync(join(cwd, name), text);
    return scratch.run(["git", "commit", "--all", "--message=edit"], { cwd });
  };
  expect(await commit(".gitignore", "node_modules\n*.log\n")).toMatchObject({ exitCode: 0 });
  expect(await commit(`${UNUSUAL_NAME}.js`, "exports.value = 2;\n")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("expected 1, received 2"),
  });
  expect(await commit(`${UNUSUAL_NAME}.js`, "exports.value = 2 - 1;\n")).toMatchObject({ exitCode: 0 });
});

test("the workflow's check annotates what a branch broke", async () => {
  const { scratch } = await createScriptsProject({ start: false });
  await scratch.git("switch", "--quiet", "--create", "feature");
  scratch.write({ "rate.js": "exports.value = 2;\n" });
  await scratch.commit();
  const cwd = join(scratch.base, "runner");
  await scratch.git("clone", "--quiet", ".", cwd);
  installCliShim(cwd);
  const step = getYamlSnippet("GitHub Actions").split("- run: ").at(-1);
  const env = { CI: "true", GITHUB_ACTIONS: "true", GITHUB_BASE_REF: "main" };
  expect(await scratch.run(["bash", "-e", "-c", step], { cwd, env })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/^::error file=rate.check.js,/),
  });
});

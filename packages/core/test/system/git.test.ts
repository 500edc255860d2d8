import { join } from "node:path";
import { expect, test } from "vitest";
import { runGit, tryRunGit } from "../../src/system/git.ts";
import { createTemporaryDirectory } from "../guard/temporary-directory.ts";

const createAliasArgs = (script) => ["-c", `alias.script=!${script}`, "script"];

test("runGit passes input to stdin and returns stdout", async () => {
  expect(await runGit(createTemporaryDirectory(), ["stripspace"], { input: "a  \n" })).toBe("a\n");
});

test("runGit throws an error that names the subcommand and contains stderr", async () => {
  await expect(runGit(createTemporaryDirectory(), ["stripspace", "--bad"])).rejects.toThrow(
    /^git stripspace failed: .*bad/,
  );
});

test("tryRunGit reports a missing directory as a failure", async () => {
  const { failure } = await tryRunGit(join(createTemporaryDirectory(), "missing"), ["version"]);
  expect(failure).toContain("ENOENT");
});

test("tryRunGit fails if the output exceeds maxOutputBytes", async () => {
  const result = await tryRunGit(createTemporaryDirectory(), ["version"], { maxOutputBytes: 3 });
  expect(result).toMatchObject({ exceededLimit: "maxOutputBytes", failure: expect.any(String) });
});

test("a timeout ends a mutating command and its child process", async () => {
  const args = createAliasArgs("sleep 600");
  const result = await tryRunGit(createTemporaryDirectory(), args, { isMutating: true, timeoutMs: 100 });
  expect(result.exceededLimit).toBe("timeoutMs");
});

test("a mutating command runs with prompts disabled and without GIT_DIR", async () => {
  const options = { isMutating: true, env: { PATH: process.env.PATH, GIT_DIR: "/missing" } };
  const args = createAliasArgs('echo "$GIT_TERMINAL_PROMPT:$GIT_DIR"');
  expect(await runGit(createTemporaryDirectory(), args, options)).toBe("0:\n");
});

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { parseGitStatus, STATUS_FLAGS } from "../../src/worktree/git-status.ts";
import { createTemporaryDirectory } from "../guard/temporary-directory.ts";

const SCRIPT = `git init -q -b main; git config user.name test; git config user.email test@example.invalid
git add .; git commit -qm first
git checkout -qb other; echo 1 > "un merged"; git commit -qam other
git checkout -q main; echo 2 > "un merged"; git commit -qam main; git merge -q other || true
echo 1 > "un staged"; echo 1 > "a dded"; git add "a dded"; echo 1 > "un tracked"; echo 1 > ignored`;

test("each kind of status entry is parsed, with the spaces in its path", () => {
  const cwd = createTemporaryDirectory({ ".gitignore": "ignored\n", "un merged": "", "un staged": "" });
  const runProgram = (program, args) =>
    execFileSync(program, args, { cwd, env: { PATH: process.env.PATH, HOME: cwd }, encoding: "utf8" });
  runProgram("sh", ["-ec", SCRIPT]);
  expect(parseGitStatus(runProgram("git", ["status", ...STATUS_FLAGS, "--ignored"]))).toMatchObject({
    head: runProgram("git", ["rev-parse", "HEAD"]).trim(),
    branch: "main",
    entries: [
      { kind: "changed", path: "a dded", isStaged: true, head: undefined, index: { mode: "100644" } },
      { kind: "changed", path: "un staged", isStaged: false, isSubmodule: false, head: { mode: "100644" } },
      { kind: "unmerged", path: "un merged" },
      { kind: "untracked", path: "un tracked" },
      { kind: "ignored", path: "ignored" },
    ],
  });
});

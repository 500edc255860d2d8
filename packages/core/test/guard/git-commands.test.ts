import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { parseRawDiff, unquotePath } from "../../src/guard/git-files.ts";
import { writeFiles } from "./temporary-directory.ts";
import { createGuardFixture, PRIVATE_KEY } from "./guard-fixture.ts";

const SECRET = "made-up-41f9c2";

/** Three commits, of which the second changes `.env.production`. */
function createRepository() {
  const repository = createGuardFixture({ ".gitignore": ".env\nbuild\nnode_modules\n", "src/a.js": "1\n" });
  repository.commit();
  for (const files of [{ "api/.env.production": `TOKEN=${SECRET}\n` }, { "src/a.js": "2\n" }]) {
    writeFiles(repository.tree, files);
    repository.commit();
  }
  const runCommand = (command) => execSync(command, { cwd: repository.tree, stdio: "pipe" }).toString();
  /** The reference is what git itself prints. */
  const expectDecisions = async (commands, expectedPermission) => {
    for (const command of commands) {
      expect.soft((await repository.shell(command)).permission, command).toBe(expectedPermission);
      expect.soft(runCommand(command).includes(SECRET), command).toBe(expectedPermission === "deny");
    }
  };
  return { ...repository, runCommand, expectDecisions };
}

test("a git command is denied exactly if its patch includes a guarded file", async () => {
  const { tree, git, expectDecisions } = createRepository();
  utimesSync(join(tree, "api/.env.production"), 1, 1);
  await expectDecisions(
    [
      "git diff",
      "git show",
      "git log",
      "git log -p -1",
      "git log -p -n 1 src",
      "git log -p --stat -- src",
      "git show --stat HEAD~1",
      "git show HEAD:src/a.js",
      "git format-patch --stdout HEAD~1",
    ],
    undefined,
  );
  await expectDecisions(
    [
      "git show HEAD~1",
      "git log -p",
      "git log -U1 -2",
      "git log -p -S TOKEN",
      "git -C src diff HEAD~2",
      "git diff $(git rev-list --max-parents=0 HEAD)",
      "git diff-tree -p HEAD~1",
      "git reflog -p",
      "git format-patch --stdout HEAD~2",
    ],
    "deny",
  );
  writeFiles(tree, { "api/.env.production": `TOKEN=${SECRET}-2\n`, "src/a.js": "3\n" });
  await expectDecisions(["git diff", "git diff HEAD api", "git diff | head -50", "git status -vv"], "deny");
  await expectDecisions(
    ["git diff --cached", "git diff src", "git diff --stat", "git diff | wc -l", "git status"],
    undefined,
  );
  git("stash");
  await expectDecisions(["git stash show -p", "git stash list -p", "git show stash@{0}"], "deny");
  await expectDecisions(["git stash show", "git stash list", "git diff"], undefined);
});

test("the advised exclusion is allowed, and prints the other changes", async () => {
  const { tree, git, shell, runCommand } = createRepository();
  const expectOtherChanges = async (command) => {
    expect((await shell(command)).permission, command).toBeUndefined();
    expect(runCommand(command)).toContain("src/a.js");
    expect(runCommand(command)).not.toContain(SECRET);
  };
  writeFiles(tree, { "api/.env.production": "TOKEN=\n", "src/a.js": "3\n" });
  for (const command of ["git diff", "git log -p", "git diff -- ."])
    await expectOtherChanges(`${command} ${(await shell(command)).toAgent.split("appending: ")[1]}`);
  git("stash");
  await expectOtherChanges((await shell("git stash show -p")).toAgent.split("exclude it: ")[1]);
});

test("a patch includes what the same command line stages, and a token that was removed", async () => {
  const { tree, shell, commit, expectDecisions } = createRepository();
  writeFiles(tree, { ".npmrc": `_authToken=${SECRET}\n` });
  await expectDecisions(["git add src && git diff --cached"], undefined);
  await expectDecisions(["git add -A && git diff --cached"], "deny");
  commit();
  writeFiles(tree, { ".npmrc": "save-exact=true\n" });
  expect((await shell("cat .npmrc")).permission).toBeUndefined();
  await expectDecisions(["git diff"], "deny");
});

test("the guard's git queries change neither the index nor the work tree", async () => {
  const { tree, shell } = createRepository();
  writeFiles(tree, { "untracked.txt": "" });
  utimesSync(join(tree, "src/a.js"), 1, 1);
  const index = readFileSync(join(tree, ".git/index"));
  await shell(
    "git diff --output=a.patch; git log -p --output b.patch; git format-patch -1 -o patches; git clean -fd",
  );
  expect(readFileSync(join(tree, ".git/index"))).toEqual(index);
  expect(
    ["a.patch", "b.patch", "patches", "untracked.txt"].filter((name) => existsSync(join(tree, name))),
  ).toEqual(["untracked.txt"]);
});

test("deleting a guarded file with its directory, or through git, needs consent", async () => {
  const { tree, shell } = createRepository();
  writeFiles(tree, {
    ".env": "A=1\n",
    "build/index.js": "",
    "node_modules/tls/server.key": PRIVATE_KEY,
    'clés "ssh"/id_rsa': PRIVATE_KEY,
    "api/.env.production": "TOKEN=uncommitted\n",
  });
  mkdirSync(join(tree, "build/links"));
  symlinkSync("../../.env", join(tree, "build/links/.env"));
  for (const command of [
    "git clean -fdx",
    "git clean -fX",
    "git clean -fd",
    "rm -rf api",
    "cd src && rm -r ../cl*",
    "npx rimraf api",
    "git reset --hard",
    "git checkout -- .",
    "git restore api",
  ])
    expect.soft((await shell(command)).permission, command).toBe("ask");
  for (const command of [
    "git clean -ndx",
    "git clean -f",
    "git clean -fdx build",
    "git clean -fdx -e .env -e id_rsa",
    "rm -rf build node_modules src",
    "mv api server",
    "git restore src",
    "git restore --staged .",
  ])
    expect.soft((await shell(command)).permission, command).toBeUndefined();
  expect((await shell("git clean -fdx")).toAgent).toContain('undo cannot restore: .env, clés "ssh"/id_rsa.');
});

test("git's quoted and raw listings are parsed for any file name", () => {
  const names = fc.sample(fc.stringMatching(/^[a-c é"\\\t\n:'0-7]{1,8}$/), { seed, numRuns: 40 });
  const { tree, git } = createGuardFixture(Object.fromEntries(names.map((name) => [name, name])));
  const expectedNames = [...new Set(names)].sort();
  git("init", "-q");
  git("add", "-A");
  const quotedNames = git("ls-files").toString().split("\n").slice(0, -1);
  expect(quotedNames.map(unquotePath).sort()).toEqual(expectedNames);
  const entries = parseRawDiff(git("diff", "--cached", "--raw", "-z", "--no-abbrev").toString(), tree);
  expect(entries.map(({ file }) => file.slice(tree.length + 1)).sort()).toEqual(expectedNames);
});

import { expect, test } from "vitest";
import { createCheckedFixture } from "../history-fixture.ts";

const FILES = { "a.js": "0\n", "b.js": "0\n", "notes.md": "0\n", "staged.md": "0\n" };
const createFixture = (commit = {}, config = {}, files = {}) =>
  createCheckedFixture(
    { ...FILES, ...files },
    { config: { commit: { onStop: true, ...commit }, ...config } },
  );
const sendStop = async (fixture) => (await fixture.send("stop")).toUser;
const listCommittedFiles = (fixture) => fixture.sh("git show --name-status --format=");
const countCommits = (fixture) => Number(fixture.sh("git rev-list --count HEAD"));

async function runTurn(fixture, script) {
  await fixture.prompt();
  await fixture.shell(script);
  return sendStop(fixture);
}

function installGitHook(fixture, name, script) {
  fixture.write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  fixture.sh(`chmod +x .git/hooks/${name}`);
}

test("only the agent's files are committed, and what the user staged stays staged", async () => {
  const fixture = createFixture({}, {}, { ".gitattributes": "*.txt text\n", "crlf.txt": "0\r\n" });
  fixture.sh(
    "echo 1 > staged.md; git add staged.md; echo 2 > staged.md; echo mine > notes.md; echo mine > other.js",
  );
  const userNotice = await runTurn(
    fixture,
    "echo 1 > a.js; rm b.js; echo 1 > '*.js'; echo 1 > crlf.txt; echo 1 >> notes.md; echo K=1 > .env",
  );
  expect(userNotice).toMatch(
    /Committed 4 files as \w{7}\. Left out: \.env \(it is guarded\), notes\.md \(it also holds/,
  );
  expect(listCommittedFiles(fixture)).toBe("A\t*.js\nM\ta.js\nD\tb.js\nM\tcrlf.txt");
  expect(fixture.sh("git status --short")).toBe("M notes.md\nMM staged.md\n?? .env\n?? other.js");
  expect(fixture.sh("git show :staged.md")).toBe("1");
  expect(await (await fixture.reader()).queryAuditLog({ types: ["commit"] })).toMatchObject([
    { commit: fixture.sh("git rev-parse HEAD") },
  ]);

  expect(await runTurn(fixture, "echo 2 > a.js; git mv '*.js' c.js")).toContain("Committed 3 files");
  expect(fixture.sh("git status --short")).toBe("M notes.md\nMM staged.md\n?? .env\n?? other.js");
});

test("nothing is committed without commit.onStop, and committed changes are not committed again", async () => {
  const disabledFixture = createCheckedFixture(FILES);
  expect(await runTurn(disabledFixture, "echo 1 > a.js")).toBeUndefined();
  expect(countCommits(disabledFixture)).toBe(1);
  const fixture = createFixture();
  expect(await runTurn(fixture, "echo 1 > a.js; git commit -qam own")).toBeUndefined();
  fixture.write({ "a.js": "the user's" });
  expect(await runTurn(fixture, "echo 1 > b.js")).toMatch(/Committed 1 file as \w+\.$/);
});

test("a failure is not committed, and the turn that fixes it commits all changes", async () => {
  const fixture = await createFixture().prompt();
  await fixture.shell("echo bad > a.js; echo 1 > b.js");
  expect(await fixture.send("stop")).toMatchObject({ sendBack: true, toUser: undefined });
  expect(await sendStop(fixture)).toMatch(/^afteredit: failed[^]*Not committed: the verdict is failed/);
  expect(countCommits(fixture)).toBe(1);
  await runTurn(fixture, "echo 1 > a.js");
  expect(listCommittedFiles(fixture)).toBe("M\ta.js\nM\tb.js");
});

test("nothing is committed if a file that the checks read also contains the user's changes", async () => {
  const fixture = createFixture();
  fixture.write({ "a.js": "the user's\n" });
  expect(await runTurn(fixture, "echo 1 >> a.js; echo 1 > b.js")).toContain(
    "the rest may not work without a.js",
  );
  fixture.sh("git checkout -q .; echo mine > a.js; git add a.js; echo 0 > a.js");
  expect(await runTurn(fixture, "echo 1 > a.js")).toContain(
    "Not committed: a.js (other changes to it are staged)",
  );
  expect([countCommits(fixture), fixture.sh("git show :a.js")]).toEqual([1, "mine"]);
});

test("nothing is committed during a merge, a rebase or a cherry-pick, or on a detached HEAD", async () => {
  const fixture = createFixture();
  fixture.sh(
    "git checkout -qb side; echo s > notes.md; git commit -qam s; git checkout -q main; echo m > notes.md; git commit -qam m",
  );
  for (const [command, reason] of [
    ["merge side", "a merge is in progress"],
    ["rebase side", "a rebase is in progress"],
    ["cherry-pick side", "a cherry-pick is in progress"],
    ["checkout --detach", "HEAD is detached"],
  ]) {
    const head = fixture.sh(`git ${command} >/dev/null || git add notes.md; git rev-parse HEAD`);
    expect(await runTurn(fixture, "echo 1 > a.js")).toBe(`afteredit: Not committed: ${reason}.`);
    expect(fixture.sh("git rev-parse HEAD")).toBe(head);
    fixture.sh("git rebase --abort || git reset -q --hard");
  }
});

test("the repository's hooks and signing apply, and a failure leaves the index unchanged", async () => {
  const fixture = createFixture({}, { timeout: 3 });
  installGitHook(fixture, "pre-commit", "echo no commits today; exit 1");
  expect(await runTurn(fixture, "echo 1 > a.js; echo 1 > new.js")).toMatch(
    /Not committed\. git failed:\n.*\| no commits today/,
  );
  installGitHook(fixture, "pre-commit", "sleep 600");
  expect(await sendStop(fixture)).toContain("git commit did not end within 3 s");
  fixture.sh("rm .git/hooks/pre-commit; git config commit.gpgSign true; git config gpg.program false");
  expect(await sendStop(fixture)).toContain("failed to sign");
  expect(fixture.sh("git status --short; ls .git | grep -c lock || true")).toBe("M a.js\n?? new.js\n0");
});

test("a push targets the branch of the same name, is never forced, and reports its failure", async () => {
  const fixture = createFixture({ push: true });
  fixture.sh(`git init -q --bare ../remote; git remote add origin ../remote; git push -q origin main
    git checkout -q -b topic --track origin/main; git config remote.origin.push '+refs/heads/*:refs/heads/*'`);
  expect(await runTurn(fixture, "echo 1 > a.js")).toContain("Pushed topic to origin.");
  const readRemoteHeads = () => fixture.sh("git -C ../remote rev-parse main topic");
  const pushed = readRemoteHeads();
  expect(pushed).toBe(fixture.sh("git rev-parse main topic"));
  fixture.sh("git commit -q --amend -m rewritten");
  expect(await runTurn(fixture, "echo 2 > a.js")).toMatch(
    /Committed 1 file .* Not pushed\. git failed:[^]*rejected/,
  );
  expect(readRemoteHeads()).toBe(pushed);
});

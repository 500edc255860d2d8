import { existsSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { pruneCheckpoints } from "../../src/history/store/prune-checkpoints.ts";
import { readLastHook } from "../../src/index.ts";
import { HistoryFixture, SHELL } from "./history-fixture.ts";

async function expectRoundTrip(fixture: HistoryFixture, script) {
  await fixture.prompt();
  const before = fixture.snapshotTree();
  await fixture.shell(script);
  const after = fixture.snapshotTree();
  expect(after).not.toEqual(before);
  expect((await fixture.undo()).obstacles).toEqual([]);
  expect(fixture.snapshotTree()).toEqual(before);
  await fixture.undo();
  expect(fixture.snapshotTree()).toEqual(after);
}

test.each([true, false])(
  "modes, links, binaries, folders, swaps and odd names come back (git: %s)",
  async (git) => {
    const odd = ["__proto__", 'a b\n"c".txt', "-é\\*", ":(glob)x"];
    const files = {
      run: "x",
      secret: "s",
      bin: Buffer.from([0, 255, 1]),
      "old/deep/a": "a",
      file: "f",
      "dir/in": "i",
    };
    const fixture = new HistoryFixture(
      { ...files, "linked/a": "l", ...Object.fromEntries(odd.map((name) => [name, name])) },
      { git },
    );
    fixture.sh(
      `ln -s run link; chmod 600 secret; mkdir empty; sleep 0.02; ${git ? "git add link; git commit -qm link" : ""}`,
    );
    await expectRoundTrip(fixture, () => {
      for (const name of odd) fixture.write({ [name]: "changed" });
      fixture.sh(`chmod +x run; rm secret; printf '\\0\\1' > bin; ln -sfn gone link; rm -r old file dir linked
      mkdir -p file new/deep; echo 1 > file/in; echo 2 > dir; echo 3 > new/deep/b; echo 4 > empty/c; ln -s new linked; echo 5 > new/a`);
    });
    expect(fixture.sh("git -C ../state/checkpoints fsck --strict --no-dangling 2>&1")).not.toMatch(
      /error|missing/,
    );
    expect(fixture.sh("git -C ../state/checkpoints show steps/1:new/deep/b")).toBe("3");
  },
);

test("undo restores the on-disk content of clean files, not their blob or checkout form", async () => {
  const attributes = "*.txt text=auto\n*.crlf text eol=crlf\n*.rot filter=rot\n*.big filter=pointer\n";
  const files = {
    "crlf.txt": "a\r\nb\r\n",
    "mixed.txt": "a\r\nb\n",
    "lf.crlf": "a\n",
    "a.rot": "abc",
    "a.big": "abc",
  };
  const before = `git config filter.rot.clean 'tr a-z n-za-m'; git config filter.rot.smudge 'tr a-z n-za-m'
    git config filter.pointer.clean sha1sum`;
  const fixture = new HistoryFixture({ ".gitattributes": attributes, ...files }, { before });
  await expectRoundTrip(fixture, `for file in ${Object.keys(files).join(" ")}; do echo other > $file; done`);
});

test("a step survives the pruning of its source commit, and includes files in submodules", async () => {
  const fixture = new HistoryFixture({ a: "first", "../lib/b": "inner" });
  fixture.sh(`(cd ../lib; git init -q; git add .; git commit -qm lib)
    git -c protocol.file.allow=always submodule -q add ../lib vendor; git commit -qm vendor`);
  await expectRoundTrip(
    fixture,
    "echo 2 > vendor/b; (cd vendor; git commit -qam 2); echo 2 > a; git commit -qam 2",
  );
  fixture.sh("rm -rf .git");
  await fixture.undo(1);
  expect([fixture.read("a"), fixture.read("vendor/b")]).toEqual(["first", "inner"]);
});

test("ignored files are recorded, and a file that is no longer ignored is not recorded as created", async () => {
  const files = { ".gitignore": "local/\ndata\n", "local/a": "a", data: "mine", "generated/b": "b" };
  const fixture = await new HistoryFixture(files, { config: { ignore: ["generated"] } }).prompt();
  const before = fixture.snapshotTree();
  await fixture.edit("local/a", "edited");
  await fixture.shell("echo again > local/a; echo c > generated/b");
  await fixture.shell("echo local/ > .gitignore");
  await fixture.shell("git add -A; git commit -qm all; git reset -q --soft HEAD~");
  expect(await fixture.steps()).toEqual([["local/a"], ["generated/b", "local/a"], [".gitignore"]]);
  await fixture.undo(1);
  expect(fixture.snapshotTree()).toEqual(before);
});

test("the user's changes are not recorded in a step, and undo never discards them", async () => {
  const fixture = await new HistoryFixture({ a: "0", b: "0" }).prompt();
  await fixture.use(fixture.editTool("a"), () => fixture.write({ a: "1", b: "the user's, meanwhile" }));
  await fixture.send("stop");
  fixture.write({ a: "1, and the user's", c: "the user's" });
  await fixture.prompt();
  fixture.write({ d: "the user's, before the command" });
  await fixture.shell("echo 2 > a; echo e > e");
  await fixture.use(fixture.editTool("b"), () => "a failed edit");
  expect(await fixture.steps()).toEqual([["a"], ["a", "e"]]);

  const before = fixture.snapshotTree();
  expect((await fixture.undo(1)).obstacles).toEqual([
    { path: "a", why: "it was changed between steps 1 and 2" },
  ]);
  fixture.write({ e: "later" });
  expect((await fixture.undo(2)).obstacles).toEqual([{ path: "e", why: "it has changed since step 2" }]);
  expect(fixture.snapshotTree()).toEqual({ ...before, "./e": expect.stringContaining("later") });
  await fixture.undo(2, true);
  expect([fixture.read("a"), fixture.read("e")]).toEqual(["1, and the user's", "later"]);
});

test("undo refuses to replace a directory that contains the user's files", async () => {
  const fixture = await new HistoryFixture({ x: "file" }).prompt();
  await fixture.shell("rm x; mkdir x; echo 1 > x/agent");
  fixture.write({ "x/user": "mine" });
  const before = fixture.snapshotTree();
  expect((await fixture.undo()).obstacles).toEqual([
    { path: "x", why: "a directory with other files exists at its path" },
  ]);
  expect(fixture.snapshotTree()).toEqual(before);
});

test("the previous version is persisted before the tool runs, also under an invalid config", async () => {
  const fixture = new HistoryFixture({ a: "clean", "afteredit.json": "{ broken" });
  fixture.write({ dirty: "unsaved work" });
  const before = fixture.snapshotTree();
  fixture.restart(false);
  await fixture.use(SHELL, () => {
    fixture.sh("rm dirty; echo 1 > a");
    rmSync(join(fixture.stateDirectory, "check-state-5.bin"), { force: true });
    fixture.restart(false);
  });
  fixture.restart(false);
  await fixture.undo();
  expect(fixture.snapshotTree()).toEqual(before);
  expect(readLastHook(fixture)).toMatchObject({ host: "host", type: "after-tools" });
});

test("parallel agents get a step each, and an interrupted command is marked", async () => {
  const fixture = await new HistoryFixture({ a: "0", b: "0" }).prompt();
  await Promise.all(
    ["a", "b"].map((agent) =>
      fixture.use({ ...fixture.editTool(agent), agent }, () => fixture.write({ [agent]: "1" })),
    ),
  );
  await fixture.send("before-tool", SHELL);
  fixture.write({ c: "1" });
  await fixture.prompt();
  const [interrupted, ...edits] = (await fixture.reader()).listSteps();
  expect(edits.map(({ agent, files }) => agent + files.map(({ path }) => path)).sort()).toEqual(["aa", "bb"]);
  expect(interrupted).toMatchObject({ interrupted: true, files: [{ path: "c" }] });
});

test("with only post-tool hooks, undo restores only the versions that the host's previous text confirms", async () => {
  const fixture = new HistoryFixture({ plain: "0\n", crlf: "0\r\n", other: "0\n" });
  fixture.write({ plain: "the user's\n", notes: "the user's" });
  fixture.write({ plain: "the agent's\n" });
  await fixture.send("after-tools", fixture.editTool("plain", { previousContent: "the user's\n" }));
  fixture.write({ crlf: "1\r\n", fresh: "new" });
  await fixture.send("after-tools", fixture.editTool("crlf", { previousContent: "0\n" }));
  await fixture.send("after-tools", fixture.editTool("fresh", { text: "new" }));
  fixture.write({ other: "the user's, and then a command's" });
  await fixture.send("after-tools", SHELL);
  expect(await fixture.steps()).toEqual([["plain"], ["crlf"], ["fresh"], ["other"]]);
  expect((await fixture.undo(1, true)).obstacles).toEqual([
    { path: "other", why: "it was not seen before the tool ran" },
  ]);
  expect([fixture.read("plain"), fixture.read("crlf"), existsSync(fixture.path("fresh"))]).toEqual([
    "the user's\n",
    "0\r\n",
    false,
  ]);
});

test("a checkout of many files is one step if the agent made it, and none if the user did", async () => {
  const many = (text) =>
    Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`src/${n}`, `${text} ${n}`]));
  const fixture = new HistoryFixture(many("main"));
  fixture.sh("git checkout -qb side");
  fixture.write({ ...many("side"), added: "" });
  fixture.sh("git add -A; git commit -qm side");
  await expectRoundTrip(fixture, "git checkout -q main");
  fixture.sh("git checkout -q side");
  await expectRoundTrip(fixture, "echo more >> src/7");
  expect((await fixture.steps()).map((paths) => paths.length)).toEqual([102, 102, 102, 1, 1, 1]);
});

test("large and guarded files are reported immediately, never stored, and never reported as restored", async () => {
  const fixture = new HistoryFixture(
    { big: "", ".env": "KEY=marker-1", "keys/a": "marker-2", a: "0" },
    { config: { guard: { deny: ["keys"] } } },
  );
  truncateSync(fixture.path("big"), 11 * 1024 * 1024);
  await fixture.prompt();
  const { toUser } = await fixture.shell("rm big; echo marker-3 > .env; echo marker-4 > keys/a; echo 1 > a");
  expect(toUser).toMatch(/undo cannot restore: .*big \(it is larger than 10 MB\)/);
  expect(toUser).toContain(".env (it is guarded)");
  expect((await fixture.undo()).obstacles.map(({ path }) => path)).toEqual([".env", "big", "keys/a"]);
  expect(fixture.read("a")).toBe("1\n");
  expect((await fixture.undo(1, true)).files).toMatchObject([{ path: "a" }]);
  expect(fixture.readStoredText()).not.toContain("marker");
  expect(statSync(fixture.stateDirectory).mode & 0o77).toBe(0);
});

test("undo refuses a corrupt checkpoint", async () => {
  const fixture = await new HistoryFixture({ a: "0" }).prompt();
  await fixture.edit("a", "1");
  const { blob } = (await fixture.reader()).readStep().files[0].before;
  writeFileSync(join(fixture.stateDirectory, "checkpoints/objects", blob.slice(0, 2), blob.slice(2)), "junk");
  expect((await fixture.undo()).obstacles).toEqual([
    { path: "a", why: "its checkpoint is missing or damaged" },
  ]);
});

test("checkpoints and the audit log can be disabled independently", async () => {
  const logged = await new HistoryFixture(
    { a: "marker" },
    { config: { history: { checkpoints: false } } },
  ).prompt();
  await logged.shell("echo marker 2 > a");
  expect(await (await logged.reader()).queryAuditLog()).toMatchObject([
    { type: "step", files: [{ path: "a" }] },
  ]);
  expect((await logged.undo()).obstacles).toEqual([{ path: "a", why: "checkpoints were off in step 1" }]);
  expect(logged.sh("find ../state/checkpoints/objects -type f")).toBe("");

  const saved = await new HistoryFixture({}, { config: { history: { log: false } } }).prompt();
  await saved.edit("a", "1");
  expect(await (await saved.reader()).queryAuditLog()).toMatchObject([{ step: 1, kept: true }]);
  expect(existsSync(join(saved.stateDirectory, "audit.jsonl"))).toBe(false);
});

test("pruning deletes steps and their blobs by age and size, and keeps the log and pending steps", async () => {
  const fixture = await new HistoryFixture({ a: "0" }).prompt();
  fixture.write({ dirty: "unsaved work" });
  for (const text of ["marker", "2"]) await fixture.edit("a", text);
  await fixture.reader();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 31 * 86_400_000, shouldAdvanceTime: true });
  try {
    for (const text of ["3", "4"]) await fixture.edit("a", text);
    await fixture.prompt();
    expect((await fixture.reader()).listSteps().map(({ step }) => step)).toEqual([4, 3]);
  } finally {
    vi.useRealTimers();
  }
  expect(fixture.sh("git -C ../state/checkpoints cat-file --batch-all-objects --batch")).not.toContain(
    "marker",
  );
  await expect(fixture.undo(2)).rejects.toThrow("There is no step 2. Steps 3 to 4 are kept.");
  await fixture.history.runTransaction((books) => pruneCheckpoints(books, 1));
  await fixture.shell("rm dirty");
  await fixture.undo(4);
  expect([fixture.read("a"), fixture.read("dirty")]).toEqual(["3", "unsaved work"]);
  expect((await fixture.reader()).listSteps().map(({ step }) => step)).toEqual([6, 5, 4]);
  expect(
    readFileSync(join(fixture.stateDirectory, "audit.jsonl"), "utf8").match(/"type":"step"/g),
  ).toHaveLength(5);
});

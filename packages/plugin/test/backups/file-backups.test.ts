import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { relative } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { listBackupEntries, readBackups } from "../../../../test/support/backup-directory.ts";
import { seed } from "../../../../test/support/seed.ts";
import { listCommandOperands } from "../../src/backups/command-operands.ts";
import { FileBackups } from "../../src/backups/file-backups.ts";
import { Scratch } from "../../src/conformance/scratch.ts";

function createFixture(files) {
  const scratch = new Scratch([]);
  onTestFinished(() => rmSync(scratch.base, { recursive: true }));
  scratch.write(files);
  const paths = {
    tree: scratch.root,
    cache: scratch.path("../cache"),
    backupDirectory: scratch.path("../backups"),
  };
  mkdirSync(paths.backupDirectory);
  const startRun = (startMs = Infinity) => {
    const backups = new FileBackups(paths);
    backups.startRun(startMs);
    return backups;
  };
  return { scratch, startRun };
}

test("keeps the first content and the mode, also when a second process writes the file", () => {
  const { scratch, startRun } = createFixture({ "run.sh": "first" });
  chmodSync(scratch.path("run.sh"), 0o750);
  startRun().saveContent(scratch.path("run.sh"));
  scratch.write({ "run.sh": "second" });
  startRun().saveContent(scratch.path("run.sh"));
  expect(readBackups(scratch)).toEqual({ "run.sh": "first" });
  expect(lstatSync(listBackupEntries(scratch)["run.sh"]).mode & 0o777).toBe(0o750);
});

test("saves a symlink's target before a write, and the symlink itself before a deletion", () => {
  const { scratch, startRun } = createFixture({ "data/a": "a", "data/b": "b" });
  symlinkSync("project/data", scratch.path("../outside"));
  symlinkSync("data/b", scratch.path("link"));
  const backups = startRun();
  backups.saveContent(scratch.path("../outside/a"));
  backups.saveEntry(scratch.path("link"), true);
  const entries = listBackupEntries(scratch);
  expect(Object.keys(entries).sort()).toEqual(["data/a", "link"]);
  expect(readlinkSync(entries.link)).toBe("data/b");
});

test("skips dependencies, .git and files outside the work tree", () => {
  const { scratch, startRun } = createFixture({
    a: "a",
    "b/node_modules/c": "c",
    ".git/d": "d",
    "../project-2/e": "e",
  });
  startRun().saveEntry(scratch.base, true);
  expect(readBackups(scratch)).toEqual({ a: "a" });
});

test("skips the files that the run created, in this process or in another", () => {
  const { scratch, startRun } = createFixture({ old: "old" });
  const backups = startRun();
  backups.saveDestination(scratch.path("old"), scratch.path("renamed"));
  renameSync(scratch.path("old"), scratch.path("renamed"));
  backups.saveEntry(scratch.path("renamed"), false);
  startRun(Date.now() - 60_000).saveEntry(scratch.path("renamed"), false);
  expect(readBackups(scratch)).toEqual({});
});

test("writes only the path of a file over 100 MB", () => {
  const { scratch, startRun } = createFixture({ large: "" });
  truncateSync(scratch.path("large"), 100 * 1024 ** 2 + 1);
  startRun().saveEntry(scratch.path("large"), false);
  const { large } = listBackupEntries(scratch);
  expect([existsSync(`${large}.path`), existsSync(large)]).toEqual([true, false]);
});

test.for([
  ["rm -rf uploads", ["uploads"]],
  ["npx rimraf 'my files' && ls other", ["my files"]],
  ["cd uploads; rm *.png", ["uploads/*.png", "uploads/a.png"]],
  ["echo text >> notes.txt 2>&1", ["notes.txt"]],
  ["cp -r uploads /nonexistent/copy", ["/nonexistent/copy"]],
  ["mv a.png uploads", ["a.png", "uploads/a.png"]],
  ["git status uploads", []],
])("finds the paths that `%s` writes", ([commandLine, expected]) => {
  const { scratch } = createFixture({ "uploads/a.png": "", "uploads/b.txt": "" });
  const operands = listCommandOperands(["/bin/sh", "-c", commandLine], scratch.root);
  expect(
    operands.map((path) => (path.startsWith(scratch.root) ? relative(scratch.root, path) : path)),
  ).toEqual(expected);
});

test("finds every quoted operand of rm, and accepts any text", () => {
  const name = fc.stringMatching(/^[a-z][a-z ;&|>$é-]{0,8}$/);
  fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), fc.string(), (names, text) => {
      const commandLine = `rm -f ${names.map((each) => `'${each}'`).join(" ")}`;
      const expected = expect.arrayContaining(names.map((each) => `/nonexistent/${each}`));
      expect(listCommandOperands([`${commandLine}; ${text}`], "/nonexistent")).toEqual(expected);
      expect(listCommandOperands(["rm", ...names], "/nonexistent")).toEqual(expected);
    }),
    { seed },
  );
});

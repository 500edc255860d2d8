import {
  chmodSync,
  existsSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { relative } from "node:path";
import { expect, test } from "vitest";
import { listBackups } from "../../../packages/core/src/runners/backup-directory.ts";
import { Agent } from "../../../test/support/agent.ts";
import { createProject, startRunner } from "./support.ts";

const WRITING_TEST = `import os, pathlib, shutil, sqlite3, subprocess
from unittest import mock

def test_existing_files():
    open("overwritten", "w").write("first")
    open("overwritten", "w").write("second")
    open("updated", "r+").write("new")
    pathlib.Path("link-to-target").write_text("new")
    os.remove("removed-link")
    os.remove("removed é\\n")
    os.truncate("truncated", 0)
    os.replace("moved", "replaced")
    os.rename("renamed", "renamed.bak")
    shutil.rmtree("renamed.bak")
    shutil.rmtree("uploads")
    sqlite3.connect("file:empty.db?mode=rw", uri=True).execute("create table t (x)")
    directory = os.open("nested", os.O_RDONLY)
    os.remove("removed", dir_fd=directory)
    os.open("opened", os.O_WRONLY | os.O_TRUNC, dir_fd=directory)

def test_mocks_see_no_calls():
    with mock.patch("os.lstat") as lstat, mock.patch("os.getcwd") as getcwd, mock.patch("builtins.open"):
        os.remove("removed-under-mocks")
    assert not lstat.called and not getcwd.called

def test_files_without_backup():
    open("read").read()
    open("appended", "a").write("more")
    open("created", "w").write("first")
    os.remove("created")
    subprocess.run(["touch", "created-by-child"])
    os.remove("created-by-child")
    for path in "env/lib/module.py", "__pycache__/stale.pyc", "../outside", "oversized":
        os.remove(path)
`;
const SAVED_FILES = [
  ...["overwritten", "updated", "target", "removed é\n", "truncated", "moved", "replaced", "renamed/file"],
  ...["uploads/a", "uploads/deep/b", "nested/removed", "nested/opened", "removed-under-mocks"],
];
const UNSAVED_FILES = [
  ...["read", "appended", "env/pyvenv.cfg", "env/lib/module.py", "__pycache__/stale.pyc", "../outside"],
];

test("each existing file is saved before a test first overwrites, truncates, deletes or renames it", async () => {
  const createContents = (names) => Object.fromEntries(names.map((name) => [name, `content of ${name}`]));
  const scratch = await createProject({ "test_writes.py": WRITING_TEST });
  scratch.write({ ...createContents([...SAVED_FILES, ...UNSAVED_FILES, "oversized"]), "empty.db": "" });
  chmodSync(scratch.path("overwritten"), 0o750);
  truncateSync(scratch.path("oversized"), 129 * 1024 ** 2);
  symlinkSync("target", scratch.path("link-to-target"));
  symlinkSync("read", scratch.path("removed-link"));

  const { runFiles, backupDirectory } = await startRunner(scratch);
  expect(await runFiles(["test_writes.py"])).toMatchObject([{ checked: 3, findings: [] }]);
  const backups = listBackups(backupDirectory);
  expect(existsSync(backups.get(scratch.path("oversized")))).toBe(false);
  expect(backups.delete(scratch.path("oversized"))).toBe(true);
  const contents = [...backups].map(([file, copy]) => [
    relative(scratch.root, file),
    lstatSync(copy).isSymbolicLink() ? `symlink to ${readlinkSync(copy)}` : readFileSync(copy, "utf8"),
  ]);
  expect(Object.fromEntries(contents)).toEqual({
    ...createContents(SAVED_FILES),
    "empty.db": "",
    "removed-link": "symlink to read",
  });
  expect(lstatSync(backups.get(scratch.path("overwritten"))).mode & 0o777).toBe(0o750);
});

test("the reply names the uncommitted and ignored files that a test destroyed, and undo restores them", async () => {
  const scratch = await createProject({
    ".gitignore": "uploads\n",
    "uploads/photo.jpg": "only copy",
    "notes.txt": "committed",
    "paths.py": 'SCRATCH_DIRECTORY = "scratch"\nOUTPUT_FILE = "../output.txt"\n',
    "test_cleanup.py": `import paths, pathlib, shutil

def test_cleanup():
    shutil.rmtree(paths.SCRATCH_DIRECTORY, ignore_errors=True)
    pathlib.Path(paths.OUTPUT_FILE).write_text("test output")
`,
  });
  scratch.write({ "notes.txt": "uncommitted" });
  const agent = await new Agent(scratch).start();
  const reply = await agent.write("paths.py", 'SCRATCH_DIRECTORY = "uploads"\nOUTPUT_FILE = "notes.txt"\n');
  expect(reply).toContain("uploads/photo.jpg");
  expect(reply).toContain("notes.txt");
  expect(await scratch.afteredit(["undo"])).toMatchObject({ exitCode: 0 });
  expect([scratch.read("uploads/photo.jpg"), scratch.read("notes.txt")]).toEqual([
    "only copy",
    "uncommitted",
  ]);
});

import * as fs from "node:fs";
import { dirname } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { HistoryFixture } from "./history-fixture.ts";

// `a` and `d` alternate between file and directory. `dirty` and `staged` start with the user's uncommitted
// changes.
const path = fc.constantFrom("a", "a/x", "d", "d/x", "d/e/y", "clean", "dirty", "staged", "new é\n");
const bytes = fc.oneof(fc.uint8Array({ maxLength: 20 }), fc.constantFrom("", "\uFEFFa\r\n", "same"));
const change = fc.oneof(
  fc.record({ path, bytes, mode: fc.constantFrom(0o644, 0o755, 0o600) }),
  // git does not report the files of a directory that a self-referencing symlink has replaced.
  fc
    .record({ path, link: fc.constantFrom("clean", "d", "nowhere") })
    .filter(({ path, link }) => path !== link),
  fc.record({ path }),
);
const action = fc.oneof(
  { weight: 4, arbitrary: fc.record({ shell: fc.array(change, { minLength: 1, maxLength: 3 }) }) },
  { weight: 2, arbitrary: fc.record({ edit: path, bytes }) },
  { weight: 3, arbitrary: fc.record({ undo: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ user: bytes }) },
  { weight: 1, arbitrary: fc.record({ restart: fc.boolean() }) },
);

const lstat = (file) => fs.lstatSync(file, { throwIfNoEntry: false });

function applyChange(fixture, { path, bytes, mode, link }) {
  const [top] = path.split("/");
  if (top !== path && !lstat(fixture.path(top))?.isDirectory()) fs.rmSync(fixture.path(top), { force: true });
  fs.rmSync(fixture.path(path), { recursive: true, force: true });
  if (bytes === undefined && link === undefined) return;
  fs.mkdirSync(dirname(fixture.path(path)), { recursive: true });
  if (link) fs.symlinkSync(link, fixture.path(path));
  else fs.writeFileSync(fixture.path(path), bytes, { mode });
}

/** Empty directories are not saved, so only files and symlinks are compared. */
const snapshotAgentFiles = (fixture: HistoryFixture) =>
  Object.fromEntries(
    Object.entries(fixture.snapshotTree()).filter(
      ([name, what]) => what !== "directory" && name !== "./user",
    ),
  );

const readGitState = (fixture) => fixture.sh("find .git -type f -exec cksum {} + | sort");

test("random edits and undos restore the exact bytes, and modify neither the user's files nor .git", async () => {
  let undos = 0;
  const property = fc.asyncProperty(fc.array(action, { minLength: 14, maxLength: 20 }), async (actions) => {
    const fixture = new HistoryFixture({
      a: "a",
      "d/x": "x",
      clean: "c\r\n",
      dirty: "d",
      staged: "s",
      user: "u",
    });
    fixture.sh(
      "echo 1 > dirty; git stash -q; git tag v1; echo 2 > staged; git add staged; echo 3 >> staged; echo 4 > dirty",
    );
    const git = readGitState(fixture);
    let userFiles = fixture.snapshotTree()["./user"];
    /** The snapshot of the work tree before each step. */
    const snapshots = [];
    await fixture.prompt();

    for (const { shell, edit, bytes, undo, user, restart } of actions) {
      const before = snapshotAgentFiles(fixture);
      if (shell) await fixture.shell(() => shell.forEach((one) => applyChange(fixture, one)));
      else if (edit && before[`./${edit}`]?.startsWith("100")) await fixture.edit(edit, bytes);
      else if (user !== undefined) {
        await fixture.send("stop");
        fixture.write({ user });
        userFiles = fixture.snapshotTree()["./user"];
        await fixture.prompt();
      } else if (restart !== undefined) {
        await fixture.history.waitForDeferredTasks();
        fixture.restart(restart);
      } else if (undo !== undefined && snapshots.length > 0) {
        const index = undo % snapshots.length;
        expect((await fixture.undo(index + 1)).obstacles).toEqual([]);
        expect(snapshotAgentFiles(fixture)).toEqual(snapshots[index]);
        undos++;
      }
      if (JSON.stringify(snapshotAgentFiles(fixture)) !== JSON.stringify(before)) snapshots.push(before);
      expect(fixture.snapshotTree()["./user"]).toBe(userFiles);
    }
    expect(await fixture.steps()).toHaveLength(snapshots.length);
    expect(readGitState(fixture)).toBe(git);
    expect((await (await fixture.reader()).verifyAuditLog()).broken).toBeUndefined();
  });
  await fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 4), endOnFailure: true });
  expect(undos).toBeGreaterThan(0);
});

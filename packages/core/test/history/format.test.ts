// The fixtures were written by the first release with a history, and by 0.4.2. Never regenerate them: every later
// release has to open them.
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HistoryReader } from "../../src/index.ts";
import { HistoryFixture } from "./history-fixture.ts";

function loadStoredFixture() {
  const fixture = new HistoryFixture({ "rate.js": "bad\n", "docs/new.md": "new\n" }, { git: false });
  fixture.sh("chmod 644 rate.js docs/new.md");
  cpSync(join(import.meta.dirname, "fixtures/format-1"), fixture.stateDirectory, { recursive: true });
  return fixture;
}

test("checkpoints and a log of format version 1 can be read, undone and appended to", async () => {
  const fixture = loadStoredFixture();
  const reader = await fixture.reader();
  expect(await reader.queryAuditLog({ types: ["step", "undo", "denial"] })).toMatchObject([
    { type: "step", step: 1, kept: true, tools: ["Edit"], verdict: "failed", files: [{ path: "rate.js" }] },
    { type: "denial", rule: ".env*", paths: [".env"] },
    { type: "step", step: 2, files: [{ change: "created" }, { change: "deleted" }, { change: "deleted" }] },
    { type: "undo", step: 3, undoes: 2 },
    { type: "undo", step: 4, undoes: 3 },
  ]);
  expect(reader.diffStep(reader.readStep(1))[0].hunks[0].lines).toEqual(["-good", "+bad"]);
  expect(reader.readReplies(1)[0]).toMatchObject({
    report: { verdict: "failed" },
    toAgent: expect.stringContaining("is bad"),
  });

  expect(await fixture.undo(1)).toMatchObject({ step: 5, obstacles: [] });
  expect(fixture.snapshotTree()).toEqual({
    "./afteredit.json": expect.any(String),
    "./link": "-> rate.js",
    "./rate.js": "100644 good\n",
    "./tool": "100700 \x00\xff",
  });
  expect(await reader.verifyAuditLog()).toEqual({
    file: expect.any(String),
    entries: 7,
    hash: expect.any(String),
    torn: [],
  });
});

test("the checkpoints, index and log of 0.4.2 load completely, and their steps can be undone", async () => {
  const files = { "lib/new.txt": "moved\n", "notes.txt": "user\n", "main.js": "1;\n", ".env": "KEY=2\n" };
  const fixture = new HistoryFixture(files, { git: false });
  fixture.sh("chmod 644 lib/new.txt notes.txt main.js");
  cpSync(join(import.meta.dirname, "fixtures/release-0.4.2"), fixture.stateDirectory, { recursive: true });
  const reader = await fixture.reader();
  expect(await reader.queryAuditLog()).toMatchObject([
    { step: 1, kept: true, files: [{ path: ".env", unsaved: "guarded" }] },
    { step: 2, kept: true, files: [{ path: "lib/new.txt" }, { path: "old.txt" }] },
    { step: 3, kept: true, interrupted: true },
    { step: 4, kept: true, files: [{ path: "main.js" }] },
  ]);
  await fixture.prompt();
  await fixture.run("echo 2 > main.js");

  expect((await fixture.undo(1)).obstacles).toEqual([{ path: ".env", why: "it is guarded" }]);
  expect(await fixture.undo(2)).toMatchObject({ step: 6, obstacles: [], kept: ["notes.txt"] });
  expect(["old.txt", "main.js", "notes.txt"].map(fixture.read)).toEqual(["moved\n", "0\n", "user\n"]);
  expect(existsSync(fixture.path("lib"))).toBe(false);
  await fixture.undo(2, false, true);
  expect(fixture.read("notes.txt")).toBe("0\n");
  expect(await reader.verifyAuditLog()).toMatchObject({ entries: 7, torn: [] });
});

test("a step that 0.4.2 did not finalize is finalized, logged and undone", async () => {
  const fixture = new HistoryFixture({ "main.js": "1\n" }, { git: false });
  fixture.sh("chmod 644 main.js");
  cpSync(join(import.meta.dirname, "fixtures/release-0.4.2"), fixture.stateDirectory, { recursive: true });
  // Both files are append-only, so these prefixes are the state after a crash that follows the reply to step 4.
  for (const [name, lineCount] of Object.entries({ "checkpoints/memory-1": 23, "audit.jsonl": 3 })) {
    const file = join(fixture.stateDirectory, name);
    writeFileSync(file, `${readFileSync(file, "utf8").split("\n").slice(0, lineCount).join("\n")}\n`);
  }
  for (const name of ["steps/4.json", "refs/steps/4"])
    rmSync(join(fixture.stateDirectory, "checkpoints", name));

  const reader = await fixture.reader();
  expect(reader.readStep(4)).toMatchObject({
    session: "session-1",
    tools: ["Edit"],
    time: "2027-01-10T07:14:42.358Z",
  });
  expect(reader.diffStep(reader.readStep(4))[0].hunks[0].lines).toEqual(["-0", "+1"]);
  expect(await reader.verifyAuditLog()).toMatchObject({ entries: 4, torn: [] });
  expect(await fixture.undo(4)).toMatchObject({ step: 5, obstacles: [] });
  expect(fixture.read("main.js")).toBe("0\n");
});

test("a newer format version is rejected and not overwritten", async () => {
  const fixture = loadStoredFixture();
  const log = join(fixture.stateDirectory, "audit.jsonl");
  appendFileSync(log, '{"v":2,"shape":"unknown"}\n');
  const logged = readFileSync(log, "utf8");
  await fixture.prompt();
  await fixture.edit("a", "1");
  expect((await fixture.send("stop")).toUser).toMatch(/audit log .* has format version 2.*Update afteredit/);
  await expect(new HistoryReader(fixture).queryAuditLog()).rejects.toThrow("format version 2");
  expect(readFileSync(log, "utf8")).toBe(logged);

  writeFileSync(join(fixture.stateDirectory, "checkpoints/format.json"), '{\n  "version": 2\n}');
  const checkpoints = () => fixture.sh("find ../state/checkpoints -type f -exec cksum {} + | sort");
  const before = checkpoints();
  expect((await fixture.edit("a", "2")).toUser).toMatch(/No checkpoint was saved.* format version 2/);
  await expect(fixture.undo(1)).rejects.toThrow("Update afteredit");
  expect(checkpoints()).toBe(before);
});

// What a check overwrites or deletes is named and can be restored.
import { readFileSync } from "node:fs";
import fastGlob from "fast-glob";
import { expect, test } from "vitest";
import { PRIVATE_KEY } from "../../packages/core/test/guard/guard-fixture.ts";
import { isRunning, readStatus, waitUntil } from "../support/processes.ts";
import { readStateFiles } from "../support/state-files.ts";
import { createSuiteProject, SWAPPING_SUITE, UNCOMMITTED_SETTINGS } from "../support/suite-project.ts";

const PASSED_WITHOUT_NOTICE = expect.stringMatching(/^afteredit: passed.*$/);

const findArchivedFiles = (scratch) =>
  fastGlob.sync("**/backups/**", { cwd: scratch.env.AFTEREDIT_HOME, absolute: true, dot: true });

test("uncommitted, untracked and clean files that a command destroys are named once, and undo restores them", async () => {
  const suite = `exports.body = ({ fs }) => {
  fs.writeFileSync("settings.ini", "rewritten by process " + process.pid);
  for (const file of ["draft [1].txt", "clean.txt"]) fs.rmSync(file, { force: true });
};`;
  const { scratch, agent, editCode } = await createSuiteProject("command", suite, {
    files: { "clean.txt": "tracked\r\n" },
  });
  await agent.start();
  scratch.write({ "draft [1].txt": "written during the turn" });
  const { toAgent, toUser } = await editCode();
  const notice =
    "Changed while suite ran: clean.txt (deleted), draft [1].txt (deleted), settings.ini (overwritten). `afteredit undo 2` restores";
  expect(toAgent).toMatch(/^afteredit: passed/);
  expect(toAgent).toContain(notice);
  expect(toUser).toContain(notice);
  expect(await editCode()).toEqual({ toAgent: PASSED_WITHOUT_NOTICE });

  expect((await scratch.afteredit(["undo", "2"])).exitCode).toBe(0);
  expect(["settings.ini", "draft [1].txt", "clean.txt"].map((file) => scratch.read(file))).toEqual([
    UNCOMMITTED_SETTINGS,
    "written during the turn",
    "tracked\r\n",
  ]);
});

test("`afteredit check` names an ignored file that a test deleted, and restores a guarded one without storing it", async () => {
  const suite = `exports.body = ({ fs, backUp }) => {
  for (const file of ["uploads/photo.png", ".env"]) backUp(file);
  fs.rmSync("uploads", { recursive: true });
  fs.writeFileSync(".env", "");
};`;
  const files = { "uploads/photo.png": "pixels", ".env": "TOKEN=c2VjcmV0LXZhbHVl\n" };
  const { scratch } = await createSuiteProject("worker", suite, { files });
  const { stdout } = await scratch.afteredit(["check", "code.src"]);
  expect(stdout).toContain("Restored what changed while suite ran: .env (overwritten).");
  expect(stdout).toContain("Changed while suite ran: uploads/photo.png (deleted).");
  expect(scratch.read(".env")).toBe(files[".env"]);
  const stateFiles = fastGlob.sync("**", { cwd: scratch.env.AFTEREDIT_HOME, absolute: true, dot: true });
  expect(stateFiles.filter((file) => readFileSync(file, "latin1").includes("c2VjcmV0"))).toEqual([]);
  await scratch.afteredit(["undo"]);
  expect(scratch.read("uploads/photo.png")).toBe("pixels");
});

test("ignored data that no runner intercepts is saved: undo restores a deletion, and an overwritten file is archived", async () => {
  const suite = `exports.body = ({ fs }) => {
  fs.rmSync("uploads/photo.png", { force: true });
  fs.writeFileSync("uploads/dev.db", "\\0" + Math.random());
};`;
  const files = { "uploads/photo.png": "pixels", "uploads/dev.db": "\0customers", "uploads/other": "same" };
  const { scratch, agent, editCode } = await createSuiteProject("command", suite, { files });
  await agent.start();
  const { toAgent } = await editCode();
  expect(toAgent).toContain("uploads/photo.png (deleted). `afteredit undo 2` restores");
  expect(toAgent).toContain("uploads/dev.db (overwritten). The previous content is in");
  expect(await editCode()).toEqual({ toAgent: PASSED_WITHOUT_NOTICE });
  expect(findArchivedFiles(scratch).map((file) => readFileSync(file, "utf8"))).toContain("\0customers");

  scratch.write({ "uploads/dev.db": "\0written by a development server" });
  expect((await scratch.afteredit(["undo", "2"])).exitCode).toBe(0);
  expect([scratch.read("uploads/photo.png"), scratch.read("uploads/dev.db")]).toEqual([
    "pixels",
    "\0written by a development server",
  ]);
});

test("an ignored .env that changes during a run is not reverted, and its copy is neither tracked nor in the state", async () => {
  const suite = `exports.body = ({ fs }) => fs.writeFileSync(".env", "KEY=bmV3LXNlY3JldA");`;
  const { scratch, agent, editCode } = await createSuiteProject("command", suite, {
    files: { ".env": "TOKEN=c2VjcmV0LXZhbHVl\n" },
  });
  await agent.start();
  const { toUser } = await editCode();
  const [, directory] = /\.env \(overwritten\)\. The previous content is in (.*)\./.exec(toUser);
  expect([scratch.read(".env"), readFileSync(`${directory}/.env`, "utf8")]).toEqual([
    "KEY=bmV3LXNlY3JldA",
    "TOKEN=c2VjcmV0LXZhbHVl\n",
  ]);
  expect(await scratch.git("ls-files", "--others", "--exclude-standard")).toBe("");
  expect([...readStateFiles(scratch).values()].join()).not.toMatch(/c2VjcmV0|bmV3LXNl/);
});

test("undo leaves an ignored SQLite database that a test opened, since a development server may have written it", async () => {
  const suite = `exports.body = ({ fs, backUp }) => {
  backUp("uploads/dev.db");
  fs.writeFileSync("uploads/dev.db", "SQLite format 3\\0new rows");
};`;
  const files = { "uploads/dev.db": "SQLite format 3\0old rows" };
  const { scratch, agent, editCode } = await createSuiteProject("worker", suite, { files });
  await agent.start();
  expect((await editCode()).toAgent).toContain("uploads/dev.db (overwritten). The previous content is in");
  expect((await scratch.afteredit(["undo"])).exitCode).toBe(0);
  expect(scratch.read("uploads/dev.db")).toBe("SQLite format 3\0new rows");
  expect(findArchivedFiles(scratch).map((file) => readFileSync(file, "utf8"))).toEqual(Object.values(files));
});

test("a private key that a test deleted, and an .npmrc whose token it removed, are restored without being stored", async () => {
  const suite = `exports.body = ({ fs }) => {
  fs.rmSync("server.pem");
  fs.writeFileSync(".npmrc", "");
};`;
  const { scratch } = await createSuiteProject("command", suite);
  const files = {
    "server.pem": PRIVATE_KEY,
    ".npmrc": "//registry.example.test/:_authToken=c2VjcmV0LXZhbHVl\n",
  };
  scratch.write(files);
  const { stdout } = await scratch.afteredit(["check", "code.src"]);
  expect(stdout).toContain(
    "Restored what changed while suite ran: .npmrc (overwritten), server.pem (deleted).",
  );
  for (const [path, text] of Object.entries(files)) expect(scratch.read(path)).toBe(text);
  expect([...readStateFiles(scratch).values()].join()).not.toMatch(/c2VjcmV0|BEGIN PRIVATE KEY/);
});

test.for(["worker", "container"])(
  "a file too large for a backup is named if a test in a %s changed it",
  async (mode) => {
    // The core takes no snapshot of ignored *.tmp files.
    const suite = `exports.body = ({ fs, backUp }) => {
  for (const name of ["deleted.tmp", "overwritten.tmp", "unchanged.tmp"]) backUp("uploads/" + name, { hasCopy: false });
  backUp("settings.ini", { hasCopy: false });
  for (const file of ["uploads/deleted.tmp", "settings.ini"]) fs.rmSync(file);
  fs.writeFileSync("uploads/overwritten.tmp", "");
};`;
    const files = {
      "uploads/deleted.tmp": "1",
      "uploads/overwritten.tmp": "2",
      "uploads/unchanged.tmp": "3",
    };
    const { scratch } = await createSuiteProject(mode, suite, { files });
    expect((await scratch.afteredit(["check", "code.src"])).stdout).toContain(
      "Changed while suite ran: uploads/deleted.tmp (deleted), uploads/overwritten.tmp (overwritten). No backup exists",
    );
    // The core has its own copy of an uncommitted file.
    await scratch.afteredit(["undo"]);
    expect(scratch.read("settings.ini")).toBe(UNCOMMITTED_SETTINGS);
  },
);

test("a background run's damage comes with its verdict, and edits by the agent and the user are not taken for it", async () => {
  const suite = `exports.body = async ({ fs, log, waitFor }) => {
  log("waiting");
  await waitFor("finish");
  fs.rmSync("settings.ini");
};`;
  const { scratch, agent, editCode, countEvents, signalSuite } = await createSuiteProject("worker", suite, {
    config: { budget: 0 },
  });
  scratch.write({ "agent.txt": "first draft\n", "user.txt": "one\ntwo\nthree\n" });
  await agent.start();
  await editCode();
  await waitUntil(() => countEvents("waiting") === 1);
  await agent.write("agent.txt", "rewritten");
  scratch.write({ "user.txt": "one\n2\nthree\n" });
  signalSuite("finish");

  const feedback = await waitUntil(() => agent.read());
  expect(feedback).toMatch(/^afteredit: passed[^]*Changed while suite ran: settings.ini \(deleted\)\./);
  await scratch.afteredit(["undo", /undo (\d+)/.exec(feedback)[1]]);
  expect(["settings.ini", "agent.txt", "user.txt"].map((file) => scratch.read(file))).toEqual([
    UNCOMMITTED_SETTINGS,
    "rewritten",
    "one\n2\nthree\n",
  ]);
  expect(findArchivedFiles(scratch).map((file) => readFileSync(file, "utf8"))).toEqual(["one\ntwo\nthree\n"]);
});

test("a log is named once, even if the user's own run rewrites it in between", async () => {
  const suite = `exports.body = ({ fs, backUp }) => {
  backUp("test.log");
  fs.writeFileSync("test.log", String(Math.random()));
};`;
  const { scratch, agent, editCode } = await createSuiteProject("worker", suite, {
    files: { "test.log": "first" },
  });
  await agent.start();
  expect((await editCode()).toAgent).toContain("test.log (overwritten)");
  scratch.write({ "test.log": "from the user's run" });
  expect(await editCode()).toEqual({ toAgent: PASSED_WITHOUT_NOTICE });
});

test("after a timeout the files are restored, except one that the agent has written since", async () => {
  const suite = `${SWAPPING_SUITE}
exports.body = ({ fs, log }) => { fs.writeFileSync("notes.txt", "fixture"); log("overwritten"); };`;
  const { scratch, agent, editCode, countEvents } = await createSuiteProject("command", suite, {
    config: { budget: 0, timeout: 5 },
  });
  scratch.write({ "notes.txt": "the user's notes\n" });
  await agent.start();
  await editCode();
  await waitUntil(() => countEvents("overwritten") === 1);
  // With no hook before the tool, the edit cannot wait for the teardown.
  scratch.write({ "notes.txt": "later edit\n" });
  const tool_calls = [{ tool_name: "Write", tool_input: { file_path: scratch.path("notes.txt") } }];
  await agent.send("PostToolBatch", { tool_calls });

  expect(await waitUntil(() => agent.read())).toMatch(
    /exceeded timeout=5 s[^]*Restored what changed while suite ran: settings.ini \(overwritten\)\./,
  );
  expect(scratch.read("settings.ini")).toBe(UNCOMMITTED_SETTINGS);
  expect(scratch.read("notes.txt")).toBe("later edit\n");
});

test("a runner's backups are restored by the next server if the runner died with the last one", async () => {
  const suite = `exports.body = ({ fs, backUp, log, blockEventLoop }) => {
  if (!fs.existsSync("uploads/photo.png")) return;
  backUp("uploads/photo.png");
  fs.rmSync("uploads/photo.png");
  log("deleted");
  blockEventLoop();
};`;
  const { scratch, agent, editCode, countEvents, getSuitePids } = await createSuiteProject("worker", suite, {
    config: { budget: 0 },
    files: { "uploads/photo.png": "pixels" },
  });
  await agent.start();
  await editCode();
  await waitUntil(() => countEvents("deleted") === 1);
  const pids = [(await readStatus(scratch)).server.pid, ...getSuitePids()];
  for (const pid of pids) process.kill(pid, "SIGKILL");
  await waitUntil(() => !pids.some(isRunning));
  scratch.write({ "suite.cjs": "" });
  expect((await agent.stop()).systemMessage).toContain(
    "an interrupted check ran: uploads/photo.png (deleted)",
  );
  expect(scratch.read("uploads/photo.png")).toBe("pixels");
});

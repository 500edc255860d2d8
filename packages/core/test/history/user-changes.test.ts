import { expect, test } from "vitest";
import { writeAsUser } from "../../src/index.ts";
import { createShellCall, HistoryFixture, SHELL } from "./history-fixture.ts";

const COMMAND = "sed -i s/0/2/ notes";
const DECLINED = createShellCall(COMMAND, { outcome: "denied" });

/** A project in which the agent has made step 1. */
async function createProject() {
  const fixture = await new HistoryFixture({ source: "0", notes: "0", other: "0" }).prompt();
  await fixture.edit("source", "1");
  return fixture;
}

test.each([
  ["the next prompt", (fixture) => fixture.prompt()],
  ["the end of the session", (fixture) => fixture.send("session-end")],
  ["a denied outcome", (fixture) => fixture.send("after-tools", DECLINED)],
])("undo leaves a manual edit between a declined command and %s", async (_, endCall) => {
  const fixture = await createProject();
  await fixture.send("before-tool", createShellCall(COMMAND));
  fixture.write({ notes: "user", created: "user" });
  await endCall(fixture);
  expect(await fixture.undo(2)).toMatchObject({ files: [], kept: ["created", "notes"] });
  expect(await fixture.undo()).toMatchObject({ from: 1, obstacles: [], kept: ["created", "notes"] });
  expect(["source", "notes", "created"].map(fixture.read)).toEqual(["0", "user", "user"]);
});

test.each([
  ["an edit", {}, (fixture) => [fixture.editTool("other"), () => fixture.write({ other: "1" })]],
  ["a command", { isUnbatched: true }, (fixture) => [SHELL, () => fixture.write({ other: "1" })]],
])(
  "a manual edit after a declined command without an event is not credited to %s that follows",
  async (_, host, next) => {
    const fixture = await createProject();
    await fixture.send("before-tool", { ...createShellCall(COMMAND), ...host });
    fixture.write({ notes: "user" });
    const [tool, action] = next(fixture);
    await fixture.use({ ...tool, ...host }, action);
    await fixture.undo();
    expect(["source", "notes", "other"].map(fixture.read)).toEqual(["1", "user", "0"]);
  },
);

test("of a batch that never ends, undo reverts the edit that ran and leaves the file whose edit was declined", async () => {
  const fixture = await createProject();
  await fixture.send("before-tool", fixture.editTool("other", { replacements: [{ from: "0", to: "1" }] }));
  fixture.write({ other: "1" });
  await fixture.send("before-tool", fixture.editTool("notes", { text: "agent" }));
  fixture.write({ notes: "user" });
  await fixture.prompt();
  await fixture.undo();
  expect(["source", "notes", "other"].map(fixture.read)).toEqual(["1", "user", "0"]);
});

test("undo refuses if the user edited the agent's file after a declined command", async () => {
  const fixture = await createProject();
  await fixture.send("before-tool", SHELL);
  fixture.write({ source: "user" });
  await fixture.prompt();
  expect((await fixture.undo()).obstacles).toEqual([{ path: "source", why: "it has changed since step 1" }]);
  expect(fixture.read("source")).toBe("user");
});

test("includeInterrupted reverts what an interrupted command did", async () => {
  const fixture = await createProject();
  await fixture.send("before-tool", SHELL);
  fixture.sh("rm notes");
  await fixture.prompt();
  await fixture.undo(undefined, false, true);
  expect(["source", "notes"].map(fixture.read)).toEqual(["1", "0"]);
});

test("a write on the user's behalf is not reverted, even between two writes of a running command", async () => {
  const fixture = await createProject();
  const location = { worktreeRoot: fixture.worktreeRoot, stateDirectory: fixture.stateDirectory };
  await fixture.shell(async () => {
    fixture.write({ other: "command" });
    for (const path of ["notes", "other"])
      await writeAsUser(location, fixture.path(path), () => fixture.write({ [path]: "user" }));
    fixture.write({ other: "user, then command" });
  });
  expect((await fixture.undo(1, true)).obstacles.map(({ path }) => path)).toEqual(["other"]);
  expect(["source", "notes", "other"].map(fixture.read)).toEqual(["0", "user", "user, then command"]);
});

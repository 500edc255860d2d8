import { existsSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { recordSideEffects } from "../../src/history/side-effects.ts";
import { checkFiles } from "../../src/index.ts";
import { HistoryFixture } from "./history-fixture.ts";

const readVersion = (fixture, path) => ({
  content: readFileSync(fixture.path(path)),
  mode: statSync(fixture.path(path)).mode,
});

/** Runs `script` as the check `jest` would, and records its effect on `paths`. */
function runCheck(fixture, paths, script) {
  const effects = paths.map((path) => ({
    file: fixture.path(path),
    previous: existsSync(fixture.path(path)) ? readVersion(fixture, path) : null,
  }));
  fixture.sh(script);
  return recordSideEffects(fixture.history.paths, "jest", effects);
}

test("undo reverts a step together with the files that its check overwrote, deleted and created", async () => {
  const fixture = new HistoryFixture({
    ".gitignore": "uploads\n",
    "uploads/a.png": "image",
    source: "0",
    notes: "0",
  });
  fixture.sh("echo uncommitted > notes; chmod 600 uploads/a.png");
  await fixture.prompt();
  const original = fixture.snapshotTree();
  await fixture.edit("source", "1");
  const paths = ["notes", "uploads/a.png", "report", "source"];
  const recorded = await runCheck(fixture, paths, "echo damaged > notes; rm -r uploads; echo 1 > report");
  expect(recorded).toEqual({ step: 2, unrestorable: [] });
  expect((await (await fixture.reader()).queryAuditLog()).at(-1)).toMatchObject({
    tools: ["check jest"],
    files: [{ path: "notes" }, { path: "report" }, { path: "uploads/a.png", change: "deleted" }],
  });
  expect(await fixture.undo()).toMatchObject({ from: 1, to: 2, obstacles: [], skipped: [] });
  expect(fixture.snapshotTree()).toEqual(original);
});

test("a side effect can be recorded from the two paths alone, and reverted without the agent's step", async () => {
  const fixture = await new HistoryFixture({ source: "0" }).prompt();
  await fixture.edit("source", "1");
  const effects = [{ file: fixture.path("link"), previous: { linkTarget: "source" } }];
  const { step } = await recordSideEffects(
    { worktreeRoot: fixture.worktreeRoot, stateDirectory: fixture.stateDirectory },
    "go",
    effects,
  );
  await fixture.undo(step);
  expect(fixture.snapshotTree()).toMatchObject({
    "./link": "-> source",
    "./source": expect.stringMatching(/ 1$/),
  });
});

test("a side effect never makes undo refuse, and the user's later version of the file is kept", async () => {
  const fixture = await new HistoryFixture({
    source: "0",
    repaired: "0",
    twice: "0",
    ".env": "KEY=marker",
  }).prompt();
  await fixture.edit("source", "1");
  const { unrestorable } = await runCheck(fixture, ["repaired", "twice", ".env"], "rm repaired twice .env");
  expect(unrestorable).toEqual([{ path: ".env", why: "it is guarded" }]);
  fixture.write({ repaired: "user", twice: "user" });
  await runCheck(fixture, ["twice"], "rm twice");
  expect((await fixture.undo(1)).skipped).toEqual([
    { path: ".env", why: "it is guarded" },
    { path: "repaired", why: "it has changed since step 2" },
  ]);
  expect(["source", "repaired", "twice"].map(fixture.read)).toEqual(["0", "user", "user"]);
  expect(fixture.readStoredText()).not.toContain("marker");
});

const BUILD_PLUGIN = `import { readFileSync, writeFileSync } from "node:fs";
const start = () => ({
  select: (changes) => changes.map(({ file }) => ({ file, targets: [{ name: file, why: "" }] })),
  run: (targets) => targets.map((target) => {
    const from = target.replace(/project.*/, "built.pdf");
    writeFileSync(from, "PDF of " + readFileSync(target, "utf8"));
    return { target, checked: 1, findings: [], outputs: [{ from, to: target.replace(/tex$/, "pdf") }] };
  }),
});
export default { name: "pdf", checks: [{ id: "pdf", kind: "build", files: ["*.tex"], start }] };
`;

const createDocument = (files = {}, config = {}) =>
  new HistoryFixture(
    { "pdf.mjs": BUILD_PLUGIN, "main.tex": "0", "main.pdf": "original", ...files },
    { config: { plugins: ["./pdf.mjs"], ...config } },
  );

test.each([
  ["committed", "true"],
  ["uncommitted", "echo uncommitted > main.pdf"],
  ["git-ignored", "git rm -q --cached main.pdf; git commit -qm untrack; echo '*.pdf' > .git/info/exclude"],
  ["absent", "rm main.pdf"],
])("undo restores a delivered output that was %s", async (_, setup) => {
  const fixture = createDocument();
  fixture.sh(setup);
  await fixture.prompt();
  const original = fixture.snapshotTree();
  for (const text of ["1", "2"]) await fixture.edit("main.tex", text);
  expect([fixture.read("main.pdf"), (await fixture.steps()).length]).toEqual(["PDF of 2", 2]);
  await fixture.undo();
  expect(fixture.read("main.pdf")).toBe("PDF of 1");
  await fixture.undo(1);
  expect(fixture.snapshotTree()).toEqual(original);
});

test("an output that the agent or the user also built does not make undo refuse", async () => {
  const fixture = await createDocument().prompt();
  await fixture.shell("printf 1 > main.tex; echo agent > main.pdf");
  await fixture.edit("main.tex", "2");
  await fixture.undo(1);
  expect(["main.tex", "main.pdf"].map(fixture.read)).toEqual(["0", "original"]);

  await fixture.edit("main.tex", "3");
  fixture.write({ "main.pdf": "user" });
  expect(await fixture.undo()).toMatchObject({ obstacles: [], skipped: [] });
  expect(["main.tex", "main.pdf"].map(fixture.read)).toEqual(["0", "user"]);
});

test("undo restores an output that `afteredit check` replaced", async () => {
  const fixture = createDocument();
  const request = { paths: [fixture.path("main.tex")], write: false };
  await checkFiles(fixture.workspace, request, fixture.env, new AbortController().signal);
  expect(fixture.read("main.pdf")).toBe("PDF of 0");
  await fixture.undo();
  expect(fixture.read("main.pdf")).toBe("original");
});

test("the commit at stop omits a delivered output", async () => {
  const fixture = await createDocument({}, { commit: { onStop: true } }).prompt();
  await fixture.edit("main.tex", "1");
  await fixture.send("stop");
  expect(fixture.sh("git status --short")).toBe("M main.pdf");
});

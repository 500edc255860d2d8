import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createShellCall, HistoryFixture } from "./history-fixture.ts";

const FILES = {
  ".gitignore": "local\n*.db\n",
  "local/a.csv": "a",
  "local/nested/b.csv": "b",
  "dev.db": "rows",
  "docs/index.md": "index",
  "src/main.js": "main",
  "../spec.pdf": "specification",
  "../photos/1.jpg": "photo",
};

const createProject = () => new HistoryFixture(FILES).prompt();
const listPaths = (conflicts) => conflicts.map(({ path }) => path);

test.each([
  "mv local data",
  "mv local/a.csv dev.db docs/",
  "mv dev.db docs/index.md",
  "mv src lib && echo appended >> lib/main.js",
  "mv local data && git add -A && git commit -qm data",
  "mv ../spec.pdf docs/",
  "mv ../spec.pdf docs/index.md",
  "mv ../spec.pdf local/",
  "mv ../photos docs/",
  "cp ../spec.pdf docs/ && rm ../spec.pdf",
])("undo of `%s` moves the data back", async (command) => {
  const fixture = await createProject();
  const original = fixture.snapshotTree();
  await fixture.run(command);
  expect(await fixture.undo()).toMatchObject({ step: 2, obstacles: [], skipped: [] });
  expect(fixture.snapshotTree()).toEqual(original);
  expect(["../spec.pdf", "../photos/1.jpg"].map(fixture.read)).toEqual(["specification", "photo"]);
});

test.each([
  ["mv ../spec.pdf docs/", "docs/spec.pdf", "specification"],
  ["mv ../spec.pdf docs/index.md", "docs/index.md", "specification"],
  ["mv ../spec.pdf docs/; echo ' v2' >> docs/spec.pdf", "docs/spec.pdf", "specification v2\n"],
  // A move between devices is a copy that keeps the modification time.
  ["cp -p ../spec.pdf docs/; rm ../spec.pdf", "docs/spec.pdf", "specification"],
  ["mv local data", "data/nested/b.csv", "b"],
])("undo leaves the only copy that a script made with `%s`", async (script, path, content) => {
  const fixture = await createProject();
  await fixture.shell(`${script}; echo edited > src/main.js`);
  const refusal = await fixture.undo();
  expect(refusal.step).toBeUndefined();
  expect(refusal.obstacles).toContainEqual({ path, why: expect.stringContaining("may be the only copy") });
  await fixture.undo(1, true);
  expect([fixture.read(path), fixture.read("src/main.js")]).toEqual([content, "main"]);
});

test("a file that was moved twice is kept while its origin is occupied", async () => {
  const fixture = await createProject();
  await fixture.run("mv ../spec.pdf docs/");
  await fixture.run("mv docs/spec.pdf final.pdf");
  fixture.write({ "../spec.pdf": "another file" });
  expect(listPaths((await fixture.undo(1, true)).obstacles)).toEqual(["final.pdf"]);
  expect(["final.pdf", "../spec.pdf"].map(fixture.read)).toEqual(["specification", "another file"]);
  fixture.sh("rm ../spec.pdf");
  expect((await fixture.undo(1)).returned).toEqual([join(fixture.base, "spec.pdf")]);
  expect(readFileSync(join(fixture.base, "spec.pdf"), "utf8")).toBe("specification");
});

test("a partial undo keeps a moved file whose source cannot be restored", async () => {
  const fixture = await createProject();
  await fixture.run("mv dev.db backup.sqlite");
  fixture.write({ "dev.db": "the user's new database" });
  expect(listPaths((await fixture.undo(1, true)).obstacles)).toEqual(["dev.db", "backup.sqlite"]);
  expect(fixture.read("backup.sqlite")).toBe("rows");
});

test.each([
  "git add -f dev.db local",
  "git add -f dev.db local && git commit -qm data",
  "rm .gitignore",
  "echo '!dev.db' >> .gitignore && cp dev.db next && mv next dev.db",
  "git rm -q --cached src/main.js",
])("undo of `%s` deletes no file that only became visible to git", async (script) => {
  const fixture = await createProject();
  await fixture.shell(`${script}; echo new > created`);
  await fixture.undo(1, true);
  expect(["dev.db", "local/nested/b.csv", "src/main.js"].map(fixture.read)).toEqual(["rows", "b", "main"]);
  expect(existsSync(fixture.path("created"))).toBe(false);
});

test("a copy with an old modification time is a new file, which undo deletes", async () => {
  const fixture = await createProject();
  const original = fixture.snapshotTree();
  await fixture.run("cp -a ../photos docs/ && tar -C .. -cf - spec.pdf | tar -xf -");
  await fixture.use(createShellCall("./script"), () => fixture.sh("chmod +x src/main.js; ln dev.db linked"));
  expect((await fixture.undo(1)).obstacles).toEqual([]);
  expect(fixture.snapshotTree()).toEqual(original);
});

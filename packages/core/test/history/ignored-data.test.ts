import { generateKeyPairSync } from "node:crypto";
import { existsSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { recordSideEffects } from "../../src/history/side-effects.ts";
import { HistoryFixture } from "./history-fixture.ts";

const FILES = {
  ".gitignore": "uploads\n*.db\n*.log\n.env\nnode_modules\nenv\ndist\n",
  "uploads/a.png": "a",
  "uploads/2024/b.png": "b",
  "app/dev.db": "rows",
  "app/main.js": "main",
  "seed/a.png": "placeholder",
};

const createProject = (files = {}, options = {}) =>
  new HistoryFixture({ ...FILES, ...files }, options).prompt();

test.each([
  "git clean -fdx",
  "git clean -d -f -X",
  "git stash -q --all",
  "rm -rf uploads app",
  "cd uploads && rm -r *",
  "find . -name '*.png' -delete",
  "cp -r seed/. uploads/",
  "tar -C seed -cf - . | tar -xf - -C uploads",
  `node -e 'fs.writeFileSync(process.argv[1], "")' app/dev.db`,
])("undo restores the ignored files that `%s` destroys", async (command) => {
  const fixture = await createProject();
  const original = fixture.snapshotTree();
  await fixture.run(command);
  expect(fixture.snapshotTree()).not.toEqual(original);
  expect(await fixture.undo()).toMatchObject({ obstacles: [], skipped: [] });
  expect(fixture.snapshotTree()).toEqual(original);
});

test("without git, undo restores a removed directory that `ignore` lists", async () => {
  const fixture = await createProject({}, { git: false, config: { ignore: ["uploads"] } });
  const original = fixture.snapshotTree();
  await fixture.run("rm -r uploads");
  await fixture.undo();
  expect(fixture.snapshotTree()).toEqual(original);
});

test("ignored files that a script deletes are named as lost, in the reply and by undo", async () => {
  const fixture = await createProject({ "debug.log": "", "dist/main.js": "" });
  fixture.sh("git init -q nested; rm uploads/a.png");
  const { toUser } = await fixture.shell(
    "rm -rf uploads app/dev.db debug.log dist nested; echo 1 > app/main.js",
  );
  expect(toUser).toMatch(/undo cannot restore: .*uploads\/2024\/b\.png \(it is git-ignored/);
  const { obstacles, restorable } = await fixture.undo();
  expect(obstacles.map(({ path }) => path)).toEqual(["app/dev.db", "nested", "uploads/2024/b.png"]);
  expect([restorable, fixture.read("app/main.js")]).toEqual([["app/main.js"], "1\n"]);
});

test("files over the limits are named as lost, and dependency directories are neither saved nor named", async () => {
  const fixture = await createProject({
    "uploads/video.mp4": "",
    "node_modules/a/index.js": "marker",
    "env/pyvenv.cfg": "marker",
    "uploads/__pycache__/a.pyc": "marker",
  });
  truncateSync(fixture.path("uploads/video.mp4"), 11 * 1024 * 1024);
  await fixture.run("git clean -fdx");
  expect((await fixture.undo(1, true)).obstacles).toEqual([
    { path: "uploads/video.mp4", why: "it is larger than 10 MB" },
  ]);
  expect(fixture.read("uploads/a.png")).toBe("a");
  expect(fixture.readStoredText()).not.toContain("marker");
});

test("a directory that is too large to index is named as a whole", async () => {
  const fixture = await createProject();
  fixture.sh("cd uploads/2024; seq 2100 | xargs touch");
  await fixture.shell("rm -r uploads/2024; mkdir uploads/2024");
  expect((await fixture.undo()).obstacles.map(({ path }) => path)).toEqual(["uploads/2024"]);
});

test("a backup does not make the user's later changes of those files part of a step", async () => {
  const fixture = await createProject();
  await fixture.run("git clean -fdx seed");
  expect(fixture.readStoredText()).toContain("rows");
  await fixture.shell("echo 'written by a server' > app/dev.db; echo 1 > app/main.js");
  expect(await fixture.steps()).toEqual([["app/main.js"]]);
});

test("a build directory that was removed and built again does not make undo refuse", async () => {
  const fixture = await createProject({ "dist/main.js": "0" });
  await fixture.run("rm -rf dist && mkdir dist && echo 1 | tee app/main.js && cp -r app/. dist");
  fixture.write({ "dist/main.js": "built by the user" });
  expect(await fixture.undo()).toMatchObject({ obstacles: [], skipped: [] });
  expect(["app/main.js", "dist/main.js"].map(fixture.read)).toEqual(["main", "built by the user"]);
});

test("no backup, move or side effect puts a guarded file into a checkpoint", async () => {
  const { privateKey } = generateKeyPairSync("ed25519");
  const key = privateKey.export({ type: "pkcs8", format: "pem" });
  const token = "marker-Zx81kQp02LmN7vBc";
  const fixture = await createProject({
    "uploads/.env": `KEY=${token}`,
    "uploads/id_rsa": key,
    "uploads/deploy": key,
    "tls/server.pem": key,
    "../id_ed25519": key,
  });
  await fixture.run("rm -rf uploads");
  await fixture.shell("mv ../id_ed25519 .; echo revoked > tls/server.pem");
  const effects = Object.entries({
    "app/client.pem": key,
    "app/signing": key,
    ".npmrc": `_authToken=${token}`,
  }).map(([path, text]) => ({
    file: fixture.path(path),
    previous: { content: Buffer.from(text), mode: 0o600 },
  }));
  await recordSideEffects(fixture.history.paths, "jest", effects);
  const { obstacles, skipped } = await fixture.undo(1, true);
  expect([...obstacles, ...skipped].map(({ why }) => why)).toEqual(Array(8).fill("it is guarded"));
  expect(existsSync(fixture.path("uploads/a.png"))).toBe(true);
  for (const secret of [token, key.split("\n")[1]]) expect(fixture.readStoredText()).not.toContain(secret);
});

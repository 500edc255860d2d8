// Simulates a case-insensitive, case-preserving file system for afteredit's synchronous calls. git sees the real one.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { basename, dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { HistoryFixture } from "./history-fixture.ts";

const realFs = { ...fs };
const PATH_FUNCTIONS = "access exists lstat stat readFile readdir writeFile unlink rm rmdir mkdir chmod";

function resolveCase(path) {
  if (typeof path !== "string" || !path.includes("/project/")) return path;
  const [parent, name] = [resolveCase(dirname(path)), basename(path)];
  const isDirectory = realFs.existsSync(parent) && realFs.statSync(parent).isDirectory();
  const names = isDirectory ? realFs.readdirSync(parent) : [];
  return join(parent, names.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name);
}

function ignoreCase(call) {
  return (path, ...rest) => call(resolveCase(path), ...rest);
}

beforeAll(() => {
  for (const name of PATH_FUNCTIONS.split(" ")) fs[`${name}Sync`] = ignoreCase(realFs[`${name}Sync`]);
  fs.realpathSync = Object.assign(ignoreCase(realFs.realpathSync), {
    native: ignoreCase(realFs.realpathSync.native),
  });
  fs.renameSync = (from, to) => {
    const [source, target] = [resolveCase(from), resolveCase(to)];
    realFs.renameSync(source, source === target ? join(dirname(source), basename(to)) : target);
  };
  syncBuiltinESMExports();
});

afterAll(() => {
  for (const name of Object.keys(realFs).filter((name) => name.endsWith("Sync"))) fs[name] = realFs[name];
  syncBuiltinESMExports();
});

test.each([
  ["run", "git mv a.txt A.txt"],
  ["run", "mv a.txt A.txt"],
  ["run", "git mv a.txt A.txt && echo more >> A.txt && git commit -qam rename"],
  ["shell", "git mv a.txt A.txt"],
  ["shell", "git mv src Src"],
])("undo reverts a rename that changes only letter case (%s `%s`)", async (method, command) => {
  const fixture = await new HistoryFixture({ "a.txt": "text", "src/lib/main.js": "main" }).prompt();
  const original = fixture.snapshotTree();
  expect(fixture.read("A.TXT")).toBe("text");
  await fixture[method](command);
  const renamed = fixture.snapshotTree();
  expect((await fixture.undo()).obstacles).toEqual([]);
  expect(fixture.snapshotTree()).toEqual(original);
  await fixture.undo();
  expect(fixture.snapshotTree()).toEqual(renamed);
});

test("a partial undo does not overwrite the user's edit through the old name", async () => {
  const fixture = await new HistoryFixture({ "a.txt": "text" }).prompt();
  await fixture.run("git mv a.txt A.txt");
  fixture.write({ "A.txt": "user" });
  expect((await fixture.undo(1, true)).obstacles.map(({ path }) => path)).toEqual(["A.txt", "a.txt"]);
  expect(fixture.read("A.txt")).toBe("user");
});

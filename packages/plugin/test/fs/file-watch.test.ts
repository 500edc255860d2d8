import { renameSync, statSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { createScratchProject } from "../../../../test/support/project.ts";
import { FileWatch } from "../../src/index.ts";

test("with byContent, reports an edit that preserves size and mtime, but not an identical rewrite", async () => {
  const scratch = await createScratchProject({ "a.txt": "1", "b.txt": "1" }, { toolchain: null, git: false });
  const [a, b, c] = ["a.txt", "b.txt", "c.txt"].map((file) => scratch.path(file));
  const watch = new FileWatch({ byContent: true });
  for (const path of [a, b, c, scratch.root]) watch.track(path);
  const { atime, mtime } = statSync(a);
  scratch.write({ "a.txt": "2", "b.txt": "1" });
  utimesSync(a, atime, mtime);
  expect(watch.poll()).toEqual([a]);
  scratch.write({ "c.txt": "" });
  expect(watch.poll()).toEqual([c, scratch.root]);
  expect(watch.poll()).toEqual([]);
});

test("reports a file replaced with the same content, but not a directory with unchanged entry names", async () => {
  const scratch = await createScratchProject({ "a.txt": "1", "b.txt": "1" }, { toolchain: null, git: false });
  const watch = new FileWatch();
  for (const path of ["a.txt", "b.txt", "."]) watch.track(scratch.path(path));
  scratch.write({ next: "1" });
  renameSync(scratch.path("next"), scratch.path("a.txt"));
  expect(watch.poll()).toEqual([scratch.path("a.txt")]);
  expect(watch.poll()).toEqual([]);
});

test("reports a file that was modified after readSinceMs", async () => {
  const readSinceMs = Date.now();
  const scratch = await createScratchProject({ "a.txt": "1" }, { toolchain: null, git: false });
  const watch = new FileWatch();
  watch.track(scratch.path("a.txt"), readSinceMs);
  expect(watch.poll()).toEqual([scratch.path("a.txt")]);
});
